<!-- One scene of a lesson, on its game's own board. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left'
  import Check from '@lucide/svelte/icons/circle-check'
  import Lightbulb from '@lucide/svelte/icons/lightbulb'
  import { untrack } from 'svelte'
  import type { LessonFrame } from '@core/api/seat'
  import { gameWords } from '@core/games'
  import { lessonKey, lessonTitle, type LessonRef } from '@core/lessons/list'
  import { useCommands } from '../../state/commands.svelte'
  import { focusStage, useKeys } from '../../state/keys.svelte'
  import { announce } from '../../state/notices.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import CommandButton from '../../ui/CommandButton.svelte'
  import { settleAfterTap } from '../../ui/settle'
  import { playSound } from '../../ui/sound'
  import { goBack } from '../navigation.svelte'
  import TableStage from '../table/TableStage.svelte'
  import { tableNamed } from '../table/tables.svelte'
  import { openLesson, remember } from './lessons.svelte'

  const { game, id, scene }: LessonRef & { scene: number } = $props()
  const table = tableNamed('exercise')

  const { text, step, steps, isSceneOver, move, isShown, cited } = $derived(table.frame.lesson as LessonFrame)
  const isFinished = $derived(isSceneOver && step === steps)
  /** The step at which the player asked to be shown the move. */
  let askedAt = $state<number>()
  const suggestion = $derived(isShown || askedAt === step ? move : undefined)
  // A board in real time would run on, so it is played a step at a time.
  const choices = $derived((!isSceneOver && table.ui.steps?.(table.frame.view)) || [])
  const onward = $derived(
    isFinished
      ? { label: t.lessons.finish, run: goBack }
      : { label: t.lessons.next, run: () => openLesson({ game, id }, scene + 1) },
  )

  $effect(() => {
    const said = text
    untrack(() => announce(said))
    focusStage(false)
  })
  $effect(() => {
    if (!isFinished) return
    untrack(() => {
      remember('lessons', lessonKey({ game, id }))
      if (!table.frame.outcome) playSound('finished')
    })
  })

  useCommands(() => ({ hint: move !== undefined && (() => (askedAt = step)) }))
  useKeys(() => [
    ...choices.map(({ key, move }) => ({ keys: [key], run: () => table.play(move) })),
    isSceneOver && { keys: ['Enter'], ...onward },
  ])
</script>

<TableStage
  {table}
  title={gameWords(t, game).name}
  subtitle={t.lessons.lesson}
  highlights={{ suggestion, cited }}
  isViewOnly={isSceneOver || choices.length > 0}
  onstep={choices.length > 0 ? (way) => table.play(way) : undefined}
>
  {#snippet actions()}
    <Button icon={ArrowLeft} key="Escape" onclick={goBack}>{t.shell.back}</Button>
  {/snippet}

  <section class={['card stack', { isSceneOver }]} aria-label={t.lessons.lesson} data-lesson-step={step}>
    <h2 class="cluster">
      {#if isFinished}<Check size="1.1em" />{t.lessons.done}{:else}{lessonTitle(t, { game, id })}{/if}
    </h2>
    <div class="progress" role="img" aria-label={t.lessons.step(step, steps)}>
      {#each { length: steps }, at (at)}
        <span class={{ done: at + 1 < step + Number(isSceneOver), now: at + 1 === step }}></span>
      {/each}
    </div>
    <p>{text}</p>
    {#if isSceneOver}
      <div class="stack" {@attach settleAfterTap}>
        <Button kind="primary" key="Enter" onclick={onward.run}>{onward.label}</Button>
      </div>
    {:else}
      {#each choices as { key, label, move } (key)}
        <Button {key} onclick={() => table.play(move)}>{label}</Button>
      {/each}
      <CommandButton command="hint" kind="quiet" icon={Lightbulb}>{t.coach.showMove}</CommandButton>
    {/if}
  </section>
</TableStage>

<style>
  /* A wrong move's reason comes under the step, which then stays where it was. */
  section {
    order: -1;
    gap: 0.55rem;
    border-color: var(--accent);
  }

  p {
    font-size: 1.02rem;
    user-select: text;
  }

  .isSceneOver {
    border-color: var(--good);

    h2 {
      color: var(--good);
    }
  }

  .progress {
    display: flex;
    gap: 0.25rem;
  }

  .progress span {
    flex: 1;
    height: 0.4rem;
    border: 1px solid var(--line-strong);
    border-radius: 0.2rem;
  }

  .progress .now {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  .progress .done {
    border-color: var(--accent);
    background: var(--accent);
  }
</style>
