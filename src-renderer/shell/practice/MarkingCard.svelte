<script lang="ts">
  import Check from '@lucide/svelte/icons/circle-check'
  import Lightbulb from '@lucide/svelte/icons/lightbulb'
  import { onMount } from 'svelte'
  import type { Marking } from '@core/api/seat'
  import { gameWords, type GameId } from '@core/games'
  import { announce } from '../../state/notices.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import FigureBars from '../../ui/charts/FigureBars.svelte'
  import { playSound } from '../../ui/sound'

  const { game, marking, onnext }: { game: GameId; marking: Marking; onnext: () => void } = $props()
  const { isRight, judgement, hint, theme, backInDays } = $derived(marking)
  const kind = $derived(isRight ? 'right' : judgement ? 'wrong' : 'answer')
  const { played, best, comment, choices, evidence } = $derived(
    judgement ?? {
      played: '',
      best: '',
      comment: hint ? `${hint.reason} ${hint.answer}` : '',
      choices: hint?.choices,
      evidence: hint?.evidence,
    },
  )
  const Icon = $derived(kind === 'right' ? Check : Lightbulb)

  onMount(() => {
    announce(`${t.practice[kind]}. ${comment}`)
    if (kind !== 'answer') playSound(isRight ? 'finished' : 'loss')
  })
</script>

<section class={['card stack', kind]} aria-label={t.history.result}>
  <h2 class="cluster"><Icon size="1.1em" />{t.practice[kind]}</h2>
  <Button kind="primary" key="Enter" onclick={onnext}>{t.practice.next}</Button>
  {#if played}
    <p>
      {t.coach.retryTried(played)}
      {#if !isRight}<strong>{t.coach.retryAnswer(best)}</strong>{/if}
    </p>
  {/if}
  {#if comment}<p>{comment}</p>{/if}
  {#if choices}<FigureBars {...choices} leading />{/if}
  {#if evidence}<FigureBars {...evidence} />{/if}
  {#if theme}
    {const name = $derived(gameWords(t, game).review.themes[theme])}
    <p class="muted">
      {#if backInDays === undefined}
        {t.practice.trap(name)}
      {:else}
        <strong>{name}.</strong>
        {isRight ? t.practice.comesBack(backInDays) : t.practice.comesAgain}
      {/if}
    </p>
  {/if}
</section>

<style>
  section {
    gap: 0.5rem;
    user-select: text;
  }

  .right {
    border-color: var(--good);

    h2 {
      color: var(--good);
    }
  }
</style>
