<!-- The notes for a finger: choose a position, or the whole code, and then mark the pieces for it. -->
<script lang="ts" generics="Options extends CodeOptions, Feedback">
  import type { ComponentProps } from 'svelte'
  import { codeWords } from '@core/games/shared/code-game/messages'
  import { markOf, rulesOut } from '@core/games/shared/code-game/notes'
  import type { CodeOptions } from '@core/games/shared/code-game/types'
  import { t } from '../../../state/profile.svelte'
  import Button from '../../../ui/Button.svelte'
  import { nameOfNote, withNextMark } from './marking'
  import NoteMark from './NoteMark.svelte'
  import type NotesGrid from './NotesGrid.svelte'

  const { skin, alphabet, positions, notes, onnote }: ComponentProps<typeof NotesGrid<Options, Feedback>> =
    $props()
  const words = $derived(codeWords(t).notes)
  let position = $state<number>()
</script>

<div class="places">
  <Button
    kind={position === undefined ? 'primary' : 'plain'}
    aria-pressed={position === undefined}
    onclick={() => (position = undefined)}
  >
    {t.formats.capital(words.anywhere)}
  </Button>
  {#each { length: positions }, at (at)}
    <Button
      kind={position === at ? 'primary' : 'plain'}
      aria-label={words.position(at + 1)}
      aria-pressed={position === at}
      onclick={() => (position = at)}
    >
      {at + 1}
    </Button>
  {/each}
</div>
<div class="pieces" style:--columns={Math.ceil(alphabet.length / 2)}>
  {#each alphabet as symbol (symbol)}
    {const isOut = $derived(position !== undefined && rulesOut(notes, symbol, position))}
    <button
      aria-label={nameOfNote(skin.symbolName(symbol), notes, symbol, position)}
      onclick={() => onnote(withNextMark(notes, symbol, position))}
    >
      <skin.Piece {symbol} /><NoteMark mark={isOut ? 'crossed' : markOf(notes, symbol, position)} />
    </button>
  {/each}
</div>

<style>
  .places {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15rem;

    > :global(button) {
      flex: 1 0 var(--unit);
      padding-inline: 0.4rem;
    }

    > :global(:first-child) {
      flex-basis: auto;
    }
  }

  div {
    --unit: 44px;
  }

  .pieces {
    display: grid;
    grid-template-columns: repeat(var(--columns), var(--unit));
    justify-content: space-evenly;
  }

  .pieces button {
    position: relative;
    display: grid;
    place-items: center;
    height: var(--unit);
  }
</style>
