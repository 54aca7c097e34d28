/** Puts into a word what sets one play apart from another. */
import type { unoWords } from '../../messages'
import { isBlack, SKIP, symbolOf, WILD } from '../../rules/cards'
import { distinctPlays } from '../../rules/plays'
import { movesHands } from '../../rules/seven-zero'
import { isOnSameSide } from '../../rules/turn-order'
import type { Play, UnoView } from '../../rules/types'
import { handReceived } from '../routine'
import { type Prospect, prospectOf } from './prospect'
import { knowledgeOf } from './unseen'

export type Merit = keyof ReturnType<typeof unoWords>['merits']

const NEARLY_OUT = 3
const CLEAR_DIFFERENCE = 0.1

const blacks = ({ kept }: Prospect): number => kept.wilds + kept.wildFours
const actions = ({ kept }: Prospect): number => kept.skips + kept.drawTwos + kept.wildFours

/** A way to compare plays, where more is better. */
interface Yardstick {
  merit: Merit
  of: (prospect: Prospect) => number
  /** The least difference that counts. */
  margin?: number
  /** What must hold of the play itself, whatever it is set against, for the words to be true of it. */
  fits?: (prospect: Prospect, play: Play, view: UnoView) => boolean
}

/** Praise for the hand that is kept rings false of a play that spends a black card. */
const isColoured = (_: Prospect, { cards }: Play): boolean => !isBlack(cards[0])
const isMultiCard = (prospect: Prospect, play: Play, { options }: UnoView): boolean =>
  options.multiCard && isColoured(prospect, play)

/** The weightiest first. */
const YARDSTICKS: Yardstick[] = [
  {
    merit: 'hitsLeader',
    of: ({ penalty }) => penalty,
    fits: ({ neighbour, neighbourCards }, _, view) =>
      neighbourCards <= NEARLY_OUT && !isOnSameSide(view, neighbour, view.seat),
  },
  { merit: 'anotherTurn', of: ({ playsAgain, canFollow }) => Number(playsAgain && canFollow) },
  {
    merit: 'shedsBlack',
    of: ({ kept }) => Math.sign(kept.symbols),
    fits: (_, { cards }, { options }) => !options.blackLast && isBlack(cards[0]),
  },
  { merit: 'keepsBlack', of: blacks },
  {
    merit: 'blocks',
    of: ({ playsAgain, rivalStuck }) => (playsAgain ? 0 : rivalStuck),
    margin: CLEAR_DIFFERENCE,
    fits: ({ rivalStuck }) => rivalStuck > 0.5,
  },
  { merit: 'fewerSymbols', of: ({ kept }) => -kept.symbols, fits: isMultiCard },
  {
    merit: 'keepsAction',
    of: actions,
    fits: (_, { cards }) => symbolOf(cards[0]) < SKIP || cards[0] === WILD,
  },
  { merit: 'longColour', of: ({ kept }) => kept.inColour },
  { merit: 'keepsColours', of: ({ kept }) => kept.colours, fits: isColoured },
  { merit: 'keepsBridge', of: ({ kept }) => kept.bridges, fits: isMultiCard },
  { merit: 'staysFlexible', of: ({ answers }) => answers, margin: CLEAR_DIFFERENCE, fits: isColoured },
  { merit: 'fewerCards', of: ({ kept }) => -kept.cards },
  {
    merit: 'makesDraw',
    of: ({ penalty }) => penalty,
    fits: ({ neighbour }, _, view) => !isOnSameSide(view, neighbour, view.seat),
  },
]

/** The cards that the player would hold after a play that moves the hands. */
function cardsReceived(view: UnoView, { cards }: Play): number | undefined {
  const moves = cards.length < view.hand.length && movesHands(view, cards[0])
  return moves ? view.counts[handReceived(view, cards[0])] : undefined
}

/** What puts `play` ahead of `other`, and of which no play that spends no more black cards has more. The weightiest first. */
export function meritsOver(view: UnoView, play: Play, other: Play | undefined): Merit[] {
  const knowledge = knowledgeOf(view)
  const mine = prospectOf(view, knowledge, play)
  const received = cardsReceived(view, play)
  // The other merits speak of the hand that is kept, which this play gives away.
  if (received !== undefined) return received < mine.kept.cards ? ['swapsDown'] : []
  if (mine.kept.cards === 0) return ['goesOut']
  if (!other) return []
  const instead = cardsReceived(view, other)
  if (instead !== undefined) return instead >= mine.kept.cards ? ['keepsHand'] : []
  const theirs = prospectOf(view, knowledge, other)
  const peers = distinctPlays(view)
    .filter((each) => cardsReceived(view, each) === undefined)
    .map((each) => prospectOf(view, knowledge, each))
    .filter((each) => blacks(each) >= blacks(mine))
  return YARDSTICKS.filter(
    ({ of, margin = 0, fits }) =>
      of(mine) > of(theirs) + margin &&
      peers.every((peer) => of(peer) <= of(mine) + margin) &&
      (fits?.(mine, play, view) ?? true),
  ).map(({ merit }) => merit)
}
