<!-- The practice cards that are due, or with `game`, that game's puzzles, or with `date` too, its task of that day. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left'
  import Lightbulb from '@lucide/svelte/icons/lightbulb'
  import { untrack } from 'svelte'
  import type { Posed } from '@core/api/practice'
  import { gameWords, type GameId } from '@core/games'
  import type { TaskGame } from '@core/profile/tasks'
  import { request } from '../../state/bridge'
  import { useCommands } from '../../state/commands.svelte'
  import { holdKeysDuring } from '../../state/held-keys'
  import { focusStage, useKeys } from '../../state/keys.svelte'
  import { messageOf } from '../../state/latest'
  import { announce } from '../../state/notices.svelte'
  import { t } from '../../state/profile.svelte'
  import MatchLog from '../../table/MatchLog.svelte'
  import Button from '../../ui/Button.svelte'
  import CommandButton from '../../ui/CommandButton.svelte'
  import Stage from '../../ui/Stage.svelte'
  import { dayLabel, modeLabel } from '../history/labels'
  import { go, goBack } from '../navigation.svelte'
  import TableStage from '../table/TableStage.svelte'
  import { clientFor, practiceDay } from '../table/tables.svelte'
  import MarkingCard from './MarkingCard.svelte'

  const { game, date }: { game?: GameId; date?: string } = $props()

  let posed = $state.raw<Posed>()
  let failure = $state<string>()
  let isDone = $state(false)

  function pose(): Promise<Posed | undefined> {
    if (!game) return request('practice:card', practiceDay())
    return date
      ? request('practice:task', { game: game as TaskGame, date })
      : request('practice:puzzle', game)
  }

  async function open(): Promise<void> {
    posed = failure = undefined
    try {
      posed = await holdKeysDuring(pose())
      isDone = posed === undefined
    } catch (error) {
      announce((failure = messageOf(error)))
    }
  }
  void open()

  function next(): void {
    if (!date) void open()
    else if (posed?.nextTask)
      void go({ name: 'puzzles', game: posed.nextTask, date, back: { name: 'daily', date } })
    else goBack()
  }

  const table = $derived.by(() => {
    const frame = posed?.frame
    return frame && untrack(() => clientFor(frame))
  })
  const answer = $derived(table?.frame.answer)
  const isOpen = $derived(table !== undefined && !answer)
  const title = $derived(date ? t.commands.daily : game ? t.practice.puzzles : t.practice.cards)
  const task = $derived(
    posed?.card
      ? t.practice.cardTask(dayLabel(posed.card.endedAt))
      : table?.ui.game.legal
        ? t.practice.puzzleTask
        : t.practice.codeTask,
  )
  // A board in real time would run on, so its move is made with the panel's buttons.
  const steps = $derived((isOpen && table?.ui.steps?.(table.frame.view)) || [])

  /** Of an option: whether a player who knows only the usual game needs to be told of it. */
  function isUnusual(name: string | undefined): boolean {
    return name !== undefined && table?.frame.options[name] !== table?.ui.game.defaults.options[name]
  }

  $effect(() => {
    if (isOpen || isDone) untrack(() => announce(isDone ? t.practice.allDone : task))
    focusStage(false)
  })

  useCommands(() => ({ hint: table?.frame.can.giveUp && (() => holdKeysDuring(table.act('giveUp'))) }))
  useKeys(() => [
    ...steps.map(({ key, move }) => ({ keys: [key], run: () => table?.play(move) })),
    answer !== undefined && { keys: ['Enter'], label: t.practice.next, run: next },
    isDone && { keys: ['Enter'], run: goBack },
  ])
</script>

{#snippet actions()}
  <Button icon={ArrowLeft} key="Escape" onclick={goBack}>{t.shell.back}</Button>
{/snippet}

{#if table && posed}
  {const { ui, frame } = $derived(table)}
  {const { isRight, judgement, hint } = $derived(answer?.marking ?? { isRight: true, judgement: undefined })}
  <TableStage
    {table}
    {title}
    subtitle={[
      gameWords(t, frame.game).name,
      modeLabel(frame),
      posed.card ? t.practice.due(posed.card.due) : t.practice.level(posed.level ?? 1),
    ]
      .filter(Boolean)
      .join(' · ')}
    {actions}
    highlights={{ suggestion: isRight ? undefined : (hint?.move ?? judgement?.bestMove) }}
    isViewOnly={!isOpen || steps.length > 0}
  >
    {#if answer?.marking}
      <MarkingCard game={table.frame.game} marking={answer.marking} onnext={next} />
    {:else if answer}
      <p class="card" role="status">{answer.failure ?? t.coach.thinking}</p>
    {:else}
      <section class="card stack" aria-label={t.practice.yourMove}>
        <h2>{t.practice.yourMove}</h2>
        <p>{task}</p>
        {#if date}<p class="muted">{t.daily.firstCounts}</p>{/if}
        {#if posed.isDisguised}<p class="muted">{t.practice.dealtAfresh}</p>{/if}
        {#each steps as { key, label, move } (key)}
          <Button {key} onclick={() => table.play(move)}>{label}</Button>
        {/each}
        <CommandButton command="hint" icon={Lightbulb}>{t.coach.showMove}</CommandButton>
      </section>
      {#each ui.rulesInForce?.(frame) ?? [] as rule, at (at)}
        {#if rule && isUnusual(rule.name)}<p class="card muted">{rule.text}</p>{/if}
      {/each}
      {#if frame.steps.length > 0}<MatchLog {ui} {frame} isQuiet />{/if}
    {/if}
  </TableStage>
{:else}
  <Stage {title} subtitle={game ? gameWords(t, game).name : ''} {actions}>
    <div class="felt on-felt empty">
      <p role="status">{failure ?? (isDone ? t.practice.allDone : t.practice.finding)}</p>
      {#if failure}<Button onclick={open}>{t.shell.tryAgain}</Button>{/if}
      {#if isDone}<Button kind="primary" key="Enter" onclick={goBack}>{t.shell.back}</Button>{/if}
    </div>
    {#snippet panel()}{/snippet}
  </Stage>
{/if}

<style>
  .empty {
    display: grid;
    gap: 1rem;
    place-content: center;
    justify-items: center;
    height: 100%;
    padding: 2rem;
    font-size: 1.15rem;
    text-align: center;
  }
</style>
