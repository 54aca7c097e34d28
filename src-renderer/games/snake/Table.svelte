<!-- What lies round the field in every way to play: a bar of figures, the pause, and fast-forward. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte'
  import type { Phase } from '@core/games/snake/loop/loop'
  import { snakeWords } from '@core/games/snake/messages'
  import { useInterruption } from '../../state/commands.svelte'
  import { useKeys } from '../../state/keys.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import type { Finale } from '../contract'
  import Ending from '../shared/table/Ending.svelte'
  import FrameFigures from './FrameFigures.svelte'
  import { snakeKeys } from './keys'
  import type { LiveGame } from './live.svelte'

  interface Props {
    game: LiveGame
    phase: Phase
    finale: Finale | undefined
    showsFrames: boolean
    figures: Snippet
    /** The field. */
    children: Snippet
  }

  const props: Props = $props()
  const { phase, finale } = $derived(props)
  const game = untrack(() => props.game)
  const { loop } = game

  const HASTES = [1, 4, 16, 64]

  let haste = $state(HASTES[0])
  const words = $derived(snakeWords(t))
  const isUnderWay = $derived(phase !== 'over' && phase !== 'ready')
  const pauseLabel = $derived(phase === 'paused' ? words.resume : words.pause)

  function pause(): void {
    game.act(() => loop.pause())
  }

  function togglePause(): void {
    game.act(() => (loop.isMoving ? loop.pause() : loop.resume()))
  }

  function hasten(): void {
    loop.haste = haste = HASTES[(HASTES.indexOf(haste) + 1) % HASTES.length]
  }

  $effect(() => () => game.stop())

  useInterruption(pause)
  useKeys(() => [
    isUnderWay && !loop.steered && { ...snakeKeys().faster, run: hasten },
    // Once it has paused, Esc is free to go back.
    isUnderWay && {
      ...snakeKeys().pause,
      ...(phase === 'paused' && { keys: ['Space'] }),
      label: pauseLabel,
      run: togglePause,
    },
  ])
</script>

<svelte:window onblur={pause} />
<svelte:document onvisibilitychange={() => document.hidden && pause()} />

<div class="table felt on-felt">
  <div class="bar">
    {@render props.figures()}
    {#if props.showsFrames}<FrameFigures clock={loop.clock} />{/if}
    {#if isUnderWay}
      <div class="buttons">
        {#if !loop.steered}
          <Button key={snakeKeys().faster.keys[0]} aria-label="{words.keys.faster} ×{haste}" onclick={hasten}>
            ×{haste}
          </Button>
        {/if}
        <Button key={snakeKeys().pause.keys[0]} onclick={togglePause}>{pauseLabel}</Button>
      </div>
    {/if}
    {#if finale}<div class="finale"><Ending {finale} /></div>{/if}
  </div>
  {@render props.children()}
</div>

<style>
  .table {
    display: grid;
    grid-template: 2.6rem minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.4rem;
    height: 100%;
    padding: 0.5rem 0.7rem 0.7rem;
    overflow: clip;
  }

  .bar {
    display: flex;
    gap: min(1rem, 2.5cqw);
    align-items: center;
  }

  .finale {
    margin: -0.5rem 0 0 auto;
    font-size: min(0.95rem, 3cqw);
  }

  .buttons {
    display: flex;
    gap: 0.4rem;
    margin-left: auto;
    color: var(--ink);
  }
</style>
