<!-- A table at which a whole game is played, with the commands and the cards that its seat is allowed. -->
<script lang="ts">
  import History from '@lucide/svelte/icons/history'
  import Redo from '@lucide/svelte/icons/redo-2'
  import Rewind from '@lucide/svelte/icons/rewind'
  import Share from '@lucide/svelte/icons/share-2'
  import Sliders from '@lucide/svelte/icons/sliders-horizontal'
  import Undo from '@lucide/svelte/icons/undo-2'
  import { untrack, type Snippet } from 'svelte'
  import { gameWords } from '@core/games'
  import type { Highlights } from '../../games/contract'
  import { request } from '../../state/bridge'
  import { runCommand, useCommands } from '../../state/commands.svelte'
  import { fromHistory } from '../../state/history.svelte'
  import { useKeys } from '../../state/keys.svelte'
  import { notify, warnOf } from '../../state/notices.svelte'
  import { t } from '../../state/profile.svelte'
  import CoachCard from '../../table/CoachCard.svelte'
  import LastRound from '../../table/LastRound.svelte'
  import MatchLog from '../../table/MatchLog.svelte'
  import { seatingOf } from '../../table/narration'
  import Scoreboard from '../../table/Scoreboard.svelte'
  import SeatNotes from '../../table/SeatNotes.svelte'
  import type { TableClient } from '../../table/table-client.svelte'
  import Button from '../../ui/Button.svelte'
  import CommandButton from '../../ui/CommandButton.svelte'
  import { closeDialog, go, navigation, openDialog } from '../navigation.svelte'
  import Missed from './Missed.svelte'
  import OptionsDialog from './OptionsDialog.svelte'
  import ResultCard from './ResultCard.svelte'
  import TableStage from './TableStage.svelte'
  import { playNext, restoreGame } from './tables.svelte'

  interface Props {
    table: TableClient
    title?: string
    highlights?: Highlights
    onhint?: () => void
    /** What one kind of table adds: to the heading, to the top of the panel, to the result's buttons, under the coach or the result, and under a result alone. */
    moreActions?: Snippet
    aside?: Snippet
    resultButtons?: Snippet
    underCoach?: Snippet
    underResult?: Snippet
  }

  const props: Props = $props()
  const table = untrack(() => props.table)
  const { ui, hints } = table
  const { game, key } = table.frame

  const { frame } = $derived(table)
  const { turn, outcome, can, wins } = $derived(frame)
  const isCutShort = $derived(turn === undefined && !outcome)
  const record = fromHistory('history:isRecord', () => outcome && frame.id)
  const isRecord = $derived(outcome !== undefined && record.current === true)
  const hasLastRound = $derived(frame.finishedMoves > 0 && turn !== undefined && !ui.game.pacing.realTime)
  let looksBack = $state(false)
  const lookBack = (): void => void (looksBack = true)

  async function copyCode(): Promise<void> {
    const code = (await request('seat:code', { key })) ?? ''
    await request('clipboard:write', code)
    notify(t.table.code.copied(code))
  }

  function review(): void {
    const back = navigation.screen
    if (turn !== undefined) return void go({ name: 'soFar', game, frame, back })
    void go(request('table:finishedMatch', key).then((match) => ({ name: 'review', match, back })))
  }

  useCommands(() =>
    navigation.dialog
      ? {}
      : {
          newGame: can.newGame && (() => playNext(game, table)),
          options: can.newGame && (() => openDialog('options')),
          undo: can.restore ? () => restoreGame(table) : can.undo && (() => table.jump('undo')),
          redo: can.redo && (() => table.jump('redo')),
          hint: can.hint && (props.onhint ?? (() => table.hint())),
          review: (turn === undefined || can.review) && review,
          copyCode: can.copyCode && (() => copyCode().catch(warnOf)),
        },
  )
  useKeys(() => [
    turn === undefined && { keys: ['Enter'], label: t.table.newGame, run: () => runCommand('newGame') },
    hasLastRound && { keys: ['PageUp'], label: t.hosting.lastRound, isQuiet: true, run: lookBack },
  ])
</script>

<TableStage
  {table}
  title={props.title ?? gameWords(t, game).name}
  subtitle={ui.summarise(frame)}
  highlights={props.highlights}
  {isRecord}
  isViewOnly={isCutShort}
>
  {#snippet actions()}
    {#if can.undo !== undefined}
      <CommandButton command="undo" kind="quiet" icon={Undo} label={t.commands.undo} />
      <CommandButton command="redo" kind="quiet" icon={Redo} label={t.commands.redo} />
    {/if}
    {#if hasLastRound}<Button
        kind="quiet"
        icon={Rewind}
        label={t.hosting.lastRound}
        key="PageUp"
        onclick={lookBack}
      />{/if}
    {#if can.review}<CommandButton command="review" kind="quiet" icon={History} label={t.coach.soFar} />{/if}
    {#if can.copyCode}<CommandButton
        command="copyCode"
        kind="quiet"
        icon={Share}
        label={t.table.code.copy}
      />{/if}
    {#if can.newGame}
      <CommandButton command="options" icon={Sliders}>{t.table.options}</CommandButton>
      <CommandButton command="newGame">{t.table.newGame}</CommandButton>
    {/if}
    {@render props.moreActions?.()}
  {/snippet}

  {#if frame.isShared && can.move && !frame.ready}<Missed {ui} {frame} />{/if}
  {@render props.aside?.()}
  {#if outcome}
    <ResultCard {table} {outcome} {isRecord}>{@render props.resultButtons?.()}</ResultCard>
  {:else if isCutShort}
    <section class="card stack" aria-label={t.history.result}>
      <h2>{t.table.gameOver}</h2>
      <p role="alert">{t.table.cutShort(frame.moveNumber)}</p>
      <CommandButton command="newGame" kind="primary" key="Enter">{t.table.newGame}</CommandButton>
    </section>
  {:else if can.hint !== undefined}
    <CoachCard {hints} names={seatingOf(frame).names} />
  {/if}
  {@render props.underCoach?.()}
  {#if outcome}{@render props.underResult?.()}{/if}
  {#if wins?.some(Boolean) && can.clearScore}
    <Scoreboard {frame} onclear={() => table.act('clearScore')} />
  {/if}
  <SeatNotes {table} />
  <MatchLog {ui} {frame} thoughts={frame.secrets?.thoughts} isQuiet />
</TableStage>

{#if looksBack}<LastRound {table} onclose={() => ((looksBack = false), closeDialog())} />{/if}
{#if navigation.dialog === 'options' && can.newGame}<OptionsDialog current={game} />{/if}
