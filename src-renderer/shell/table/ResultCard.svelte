<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Outcome } from '@core/contract/game'
  import { PERSON } from '@core/contract/seats'
  import { t } from '../../state/profile.svelte'
  import CommandButton from '../../ui/CommandButton.svelte'
  import { bringIntoView } from '../../ui/in-view'
  import { seatingOf, headline } from '../../table/narration'
  import type { TableClient } from '../../table/table-client.svelte'

  const {
    table,
    outcome,
    isRecord,
    children,
  }: { table: TableClient; outcome: Outcome; isRecord: boolean; children: Snippet } = $props()

  const { ui, frame } = $derived(table)
  const won = $derived(outcome.results[frame.seat] === 'win' || isRecord)
</script>

<section class={['card stack tight', { won }]} aria-label={t.history.result} {@attach bringIntoView}>
  <h2>{headline(frame, outcome)}</h2>
  <p>{ui.describeResult(frame.view, seatingOf(frame))}</p>
  {#if isRecord}
    <p class="record">{t.table.newRecord}</p>
  {:else if frame.assisted && frame.seats.includes(PERSON)}
    <p class="muted">{t.table.assisted}</p>
  {/if}
  <div class="buttons">
    {@render children()}
    <CommandButton command="newGame" kind="primary" key="Enter">
      {frame.wins ? t.players.rematch : t.table.newGame}
    </CommandButton>
    <CommandButton command="review">
      {frame.seats.includes(PERSON) ? t.coach.review : t.coach.replay}
    </CommandButton>
  </div>
</section>

<style>
  h2 {
    font-size: 1.3rem;
  }

  .won {
    border-color: var(--chart);
    background: var(--accent-soft);
  }

  .record {
    color: var(--focus);
    font-weight: 650;
  }

  .buttons {
    display: grid;
    gap: 0.35rem;
    margin-top: 0.2rem;
  }
</style>
