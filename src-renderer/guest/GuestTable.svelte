<!-- One match on a guest's screen. It is made anew for each. -->
<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb'
  import Menu from '@lucide/svelte/icons/menu'
  import X from '@lucide/svelte/icons/x'
  import { untrack } from 'svelte'
  import type { TableFrame } from '@core/api/seat'
  import { parseJson } from '@core/contract/json'
  import { SPECTATOR } from '@core/contract/seats'
  import { GAME_UIS } from '../games'
  import BoardHost from '../table/BoardHost.svelte'
  import CoachCard from '../table/CoachCard.svelte'
  import { seatingOf } from '../table/narration'
  import Scoreboard from '../table/Scoreboard.svelte'
  import { TableClient, type SavedDraft, type SeatConnection } from '../table/table-client.svelte'
  import { useCommands } from '../state/commands.svelte'
  import { focusStage, useKeys } from '../state/keys.svelte'
  import { t } from '../state/profile.svelte'
  import Button from '../ui/Button.svelte'
  import CommandButton from '../ui/CommandButton.svelte'
  import { connection } from './connection.svelte'
  import MoreDialog from './MoreDialog.svelte'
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

  $effect(() => {
    const latest = props.frame
    untrack(() => table.receive(latest))
  })
  // A move may take away, or disable, the control that had the focus.
  $effect(() => {
    void [view, showsMore]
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
  <TurnBar {table}>
    {#if turn === undefined}
      <Button kind="primary" disabled={wantsRematch} onclick={askAgain}>
        <small>{wantsRematch ? t.guest.waitingForOthers : t.guest.again}</small>
      </Button>
    {:else if attendance?.standIns.includes(seat)}
      <Button kind="primary" onclick={() => connection.tell('party:resume', {})}>
        <small>{t.guest.resume}</small>
      </Button>
    {:else if can.hint !== undefined && seat !== SPECTATOR}
      <!-- It never plays the move: the hint's own button does. -->
      <Button
        kind="quiet"
        icon={Lightbulb}
        label={t.coach.hint}
        disabled={!can.hint || hints.suggestion !== undefined}
        onclick={() => table.hint()}
      />
    {/if}
    <CommandButton command="help" kind="quiet" icon={Menu} label={t.guest.more} />
  </TurnBar>
  <div class="play">
    <div class="board" role="group" aria-label={t.table.board} tabindex="-1" data-stage>
      <BoardHost {frame} {table} />
    </div>
    {#if hints.asked > 0 || hints.excuse}
      <div class="hint">
        <CoachCard {hints} names={seatingOf(frame).names} />
        <Button icon={X} label={t.shell.close} onclick={() => hints.clear()} />
      </div>
    {/if}
    {#key table.refusal}
      {#if table.refusal}<p class="card refusal" data-refusal>{table.refusal.message}</p>{/if}
    {/key}
  </div>
  {#if turn === undefined && frame.wins}<div class="score">
      <Scoreboard {frame} />
    </div>{:else if seat === SPECTATOR}<p class="on-felt watching">{t.guest.watching}</p>{/if}
</main>

{#if showsMore}<MoreDialog {table} onclose={() => (showsMore = false)} />{/if}

<style>
  main {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
    background: var(--felt-deep);
  }

  .score {
    max-height: 40dvh;
    overflow-y: auto;
  }

  .watching {
    padding: 0.3rem;
    text-align: center;
  }

  .play {
    position: relative;
    padding: clamp(0.25rem, 4vmin - 0.8rem, 1rem);
  }

  .board {
    position: relative;
    height: 100%;
    outline: none;
    container-type: size;
  }

  /* Over the far side of the table, and clear of the guest's own hand. */
  .hint,
  .refusal {
    position: absolute;
    inset: 0.5rem 0.5rem auto;
    z-index: 30;
    max-width: 28rem;
    margin-inline: auto;
  }

  .hint {
    display: flex;
    gap: 0.3rem;
    align-items: start;
  }

  .hint > :global(section) {
    flex: 1;
    max-height: 45dvh;
    overflow-y: auto;
    box-shadow: 0 0.3rem 1rem var(--shadow);
  }

  .hint :global(button) {
    min-width: 2.8rem;
    min-height: 2.8rem;
  }

  .refusal {
    padding: 0.6rem 0.9rem;
    border-color: var(--bad);
    background: var(--bad-soft);
    font-weight: 550;
    text-align: center;
    pointer-events: none;
    animation: fade 0.3s 4s forwards;
  }

  @keyframes fade {
    to {
      visibility: hidden;
      opacity: 0;
    }
  }
</style>
