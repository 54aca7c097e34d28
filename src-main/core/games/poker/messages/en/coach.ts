import type { Wagered } from '../../betting/types'
import type { Card } from '../../cards/card'
import type { HandRank, HandValue } from '../../model/hand-rank'
import { number, percent, plural } from '@core/messages/en/formats'
import { A_RANK, cards, chips, roughly, hand, wagerName } from './terms'

const otherDraw = (isYours: boolean): string => (isYours ? 'your draw' : 'the next best draw')

export const coach = {
  drawNudge: {
    pat: (value: HandValue) => `You hold ${hand(value)}. Is a new card likely to make that any better?`,
    chase: (value: HandValue) => `You hold only ${hand(value)}, but you are one card from something big.`,
    build: (value: HandValue) => `You hold ${hand(value)}. Which cards add nothing to that?`,
    high: (value: HandValue) => `You hold only ${hand(value)}. Which cards would you most like to pair?`,
    story: (value: HandValue) => `You hold ${hand(value)}. What would the others think if you took no card?`,
  },
  drawReason: (count: number, aim: HandRank, ways: number, total: number) =>
    `The best draw takes ${plural(count, '# card', '# cards')}, and makes ${A_RANK[aim]} ${plural(ways, '# time', '# times')} in ${number(total)}.`,
  patReason: 'No draw has enough chance of a higher rank to be worth making.',
  snowReason:
    'Keeping all five gives up the chance to improve, but it looks like a straight or better, so a bet after the draw will be hard to call.',
  looksStronger: 'Taking fewer cards makes your hand look stronger and harder to read.',
  drawAnswer: (kept: Card[], thrown: Card[]): string =>
    thrown.length === 0 ? 'Keep all five cards.' : `Keep ${cards(kept)} and change ${cards(thrown)}.`,
  drawName: (thrown: Card[]): string => (thrown.length === 0 ? 'Keep all five' : `Change ${cards(thrown)}`),
  betterDraw: (kept: Card[]) => `It was better to keep ${cards(kept)}.`,

  priceNudge: (value: HandValue, price: number) =>
    `You hold ${hand(value)}, and staying in costs ${chips(price)}. How often must you win for that to pay?`,
  potOdds: (price: number, pot: number) =>
    `Paying ${number(price)} brings the pot to ${number(pot)}, so the pot odds ask you to win ${percent(price / pot)} of the time.`,
  outlook: {
    now: (chance: number) =>
      `Going by the play so far, the chance that your hand is best is ${roughly(chance)}.`,
    atTheEnd: (chance: number) =>
      `If everyone stayed in, the chance that your hand ends best would be ${roughly(chance)}.`,
  },
  paying: {
    'priced-in': 'That is enough to stay in.',
    'bluff-catcher':
      'Your hand is a bluff-catcher: it beats little but bluffs, and there are enough of those.',
    'more-to-win': 'But there is more to win after the draw, and that makes up the difference.',
    'priced-out': 'That is not enough.',
    'more-to-pay': 'But there is more betting to come, and this hand will often be paying to finish second.',
    'may-be-raised': 'But a raise behind you could put the price up.',
    'others-to-pay': 'But others have yet to pay or fold, and that makes up the difference.',
  },
  raising: {
    value: (ahead: number) =>
      `This is a hand to bet for value: even when someone stays in, you are ahead ${roughly(ahead)} of the time.`,
    bluff: (_: number, folds: number) =>
      `This is a spot to bluff: you will seldom win if called, but everyone folds ${roughly(folds)} of the time.`,
    'semi-bluff': (_: number, folds: number) =>
      `This is a spot for a semi-bluff: everyone folds ${roughly(folds)} of the time, and if not you still have the draw.`,
    pressure: (ahead: number, folds: number) =>
      `Pressure wins two ways: everyone folds ${roughly(folds)} of the time, and if not you are still ahead ${roughly(ahead)} of the time.`,
    crowd: 'That is more than your share among so many, so every chip that the others add is value for you.',
    'drives-out': (now: number, after: number) =>
      `A bet or raise drives out better hands: the chance that yours is the best one left goes from ${roughly(now)} to ${roughly(after)}.`,
  },
  likely: 'Likely hand',
  /** As `likelyHands` numbers them. */
  kinds: [
    'No pair',
    'Pair up to tens',
    'Pair, jacks to aces',
    'Two pair',
    'Three of a kind',
    'Straight or better',
  ],
  worths: 'Chips to expect from here',
  solvedShare: (share: number) => `Expert: ${percent(share)} of the time`,
  asSolved: 'The best moves are worth about the same, and this is the one that Expert prefers.',
  exploit: 'This is not Expert’s usual play, but at this table it is worth the most.',
  wagerAnswer: (action: Wagered) => `${wagerName(action)}.`,
  betterWager: (action: Wagered) => `The better move was to ${wagerName(action).toLowerCase()}.`,
  reachesMore: (rank: HandRank, best: number, other: number, isYours: boolean) =>
    `That draw ends with at least ${A_RANK[rank]} ${percent(best)} of the time, against ${percent(other)} for ${otherDraw(isYours)}.`,
  winsMore: (best: number, other: number, isYours: boolean) =>
    `That draw ends with the best hand about ${percent(best)} of the time, against ${percent(other)} for ${otherDraw(isYours)}.`,
  worthMore: (lead: number, isYours: boolean) =>
    `Given the play at this table, the best move wins about ${chips(Number(lead.toPrecision(2)))} more on average than ${isYours ? 'yours' : 'the next best'}.`,
  aboutEqual: 'The two best moves are worth about the same.',
  onlyWager: 'You cannot bet any more, and staying in is free.',
  holdingBack: {
    behind: (ahead: number) =>
      `A bet or raise does not pay: when someone stays in, you are ahead ${roughly(ahead)} of the time, and too few better hands fold.`,
    noCallers: 'A bet or raise would only make everyone fold.',
    trap: 'You would be ahead of most hands that call, but holding back keeps yours hidden and lets the others do the betting.',
  },
  notCounted:
    'Part of its edge comes from habits at this table that you could not know, so that part is not counted against you.',
  betNudge: (value: HandValue) =>
    `You hold ${hand(value)}. If you bet or raised, would worse hands call, or better ones fold?`,
}
