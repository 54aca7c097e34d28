<!-- One table on screen. It is made anew for each table. -->
<script lang="ts">
  import History from '@lucide/svelte/icons/history'
  import Redo from '@lucide/svelte/icons/redo-2'
  import Share from '@lucide/svelte/icons/share-2'
  import Sliders from '@lucide/svelte/icons/sliders-horizontal'
  import Undo from '@lucide/svelte/icons/undo-2'
  import { onMount, untrack, type Snippet } from 'svelte'
  import { PERSON } from '@core/contract/seats'
  import { gameWords } from '@core/games'
  import { request } from '../../state/bridge'
  import { runCommand, useCommands } from '../../state/commands.svelte'
  import { fromHistory } from '../../state/history.svelte'
  import { focusStage, useKeys } from '../../state/keys.svelte'
  import { announce, notify, warnOf } from '../../state/notices.svelte'
  import { t, profile } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import CommandButton from '../../ui/CommandButton.svelte'
  import { bringIntoView } from '../../ui/in-view'
  import Stage from '../../ui/Stage.svelte'
  import { go, navigation, openDialog } from '../navigation.svelte'
  import BoardHost from '../../table/BoardHost.svelte'
  import CoachCard from '../../table/CoachCard.svelte'
  import Company from './Company.svelte'
  import Curtain from './Curtain.svelte'
  import FirstPlay from './FirstPlay.svelte'
  import MatchLog from '../../table/MatchLog.svelte'
  import Missed from './Missed.svelte'
  import { describeEvents, seatingOf } from '../../table/narration'
  import OptionsDialog from './OptionsDialog.svelte'
  import ResultCard from './ResultCard.svelte'
  import Roll from '../../table/Roll.svelte'
  import type { TableClient } from '../../table/table-client.svelte'
  import { playNext, restoreGame, startGame } from './tables.svelte'

  interface Props {
    table: TableClient
    title?: string
    /** A move to point out, other than a hint's. */
    suggestion?: unknown
    /** Goes at the top of the panel. */
    aside?: Snippet
  }

  const props: Props = $props()
  // Held on to, since the clean-up must reach this table and not the one that replaces it.
  const table = untrack(() => props.table)
  const { ui, hints } = table
  const { game, key } = table.frame

  const { frame } = $derived(table)
  const { view, turn, outcome, secrets, guests, curtain } = $derived(frame)
  /** Behind the curtain each person gets a board of their own. */
  const viewer = $derived(frame.isShared && frame.seat)
  const isCutShort = $derived(turn === undefined && !outcome)
  const isReviewable = $derived(turn !== undefined && Boolean(frame.reviewable))
  const dailyResult =
    table.frame.daily && import('../daily/DailyResult.svelte').then((module) => module.default)
  const record = fromHistory('history:isRecord', () => outcome && frame.id)
  const isRecord = $derived(outcome !== undefined && record.current === true)

  onMount(() => {
    announce(describeEvents(ui, frame, table.latest).join(' '))
    return table.show()
  })

  // A hint that was given in another language is asked for again.
  $effect(() => {
    void profile.language
    untrack(() => table.isPersonsTurn && hints.consult(key))
  })

  // A move may take away, or disable, the control that had the focus.
  $effect(() => {
    void view
    const focused = document.activeElement
    if (outcome || focused === document.body || focused?.matches(':disabled')) focusStage(!outcome)
  })

  function copyCode(): void {
    request('table:copyCode', key).then((code) => notify(t.table.code.copied(code)), warnOf)
  }

  let isWarned = false
  function hint(): void {
    if (isWarned || !frame.daily || frame.late || frame.assisted) return table.hint()
    isWarned = true
    announce((hints.excuse = t.daily.hintWarning))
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
          newGame: !guests && (() => playNext(game, table)),
          options: !guests && (() => openDialog('options')),
          undo: frame.canRestore ? () => restoreGame(table) : frame.canUndo && (() => table.jump('undo')),
          redo: frame.canRedo && (() => table.jump('redo')),
          hint: table.mayHint && hint,
          review: (turn === undefined || isReviewable) && review,
          copyCode: !guests && copyCode,
        },
  )
  useKeys(() => [
    turn === undefined && { keys: ['Enter'], label: t.table.newGame, run: () => runCommand('newGame') },
  ])
</script>

