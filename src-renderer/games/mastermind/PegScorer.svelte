<!-- Two numbers, typed one after the other: `1`, `2`, Enter. -->
<script lang="ts">
  import { clamp } from '@core/contract/arithmetic'
  import { mastermindWords } from '@core/games/mastermind/messages'
  import type { Pegs } from '@core/games/mastermind/rules/pegs'
  import { codeWords } from '@core/games/shared/code-game/messages'
  import { DIGITS, useKeys } from '../../state/keys.svelte'
  import { announce } from '../../state/notices.svelte'
  import { t } from '../../state/profile.svelte'
  import type { ScorerProps } from '../shared/code-game/skin'

  const { positions, feedback, cursor, onchange }: ScorerProps<Pegs> = $props()

  const KINDS = ['exact', 'misplaced'] as const
  const words = $derived(mastermindWords(t))

  function set(kind: number, count: number, next: number): void {
    const changed = { ...feedback, [KINDS[kind]]: clamp(count, 0, positions) }
    onchange(changed, next)
    announce(words.feedback(changed.exact, changed.misplaced))
  }

  useKeys(() => [
    {
      keys: DIGITS.filter((digit) => Number(digit) <= positions),
      caps: [`0–${positions}`],
      label: words[KINDS[cursor]],
      run: (digit) => set(cursor, Number(digit), 1 - cursor),
    },
    {
      keys: ['ArrowUp', 'ArrowDown'],
      label: codeWords(t).actions.move,
      run: (key) => onchange(feedback, key === 'ArrowUp' ? 0 : 1),
    },
    {
      keys: ['ArrowLeft', 'ArrowRight'],
      label: codeWords(t).actions.change,
      run: (key) => set(cursor, feedback[KINDS[cursor]] + (key === 'ArrowLeft' ? -1 : 1), cursor),
    },
    feedback.exact + feedback.misplaced + cursor > 0 && {
      keys: ['Escape', 'Backspace'],
      caps: ['Escape'],
      label: codeWords(t).actions.clear,
      run: () => onchange({ exact: 0, misplaced: 0 }, 0),
    },
  ])
</script>

{#each KINDS as kind, line (kind)}
  <div class={['line', { cursor: cursor === line }]} role="group" aria-label={words[kind]}>
    <span class="label" aria-hidden="true"><span class={kind}></span>{words[kind]}</span>
    <div class="counts">
      {#each { length: positions + 1 }, count (count)}
        <button aria-pressed={feedback[kind] === count} onclick={() => set(line, count, 1 - line)}>
          {count}
        </button>
      {/each}
    </div>
  </div>
{/each}

<style>
  .line {
    flex: 1 1 10rem;
    padding: 0.25rem 0.4rem 0.4rem;
    border-radius: var(--radius);
    background: var(--felt);
  }

  @media not (pointer: coarse) {
    .cursor {
      outline: 2px solid var(--focus);
      outline-offset: -2px;
    }
  }

  .label {
    display: flex;
    gap: 0.35rem;
    align-items: center;
    margin: 0 0.1rem 0.2rem;
    font-size: max(0.85rem, var(--least-text));
  }

  .label span {
    width: 0.7rem;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--pin-misplaced);
    box-shadow: 0 0 0 2px var(--pin-well);
    forced-color-adjust: none;
  }

  .label .exact {
    background: var(--pin-exact);
  }

  .counts {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: 0.15rem;
  }

  button {
    height: max(1.9rem, var(--least-target));
    border-radius: 0.35rem;
    background: var(--surface);
    color: var(--ink);
    font-weight: 600;
  }

  button[aria-pressed='true'] {
    border: 2px solid transparent;
    background: var(--focus-on-felt);
    color: var(--card-ink);
  }

  :global(.phone) .line {
    flex-basis: 100%;
    padding: 0;
    background: none;

    .label {
      margin-bottom: 0;
      line-height: 1.2;
    }

    .counts {
      grid-template-columns: repeat(auto-fit, minmax(var(--least-target), 1fr));
    }
  }
</style>
