<script lang="ts">
  import type { Pot } from '@core/games/poker/betting/types'
  import { pokerWords } from '@core/games/poker/messages'
  import { t } from '../../state/profile.svelte'
  import Chips from './Chips.svelte'

  interface Props {
    total: number
    pots: Pot[]
    /** Leaves room for the odds. */
    compact?: boolean
    isInRow?: boolean
  }

  const { total, pots, compact, isInRow }: Props = $props()
  const words = $derived(pokerWords(t).table)
</script>

{#if total > 0}
  <p class={['whole', { compact, isInRow }]}>
    <span class="heap"><Chips amount={total} /></span>
    <span>{words.pot} <strong>{t.formats.number(total)}</strong></span>
  </p>
{/if}
{#if pots.length > 1 && !compact}
  <ul>
    {#each pots as { amount }, index (index)}
      <li>{index === 0 ? words.mainPot : words.sidePot} <strong>{t.formats.number(amount)}</strong></li>
    {/each}
  </ul>
{/if}

<style>
  .whole {
    display: flex;
    flex-direction: column;
    gap: 0.3em;
    align-items: center;
    font: 500 1.5em / 1 var(--title-font);
  }

  .heap {
    display: flex;
    font-size: 1.7em;
  }

  .compact {
    flex-direction: row;
    font-size: 1em;

    .heap {
      font-size: 0.8em;
    }
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em;
    justify-content: center;
    font-size: max(0.92em, var(--least-text));
  }

  li {
    padding: 0.1em 0.6em;
    border-radius: 1em;
    background: var(--felt-deep);
  }

  .isInRow,
  :global(.phone) .whole {
    flex-direction: row;

    .heap {
      font-size: 1em;
    }

    &.compact {
      display: none;
    }
  }
</style>
