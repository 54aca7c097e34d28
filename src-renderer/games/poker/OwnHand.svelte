<script lang="ts">
  import User from '@lucide/svelte/icons/user'
  import { flip } from 'svelte/animate'
  import type { Card } from '@core/games/poker/cards/card'
  import { pokerWords } from '@core/games/poker/messages'
  import { evaluate } from '@core/games/poker/model/evaluators'
  import type { View } from '@core/games/poker/rules/types'
  import { t } from '../../state/profile.svelte'
  import Key from '../../ui/Key.svelte'
  import { duration } from '../../ui/motion'
  import { travel } from '../shared/table/travel'
  import PlayingCard from './deck/PlayingCard.svelte'
  import type { Marks } from './marks.svelte'
  import { cardsThatCount } from './showing'

  interface Props {
    view: View
    /** Whose hand it is, if not a person's. */
    owner: string | undefined
    /** Given while cards may be marked. */
    marks: Marks | undefined
    /** The cards that the coach would change. */
    suggested: readonly Card[]
    /** In a review, those that were changed. */
    played: readonly Card[]
    cited: readonly Card[]
    isMoving: boolean
  }

  const { view, owner, marks, suggested, played, cited, isMoving }: Props = $props()

  const words = $derived(pokerWords(t))
  const counting = $derived(cardsThatCount(view.result, view.seat))
  const folded = $derived(view.players[view.seat].status === 'folded')

  function tagOf(card: Card): string | undefined {
    if (marks?.cards.includes(card)) return words.table.change
    if (suggested.includes(card)) return words.table.suggested
    return view.dealt.includes(card) ? undefined : words.table.fresh
  }
</script>

<section aria-label={owner ?? words.table.yourHand} class={{ isOver: view.result }}>
  <h2>{words.handName(evaluate(view.hand))}</h2>
  <div class="cards">
    {#each view.hand as card, at (`${view.handNumber} ${card}`)}
      {const marked = $derived(marks?.cards.includes(card))}
      {const tag = $derived(tagOf(card))}
      <button
        type="button"
        tabindex="-1"
        class={{
          marked,
          cited: cited.includes(card),
          pointed: view.phase === 'draw' && marks?.cursor === at,
        }}
        disabled={!marks}
        aria-label={words.cardName(card)}
        aria-pressed={marked}
        aria-keyshortcuts={marks && String(at + 1)}
        onclick={() => marks?.toggle(at)}
        in:travel={{ from: isMoving ? 'pot' : undefined, order: at }}
        animate:flip={{ duration: isMoving ? duration('travel') : 0 }}
      >
        <span class="face"><PlayingCard {card} muted={folded || counting?.includes(card) === false} /></span>
        <span class="tag" aria-hidden="true">
          {#if played.includes(card)}
            <span class="pill played" data-played><User size="1em" />{words.table.change}</span>
          {/if}
          {#if tag}<span class={{ pill: marked || suggested.includes(card) }}>{tag}</span>{:else if marks}<Key
              name={String(at + 1)}
            />{/if}
        </span>
      </button>
    {/each}
  </div>
  {#if view.phase === 'draw' && marks?.cards.length === 0}<p>{words.table.tap}</p>{/if}
</section>

<style>
  h2 {
    margin-bottom: 0.55em;
    font-size: 1.25em;
    text-align: center;
    white-space: nowrap;
  }

  /* It stands in for the keys under the cards, which a touch screen does not show. */
  p {
    display: none;
    margin-top: -1.5em;
    color: var(--focus-on-felt);
    font-weight: 600;
    line-height: 1.5;
    text-align: center;

    @media (pointer: coarse) {
      display: block;
    }
  }

  .cards {
    display: flex;
    gap: 0.35em;
    justify-content: center;
  }

  button {
    width: 5.7em;
  }

  .face {
    display: block;
    border-radius: 0.5em;
    box-shadow: 0 0.2em 0.5em #00000073;
    transition: translate var(--place-ms);
  }

  .marked .face {
    translate: 0 -0.6em;
  }

  @media not (pointer: coarse) {
    .pointed .face,
    button:enabled:hover .face {
      outline: 2px solid var(--focus);
      outline-offset: 1px;
    }
  }

  .tag {
    display: grid;
    place-items: center;
    min-height: 1.9em;
    color: var(--on-felt);
    font-size: max(0.88em, var(--least-text));
    font-weight: 600;
  }

  /* The coach's suggestion is an outline, which the player's own mark fills. */
  .pill {
    padding: 0 0.5em;
    border: 1px dashed;
    border-radius: 1em;
    background: var(--felt-deep);
    color: var(--focus-on-felt);
  }

  .played {
    display: inline-flex;
    gap: 0.2em;
    align-items: center;
    border-style: solid;
    color: var(--on-felt);
  }

  .marked .pill {
    border-color: transparent;
    background: var(--focus-on-felt);
    color: var(--card-ink);
  }

  :global(.phone) {
    h2 {
      margin-block: 0.15em 0.4em;
      font-size: 1.1em;
      white-space: normal;
    }

    .cards {
      --muted-scale: 1;
      gap: 0.2em;
    }

    button {
      width: 4.2em;
    }

    .marked .face {
      outline: 0.2em solid var(--focus);
      translate: 0 -0.3em;
    }

    .tag {
      place-content: center;
      height: 1.5em;
      min-height: 0;
    }

    .isOver .tag {
      height: 0.2em;
      visibility: hidden;
    }

    .pill {
      padding: 0 0.15em;
      border-radius: 0.4em;
    }
  }

  :global(.flat) {
    section {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto;
      column-gap: 0.3em;
    }

    h2 {
      font-size: 1em;
      overflow-wrap: break-word;
      hyphens: auto;
    }

    button {
      width: 4.02em;
    }

    p {
      grid-column: 2;
    }
  }

  /* The ring goes round the card, and not its key too. */
  :global([data-stage]) button.cited {
    box-shadow: none;
  }

  .cited .face {
    border-radius: 8% / 5.7%;
    box-shadow: 0 0 0 0.2em var(--card-gold);
  }
</style>
