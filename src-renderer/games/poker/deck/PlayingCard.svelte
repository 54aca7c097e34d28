<!-- One card, as wide as its container. It is a picture only: whoever shows it gives it a name. -->
<script lang="ts">
  import { ACE, rankOf, suitOf, type Card } from '@core/games/poker/cards/card'
  import { pokerWords } from '@core/games/poker/messages'
  import { profile, t } from '../../../state/profile.svelte'
  import { COURTS, PIPS, SUIT_PATHS } from './artwork'

  interface Props {
    /** Left out for a card that lies face down. */
    card?: Card
    /** Dimmed, as a card that plays no part. */
    muted?: boolean
    /** Mostly hidden in a fan, so only a larger corner is drawn. */
    fanned?: boolean
    /** For a small card that is seen whole: that corner goes in the middle. */
    centred?: boolean
  }

  const { card, muted = false, fanned = false, centred = false }: Props = $props()
  const HALVES = [0, 180]
</script>

{#snippet sign(suit: number, x: number, y: number, scale: number, turn = 0)}
  <path d={SUIT_PATHS[suit]} transform="translate({x} {y}) scale({scale}) rotate({turn})" />
{/snippet}

<svg
  viewBox="0 0 100 140"
  aria-hidden="true"
  class={{ muted, fourColours: profile.preferences.fourColourSuits }}
>
  <rect class="stock" x="0.5" y="0.5" width="99" height="139" rx="8" />
  {#if card === undefined}
    <rect class="back" x="7" y="7" width="86" height="126" rx="4" />
    <path class="inlay" d="M50 18l32 52-32 52-32-52zM50 44l16 26-16 26-16-26z" />
  {:else}
    {const rank = $derived(rankOf(card))}
    {const index = $derived(pokerWords(t).cardIndex(card))}
    {const suit = $derived(suitOf(card))}
    <g class="suit-{suit}">
      {#if fanned}
        <text
          class={['large', { centred, narrow: index.length > 1 }]}
          x={centred ? 50 : 33}
          y={centred ? 62 : 54}
        >
          {index}
        </text>
        {@render sign(suit, centred ? 50 : 33, centred ? 100 : 95, centred ? 2.6 : 2.3)}
      {:else}
        {#if rank in COURTS}<rect class="panel" x="28" y="14" width="44" height="112" rx="4" />{/if}
        {#each HALVES as turn (turn)}
          <g transform="rotate({turn} 50 70)">
            <text class={{ narrow: index.length > 1 }} x="14.5" y="26">{index}</text>
            {@render sign(suit, 14.5, 38, 0.6)}
            {#if rank in COURTS}
              {const { hat, hair, beard } = $derived(COURTS[rank])}
              <path d="M28 70.2v-5q4-10 22-12q18 2 22 12v5z" />
              <path class="gold" d="M41 55l9 12 9-12z" />
              <path class="hair" d={hair} />
              <ellipse class="skin" cx="50" cy="43" rx="8" ry="10" />
              <path class="hair" d="M45.5 40.5h2v2h-2zM52.5 40.5h2v2h-2z{beard ?? ''}" />
              <path class="gold" d={hat} />
            {/if}
          </g>
        {/each}
        {#if rank === ACE}{@render sign(suit, 50, 70, 2.4)}{/if}
        {#each PIPS[rank] ?? [] as [x, y] (`${x} ${y}`)}
          {@render sign(suit, x, y, 0.84, y > 70 ? 180 : 0)}
        {/each}
      {/if}
    </g>
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    forced-color-adjust: none;
  }

  .stock {
    fill: var(--card);
    stroke: var(--felt-deep);
  }

  /* It keeps its colours, and only steps back. */
  .muted {
    scale: var(--muted-scale, 0.88);
    transform-origin: bottom;
  }

  .muted .stock {
    fill: #d3e0da;
  }

  .back {
    fill: var(--card-back);
  }

  .inlay {
    fill: none;
    stroke: var(--card-gold);
    stroke-width: 3;
  }

  .suit-0,
  .suit-3 {
    fill: var(--card-ink);
  }

  .suit-1,
  .suit-2 {
    fill: var(--suit-red);
  }

  .fourColours .suit-0 {
    fill: var(--suit-green);
  }

  .fourColours .suit-1 {
    fill: var(--suit-blue);
  }

  text {
    font-size: 25px;
    font-weight: 700;
    text-anchor: middle;
    font-variant-numeric: normal;
  }

  .large {
    font-size: 54px;
  }

  .centred {
    font-size: 66px;
  }

  .narrow {
    letter-spacing: -0.06em;
    scale: 0.82 1;
    transform-box: fill-box;
    transform-origin: center;
  }

  .panel {
    fill: color-mix(in srgb, var(--card-gold) 18%, var(--card));
  }

  .gold {
    fill: var(--card-gold);
  }

  .hair {
    fill: var(--card-ink);
  }

  .skin {
    fill: var(--card);
  }
</style>
