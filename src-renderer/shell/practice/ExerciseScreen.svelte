<!-- The practice cards that are due, or with `game`, that game's puzzles. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left'
  import Lightbulb from '@lucide/svelte/icons/lightbulb'
  import { untrack } from 'svelte'
  import { gameWords, type GameId } from '@core/games'
  import { GAME_UIS } from '../../games'
  import { useCommands } from '../../state/commands.svelte'
  import { focusStage, useKeys } from '../../state/keys.svelte'
  import { announce } from '../../state/notices.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import CommandButton from '../../ui/CommandButton.svelte'
  import Stage from '../../ui/Stage.svelte'
  import { dayLabel } from '../history/labels'
  import { goBack } from '../navigation.svelte'
  import MatchLog from '../../table/MatchLog.svelte'
  import ExerciseBoard from './ExerciseBoard.svelte'
  import { Exercising } from './exercising.svelte'
  import VerdictCard from './VerdictCard.svelte'

  const props: { game?: GameId } = $props()
  const game = untrack(() => props.game)
  const exercising = new Exercising(game)
  void exercising.next()

  const { posed, verdict, trouble, isDone } = $derived(exercising)
  const shownGame = $derived(posed?.frame.game ?? game)
  const isOpen = $derived(posed !== undefined && !verdict)
  const task = $derived(
    posed?.card ? t.practice.cardTask(dayLabel(posed.card.endedAt)) : t.practice.puzzleTask,
  )
  const steps = $derived((isOpen && posed && GAME_UIS[posed.frame.game].steps?.(posed.frame.view)) || [])
  const subtitle = $derived(
    [shownGame && gameWords(t, shownGame).name, posed?.card && t.practice.due(posed.card.due)]
      .filter(Boolean)
      .join(' · '),
  )

  $effect(() => {
    if (isOpen || isDone) untrack(() => announce(isDone ? t.practice.allDone : task))
    focusStage(false)
  })

  useCommands(() => ({ hint: isOpen && (() => exercising.giveUp()) }))
  useKeys(() => [
    ...steps.map(({ key, move }) => ({ keys: [key], run: () => exercising.play(move) })),
    verdict !== undefined && { keys: ['Enter'], label: t.practice.next, run: () => exercising.next() },
    // Escape is the board's while there is a move to make.
    { keys: isOpen ? ['q'] : ['q', 'Escape'], caps: ['q'], label: t.shell.back, run: goBack },
    isDone && { keys: ['Enter'], run: goBack },
  ])
</script>

<Stage title={game ? t.practice.puzzles : t.practice.cards} {subtitle}>
  {#snippet actions()}
    <Button icon={ArrowLeft} key="q" onclick={goBack}>{t.shell.back}</Button>
  {/snippet}

  {#if posed}
    {#key verdict ?? posed}<ExerciseBoard {exercising} frame={posed.frame} />{/key}
  {:else}
    <div class="felt on-felt empty">
      <p role="status">{trouble ?? (isDone ? t.practice.allDone : t.practice.finding)}</p>
      {#if trouble}<Button onclick={() => exercising.next()}>{t.shell.tryAgain}</Button>{/if}
      {#if isDone}<Button kind="primary" key="Enter" onclick={goBack}>{t.shell.back}</Button>{/if}
    </div>
  {/if}

  {#snippet panel()}
    {#if verdict}
      <VerdictCard {verdict} onnext={() => exercising.next()} />
    {:else if posed}
      {#if trouble}<p class="card problem" data-refusal>{trouble}</p>{/if}
      <section class="card stack" aria-label={t.practice.yourMove}>
        <h2>{t.practice.yourMove}</h2>
        <p>{task}</p>
        {#if posed.isDisguised}<p class="muted">{t.practice.dealtAfresh}</p>{/if}
        {#each steps as { key, label, move } (key)}
          <Button {key} onclick={() => exercising.play(move)}>{label}</Button>
        {/each}
        <CommandButton command="hint" icon={Lightbulb}>{t.coach.showMove}</CommandButton>
      </section>
      {#if posed.frame.steps.length > 0}<MatchLog ui={GAME_UIS[posed.frame.game]} frame={posed.frame} />{/if}
    {/if}
  {/snippet}
</Stage>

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
