<script lang="ts">
  import { isMistake } from '@core/coach'
  import type { GameMessages } from '@core/messages/game-messages'
  import type { ReviewedDecision } from '@core/thinking'
  import { t } from '../../state/profile.svelte'
  import { costText, luckText } from './amounts'

  const {
    decision,
    number,
    words,
  }: { decision: ReviewedDecision; number: number; words: GameMessages['review'] } = $props()
  const mistake = $derived(isMistake(decision))
</script>

<section class="card stack" aria-label={t.coach.decision}>
  <div class="top">
    <h2>{t.coach.decision} {number}</h2>
    <span class={['verdict', { mistake }]}>{mistake ? t.coach.mistake : t.coach.sound}</span>
  </div>
  <dl>
    <dt>{t.coach.played}</dt>
    <dd>{decision.played}</dd>
    <dt>{t.coach.best}</dt>
    <dd>{decision.best}</dd>
    {#if mistake}
      <dt>{t.coach.costLabel}</dt>
      <dd>{costText(decision, words)}</dd>
    {/if}
    <dt>{t.coach.luck}</dt>
    <dd>{luckText(decision.luck, words)}</dd>
  </dl>
  <p>{decision.comment}</p>
</section>

<style>
  section {
    gap: 0.45rem;
    user-select: text;
  }

  .top {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    align-items: center;
    justify-content: space-between;
  }

  .verdict {
    padding: 0.05rem 0.5rem;
    border-radius: 1rem;
    background: var(--good-soft);
    color: var(--good);
    font-size: 0.78rem;
    font-weight: 600;
  }

  .mistake {
    background: var(--bad-soft);
    color: var(--bad);
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.1rem 0.7rem;
  }

  dt {
    color: var(--muted);
  }

  dd {
    font-weight: 600;
  }
</style>
