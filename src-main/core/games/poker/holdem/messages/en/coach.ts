import { number, percent, plural } from '@core/messages/en/formats'
import { coach as draw } from '../../../messages/en/coach'
import { roughly } from '../../../messages/en/terms'

export const coach = {
  nudges: {
    opening: 'Nobody has raised. How good are your two cards, and how many players are still to act?',
    price: (price: number, pot: number) =>
      `It costs ${number(price)} to play for ${number(pot)}. How often must you win for that to pay?`,
    free: 'Nobody has bet. Are you ahead of the hands that are still in?',
  },
  chance: (chance: number, rivals: number) =>
    `Against what ${plural(rivals, 'your rival is', 'your # rivals are')} likely to hold, your chance is ${roughly(chance)}.`,

  opens: (behind: number, share: number) =>
    `With ${plural(behind, '# player', '# players')} still to act, Expert raises ${percent(share)} of hands, and this is one of them.`,
  staysOut: (behind: number, share: number) =>
    `With ${plural(behind, '# player', '# players')} still to act, Expert plays ${percent(share)} of hands, and can do without this one.`,
  completes: 'You have half the blind in already, so it is cheap to see the flop, and a raise gains little.',
  freeCheck: 'Checking is free.',
  potOdds: draw.potOdds,
  paying: {
    pricedIn: draw.paying['priced-in'],
    bluffCatcher: draw.paying['bluff-catcher'],
    moreToWin:
      'But if the right card comes there is more to win, and those implied odds make up the difference.',
    pricedOut: draw.paying['priced-out'],
    moreToPay: draw.paying['more-to-pay'],
  },
  raising: {
    value: draw.raising.value,
    bluff: draw.raising.bluff,
    semiBluff: (folds: number) =>
      `This is a spot for a semi-bluff: everyone folds ${roughly(folds)} of the time, and if not you still have your draw.`,
    pressure: draw.raising.pressure,
    ahead: 'That is more than your share, so make the others pay to go on.',
    steal: 'You are not the favourite, but a raise can win the pot at once.',
  },
  holdingBack: {
    ...draw.holdingBack,
    tooThin:
      'Most hands that go on are worse, but a bet or raise opens the door to a raise, and that costs more than it wins.',
    eitherAhead: 'A bet for value is worth about the same, but a check gives nothing away about your hand.',
    eitherBehind: (ahead: number) =>
      `A bet is worth about the same, but when someone stays in, you are ahead ${roughly(ahead)} of the time.`,
  },
  sizing: {
    winsMore: 'You are ahead of the hands that call, and the larger size wins more from them.',
    keepsIn: (own: number, other: number) =>
      `The smaller size keeps worse hands in: everyone folds ${percent(own)} of the time, against ${percent(other)}.`,
    risksLess: 'You are not ahead of the hands that call, and the smaller size risks less.',
    foldsMore: (own: number, other: number) =>
      `The larger size makes more hands fold: everyone does ${percent(own)} of the time, against ${percent(other)}.`,
  },
  asGoodSize: 'Your size is about as good as the coach’s.',
  worthMore: draw.worthMore,
  aboutEqual: draw.aboutEqual,
  betterWager: draw.betterWager,
  notCounted: draw.notCounted,
  asSolved: draw.asSolved,
  exploit: draw.exploit,

  worths: draw.worths,
  solvedShare: draw.solvedShare,
  likely: 'Likely hands',
  likelyGrid: 'Starting hands: the stronger the colour, the likelier',
  kinds: {
    highPair: 'A pair, tens or better',
    lowPair: 'A lower pair',
    highCards: 'Two high cards',
    ace: 'An ace and a low card',
    suited: 'Other suited cards',
    offsuit: 'Other unsuited cards',
    strong: 'Two pair or better',
    topPair: 'Top pair or an overpair',
    weakPair: 'A weaker pair',
    draw: 'A draw',
    nothing: 'No pair, no draw',
  },
  opening: 'Expert’s hands from this seat',
  openingGrid: 'Starting hands: Expert plays those in colour',
  wagers: { fold: 'Fold', call: 'Call', raise: 'Raise' },
}
