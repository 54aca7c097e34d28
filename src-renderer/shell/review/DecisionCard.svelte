<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb'
  import User from '@lucide/svelte/icons/user'
  import { changeText, costText, isVisible, type Units } from '@core/review/amounts'
  import type { ReviewedDecision } from '@core/review/review'
  import { t } from '../../state/profile.svelte'
  import FigureBars from '../../ui/charts/FigureBars.svelte'
  import GradeBadge from './GradeBadge.svelte'

  interface Props {
    decision: ReviewedDecision
    number: number
    /** The name of its hand or round, in a match of several. */
    round: string | undefined
    units: Units
  }

  const { decision, number, round, units }: Props = $props()
</script>

{#snippet row(term: string, value: string, Icon?: typeof User)}
  <div>
    <dt>
      {#if Icon}<Icon size="1em" />{/if}{term}
    </dt>
    <dd>{value}</dd>
  </div>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it must scroll by keyboard) -->
<section class="card stack" aria-label={t.coach.decision} tabindex="0">
  <div class="cluster apart">
    <h2>
      {t.coach.decision}
      {number}{#if round}<small class="muted">{round}</small>{/if}
    </h2>
    <GradeBadge graded={decision} />
  </div>
  <p>{decision.comment}</p>
  <dl>
    {@render row(t.coach.played, decision.played, User)}
    {#if decision.best !== decision.played}{@render row(t.coach.best, decision.best, Lightbulb)}{/if}
    {#if decision.cost > decision.noise}{@render row(t.coach.costLabel, costText(decision, units, t))}{/if}
    {#if isVisible(decision.luck, units)}{@render row(
        t.coach.luckAfter,
        changeText(decision.luck, units),
      )}{/if}
  </dl>
  {#if decision.choices}
    <details>
      <summary>{t.coach.allMoves}</summary>
      <FigureBars {...decision.choices} leading />
      {#if decision.evidence}<FigureBars {...decision.evidence} />{/if}
    </details>
  {/if}
</section>

<style>
  section {
    position: relative;
    gap: 0.45rem;
    overflow-y: auto;
    outline-offset: -2px;
    user-select: text;
  }

  small {
    margin-left: 0.4rem;
    font-family: var(--text-font);
    font-weight: 400;
  }

  /* A long move goes under its label, where it has the card's whole width. */
  dl > div {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.6rem;
    margin-top: 0.1rem;
  }

  dt {
    display: flex;
    gap: 0.3rem;
    align-items: center;
    color: var(--muted);
  }

  dd {
    flex: auto;
    font-weight: 600;
    text-align: right;
  }
</style>
