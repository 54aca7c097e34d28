<!-- In a replay: what a bot said about its latest move, and its fault where the game ends in one. -->
<script lang="ts">
  import type { Seat } from '@core/contract/seats'
  import { describeFault, type WatchedGame } from '@core/lab/bot-fault'
  import { gameById } from '@core/games'
  import { replay } from '@core/match/match'
  import { seatNames } from '@core/seating/seat-names'
  import { t } from '../../state/profile.svelte'
  import BotLog from '../lab/BotLog.svelte'

  interface Props {
    watched: WatchedGame
    /** The one on screen. Where its bot said anything, the others' words are left out. */
    seat: Seat
    cursor: number
    /** The coach speaks of the move that comes next, so the bot does too. */
    isDeciding: boolean
  }

  const { watched, seat, cursor, isDeciding }: Props = $props()
  const { match, notes, fault } = $derived(watched)
  const { steps } = $derived(replay(gameById(match.game), match))
  const own = $derived(notes.filter(({ index }) => steps[index].seat === seat))
  const note = $derived(
    (own.length > 0 ? own : notes).findLast(({ index }) => index < cursor + Number(isDeciding)),
  )
</script>

<section class="card stack" aria-live="polite">
  <h2>{t.bots.said}</h2>
  {#if fault && cursor === match.cursor}
    <p class="problem">{describeFault(t, fault)}</p>
    <BotLog lines={fault.log} />
  {:else if note}
    <h3>{t.bots.logged(seatNames(t, match.game, match.seats)[steps[note.index].seat], note.index + 1)}</h3>
    {#if note.reason}<p>{note.reason}</p>{/if}
    <BotLog lines={note.log} />
  {:else}
    <p class="muted">{t.bots.saidNothing}</p>
  {/if}
</section>

<style>
  section {
    flex: none;
    gap: 0.35rem;
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
