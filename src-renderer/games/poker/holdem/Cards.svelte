<!-- A row of cards, each `--card-width` wide. -->
<script lang="ts">
  import type { Card } from '@core/games/poker/cards/card'
  import { pokerWords } from '@core/games/poker/messages'
  import { t } from '../../../state/profile.svelte'
  import { travel } from '../../shared/table/travel'
  import PlayingCard from '../deck/PlayingCard.svelte'

  interface Props {
    label?: string
    cards: readonly Card[]
    /** Places to leave for cards that are still to come. */
    places?: number
    /** Those that make the hand that the table names. */
    lit?: readonly Card[]
    /** Whether the rest are put in shadow, as at a showdown. */
    dimsRest?: boolean
    /** Whether they are drawn with one large corner. */
    isSmall?: boolean
    isMoving: boolean
  }

  const { label, cards, places = cards.length, lit = [], dimsRest, isSmall, isMoving }: Props = $props()
  const names = $derived(cards.map(pokerWords(t).cardName).join(', '))
</script>

<div class={['cards', { dimsRest }]} role="img" aria-label={[label, names].filter(Boolean).join(': ')}>
  {#each cards as card, at (card)}
    <div
      class={['card-place', { lit: lit.includes(card) }]}
      in:travel={{ from: isMoving ? 'pot' : undefined, order: at % 3 }}
    >
      <PlayingCard {card} fanned={isSmall} centred={isSmall} />
    </div>
  {/each}
  {#each { length: places - cards.length }, at (at)}<div class="card-place empty"></div>{/each}
</div>

<style>
  .cards {
    display: flex;
    flex: none;
    gap: calc(var(--card-width) * 0.08);
  }

  .card-place {
    width: var(--card-width);
    aspect-ratio: 100 / 140;
    border-radius: calc(var(--card-width) * 0.08);
    box-shadow: 0 0.1em 0.25em #00000066;
    transition: translate var(--travel-ms);
  }

  .empty {
    background: #0000001a;
    box-shadow: inset 0 0 0 1px #f6f1e726;
  }

  .dimsRest > :not(.lit) {
    filter: brightness(0.72);
  }

  .lit {
    outline: max(2px, var(--card-width) * 0.045) solid var(--focus-on-felt);
    outline-offset: -1px;
    translate: 0 calc(var(--card-width) * -0.06);
  }
</style>
