<!-- The practice cards that are due, or with `game`, that game's puzzles: one table after another. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left'
  import Lightbulb from '@lucide/svelte/icons/lightbulb'
  import { untrack } from 'svelte'
  import type { Posed } from '@core/api/practice'
  import { gameWords, type GameId } from '@core/games'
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
  import { dayLabel } from '../history/labels'
  import { goBack } from '../navigation.svelte'
  import TableStage from '../table/TableStage.svelte'
  import { clientFor, today } from '../table/tables.svelte'
  import MarkingCard from './MarkingCard.svelte'

  const { game }: { game?: GameId } = $props()

  let posed = $state.raw<Posed>()
  let failure = $state<string>()
  let isDone = $state(false)

  async function next(): Promise<void> {
    posed = failure = undefined
    try {
      posed = await (game ? request('practice:puzzle', game) : request('practice:card', today()))
      isDone = posed === undefined
    } catch (error) {
      announce((failure = messageOf(error)))
    }
  }
  void next()

  const table = $derived.by(() => {
    const frame = posed?.frame
    return frame && untrack(() => clientFor(frame))
  })
  const answer = $derived(table?.frame.answer)
  const isOpen = $derived(table !== undefined && !answer)
  const title = $derived(game ? t.practice.puzzles : t.practice.cards)
  const task = $derived(
    posed?.card ? t.practice.cardTask(dayLabel(posed.card.endedAt)) : t.practice.puzzleTask,
  )
  // A board in real time would run on, so its move is made with the panel's buttons.
  const steps = $derived((isOpen && table?.ui.steps?.(table.frame.view)) || [])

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
    subtitle={[gameWords(t, frame.game).name, posed.card ? t.practice.due(posed.card.due) : []]
      .flat()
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
        {#if posed.isDisguised}<p class="muted">{t.practice.dealtAfresh}</p>{/if}
        {#each steps as { key, label, move } (key)}
          <Button {key} onclick={() => table.play(move)}>{label}</Button>
        {/each}
        <CommandButton command="hint" icon={Lightbulb}>{t.coach.showMove}</CommandButton>
      </section>
      {#if frame.steps.length > 0}<MatchLog {ui} {frame} />{/if}
    {/if}
  </TableStage>
{:else}
  <Stage {title} subtitle={game ? gameWords(t, game).name : ''} {actions}>
    <div class="felt on-felt empty">
      <p role="status">{failure ?? (isDone ? t.practice.allDone : t.practice.finding)}</p>
      {#if failure}<Button onclick={next}>{t.shell.tryAgain}</Button>{/if}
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
