<!-- The hands, best first. Cards that play no part are dimmed. -->
<script lang="ts">
  import { pokerWords } from '@core/games/poker/messages'
  import { EXAMPLES } from '@core/games/poker/model/examples'
  import { t } from '../../state/profile.svelte'
  import PlayingCard from './deck/PlayingCard.svelte'

  const words = $derived(pokerWords(t))
</script>

<ol>
  {#each EXAMPLES as { rank, made, rest }, place (rank)}
    <li>
      <span class="name"><span aria-hidden="true">{place + 1}</span> {words.ranks[rank]}</span>
      <span class="cards" role="img" aria-label={[...made, ...rest].map(words.cardName).join(', ')}>
        {#each [...made, ...rest] as card (card)}
          <span><PlayingCard {card} muted={rest.includes(card)} fanned centred /></span>
        {/each}
      </span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(7.6rem, 12 * var(--least-text)), 1fr));
    gap: 0.5rem 0.9rem;
  }

  li {
    display: grid;
    gap: 0.15rem;
    align-content: end;
  }

  .name {
    font-size: max(0.85rem, var(--least-text));
    font-weight: 600;

    span {
      color: var(--on-felt-muted);
    }
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 2rem));
    gap: 2px;
  }
</style>
