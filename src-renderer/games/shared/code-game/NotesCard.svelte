<!-- The player's notes, in the panel. -->
<script lang="ts" generics="Options extends CodeOptions, Feedback">
  import Eraser from '@lucide/svelte/icons/eraser'
  import type { Snippet } from 'svelte'
  import { codeWords } from '@core/games/shared/code-game/messages'
  import { NO_NOTES, type Notes } from '@core/games/shared/code-game/notes'
  import type { CodeOptions } from '@core/games/shared/code-game/types'
  import { useKeys } from '../../../state/keys.svelte'
  import { t } from '../../../state/profile.svelte'
  import Button from '../../../ui/Button.svelte'
  import { touchScreen } from '../../../ui/device'
  import Key from '../../../ui/Key.svelte'
  import { codeKeys } from './keys'
  import NotesGrid from './NotesGrid.svelte'
  import NotesPad from './NotesPad.svelte'
  import type { Skin } from './skin'

  interface Props {
    skin: Skin<Options, Feedback>
    alphabet: string
    positions: number
    notes: Notes
    onnote: (notes: Notes) => void
    /** Adds what the hint on screen shows. */
    ontake?: () => void
    /** Goes under the grid. */
    children?: Snippet
  }

  const { skin, alphabet, positions, notes, onnote, ontake, children }: Props = $props()
  const words = $derived(codeWords(t).notes)
  let grid = $state<{ focus: () => void }>()

  useKeys(() => [
    { ...codeKeys().mark, run: () => grid?.focus() },
    ontake !== undefined && { ...codeKeys().take, run: ontake },
  ])
</script>

<section class="card stack" aria-label={words.title}>
  <div class="top">
    <h2>{words.title}</h2>
    <Button
      kind="quiet"
      icon={Eraser}
      label={words.clear}
      onclick={() => onnote({ ...notes, ...NO_NOTES })}
    />
    {#if !touchScreen.current}<Button
        kind="quiet"
        aria-label={words.mark}
        aria-keyshortcuts="N"
        title={words.mark}
        onclick={() => grid?.focus()}
      >
        <Key name="n" />
      </Button>{/if}
  </div>
  {#if ontake}<Button key="w" onclick={ontake}>{words.take}</Button>{/if}
  {#if touchScreen.current}<NotesPad {skin} {alphabet} {positions} {notes} {onnote} />{:else}<NotesGrid
      bind:this={grid}
      {skin}
      {alphabet}
      {positions}
      {notes}
      {onnote}
    />{/if}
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
    margin: -0.3rem -0.5rem -0.2rem 0;
  }

  h2 {
    flex: 1;
  }
</style>
