<!-- For someone who is asked about a chance: letting it go, which also happens by itself. -->
<script lang="ts">
  import { unoWords } from '@core/games/uno/messages'
  import { WAIT } from '@core/games/uno/rules/legal'
  import type { UnoMove } from '@core/games/uno/rules/types'
  import { useInterruption } from '../../state/commands.svelte'
  import { useKeys } from '../../state/keys.svelte'
  import { profile, t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'

  const { advised, play }: { advised: UnoMove['kind'] | undefined; play: (move: UnoMove) => void } = $props()
  const words = $derived(unoWords(t).table)

  const CHANCE_MS = 4000
  const main = $derived(advised === 'catch' || advised === 'jump' ? advised : 'wait')

  /** Whoever has turned to a hint, a menu or another window is waited for. */
  let isInterrupted = $state(false)
  const isTimed = $derived(!isInterrupted && !profile.preferences.untimed)
  useInterruption(() => (isInterrupted = true))

  $effect(() => {
    if (!isTimed) return
    const timer = setTimeout(() => play(WAIT), CHANCE_MS)
    return () => clearTimeout(timer)
  })

  useKeys(() => [
    { keys: ['Enter'], label: words[main], run: () => play({ kind: main }) },
    { keys: ['Escape'], run: () => play(WAIT) },
  ])
</script>

<svelte:window onblur={() => (isInterrupted = true)} />

<span class="wait">
  <Button key={main === 'wait' ? 'Enter' : 'Escape'} onclick={() => play(WAIT)}>{words.wait}</Button>
  {#if isTimed}<span class="fuse" style:animation-duration="{CHANCE_MS}ms"></span>{/if}
</span>

<style>
  .wait {
    position: relative;
    display: flex;
    overflow: hidden;
    border-radius: var(--radius);
  }

  .fuse {
    position: absolute;
    inset: auto 0 0;
    height: 0.22em;
    background: var(--accent);
    transform-origin: left;
    animation: burn linear forwards;
    pointer-events: none;
  }

  @keyframes burn {
    to {
      scale: 0 1;
    }
  }
</style>
