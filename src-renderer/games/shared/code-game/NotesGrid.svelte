<!-- A line for each colour: the piece itself for the whole code, then a cell for each position. -->
<script lang="ts" generics="Options extends CodeOptions, Feedback">
  import Check from '@lucide/svelte/icons/check'
  import Cross from '@lucide/svelte/icons/x'
  import { digitOf } from '@core/api/commands'
  import { clamp } from '@core/contract/arithmetic'
  import { codeWords } from '@core/games/shared/code-game/messages'
  import { markOf, rulesOut, type Notes } from '@core/games/shared/code-game/notes'
  import type { CodeOptions } from '@core/games/shared/code-game/types'
  import { focusStage } from '../../../state/keys.svelte'
  import { announce } from '../../../state/notices.svelte'
  import { t } from '../../../state/profile.svelte'
  import { nameOfNote, withNextMark } from './marking'
  import NoteMark from './NoteMark.svelte'
  import type { Skin } from './skin'

  interface Props {
    skin: Skin<Options, Feedback>
    alphabet: string
    positions: number
    notes: Notes
    onnote: (notes: Notes) => void
  }

  const { skin, alphabet, positions, notes, onnote }: Props = $props()

  const ARROWS: Record<string, [down: number, across: number] | undefined> = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
  }

  const words = $derived(codeWords(t).notes)
  let table = $state<HTMLElement>()
  /** Column 0 is the whole code. */
  let cursor = $state.raw({ line: 0, column: 0 })

  const positionOf = (column: number): number | undefined => (column === 0 ? undefined : column - 1)

  export function focus(line = cursor.line, column = cursor.column): void {
    cursor = { line: clamp(line, 0, alphabet.length - 1), column: clamp(column, 0, positions) }
    table?.querySelectorAll('button')[cursor.line * (positions + 1) + cursor.column].focus()
  }

  /** How often a symbol occurs, where the notes say more than a mark can. */
  function amountOf(symbol: string): string {
    const [fewest = 0, most = positions] = [notes.fewest[symbol], notes.most[symbol]]
    if (most === 0 || (most === positions && fewest < 2)) return ''
    return fewest === most ? `${most}×` : `${fewest}–${most}×`
  }

  function nameOf(shown: Notes, symbol: string, column: number): string {
    return nameOfNote(skin.symbolName(symbol), shown, symbol, positionOf(column))
  }

  function cycle(symbol: string, column: number): void {
    const next = withNextMark(notes, symbol, positionOf(column))
    onnote(next)
    announce(nameOf(next, symbol, column))
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, code } = event
    if (event.ctrlKey || event.metaKey || event.altKey) return
    const [arrow, line] = [ARROWS[key], alphabet.indexOf(digitOf(code) ?? key)]
    if (arrow) focus(cursor.line + arrow[0], cursor.column + arrow[1])
    else if (key === 'Escape' || key.toLowerCase() === 'n') focusStage()
    else if (line >= 0) {
      focus(line)
      cycle(alphabet[line], cursor.column)
    } else return
    event.preventDefault()
    event.stopPropagation()
  }
</script>

<table bind:this={table} aria-label={words.title}>
  <thead aria-hidden="true">
    <tr>
      <td></td>
      {#each { length: positions }, position (position)}<td>{position + 1}</td>{/each}
    </tr>
  </thead>
  <tbody>
    {#each alphabet as symbol, line (symbol)}
      <tr>
        {#each { length: positions + 1 }, column (column)}
          {const mark = $derived(markOf(notes, symbol, positionOf(column)))}
          <td>
            <button
              class={column === 0 ? 'whole' : ['place', mark, { out: rulesOut(notes, symbol, column - 1) }]}
              tabindex={cursor.line === line && cursor.column === column ? 0 : -1}
              aria-label={[nameOf(notes, symbol, column), column === 0 && amountOf(symbol)]
                .filter(Boolean)
                .join(', ')}
              onmousedown={(event) => event.preventDefault()}
              onclick={() => cycle(symbol, column)}
              {onkeydown}
            >
              {#if column === 0}
                <span class="piece"><skin.Piece {symbol} /><NoteMark {mark} /></span>{amountOf(symbol)}
              {:else if mark === 'confirmed'}
                <Check size="1em" strokeWidth={3.5} />
              {:else if rulesOut(notes, symbol, column - 1)}
                <Cross size="1em" strokeWidth={mark ? 3 : 1.2} />
              {/if}
            </button>
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    --unit: 1.7rem;
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }

  td {
    padding: 0 1px;
  }

  td:first-child {
    width: 3.7rem;
  }

  thead td {
    color: var(--muted);
    font-size: max(0.75rem, var(--least-text));
    text-align: center;
  }

  button {
    display: flex;
    align-items: center;
    width: 100%;
    border-radius: 0.3rem;
    outline-offset: -1px;
  }

  .whole {
    font-size: max(0.72rem, var(--least-text));
    white-space: nowrap;
  }

  .piece {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: var(--unit);
    height: var(--unit);
  }

  .place {
    justify-content: center;
    height: calc(var(--unit) - 2px);
    border: 1px solid color-mix(in srgb, var(--line-strong) 55%, var(--line));
    background: var(--paper);
  }

  .place:hover {
    background: var(--accent-soft);
  }

  .out {
    border-color: transparent;
    background: none;
    color: var(--muted);
  }

  .place.confirmed {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
