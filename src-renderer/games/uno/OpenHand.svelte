<!-- Another player's cards, face up and small. -->
<script lang="ts">
  import { type Card, colourOf, DRAW_TWO, isBlack, symbolOf, WILD_FOUR } from '@core/games/uno/rules/cards'
  import { cardNames } from '@core/games/uno/card-names'
  import { t } from '../../state/profile.svelte'
  import Glyph from './Glyph.svelte'
  import { sortHand } from './layout'
  import Shape from './Shape.svelte'

  const { hand }: { hand: readonly Card[] } = $props()
  const sorted = $derived(sortHand(hand))
  const YELLOW = 1
</script>

<div
  role="img"
  aria-label={cardNames(
    sorted.map(({ card }) => card),
    t,
  )}
>
  {#each sorted as { card, key } (key)}
    {const colour = $derived(colourOf(card))}
    <span>
      <svg
        viewBox="0 0 20 28"
        style:color="var({colour === YELLOW ? '--card-ink' : '--card'})"
        aria-hidden="true"
      >
        <rect x="0.5" y="0.5" width="19" height="27" rx="3" fill="var(--uno-{colour})" />
        <Glyph
          {card}
          x={10}
          y={isBlack(card) ? 14 : 10}
          size={symbolOf(card) === DRAW_TWO || card === WILD_FOUR ? 16 : 14}
        />
        {#if !isBlack(card)}<Shape {colour} x={10} y={22} size={6.5} fill="currentColor" />{/if}
      </svg>
    </span>
  {/each}
</div>

<style>
  div {
    display: flex;
    justify-content: var(--hand-align, center);
    forced-color-adjust: none;
  }

  /* The cards of a long hand slide over each other. */
  span {
    flex: 0 1 var(--open-card, 1.3em);
    min-width: 0;

    &:last-child {
      flex-shrink: 0;
    }
  }

  svg {
    display: block;
    width: var(--open-card, 1.3em);
  }

  rect {
    stroke: var(--card);
  }
</style>
