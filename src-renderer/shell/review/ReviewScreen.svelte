<!-- A finished game on its own board, with the coach's view of each decision that a person, or else a bot, made. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left'
  import { untrack, type Snippet } from 'svelte'
  import type { HandChoice } from '@core/api/hands'
  import { PERSON, reviewedSeats, seatOnScreen, SPECTATOR } from '@core/contract/seats'
  import { gameWords } from '@core/games'
  import type { WatchedGame } from '@core/lab/bot-fault'
  import type { Match } from '@core/match/match'
  import { Referee } from '@core/match/referee'
  import { GAME_UIS } from '../../games'
  import { useCommands } from '../../state/commands.svelte'
  import { announce } from '../../state/notices.svelte'
  import { profile, t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import Stage from '../../ui/Stage.svelte'
  import Stepper from '../../ui/Stepper.svelte'
  import BotNotes from '../bots/BotNotes.svelte'
  import { goBack } from '../navigation.svelte'
  import BoardHost from '../../table/BoardHost.svelte'
  import MatchLog from '../../table/MatchLog.svelte'
  import { describeEvents } from '../../table/narration'
  import { playNext } from '../table/tables.svelte'
  import ExportHands from './ExportHands.svelte'
  import ReviewPanel from './ReviewPanel.svelte'
  import { highlightsOf, Reviewing } from './reviewing.svelte'

  interface Props {
    match: Match
    watched?: WatchedGame
    title?: string
    /** Where the match is a hand of the open file of hand histories. */
    hand?: HandChoice
    /** The top of the panel. */
    children?: Snippet
  }

  const props: Props = $props()
  const { match, watched, hand } = untrack(() => props)
  const ui = GAME_UIS[match.game]
  const hasPerson = match.seats.includes(PERSON)
  const reviewable = hasPerson || watched ? reviewedSeats(match) : []
  const ownSeat = watched?.seat ?? reviewable.at(0)
  const reviewing =
    ownSeat !== undefined && reviewable.includes(ownSeat)
      ? new Reviewing(match, hand ?? match, ownSeat)
      : undefined

  const isCutShort = new Referee(ui.game, match).turn !== undefined

  // A review opens at the end, so that no better move is shown before it can be retried. So does a game that
  // was cut short, as by a bot's fault.
  let step = $state.raw({ cursor: reviewing || isCutShort ? match.cursor : 0, forward: false })
  const referee = $derived(new Referee(ui.game, { ...match, cursor: step.cursor }))
  const seat = $derived(
    hasPerson ? seatOnScreen(match.seats, referee.turn) : (reviewing?.seat ?? ownSeat ?? 0),
  )
  const frame = $derived(referee.frame(seat))
  const latest = $derived(step.forward ? frame.steps[frame.steps.length - 1].events : [])
  const decision = $derived(reviewing?.decisions.find(({ index }) => index === step.cursor))
  const revealed = $derived(!reviewing || profile.settings.developerMode ? referee.reveal() : undefined)

  function goTo(cursor: number): void {
    step = { cursor, forward: cursor === step.cursor + 1 }
    announce(describeEvents(ui, match, latest).join(' ') || t.coach.steps.position(cursor, match.cursor))
    if (decision) announce(decision.comment)
  }

  $effect(() => reviewing?.start())
  useCommands(() => ({ newGame: () => playNext(match.game) }))
</script>

<Stage
  title={props.title ?? t.coach.review}
  subtitle="{gameWords(t, match.game).name} · {ui.summarise(match)}"
>
  {#snippet actions()}
    {#if !hand}<ExportHands game={match.game} source={match} seat={reviewing?.seat ?? SPECTATOR} />{/if}
    <Button icon={ArrowLeft} key="Escape" onclick={goBack}>{t.shell.back}</Button>
  {/snippet}

  <BoardHost {frame} {latest} {revealed} highlights={highlightsOf(decision)} />

  {#snippet controls()}
    <Stepper at={step.cursor} last={match.cursor} onstep={goTo} />
  {/snippet}

  {#snippet panel()}
    {@render props.children?.()}
    {#if reviewing}
      <ReviewPanel {reviewing} cursor={step.cursor} {decision} ongo={goTo} />
    {/if}
    {#if watched && (watched.fault || watched.notes.length > 0)}<BotNotes
        {watched}
        {seat}
        cursor={step.cursor}
        isDeciding={decision !== undefined}
      />{/if}
    {#if !decision}<MatchLog {ui} {frame} />{/if}
  {/snippet}
</Stage>
