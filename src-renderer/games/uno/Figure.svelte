<!-- The cards that do something, by name. -->
<script lang="ts">
  import { cardName } from '@core/games/uno/card-names'
  import { cardOf, DRAW_TWO, REVERSE, SKIP, WILD, WILD_FOUR } from '@core/games/uno/rules/cards'
  import { t } from '../../state/profile.svelte'
  import CardFace from './CardFace.svelte'

  const CARDS = [cardOf(1, 7), cardOf(0, SKIP), cardOf(2, REVERSE), cardOf(3, DRAW_TWO), WILD, WILD_FOUR]
</script>

<ul>
  {#each CARDS as card (card)}
    <li><span class="face"><CardFace {card} /></span>{t.formats.capital(cardName(card, t))}</li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(4rem, 6.2 * var(--least-text)), 1fr));
    gap: 0.5rem 0.2rem;
  }

  li {
    font-size: max(0.8rem, var(--least-text));
    line-height: 1.15;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .face {
    display: block;
    width: max(3.2rem, 5.3 * var(--least-text));
    margin: 0 auto 0.3rem;
  }
</style>
