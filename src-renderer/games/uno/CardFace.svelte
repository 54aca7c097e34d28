<!-- One card, as wide as its container. Without a card it shows the back. Its holder gives it a name. -->
<script lang="ts">
  import { type Card, colourOf, COLOURS, isBlack, WILD_FOUR } from '@core/games/uno/rules/cards'
  import Glyph from './Glyph.svelte'
  import Shape from './Shape.svelte'

  /** `isSmall` gives most of the corner to the symbol, so that it can be read on a phone. */
  const { card, isSmall }: { card?: Card; isSmall?: boolean } = $props()

  const YELLOW = 1
  const AROUND = [
    [0, -1],
    [1, 0],
    [0, 1],
    [-1, 0],
  ]
</script>

{#snippet fourShapes(distance: number, size: number, fill?: string)}
  {#each COLOURS as colour (colour)}
    <Shape
      {colour}
      x={50 + distance * AROUND[colour][0]}
      y={70 + distance * AROUND[colour][1]}
      {size}
      {fill}
    />
  {/each}
{/snippet}

<svg viewBox="0 0 100 140" aria-hidden="true">
  <rect class="paper" x="0.5" y="0.5" width="99" height="139" rx="9" />
  {#if card === undefined}
    <rect x="5" y="5" width="90" height="130" rx="5.5" fill="var(--uno-back)" />
    <rect class="frame" x="12" y="12" width="76" height="116" rx="3" />
    {@render fourShapes(18, 18, 'var(--uno-back-ink)')}
  {:else if isSmall}
    {const colour = $derived(colourOf(card))}
    <rect x="5" y="5" width="90" height="130" rx="5.5" fill="var(--uno-{colour})" />
    <g style:color={colour === YELLOW ? 'var(--card-ink)' : 'var(--card)'}>
      <Glyph {card} x={34} y={33} size={44} />
      {#if isBlack(card)}
        <g transform="translate(6 28)">{@render fourShapes(19, 22)}</g>
      {:else}
        <Shape {colour} x={21} y={73} size={17} fill="currentColor" />
        <Shape {colour} x={62} y={102} size={46} fill="var(--card)" />
      {/if}
    </g>
  {:else}
    {const colour = $derived(colourOf(card))}
    <rect x="5" y="5" width="90" height="130" rx="5.5" fill="var(--uno-{colour})" />
    <g style:color={colour === YELLOW ? 'var(--card-ink)' : 'var(--card)'}>
      {#each [0, 180] as turn (turn)}
        <g transform="rotate({turn} 50 70)">
          <Glyph {card} x={20} y={21} size={24} />
          {#if !isBlack(card)}<Shape
              {colour}
              x={turn ? 41 : 16}
              y={turn ? 20 : 46}
              size={14}
              fill="currentColor"
            />{/if}
        </g>
      {/each}
      {#if card === WILD_FOUR}
        {@render fourShapes(30, 18)}
        <Glyph {card} x={50} y={70} size={36} />
      {:else if isBlack(card)}
        {@render fourShapes(21, 26)}
      {/if}
    </g>
    {#if !isBlack(card)}
      <Shape {colour} x={55} y={74} size={60} fill="var(--card)" />
      <g style:color="var(--card-ink)"><Glyph {card} x={55} y={74} size={32} /></g>
    {/if}
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    aspect-ratio: 5 / 7;
    forced-color-adjust: none;
    user-select: none;
  }

  .paper {
    fill: var(--card);
    stroke: rgb(0 0 0 / 0.35);
  }

  .frame {
    fill: none;
    stroke: var(--uno-back-ink);
    stroke-width: 1.5;
  }
</style>
