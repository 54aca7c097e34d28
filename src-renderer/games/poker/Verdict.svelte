<!-- Who won the hand, and what decided it. -->
<script lang="ts">
  import { pokerWords } from '@core/games/poker/messages'
  import type { HandResult } from '@core/games/poker/rules/types'
  import { t } from '../../state/profile.svelte'
  import type { Seating } from '../contract'
  import { bestSeats, netWinnings, whatDecided } from './narrate'

  /** `isBrief` leaves room for the final standings. */
  const { result, seating, isBrief }: { result: HandResult; seating: Seating; isBrief: boolean } = $props()
  const words = $derived(pokerWords(t).table)
  const headlines = $derived(netWinnings(result, bestSeats(result), seating))
</script>

{#if isBrief}
  <p class="brief">{whatDecided(result)} {headlines.join(' ')}</p>
{:else}
  <div class={['headlines', { several: headlines.length > 1 }]}>
    {#each headlines as headline, index (index)}<p>{headline}</p>{/each}
  </div>
  <p>{whatDecided(result)}</p>
  {#if result.pots.length > 1}
    <ul>
      {#each result.pots as { amount, winners }, index (index)}
        <li>
          {index === 0 ? words.mainPot : words.sidePot}
          <strong>{t.formats.number(amount)}</strong> · {t.formats.and(
            winners.map((seat) => seating.names[seat]),
          )}
        </li>
      {/each}
    </ul>
  {/if}
{/if}

<style>
  .headlines {
    color: var(--focus-on-felt);
    font-family: var(--title-font);
    font-size: 1.7em;
    font-weight: 600;
    line-height: 1.15;
  }

  .several {
    font-size: 1.15em;
  }

  .brief {
    font-size: max(0.92em, var(--least-text));
    line-height: 1.2;
  }

  ul {
    color: var(--on-felt-muted);
    font-size: max(0.9em, var(--least-text));
    line-height: 1.25;
  }

  :global(.phone) .headlines {
    font-size: 1.2em;

    &.several {
      font-size: 1em;
    }
  }
</style>
