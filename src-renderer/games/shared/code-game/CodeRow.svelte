<!-- One row of places. With `editing` it has a cursor, and each place can be clicked. -->
<script lang="ts" generics="Options extends CodeOptions, Feedback">
  import { codeWords } from '@core/games/shared/code-game/messages'
  import { rulesOut } from '@core/games/shared/code-game/notes'
  import type { CodeOptions } from '@core/games/shared/code-game/types'
  import { t } from '../../../state/profile.svelte'
  import type { Editing } from './editing'
  import NoteMark from './NoteMark.svelte'
  import type { Skin } from './skin'

  interface Props {
    skin: Skin<Options, Feedback>
    positions: number
    worded: boolean
    symbols?: readonly string[]
    /** Shown faintly in the empty places. */
    ghost?: string
    feedback?: Feedback
    /** Empty places are covered, not open holes. */
    covered?: boolean
    /** Filled places are face down. */
    isMasked?: boolean
    /** The covers turn over, one after another. */
    isTurning?: boolean
    /** The positions that a hint speaks of. */
    lit?: readonly number[]
    editing?: Editing
  }

  const {
    skin,
    positions,
    worded,
    symbols = [],
    ghost,
    feedback,
    covered,
    isMasked,
    isTurning,
    lit,
    editing,
  }: Props = $props()

  function nameOf(position: number): string {
    const { slot, heldSlot, empty, hidden } = codeWords(t)
    const content = symbols[position] ? (isMasked ? hidden : skin.symbolName(symbols[position])) : empty
    return (editing?.held?.[position] ? heldSlot : slot)(position + 1, content)
  }
</script>

{#snippet content(position: number)}
  {#key symbols[position]}
    {#if symbols[position] && isMasked}
      <span class="cover masked">•</span>
    {:else if symbols[position]}
      {#if isTurning}<span class="cover">?</span>{/if}
      <span class="piece" data-symbol={symbols[position]}>
        <skin.Piece symbol={symbols[position]} {feedback} {position} {worded} />
      </span>
      {#if editing?.notes && rulesOut(editing.notes, symbols[position], position)}<NoteMark
          mark="crossed"
        />{/if}
    {:else if !ghost && editing?.notes?.confirmed[position]}
      <span class="noted" aria-hidden="true">
        <skin.Piece symbol={editing.notes.confirmed[position]} /><NoteMark mark="confirmed" />
      </span>
    {:else if ghost}
      <span class="ghost" aria-hidden="true"><skin.Piece symbol={ghost[position]} /></span>
    {:else}
      <span class={covered ? 'cover' : 'hole'}>{covered ? '?' : ''}</span>
    {/if}
  {/key}
{/snippet}

<div class={['cells', { isTurning }]} style:--cell={skin.cellWidth(worded)} aria-hidden={!editing}>
  {#each { length: positions }, position (position)}
    {#if editing}
      <button
        class={['cell', { cursor: editing.cursor === position, held: editing.held?.[position] }]}
        tabindex="-1"
        data-place={position}
        aria-label={nameOf(position)}
        aria-current={editing.cursor === position}
        onclick={() => editing.select(position)}
      >
        {@render content(position)}
      </button>
    {:else}
      <span class={['cell', { lit: lit?.includes(position) }]} style:--place={position}>
        {@render content(position)}
      </span>
    {/if}
  {/each}
</div>

<style>
  .cells {
    display: flex;
  }

  .cell {
    position: relative;
    display: grid;
    place-items: center;
    width: calc(var(--cell) * var(--unit));
    height: var(--unit);
    border-radius: calc(0.3 * var(--unit));
  }

  .cursor {
    outline: max(2px, 0.06 * var(--unit)) solid var(--focus);
    outline-offset: calc(-1 * max(2px, 0.06 * var(--unit)));
  }

  .held::after {
    position: absolute;
    top: 0;
    right: 0;
    width: calc(0.26 * var(--unit));
    height: calc(0.26 * var(--unit));
    border: 1px solid var(--surface);
    border-radius: 20%;
    background: var(--ink);
    content: '';
    rotate: 45deg;
  }

  button {
    min-width: var(--least-target);
    min-height: var(--least-target);
    touch-action: none;
  }

  .lit {
    outline: max(2px, 0.06 * var(--unit)) solid var(--cited-edge);
    outline-offset: -2px;
    background: var(--focus-on-felt);
  }

  .noted {
    scale: 0.62;
  }

  .noted,
  .piece,
  .ghost {
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
  }

  .piece {
    animation: place var(--place-ms) ease-out;
  }

  .ghost {
    border: 1px dashed var(--ink);
    border-radius: inherit;
    opacity: 0.72;
    scale: 0.88;
  }

  .hole,
  .cover {
    width: calc(0.34 * var(--unit));
    aspect-ratio: 1;
    border-radius: 50%;
    outline: 1px solid transparent;
    background: var(--tray-hole);
    box-shadow:
      inset 0 0.12em 0.15em #00000059,
      0 1px 0 #ffffff33;
  }

  .cover {
    display: grid;
    place-items: center;
    width: calc(0.78 * var(--unit));
    background: var(--felt-raised);
    box-shadow: inset 0 0 0 1px #ffffff26;
    color: var(--on-felt-muted);
    font-family: var(--title-font);
    font-size: max(0.44 * var(--unit), var(--least-text));
    font-weight: 600;
    line-height: 1;
  }

  .masked {
    background: var(--on-felt-muted);
    color: var(--felt-deep);
  }

  .isTurning .cell > * {
    --wait: calc(var(--place) * var(--place-ms));
    grid-area: 1 / 1;
  }

  .isTurning .cover {
    scale: 0 1;
    animation: turn var(--travel-ms) var(--wait) ease-out reverse backwards;
  }

  .isTurning .piece {
    animation: turn var(--travel-ms) calc(var(--wait) + var(--travel-ms)) ease-out backwards;
  }

  @keyframes turn {
    from {
      scale: 0 1;
    }

    to {
      scale: 1;
    }
  }

  @keyframes place {
    from {
      scale: 0.7;
    }
  }

  /* Their digits would be too small to read. */
  :global(.phone) :is(.noted, .ghost) {
    scale: none;
  }

  :global(.phone) .noted {
    opacity: 0.6;
  }
</style>
