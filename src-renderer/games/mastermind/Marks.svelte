<script lang="ts">
  import { mastermindWords } from '@core/games/mastermind/messages'
  import type { Pegs } from '@core/games/mastermind/rules/pegs'
  import { t } from '../../state/profile.svelte'

  const { feedback, positions, worded }: { feedback: Pegs | undefined; positions: number; worded: boolean } =
    $props()
  const { exact, misplaced } = $derived(feedback ?? { exact: 0, misplaced: 0 })
</script>

<span class="marks">
  <span class={['dots', { scored: feedback }]} style:--columns={Math.ceil(positions / 2)}>
    {#each { length: positions }, index (index)}
      <span class={index < exact ? 'exact' : index < exact + misplaced ? 'misplaced' : 'none'}></span>
    {/each}
  </span>
  {#if worded && feedback}
    <span class="words">
      <span>{mastermindWords(t).exactCount(exact)}</span>
      <span>{mastermindWords(t).misplacedCount(misplaced)}</span>
    </span>
  {/if}
</span>

<style>
  .marks {
    display: flex;
    gap: calc(0.18 * var(--unit));
    align-items: center;
    padding-left: calc(0.15 * var(--unit));
  }

  .dots {
    display: grid;
    grid-template-columns: repeat(var(--columns), auto);
    gap: calc(0.05 * var(--unit));
    padding: calc(0.07 * var(--unit));
    border-radius: calc(0.2 * var(--unit));
    forced-color-adjust: none;
  }

  .scored {
    background: var(--pin-well);
    box-shadow: inset 0 1px 2px #00000059;
  }

  .dots span {
    width: calc(0.29 * var(--unit));
    aspect-ratio: 1;
    border-radius: 50%;
  }

  .exact {
    background: var(--pin-exact);
    box-shadow: inset 0 1px 1px #ffffff59;
  }

  .misplaced {
    background: var(--pin-misplaced);
    box-shadow: 0 0 0 1px #00000080;
  }

  .none {
    background: var(--tray-hole);
    scale: 0.45;
  }

  .scored .none {
    background: #00000033;
    scale: 0.35;
  }

  .words {
    display: grid;
    font-size: max(0.7rem, 0.27 * var(--unit), var(--least-text));
    line-height: 1.12;
    white-space: nowrap;
  }

  /* In whole pixels every pin is the same shape. */
  @supports (width: round(1.5px, 1px)) {
    .dots {
      gap: round(0.05 * var(--unit), 1px);
      padding: round(0.07 * var(--unit), 1px);
    }

    .dots span {
      width: round(0.29 * var(--unit), 1px);
    }
  }
</style>
