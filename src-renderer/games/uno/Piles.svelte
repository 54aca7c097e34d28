<!-- The middle of the table: both piles, the colour to play and the direction of play. -->
<script lang="ts">
  import { unoWords } from '@core/games/uno/messages'
  import { BLACK, DECK } from '@core/games/uno/rules/cards'
  import { recall } from '@core/games/uno/rules/recollection'
  import type { PublicState, UnoEvent } from '@core/games/uno/rules/types'
  import { cardName } from '@core/games/uno/card-names'
  import { t } from '../../state/profile.svelte'
  import { travel } from '../shared/table/travel'
  import CardFace from './CardFace.svelte'
  import ColourMark from './ColourMark.svelte'

  interface Props {
    table: PublicState
    latest: readonly UnoEvent[]
    isSmall: boolean
    ondraw?: () => void
  }

  const { table, latest, isSmall, ondraw }: Props = $props()
  const words = $derived(unoWords(t).table)

  const DISCARDS_SHOWN = 8
  const { discards } = $derived(recall(table))
  const shown = $derived([...discards.entries()].slice(-DISCARDS_SHOWN))
  const pileSize = $derived(table.counts.reduce((left, held) => left - held, DECK.length - discards.length))
  const laid = $derived(latest.find((event) => event.type === 'played' || event.type === 'dealt'))
  const firstNew = $derived(discards.length - (laid?.cards.length ?? 1))
  const source = $derived(laid && (laid.type === 'dealt' ? 'pile' : String(laid.seat)))
  const top = $derived(cardName(table.top, t))

  /** Untidy, but the same for a card each time. */
  const tilt = (index: number): number => ((index * 7) % 5) * 4 - 8
</script>

<div class={['piles', { isSmall }]}>
  <svg
    class="direction"
    viewBox="-110 -60 220 120"
    role="img"
    aria-label={table.direction > 0 ? words.clockwise : words.anticlockwise}
  >
    <g style:scale="1 {table.direction}">
      {#each [0, 180] as turn (turn)}
        <path transform="rotate({turn})" d="M-84 46A72 72 0 0 1-84-46M-96.5-45.5-84-46-84.5-33.5" />
      {/each}
    </g>
  </svg>

  <div class="column">
    <button
      type="button"
      class={['stack-of-cards', { empty: pileSize === 0 }]}
      data-spot="pile"
      tabindex="-1"
      aria-label={words.pile(pileSize)}
      disabled={!ondraw}
      onclick={ondraw}
    >
      <CardFace />
    </button>
    <span class="caption" aria-hidden="true">{words.cards(pileSize)}</span>
  </div>

  <div class="column" role="img" aria-label={table.colour === BLACK ? top : words.top(top, table.colour)}>
    <div class="discards" style:--colour="var(--uno-{table.colour})">
      {#if table.threat > 0}<b class="threat">{t.formats.signed(table.threat)}</b>{/if}
      {#each shown as [index, card] (`${index}.${card}`)}
        {const fromTop = $derived(discards.length - 1 - index)}
        <div
          class="discard"
          style:rotate="{index >= firstNew ? -4 * fromTop : tilt(index)}deg"
          style:left="{index >= firstNew ? Math.max(-3, -1.2 * fromTop) : 0}em"
        >
          <div in:travel={{ from: source, order: index - firstNew }}><CardFace {card} {isSmall} /></div>
        </div>
      {/each}
    </div>
    <strong class="caption colour">
      {#if table.colour !== BLACK}
        <ColourMark colour={table.colour} />{t.formats.capital(unoWords(t).colours[table.colour])}
      {/if}
    </strong>
  </div>
</div>

<style>
  .piles {
    position: relative;
    display: flex;
    gap: 1.6em;
    align-items: center;
    justify-content: center;
    width: min(100%, 21em);
    margin-top: 1.8em;
  }

  .direction {
    position: absolute;
    width: 100%;
    fill: none;
    stroke: #f6f1e773;
    stroke-width: 3.5;
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
  }

  g {
    transition: scale var(--travel-ms);
  }

  .column {
    display: grid;
    gap: 0.45em;
    justify-items: center;
    width: 5.6em;
  }

  .stack-of-cards,
  .discards {
    position: relative;
    width: 5.4em;
    height: 7.56em;
  }

  .stack-of-cards {
    border-radius: 0.5em;
    box-shadow:
      -0.07em 0.1em 0 #b9b09c,
      -0.14em 0.2em 0 var(--card),
      -0.21em 0.3em 0 #b9b09c,
      -0.28em 0.4em 0 var(--card),
      -0.3em 0.6em 0.6em #00000080;
  }

  /* The colour to play shines on the felt. */
  .discards::before {
    content: '';
    position: absolute;
    inset: -2.2em -3em;
    background: radial-gradient(closest-side, var(--colour) 35%, transparent);
    opacity: 0.55;
  }

  .threat {
    position: absolute;
    top: -0.6em;
    right: -1em;
    z-index: 1;
    padding: 0 0.4em;
    border: 0.1em solid var(--card);
    border-radius: 1em;
    background: var(--uno-4);
    font-size: 1.3em;
  }

  .empty {
    opacity: 0.25;
  }

  .discard {
    position: absolute;
    width: 100%;
    transition: all var(--travel-ms);

    div {
      border-radius: 0.5em;
      box-shadow: 0 0.1em 0.3em #00000040;
    }
  }

  .caption {
    position: relative;
    display: flex;
    gap: 0.25em;
    align-items: center;
    height: 1.6em;
    color: var(--on-felt-muted);
    white-space: nowrap;
  }

  .colour {
    color: var(--on-felt);
  }

  .isSmall {
    --card-width: 4.1em;
    gap: 1em;
    width: min(100%, 16.5em);
    margin-top: 0.3em;

    .direction {
      top: calc(0.7 * var(--card-width));
      translate: 0 -50%;
      scale: 1 0.7;
    }

    .column {
      grid-template-columns: 100%;
      gap: 0.3em;
      width: 4.8em;
    }

    :is(.stack-of-cards, .discards) {
      width: var(--card-width);
      height: calc(1.4 * var(--card-width));
    }

    .discards::before {
      inset: -1em -1.8em;
    }

    .caption {
      gap: 0;
      height: 1.2em;
    }

    .colour :global(svg) {
      width: 1.1em;
    }

    .threat {
      top: auto;
      bottom: 0;
    }
  }

  :global(:is(.flat, .crowded)) .isSmall {
    --card-width: 3.3em;
    gap: 0.6em;
    width: 12.5em;
  }
</style>
