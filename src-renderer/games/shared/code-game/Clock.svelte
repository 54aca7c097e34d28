<!-- Times a game from its first guess, for as long as it is on screen, and keeps the best time at each size. -->
<script lang="ts">
  import Timer from '@lucide/svelte/icons/timer'
  import { untrack } from 'svelte'
  import * as v from 'valibot'
  import { codeWords } from '@core/games/shared/code-game/messages'
  import { readKept, writeKept } from '../../../state/kept'
  import { t } from '../../../state/profile.svelte'

  interface Props {
    /** Games of one size share a best time. */
    size: string
    seconds: number
    isRunning: boolean
    /** Whether the game has been won without help. */
    counts: boolean
    ontick: () => void
  }

  const { size, seconds, isRunning, counts, ontick }: Props = $props()

  const name = $derived(`best time ${size}`)
  const best = $derived(readKept(name, v.number()))
  const words = $derived(codeWords(t).notes)

  const write = (time: number): string => `${Math.floor(time / 60)}:${String(time % 60).padStart(2, '0')}`

  $effect(() => {
    if (!isRunning) return undefined
    const timer = setInterval(() => document.hidden || ontick(), 1000)
    return () => clearInterval(timer)
  })

  $effect(() => {
    if (counts && seconds > 0 && seconds < (best ?? Infinity)) untrack(() => writeKept(name, seconds))
  })
</script>

<p class="card one-line">
  <Timer size="1.15em" aria-hidden="true" />
  <strong role="timer" aria-label={words.clock}>{write(seconds)}</strong>
  {#if best}<span class="muted">
      {counts && best === seconds ? words.record : words.best(write(best))}
    </span>{/if}
</p>

<style>
  strong {
    flex: 1;
  }
</style>
