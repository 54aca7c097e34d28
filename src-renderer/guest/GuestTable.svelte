<!-- One match on a guest's screen. It is made anew for each. -->
<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb'
  import Menu from '@lucide/svelte/icons/menu'
  import Pencil from '@lucide/svelte/icons/pencil'
  import { untrack } from 'svelte'
  import type { TableFrame } from '@core/api/seat'
  import { parseJson } from '@core/contract/json'
  import { SPECTATOR } from '@core/contract/seats'
  import { GAME_UIS } from '../games'
  import BoardHost from '../table/BoardHost.svelte'
  import SeatNotes from '../table/SeatNotes.svelte'
  import { TableClient, type SavedDraft, type SeatConnection } from '../table/table-client.svelte'
  import { useCommands } from '../state/commands.svelte'
  import { focusStage, useKeys } from '../state/keys.svelte'
  import { t } from '../state/profile.svelte'
  import Button from '../ui/Button.svelte'
  import CommandButton from '../ui/CommandButton.svelte'
  import { connection } from './connection.svelte'
  import HintBar from './HintBar.svelte'
  import MoreDialog from './MoreDialog.svelte'
  import ScoreStrip from './ScoreStrip.svelte'
  import { stored } from './stored'
  import TurnBar from './TurnBar.svelte'

  const props: { frame: TableFrame } = $props()
  const table = untrack(
    () =>
      new TableClient(
        GAME_UIS[props.frame.game],
        props.frame,
        connection.request as SeatConnection,
        parseJson(stored('parlour-draft') ?? '') as SavedDraft | undefined,
      ),
  )
  const { hints } = table
  const { frame } = $derived(table)
  const { view, turn, seat, attendance, can } = $derived(frame)
  const wantsRematch = $derived(attendance?.wantRematch.includes(seat))
  let showsMore = $state(false)
  let wantsNotes = $state(false)
  const hasNotes = $derived(can.note && table.ui.notes?.isInUse(view))
  const isNoting = $derived(wantsNotes && hasNotes)

  $effect(() => {
    const latest = props.frame
    untrack(() => table.receive(latest))
  })
  // A move may take away, or disable, the control that had the focus.
  $effect(() => {
    void [view, showsMore, wantsRematch]
    if (document.activeElement?.matches('body, :disabled')) focusStage(false)
  })

  const saveDraft = (): void => void stored('parlour-draft', JSON.stringify(table.draft))
  const askAgain = (): void => connection.tell('party:again', {})
  useCommands(() => ({ hint: can.hint && (() => table.hint()), help: () => (showsMore = true) }))
  useKeys(() => [turn === undefined && { keys: ['Enter'], run: askAgain }])
</script>

<svelte:window onpagehide={saveDraft} />
<svelte:document onvisibilitychange={saveDraft} />

<main>
  {#if hints.asked > 0 || hints.excuse}<HintBar {table} />{/if}
  <TurnBar {table}>
    {#if hasNotes}
      <Button
        kind={isNoting ? 'plain' : 'quiet'}
        icon={Pencil}
        label={t.guest.notes}
        aria-pressed={isNoting}
        onclick={() => (wantsNotes = !wantsNotes)}
      />
    {/if}
    {#if turn === undefined}
      {#if !wantsRematch}<Button kind="primary" onclick={askAgain}>{t.guest.again}</Button>{/if}
    {:else if attendance?.standIns.includes(seat)}
      <Button kind="primary" onclick={() => connection.tell('party:resume', {})}>
        {t.guest.resume}
      </Button>
    {:else if can.hint !== undefined && seat !== SPECTATOR}
      <!-- It never plays the move: the hint's own button does. -->
      <Button
        kind="quiet"
        icon={Lightbulb}
        label={t.coach.hint}
        disabled={!can.hint}
        onclick={() => table.hint()}
      />
    {/if}
    <CommandButton command="help" kind="quiet" icon={Menu} label={t.guest.more} />
  </TurnBar>
  <div class={['play', { isNoting }]}>
    <div class="board" role="group" aria-label={t.table.board} tabindex="-1" data-stage>
      <BoardHost {frame} {table} />
    </div>
    <!-- It is there while it is shut, since its helpers go on working. -->
    <div class="notes"><SeatNotes {table} /></div>
    {#if turn === undefined && frame.wins}<ScoreStrip {frame} wins={frame.wins} />{/if}
  </div>
</main>

{#if showsMore}<MoreDialog {table} onclose={() => (showsMore = false)} />{/if}

<style>
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    background: var(--felt-deep);
  }

  /* A banner takes the place of the bar, unless that has something to object to. */
  :global(body:has([data-banner])) main > :global(header:not(:has([data-refusal]))),
  .play:not(.isNoting) .notes {
    display: none;
  }

  .play {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    padding: clamp(0px, 4vmin - 1.2rem, 1rem);
  }

  .board {
    position: relative;
    flex: 1;
    min-width: 0;
    min-height: 0;
    outline: none;
    container-type: size;
  }

  .notes {
    max-height: 60%;
    overflow-y: auto;
    background: var(--surface);

    > :global(.card) {
      padding: 0.3rem 0.25rem;
      border: 0;
    }
  }

  @media (orientation: landscape) {
    .play {
      flex-direction: row;
    }

    .notes {
      width: 17.5rem;
      max-height: none;
    }
  }
</style>
