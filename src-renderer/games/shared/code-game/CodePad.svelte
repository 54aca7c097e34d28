<!-- The palette and keys for typing a guess or a secret. -->
<script lang="ts" generics="Options extends CodeOptions, Feedback">
  import Delete from '@lucide/svelte/icons/delete'
  import Pin from '@lucide/svelte/icons/pin'
  import type { Snippet } from 'svelte'
  import { codeWords } from '@core/games/shared/code-game/messages'
  import { markOf, NO_NOTES, rulesOut, type Mark, type Notes } from '@core/games/shared/code-game/notes'
  import type { CodeOptions } from '@core/games/shared/code-game/types'
  import { useKeys } from '../../../state/keys.svelte'
  import { announce } from '../../../state/notices.svelte'
  import { t } from '../../../state/profile.svelte'
  import Button from '../../../ui/Button.svelte'
  import type { Draft } from './draft.svelte'
  import { codeKeys } from './keys'
  import NoteMark from './NoteMark.svelte'
  import type { Skin } from './skin'

  interface Props {
    skin: Skin<Options, Feedback>
    alphabet: string
    draft: Draft
    mayHold: boolean
    /** The guesses so far, which can be copied. */
    earlier?: readonly string[]
    notes?: Notes
    /** Keeps what is typed from being read aloud. */
    isMasked?: boolean
    refuse: (message: string) => void
    /** The main button. */
    children: Snippet
  }

  const {
    skin,
    alphabet,
    draft,
    mayHold,
    earlier = [],
    notes = NO_NOTES,
    isMasked,
    refuse,
    children,
  }: Props = $props()
  const words = $derived(codeWords(t).actions)

  function sayPlace(position = draft.cursor): void {
    if (isMasked) return
    const symbol = draft.symbols[position]
    const { slot, heldSlot, empty } = codeWords(t)
    announce((draft.held[position] ? heldSlot : slot)(position + 1, symbol ? skin.symbolName(symbol) : empty))
  }

  function type(symbol: string): void {
    if (!alphabet.includes(symbol)) return refuse(codeWords(t).rejections.symbol(symbol))
    const position = draft.type(symbol)
    if (position === undefined) refuse(codeWords(t).doubts.rowFull(symbol))
    else sayPlace(position)
  }

  function put(symbol: string): void {
    const position = draft.cursor
    draft.put(symbol)
    sayPlace(position)
  }

  function saying(edit: (key: string) => void): (key?: string) => void {
    return (key = '') => {
      edit(key)
      sayPlace()
    }
  }

  /** The latest row, and at each press after that the one before. */
  function copyEarlier(): void {
    const codes = [...new Set(earlier.toReversed())]
    draft.load(codes[(codes.indexOf(draft.code) + 1) % codes.length])
    announce([...draft.code].join(' '))
  }

  /** For the place under the cursor. */
  function markFor(symbol: string): Mark {
    if (rulesOut(notes, symbol, draft.cursor)) return 'crossed'
    return markOf(notes, symbol, draft.cursor) ?? markOf(notes, symbol)
  }

  const erase = saying(() => draft.erase())
  const hold = saying(() => draft.toggleHold())
  const move = saying((key) => draft.move(key === 'ArrowLeft' ? -1 : 1))
  const cycle = saying((key) => draft.cycle(alphabet, key === 'ArrowUp' ? 1 : -1))

  const keys = $derived(codeKeys())
  useKeys(() => [
    { ...keys.enter, caps: [`${alphabet[0]}–${alphabet.at(-1)}`], run: type },
    { ...keys.move, run: move },
    { ...keys.change, run: cycle },
    { ...keys.erase, run: erase },
    mayHold && { ...keys.hold, run: hold },
    earlier.length > 0 && { ...keys.copy, run: copyEarlier },
    draft.code !== '' && { ...keys.clear, run: saying(() => draft.clear()) },
  ])
</script>

<div class="palette" style:--columns="calc({alphabet.length + (alphabet.length % 2)} / var(--palette-lines))">
  {#each alphabet as symbol (symbol)}
    {const mark = $derived(markFor(symbol))}
    <button
      class={mark}
      data-symbol={symbol}
      aria-label={[skin.symbolName(symbol), mark && codeWords(t).notes[mark]].filter(Boolean).join(', ')}
      onclick={() => put(symbol)}
    >
      <skin.Piece {symbol} /><NoteMark {mark} />
    </button>
  {/each}
</div>
<div class="tools">
  <Button icon={Delete} label={words.erase} key={keys.erase.keys[0]} onclick={() => erase()} />
  {#if mayHold}
    <Button
      icon={Pin}
      label={words.hold}
      key={keys.hold.keys[0]}
      aria-pressed={draft.held[draft.cursor]}
      onclick={() => hold()}
    />
  {/if}
  {@render children()}
</div>

<style>
  .palette {
    --unit: var(--palette-unit);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    max-width: calc(var(--columns) * var(--unit) + 1px);
  }

  .palette button {
    position: relative;
    touch-action: none;
    display: grid;
    place-items: center;
    width: var(--unit);
    height: var(--unit);
    border-radius: 50%;
    outline-offset: -1px;
    transition: scale var(--place-ms);
  }

  .crossed > :global(*) {
    scale: 0.8;
  }

  @media not (pointer: coarse) {
    .palette button:hover {
      scale: 1.1;
    }
  }

  .tools {
    display: flex;
    flex: 1 1 7.5rem;
    flex-wrap: wrap;
    gap: 0.3rem;
    justify-content: center;
  }

  .tools > :global(:last-child) {
    flex: 1 1 auto;
  }

  :global(.phone) .tools {
    flex-basis: 6rem;
    gap: 0.15rem;

    > :global(:last-child) {
      padding-inline: 0.3rem;
    }
  }
</style>
