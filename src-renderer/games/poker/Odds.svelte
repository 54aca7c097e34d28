<!-- The exact chance of each rank for the cards kept, counted in a utility process. -->
<script lang="ts">
  import type { Card } from '@core/games/poker/cards/card'
  import { pokerWords } from '@core/games/poker/messages'
  import { HAND_RANKS } from '@core/games/poker/model/hand-rank'
  import type { DrawOdds } from '@core/games/poker/odds/draw-odds'
  import { t } from '../../state/profile.svelte'
  import type { Controls } from '../contract'

  const { hand, thrown, query }: { hand: Card[]; thrown: Card[]; query: Controls['query'] } = $props()

  const words = $derived(pokerWords(t))
  // The last answer stays up until the next arrives, so that nothing flickers.
  let odds = $state.raw<DrawOdds>()
  let failure = $state<string>()

  $effect(() =>
    query<DrawOdds>(
      'odds',
      { hand, thrown },
      {
        done: (answer) => ([odds, failure] = [answer, undefined]),
        failed: (message) => (failure = message),
      },
    ),
  )

  /** With enough decimals that a chance is never shown as none. */
  function percentage(share: number): string {
    return t.formats.percent(share, Math.max(1, Math.ceil(-Math.log10(100 * share))))
  }
</script>

{#if failure}
  <p role="alert">{failure}</p>
{:else if odds}
  <table>
    <caption>{words.table.odds}</caption>
    <tbody>
      {#each HAND_RANKS.toReversed() as rank (rank)}
        {const ways = $derived(odds.ways[rank])}
        <tr class={{ possible: ways > 0 }} style:--share="{(100 * ways) / odds.total}%">
          <th scope="row">{words.ranks[rank]}</th>
          <td class="count">{ways > 0 && odds.total > 1 ? words.table.oddsOf(ways, odds.total) : ''}</td>
          <td class="share">{ways > 0 ? percentage(ways / odds.total) : '–'}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  table {
    width: min(100%, 24em);
    border-spacing: 0;
    font-size: max(0.86em, var(--least-text));
    line-height: 1.26;
    white-space: nowrap;
  }

  caption {
    padding-bottom: 0.15em;
    font-weight: 600;
  }

  tr {
    background: linear-gradient(to right, var(--felt-raised) var(--share), var(--felt-deep) var(--share));
    color: var(--on-felt-muted);
  }

  tbody {
    clip-path: inset(0 round 0.4em);
  }

  th,
  td {
    padding: 0 0.4em;
    font-weight: 400;
    text-align: right;
  }

  th {
    text-align: left;
  }

  .count {
    padding: 0;
    font-size: 0.9em;
  }

  .share {
    width: 4.8em;
  }

  .possible :is(th, .share) {
    color: var(--on-felt);
    font-weight: 600;
  }

  /* Only what can come of it, in as many columns as fit. */
  :global(.phone) table {
    display: block;
    width: 100%;
    line-height: 1.2;

    caption {
      display: block;
    }

    tbody {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(12em, 1fr));
      column-gap: 0.2em;
      max-height: calc(100cqh - 7.4em);
      overflow-y: auto;
    }

    tr {
      display: flex;
      justify-content: space-between;
    }

    tr:not(.possible),
    .count {
      display: none;
    }

    .possible :is(th, td) {
      width: auto;
      padding: 0 0.25em;
      font-weight: 450;
    }
  }
</style>
