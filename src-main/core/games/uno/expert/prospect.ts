/** The position that a play would leave, in the terms that a good player thinks in. */
import {
  BLACK,
  colourOf,
 colourTrait, countOfColour,
  DRAW_TWO,
  isBlack,
  removeAt,
  REVERSE,
  SKIP,
  symbolOf, symbolTrait, type Traits, traitsOf,
  WILD,
  WILD_FOUR,
} from '../cards'
import { directionAfter, nextMover, penaltyOf, playersLeft, seatAfter } from '../turn-order'
import type { Play, UnoView } from '../types'
import { chanceOfNone, type Knowledge, shareAnswered } from './unseen'

interface Holding {
  cards: number
  wilds: number
  wildFours: number
  skips: number
  reverses: number
  drawTwos: number
  /** Different symbols and colours among the coloured cards. */
  symbols: number
  colours: number
  /** Symbols held in more than one colour: each is a way to change colour. */
  bridges: number
  /** Cards of the colour that the play leaves. */
  inColour: number
  traits: Traits
}

export interface Prospect {
  kept: Holding
  playsAgain: boolean
  /** Whether a coloured card kept could follow the play. */
  canFollow: boolean
  penalty: number
  /** Cards held by the player next in line, by the next other player to move, and by whoever has fewest. */
  neighbourCards: number
  rivalCards: number
  leaderCards: number
  /** The chance that the next other player to move has nothing that fits. */
  rivalStuck: number
  /** The share of coloured replies that a coloured card kept could follow. */
  answers: number
  bluffs: boolean
}

function holdingAfter(view: UnoView, { cards, colour }: Play): Holding {
  const hand = view.hand.slice()
  for (const card of cards) removeAt(hand, hand.indexOf(card))
  const kept: Holding = {
    cards: hand.length,
    wilds: 0,
    wildFours: 0,
    skips: 0,
    reverses: 0,
    drawTwos: 0,
    symbols: 0,
    colours: 0,
    bridges: 0,
    inColour: countOfColour(hand, colour),
    traits: 0,
  }
  for (let index = 0; index < hand.length; index++) {
    const card = hand[index]
    const symbol = symbolOf(card)
    if (card === WILD) kept.wilds++
    if (card === WILD_FOUR) kept.wildFours++
    if (isBlack(card)) continue
    if (symbol === SKIP) kept.skips++
    if (symbol === REVERSE) kept.reverses++
    if (symbol === DRAW_TWO) kept.drawTwos++
    if ((kept.traits & symbolTrait(symbol)) === 0) kept.symbols++
    else if (hand.indexOf(card) === index) kept.bridges++
    if ((kept.traits & colourTrait(colourOf(card))) === 0) kept.colours++
    kept.traits |= traitsOf(card)
  }
  return kept
}

function fewestCards({ counts, seat }: UnoView): number {
  let fewest = Infinity
  counts.forEach((held, other) => {
    if (other !== seat && held > 0) fewest = Math.min(fewest, held)
  })
  return fewest === Infinity ? 0 : fewest
}

export function prospectOf(view: UnoView, { unseen, clues }: Knowledge, play: Play): Prospect {
  const { counts, seat, options } = view
  const [card] = play.cards
  const kept = holdingAfter(view, play)
  const wanted = colourTrait(play.colour) | symbolTrait(symbolOf(card))
  const next = nextMover(view, card, play.cards.length)
  const neighbour = seatAfter(view, seat, directionAfter(view, card, play.cards.length))
  const rival = next === seat ? neighbour : next
  const blackFits = counts[rival] > 1 || options.blackLast
  return {
    kept,
    playsAgain: next === seat,
    canFollow: (kept.traits & wanted) !== 0,
    penalty: penaltyOf(card, play.cards.length),
    neighbourCards: counts[neighbour],
    rivalCards: counts[rival],
    leaderCards: fewestCards(view),
    rivalStuck: chanceOfNone(unseen, clues[rival], wanted | (blackFits ? colourTrait(BLACK) : 0)),
    answers: shareAnswered(unseen, wanted, kept.traits),
    bluffs: options.challenge && card === WILD_FOUR && countOfColour(view.hand, view.colour) > 0,
  }
}

/** 1 for a single card, falling towards 0 for many. */
function nearness(cards: number): number {
  return 1 / Math.max(1, cards)
}

/** A prospect as the network's inputs, each of about unit size. Changing these means training again. */
export function inputsOf(view: UnoView, prospect: Prospect): number[] {
  const { kept, playsAgain, canFollow, rivalStuck, answers } = prospect
  const { multiCard, blackLast, drawLimit } = view.options
  const blacks = kept.wilds + kept.wildFours
  const turnsNeeded = multiCard ? kept.symbols + blacks : kept.cards
  const freeTurns = multiCard ? Math.sign(kept.skips) + Math.sign(kept.drawTwos) : kept.skips + kept.drawTwos
  const turnsGiven = turnsNeeded - freeTurns - kept.wildFours
  return [
    Math.min(kept.cards, 15) / 5,
    nearness(kept.cards),
    Math.min(turnsNeeded, 12) / 3,
    nearness(turnsNeeded),
    +(turnsGiven <= 1),
    +(turnsGiven === 2),
    +(kept.symbols === 0),
    +(kept.symbols === 1),
    kept.wilds,
    kept.wildFours,
    +(blacks > 0),
    kept.skips / 2,
    +(kept.skips > 0),
    kept.reverses / 2,
    kept.drawTwos / 2,
    +(kept.drawTwos > 0),
    kept.colours / 2,
    Math.min(kept.bridges, 6) / 2,
    Math.min(kept.inColour, 6) / 2,
    +(kept.inColour > 0),
    +playsAgain,
    +(playsAgain && canFollow),
    +(playsAgain && canFollow && turnsGiven <= 1),
    prospect.penalty / 2,
    Math.sign(prospect.penalty) * nearness(prospect.neighbourCards),
    Math.min(prospect.rivalCards, 15) / 5,
    nearness(prospect.rivalCards),
    nearness(prospect.neighbourCards),
    nearness(prospect.leaderCards),
    playsAgain ? 0 : 2 * rivalStuck,
    playsAgain ? 0 : 2 * rivalStuck * nearness(prospect.rivalCards),
    playsAgain ? 0 : 2 * answers,
    playsAgain || !canFollow ? 0 : 2 * rivalStuck,
    +prospect.bluffs,
    +multiCard,
    +blackLast,
    +(drawLimit === 1),
    +(kept.symbols + blacks === 2),
    +(playersLeft(view) > 2),
    2 / playersLeft(view),
  ]
}
