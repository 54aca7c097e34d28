<!-- Who won the hand, and what decided it. -->
<script lang="ts">
  import type { WonPot } from '@core/games/poker/betting/types'
  import { pokerWords } from '@core/games/poker/messages'
  import { t } from '../../state/profile.svelte'

  interface Props {
    headlines: string[]
    reason: string
    pots: WonPot[]
    /** By seat. */
    names: readonly string[]
    /** Where there is little room. */
    isBrief: boolean
  }

  const { headlines, reason, pots, names, isBrief }: Props = $props()
  const words = $derived(pokerWords(t).table)
</script>

{#if isBrief}
  <p class="brief">{reason} {headlines.join(' ')}</p>
{:else}
  <div class={['headlines', { several: headlines.length > 1 }]}>
    {#each headlines as headline, index (index)}<p>{headline}</p>{/each}
  </div>
  <p>{reason}</p>
  {#if pots.length > 1}
    <ul>
      {#each pots as { amount, winners }, index (index)}
        <li>
          {index === 0 ? words.mainPot : words.sidePot}
          <strong>{t.formats.number(amount)}</strong> · {t.formats.and(winners.map((seat) => names[seat]))}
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
