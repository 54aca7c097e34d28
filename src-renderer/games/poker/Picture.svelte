<script lang="ts">
  import { cardOf } from '@core/games/poker/cards/card'
  import PlayingCard from './deck/PlayingCard.svelte'

  const STRAIGHT = [cardOf(9, 1), cardOf(10, 0), cardOf(11, 2), cardOf(12, 3), cardOf(13, 2)]
</script>

<svg viewBox="0 0 160 100">
  {#each STRAIGHT as card, at (card)}
    <g transform="rotate({(at - 2) * 11} 80 140)">
      <svg x="58" y="15" width="44" height="61.6"><PlayingCard {card} /></svg>
    </g>
  {/each}
</svg>
