<!-- What a player did not see while the curtain was down. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { Frame } from '@core/match/referee'
  import type { GameUi } from '../../games/contract'
  import { announce } from '../../state/notices.svelte'
  import { t } from '../../state/profile.svelte'
  import { describeEvents } from '../../table/narration'

  const { ui, frame }: { ui: GameUi; frame: Frame } = $props()
  const MOST_LINES = 12

  // As it was when the curtain rose: the moves of this turn are no news.
  const events = untrack(() => {
    const { steps, seat, opening, moveNumber } = frame
    const own = steps.findLastIndex((step) => step.seat === seat)
    const since = steps.slice(own + 1).flatMap((step) => step.events)
    return own < 0 && steps.length === moveNumber ? [...opening, ...since] : since
  })
  const lines = $derived(describeEvents(ui, frame, events).slice(-MOST_LINES))
  $effect(() => announce(untrack(() => lines).join(' ')))
</script>

<!-- The table itself shows the latest move. -->
{#if lines.length > 1}
  <section class="card stack" aria-label={t.players.missed}>
    <h2>{t.players.missed}</h2>
    <ol>
      {#each lines as line, at (at)}<li>{line}</li>{/each}
    </ol>
  </section>
{/if}

<style>
  section {
    gap: 0.35rem;
    background: var(--notice);
  }

  ol {
    display: grid;
    gap: 0.2rem;
    font-size: 0.88rem;
  }
</style>
