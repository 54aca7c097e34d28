/** Deals the hidden cards in one of the ways that they could lie, from a view alone. */
import type { Random } from '@core/contract/random'
import { type Card, countOfColour, type Traits, traitsOf } from '../rules/cards'
import { emptyTable } from '../rules/deal'
import { BLUFF_RATE, type Knowledge, knowledgeOf, unseenCards } from '../bots/expert/unseen'
import { canChallenge } from '../rules/legal'
import { isKnown } from '../rules/recollection'
import type { UnoState, UnoView } from '../rules/types'
import { listsOf } from '../rules/view'

/** Takes from `pool`, at random, a card that fits the clue, or any card if the clue misled. */
function takeFitting(pool: Card[], clue: Traits, random: Random): Card {
  const fits = (card: Card): boolean => (traitsOf(card) & clue) === 0
  let place = random.below(pool.length)
  if (!fits(pool[place]) && pool.some(fits)) while (!fits(pool[place])) place = random.below(pool.length)
  const card = pool[place]
  pool[place] = pool[pool.length - 1]
  pool.pop()
  return card
}

function imagineOnce(view: UnoView, knowledge: Knowledge, pile: Card[], random: Random): UnoState {
  const { seat, hand, ...table } = view
  const dealWhere = (fits: (clue: Traits) => boolean): Card[][] =>
    knowledge.clues.map((clues, holder) =>
      holder === seat ? [] : clues.filter(fits).map((clue) => takeFitting(pile, clue, random)),
    )
  // Cards that were seen go first, before another hand can take them.
  const seen = dealWhere(isKnown)
  const hands = dealWhere((clue) => !isKnown(clue)).map((cards, holder) =>
    holder === seat ? hand.slice() : [...seen[holder], ...cards],
  )
  return Object.assign(emptyTable(view.options, hands.length, random.below(2 ** 30)), table, {
    ...listsOf(view),
    hands,
    pile: random.shuffle(pile),
    discards: knowledge.discards.slice(),
    bluffed: countOfColour(hands[view.attacker], knowledge.previousColour) > 0,
  })
}

export function imaginer(view: UnoView): (random: Random) => UnoState {
  const knowledge = knowledgeOf(view)
  const unseen = unseenCards(knowledge.unseen)
  return (random) => {
    for (;;) {
      const state = imagineOnce(view, knowledge, unseen.slice(), random)
      // Most players are honest, so a deal in which the +4 was a bluff is kept only sometimes.
      if (!canChallenge(view) || !state.bluffed || random.fraction() < BLUFF_RATE) return state
    }
  }
}
