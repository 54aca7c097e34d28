<!-- The player's notes, in the panel. -->
<script lang="ts" generics="Options extends CodeOptions, Feedback">
  import Eraser from '@lucide/svelte/icons/eraser'
  import type { ComponentProps, Snippet } from 'svelte'
  import { codeWords } from '@core/games/shared/code-game/messages'
  import { NO_NOTES } from '@core/games/shared/code-game/notes'
  import type { CodeOptions } from '@core/games/shared/code-game/types'
  import { useKeys } from '../../../state/keys.svelte'
  import { t } from '../../../state/profile.svelte'
  import Button from '../../../ui/Button.svelte'
  import { touchScreen } from '../../../ui/device'
  import Key from '../../../ui/Key.svelte'
  import { codeKeys } from './keys'
  import NotesGrid from './NotesGrid.svelte'
  import NotesPad from './NotesPad.svelte'

  interface Props extends ComponentProps<typeof NotesGrid<Options, Feedback>> {
    /** Adds what the hint on screen shows. */
    ontake?: () => void
    /** Goes under the grid. */
    children?: Snippet
  }

  const { ontake, children, ...pad }: Props = $props()
  const { mark, take } = $derived(codeKeys())
  const words = $derived(codeWords(t).notes)
  let grid = $state<{ focus: () => void }>()

  useKeys(() => [{ ...mark, run: () => grid?.focus() }, ontake !== undefined && { ...take, run: ontake }])
</script>

<section class="card stack" aria-label={words.title}>
  <div class="top">
    <h2>{words.title}</h2>
    <Button
      kind="quiet"
      icon={Eraser}
      label={words.clear}
      onclick={() => pad.onnote({ ...pad.notes, ...NO_NOTES })}
    />
    {#if !touchScreen.current}<Button
        kind="quiet"
        aria-label={words.mark}
        aria-keyshortcuts={mark.keys[0].toUpperCase()}
        title={words.mark}
        onclick={() => grid?.focus()}
      >
        <Key name={mark.keys[0]} />
      </Button>{/if}
  </div>
  {#if ontake}<Button key={take.keys[0]} onclick={ontake}>{words.take}</Button>{/if}
  {#if touchScreen.current}<NotesPad {...pad} />{:else}<NotesGrid bind:this={grid} {...pad} />{/if}
  {@render children?.()}
</section>

<style>
  section {
    gap: 0.35rem;
  }

  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: center;

    @media (pointer: fine) {
      margin: -0.3rem -0.5rem -0.2rem 0;
    }
  }

  h2 {
    flex: 1;
  }
</style>