<Stage title={props.title ?? gameWords(t, game).name} subtitle={ui.summarise(frame)}>
  {#snippet actions()}
    {#if !ui.game.pacing.realTime && !guests}
      <CommandButton command="undo" kind="quiet" icon={Undo} label={t.commands.undo} />
      <CommandButton command="redo" kind="quiet" icon={Redo} label={t.commands.redo} />
    {/if}
    {#if isReviewable}
      <CommandButton command="review" kind="quiet" icon={History} label={t.coach.soFar} />
    {/if}
    {#if guests}
      <CommandButton command="options" icon={Sliders}>{t.hosting.toLobby}</CommandButton>
    {:else}
      <CommandButton command="copyCode" kind="quiet" icon={Share} label={t.table.code.copy} />
      <CommandButton command="options" icon={Sliders}>{t.table.options}</CommandButton>
      <CommandButton command="newGame">{t.table.newGame}</CommandButton>
    {/if}
  {/snippet}

  {#if isCutShort}
    <BoardHost {ui} {frame} latest={[]} revealed={secrets?.state} suggestion={undefined} />
  {:else}
    {#key viewer}
      <BoardHost
        {ui}
        {frame}
        latest={table.latest}
        {table}
        {isRecord}
        revealed={secrets?.state}
        suggestion={hints.suggestion ?? props.suggestion}
      />
    {/key}
  {/if}

  {#snippet controls()}
    {#if curtain !== undefined}
      {#key curtain}
        <Curtain
          next={seatingOf(frame).sitters[curtain]}
          isChance={frame.isChance}
          onlift={() => table.lift()}
        />
      {/key}
    {/if}
  {/snippet}

  {#snippet panel()}
    {#if secrets}
      <p class="developer">
        <strong>{t.table.developer.badge}</strong>
        {t.table.developer.seed(String(secrets.seed))}
      </p>
    {/if}
    {#if table.refusal}
      <p class="card trouble" data-refusal {@attach bringIntoView}>{table.refusal.message}</p>
    {/if}
    {#if frame.failure}
      <div class="card stack trouble" role="alert">
        <p>{t.table.computerFailed(frame.failure)}</p>
        <Button onclick={() => table.act('wake')}>{t.shell.tryAgain}</Button>
      </div>
    {/if}
    {#if frame.isShared && table.isPersonsTurn}<Missed {ui} {frame} />{/if}
    {@render props.aside?.()}
    {#if frame.late}<p class="card muted">{t.daily.late}</p>{/if}
    {#if outcome}
      <ResultCard {table} {outcome} {isRecord} />
      {#if ui.Sequel && frame.name === game}
        <ui.Sequel
          id={frame.id}
          setup={{ options: frame.options, seats: frame.seats }}
          onstart={(setup) => startGame(game, setup)}
        />
      {/if}
      {#if frame.daily && dailyResult}
        {#await dailyResult then DailyResult}<DailyResult date={frame.daily} />{/await}
      {/if}
    {:else if isCutShort}
      <section class="card stack" aria-label={t.history.result}>
        <h2>{t.table.gameOver}</h2>
        <p role="alert">{t.table.cutShort(frame.moveNumber)}</p>
        <CommandButton command="newGame" kind="primary" key="Enter">{t.table.newGame}</CommandButton>
      </section>
    {:else if !guests || (guests.allowsHints && table.awaitsPerson)}
      <CoachCard {hints} names={seatingOf(frame).names} />
    {/if}
    {#if !guests && frame.wins}
      <Roll {frame} onclear={() => table.act('clearScore')} />
    {:else if !guests}
      <FirstPlay {ui} options={frame.options} finished={outcome !== undefined} />
    {/if}
    {#if ui.Notes && frame.seats[frame.seat] === PERSON}
      <ui.Notes
        {view}
        notes={frame.notes}
        offered={hints.argued?.notes}
        assisted={frame.assisted}
        onnote={(notes) => table.note(notes)}
        ontaken={() => hints.clear()}
        onassist={() => table.act('markAssisted')}
      />
    {/if}
    <MatchLog {ui} {frame} thoughts={secrets?.thoughts}>
      {#if !outcome && !frame.wins && !guests && hints.asked === 0}<Company
          sitters={seatingOf(frame).sitters}
        />{/if}
    </MatchLog>
  {/snippet}
</Stage>

{#if navigation.dialog === 'options' && !guests}
  <OptionsDialog current={game} />
{/if}

<style>
  .developer {
    padding: 0.3rem 0.7rem;
    border-radius: var(--radius);
    background: var(--notice);
    font-size: 0.82rem;
    user-select: text;
  }

  .trouble {
    border-color: var(--bad);
    background: var(--bad-soft);
    font-weight: 550;
  }
</style>
