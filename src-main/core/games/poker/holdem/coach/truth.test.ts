/** Holds each of the coach's reasons against its position and its move. */
import { playedMatch, randomPlayer } from '@core/testing/careless'
import { everydayOr, testClaims } from '@core/testing/claims'
import { en } from '@core/testing/english'
import { callCost } from '../../betting/round'
import { rivalsOf } from '../../betting/seats'
import { callEndsBetting, chanceNeeded, likelyRivals } from '../strategy/book'
import { expertStrategy } from '../bots/expert'
import { engine } from '../engine'
import { holdemWords } from '../messages'
import { handOf } from '../odds/hands'
import { holdem } from '../rules'
import { actionFor, potSize } from '../rules/betting'
import { ofKind } from '../strategy/strategy'
import { hasDraw, shareOfAll } from './likely-hands'

const { novice, steady, expert } = engine.computers
const player = (view, random) => (random.below(4) === 0 ? randomPlayer(holdem) : novice)(view, random)
const words = holdemWords(en).coach

const priceOf = (view) => callCost(view, view.seat)
const isLastWord = (view) =>
  view.phase === 'river' &&
  rivalsOf(view, view.seat).every((seat) => view.players[seat].acted || view.players[seat].chips === 0)
const isUnopened = ({ actions }) => actions.every(({ wager }) => wager === 'fold')
const expertDoes = (view, kind) => ofKind(expertStrategy(view), kind)
const isUsual = ({ view, best }, kind) =>
  best.kind === kind && expertDoes(view, kind)[handOf(view.hand)] >= 0.1
const barsOf = ({ hint, judgement }) => (hint ?? judgement).choices.bars
const worthOf = (at, label) => barsOf(at).find((bar) => bar.label === label)?.value ?? 0
const isResized = ({ best, played }) =>
  best.kind === 'raise' && played.kind === 'raise' && best.to !== played.to
const isLarger = (at) => isResized(at) && at.best.to > at.played.to
const isSmaller = (at) => isResized(at) && at.best.to < at.played.to
/** The chance that was last quoted. */
let chance
const isEnough = (view) => chance >= chanceNeeded(view)

testClaims({
  engine,
  words,
  effort: 0.1,
  seats: [0],
  matches: [
    { stack: 1000, seats: ['person', 'guest'] },
    { stack: 120, seats: ['person', 'steady', 'expert'] },
    { stack: 1000, seats: ['person', 'steady', 'novice', 'expert'] },
  ].map(({ stack, seats }, seed) => {
    const options = { ...holdem.defaults.options, mode: 'cash', fresh: true, stack, hands: everydayOr(2, 25) }
    const computers = seats.map((name) => ({ person: player, guest: steady, novice, steady, expert })[name])
    return playedMatch('holdem', { options, seats }, computers, seed)
  }),
  labels: [
    ...['worths', 'solvedShare', 'likely', 'likelyGrid', 'opening', 'openingGrid'],
    ...['kinds', 'wagers'].flatMap((part) => Object.keys(words[part]).map((key) => `${part}.${key}`)),
  ],
  share: everydayOr(0.2, 0.65),
  claims: {
    'nudges.opening': ({ view }) => isUnopened(view),
    'nudges.price': ({ view }, price, pot) => price > 0 && price === priceOf(view) && pot === potSize(view),
    'nudges.free': ({ view }) => priceOf(view) === 0,
    chance: ({ view }, quoted, rivals) =>
      (chance = quoted) >= 0 && quoted <= 1 + 1e-9 && rivals === likelyRivals(view).length,
    opens: (at, behind, share) =>
      isUsual(at, 'raise') &&
      behind === rivalsOf(at.view, 0).length &&
      share === shareOfAll(expertDoes(at.view, 'raise')),
    staysOut: (at, _, share) => isUsual(at, 'fold') && share === 1 - shareOfAll(expertDoes(at.view, 'fold')),
    completes: (at) => isUsual(at, 'call') && 2 * priceOf(at.view) === at.view.bigBlind,
    freeCheck: ({ view, best }) => best.kind === 'call' && priceOf(view) === 0,
    potOdds: ({ view }, price, pot) =>
      price === priceOf(view) && Math.abs(price / pot - chanceNeeded(view)) < 1e-9,
    'paying.pricedIn': ({ view, best }) => best.kind === 'call' && isEnough(view),
    'paying.bluffCatcher': ({ view, best }) =>
      best.kind === 'call' && isEnough(view) && chance < 0.5 && view.phase === 'river',
    'paying.moreToWin': ({ view, best }) => best.kind === 'call' && !isEnough(view) && !callEndsBetting(view),
    'paying.pricedOut': ({ view, best }) => best.kind === 'fold' && !isEnough(view),
    'paying.moreToPay': ({ view, best }) => best.kind === 'fold' && isEnough(view) && !callEndsBetting(view),
    'raising.value': ({ best }, ahead) => best.kind === 'raise' && ahead > 0.5,
    'raising.bluff': ({ best }, ahead, folds) => best.kind === 'raise' && ahead < 0.25 && folds >= 0.1,
    'raising.semiBluff': ({ view, best }, folds) =>
      best.kind === 'raise' && hasDraw(view.hand, view.board) && folds >= 0.1,
    'raising.pressure': ({ best }, ahead, folds) => best.kind === 'raise' && ahead >= 0.25 && folds >= 0.1,
    'raising.ahead': ({ view, best }) =>
      best.kind === 'raise' && chance * (1 + likelyRivals(view).length) > 1,
    'raising.steal': ({ view, best }) =>
      best.kind === 'raise' &&
      chance <= 0.5 &&
      likelyRivals(view).every((seat) => view.players[seat].chips > 0),
    'holdingBack.behind': ({ best }, ahead) => best.kind !== 'raise' && ahead <= 0.5,
    'holdingBack.noCallers': ({ best }) => best.kind === 'call',
    'holdingBack.trap': ({ view, best }) =>
      best.kind === 'call' && chance * (1 + likelyRivals(view).length) > 1 && !isLastWord(view),
    'holdingBack.tooThin': ({ view, best }) => best.kind === 'call' && isLastWord(view),
    'holdingBack.eitherAhead': ({ view, best }) => best.kind === 'call' && priceOf(view) === 0,
    'holdingBack.eitherBehind': ({ view, best }, ahead) =>
      best.kind === 'call' && priceOf(view) === 0 && ahead <= 0.5,
    'sizing.winsMore': isLarger,
    'sizing.keepsIn': (at, own, other) => isSmaller(at) && own < other,
    'sizing.risksLess': isSmaller,
    'sizing.foldsMore': (at, own, other) => isLarger(at) && own > other,
    asGoodSize: (at) => isResized(at) && at.judgement.cost <= at.judgement.noise,
    worthMore: (at, lead) =>
      lead > 0 && barsOf(at).some(({ value }) => Math.abs(barsOf(at)[0].value - value - lead) < 1e-9),
    aboutEqual: (at) =>
      barsOf(at)
        .slice(1)
        .some(({ value }) => barsOf(at)[0].value - value <= 0.5 * potSize(at.view)),
    betterWager: (at, action) =>
      action.amount === actionFor(at.view, 0, at.best).amount &&
      barsOf(at)[0].value > worthOf(at, at.judgement.played),
    notCounted: ({ judgement }) => judgement.forgiven > judgement.noise,
    asSolved: (at) => barsOf(at).some(({ value }) => value > barsOf(at)[0].value),
    exploit: (at) => barsOf(at).every(({ value }) => value <= barsOf(at)[0].value),
  },
})
