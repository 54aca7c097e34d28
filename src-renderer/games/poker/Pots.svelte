<script lang="ts">
  import { pokerWords } from '@core/games/poker/messages'
  import { gatheredPots, wholePot } from '@core/games/poker/betting/pots'
  import type { View } from '@core/games/poker/rules/types'
  import { t } from '../../state/profile.svelte'
  import Chips from './Chips.svelte'

  /** `compact` leaves room for the odds. */
  const { view, compact }: { view: View; compact: boolean } = $props()

  const words = $derived(pokerWords(t).table)
  const total = $derived(wholePot(view))
  const pots = $derived(gatheredPots(view))
</script>

{#if total > 0}
  <p class={['whole', { compact }]}>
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
