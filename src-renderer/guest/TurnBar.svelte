<!-- Says whose turn it is. A guest's own turn is lit, felt, and shown in the tab's title. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { gameWords } from '@core/games'
  import { headline, seatingOf } from '../table/narration'
  import type { TableClient } from '../table/table-client.svelte'
  import { t } from '../state/profile.svelte'
  import Emblem from '../ui/Emblem.svelte'
  import { settlesOnChange } from '../ui/settle'

  const { table, children }: { table: TableClient; children: Snippet } = $props()
  const BUZZ_MS = 60
  const WARNING_SECONDS = 10

  const { frame } = $derived(table)
  const { turn, seat, outcome, attendance, can, ready } = $derived(frame)
  const { name, emblem } = $derived(seatingOf(frame).nameplates[turn ?? Math.max(0, seat)])
  const isCalled = $derived(can.move && !ready)

  const text = $derived.by(() => {
    if (turn === undefined) return outcome ? headline(frame, outcome) : t.table.gameOver
    if (attendance?.standIns.includes(seat)) return t.guest.standIn
    if (ready) return can.move ? t.guest.whenReady : t.guest.waitingForOthers
    if (isCalled) return t.guest.yourTurn
    const isAway = attendance?.away.includes(turn) && !attendance.standIns.includes(turn)
    return (isAway ? t.hosting.isAway : t.guest.playing)(name)
  })

  $effect(() => {
    document.title = `${text} – ${gameWords(t, frame.game).name}`
  })
  /** Seconds, once few are left of a move against the clock. */
  let left = $state<number>()
  const { moveNumber } = $derived(frame)
  const limit = $derived(isCalled && attendance?.turnSeconds)
  $effect(() => {
    void moveNumber
    left = undefined
    if (!limit) return undefined
    let remaining = limit
    const timer = setInterval(() => --remaining <= WARNING_SECONDS && (left = Math.max(0, remaining)), 1000)
    return () => clearInterval(timer)
  })
  // Safari cannot, and Chrome will not before the first touch.
  $effect(() => {
    if (isCalled && 'vibrate' in navigator && navigator.userActivation?.hasBeenActive)
      navigator.vibrate(BUZZ_MS)
  })
</script>

<header class={['on-felt', { own: isCalled }]}>
  <Emblem {emblem} size="2.1rem" />
  <h1 aria-live="polite" class={{ long: text.length > 28 }}>{text}</h1>
  {#if left !== undefined}<strong role="timer">{t.hosting.seconds(left)}</strong>{/if}
  <span class="cluster buttons" {@attach settlesOnChange}>{@render children()}</span>
</header>

<style>
  header {
    --focus: currentColor;
    display: flex;
    gap: 0 0.5rem;
    align-items: center;
    height: 3rem;
    padding-left: 0.6rem;
    background: var(--felt-deep);
  }

  .own {
    background: var(--focus-on-felt);
    color: var(--card-ink);
  }

  h1 {
    flex: 1;
    min-width: 0;
    max-height: 100%;
    overflow: hidden;
    font-size: 1.3rem;
    overflow-wrap: anywhere;
  }

  .buttons {
    flex-wrap: nowrap;
  }

  .long {
    font-size: 0.95rem;
  }

  header :global(button) {
    min-width: 3rem;
    min-height: 2.7rem;
    font-size: 1.1rem;
    outline-offset: -3px;
  }
</style>
