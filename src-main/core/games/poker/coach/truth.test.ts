/** Holds each of the coach's reasons against its move, at tables of every kind. */
import { sum } from '@core/contract/arithmetic'
import { playedMatch, randomPlayer } from '@core/testing/careless'
import { everydayOr, testClaims } from '@core/testing/claims'
import { en } from '@core/testing/english'
import { without } from '../cards/card'
import { engine } from '../engine'
import { pokerWords } from '../messages'
import { evaluate } from '../model/evaluators'
import { HandRank } from '../model/hand-rank'
import { drawOdds } from '../odds/draw-odds'
import { poker } from '../rules'
import { callCost } from '../betting/round'
import { readTable } from './appraisal'

const anyMove = randomPlayer(poker)
const player = (view, random) => (random.below(2) === 0 ? anyMove : engine.computers.novice)(view, random)
const TABLES = [
  [['expert'], {}],
  [['steady'], { stack: 12 }],
  [['novice', 'steady'], {}],
  [['novice', 'novice', 'expert'], {}],
  [['steady', 'novice'], { mode: 'showdown' }],
] as const

function matchAt(rivals, options, seed, hands) {
  const setup = {
    options: { ...poker.defaults.options, knockout: false, hands, blinds: 'fixed', ...options },
    seats: ['person', ...rivals],
  }
  return playedMatch('poker', setup, [player, ...rivals.map((name) => engine.computers[name])], seed)
}

/** Fewer than one hand in a hundred is. */
function dealtPat() {
  for (let seed = 0; ; seed++) {
    const match = matchAt(['novice'], { mode: 'showdown' }, seed, 1)
    if (rankOf(poker.view(poker.start(match), 0)) >= HandRank.STRAIGHT) return match
  }
}

const priceOf = (view) => callCost(view, view.seat)
const rankOf = (view) => evaluate(view.hand).rank
const isLast = (view) => view.phase === 'second-round'
const othersOwe = (view) =>
  view.players.some(({ status }, seat) => seat !== view.seat && status === 'in' && callCost(view, seat) > 0)
const atLeast = (rank, { hand }, { cards }) =>
  sum(drawOdds(hand, cards).ways.slice(rank)) / drawOdds(hand, cards).total
const barsOf = ({ hint, judgement }) => (hint ?? judgement).choices.bars
const raises =
  (holds) =>
  (at, ...figures) =>
    at.best.kind === 'raise' && holds(at.view, ...figures)
const holds = (at, value) => value.rank === rankOf(at.view)

/** The price and the pot that were last quoted. */
let odds
const paying =
  (kind, hasOdds, more = () => true) =>
  ({ view, best }) =>
    best.kind === kind && readTable(view).chance >= odds.price / odds.pot === hasOdds && more(view)

testClaims({
  engine,
  words: pokerWords(en).coach,
  effort: 0.1,
  seats: [0],
  matches: [
    ...TABLES.map(([rivals, options], seed) => matchAt(rivals, options, seed, everydayOr(5, 100))),
    dealtPat(),
  ],
  rare: ['paying.may-be-raised', 'holdingBack.noCallers', 'onlyWager'],
  labels: ['drawName', 'likely', 'kinds', 'worths', 'solvedShare'],
  share: everydayOr(0.5, 1),
  claims: {
    'drawNudge.pat': (at, value) =>
      holds(at, value) && at.best.cards.length === 0 && value.rank >= HandRank.STRAIGHT,
    'drawNudge.story': (at, value) => holds(at, value) && at.best.cards.length === 0,
    'drawNudge.chase': (at, value) =>
      holds(at, value) && at.best.cards.length === 1 && atLeast(HandRank.STRAIGHT, at.view, at.best) > 0,
    'drawNudge.build': (at, value) =>
      holds(at, value) && value.rank > HandRank.HIGH_CARD && at.best.cards.length > 0,
    'drawNudge.high': (at, value) => holds(at, value) && value.rank === HandRank.HIGH_CARD,
    drawReason({ view, best }, count, aim, ways, total) {
      const exact = drawOdds(view.hand, best.cards)
      return (
        count === best.cards.length &&
        Math.abs(exact.ways[aim] / exact.total - ways / total) <= 0.005 &&
        ways > 0
      )
    },
    patReason: ({ best }) => best.cards.length === 0,
    snowReason: ({ view, best }) =>
      best.cards.length === 0 && rankOf(view) < HandRank.STRAIGHT && view.options.mode === 'limit',
    looksStronger: ({ view, best, played, judgement }) =>
      view.options.mode === 'limit' &&
      best.cards.length < (judgement?.grade === 'best' || !played ? 4 : played.cards.length),
    drawAnswer: ({ view, best }, kept, thrown) =>
      thrown === best.cards && kept.join() === without(view.hand, thrown).join(),
    betterDraw: ({ view, best }, kept) => kept.join() === without(view.hand, best.cards).join(),
    reachesMore: ({ view, best, played }, rank, chance, other, isYours) =>
      chance === atLeast(rank, view, best) &&
      chance >= other + 0.01 &&
      (!isYours || other === atLeast(rank, view, played)),
    winsMore: (_, chance, other) => chance >= other + 0.01 && chance <= 1,
    priceNudge: (at, value, price) => holds(at, value) && price === priceOf(at.view),
    betNudge: (at, value) => holds(at, value) && (priceOf(at.view) === 0 || at.best.kind === 'raise'),
    potOdds({ view }, price, pot) {
      odds = { price, pot }
      return price === priceOf(view) && pot <= price + sum(view.players.map(({ paid }) => paid))
    },
    'outlook.now': ({ view }, chance) => isLast(view) && chance === readTable(view).chance,
    'outlook.atTheEnd': ({ view }, chance) => !isLast(view) && chance === readTable(view).chance,
    'paying.priced-in': paying('call', true),
    'paying.bluff-catcher': paying('call', true, isLast),
    'paying.others-to-pay': paying('call', false, othersOwe),
    'paying.more-to-win': paying('call', false, (view) => !isLast(view)),
    'paying.priced-out': paying('fold', false),
    'paying.more-to-pay': paying('fold', true, (view) => !isLast(view)),
    'paying.may-be-raised': paying('fold', true, othersOwe),
    'raising.value': raises((_, ahead) => ahead > 0.5),
    'raising.bluff': raises((view, ahead, folds) => isLast(view) && ahead < 0.2 && folds >= 0.1),
    'raising.semi-bluff': raises((view, ahead, folds) => !isLast(view) && ahead < 0.2 && folds >= 0.1),
    'raising.pressure': raises((_, ahead, folds) => ahead >= 0.2 && folds >= 0.1),
    'raising.crowd': raises((view) => readTable(view).chance > 1 / count(view) && count(view) > 2),
    'raising.drives-out': raises((_, now, after) => after >= now + 0.03),
    'holdingBack.behind': ({ best }, ahead) => best.kind !== 'raise' && ahead <= 0.5,
    'holdingBack.noCallers': ({ best }) => best.kind !== 'raise',
    'holdingBack.trap'({ state, best }) {
      const next = structuredClone(state)
      poker.play(next, best)
      return best.kind === 'call' && next.result === null
    },
    worthMore: (at, lead) => lead > 0 && barsOf(at).length > 1,
    aboutEqual: (at) =>
      Math.abs(barsOf(at)[0].value - barsOf(at)[1].value) <
      0.2 * (8 + sum(at.view.players.map(({ paid }) => paid))),
    onlyWager: ({ view }) => poker.legal(view).length === 1,
    asSolved: (at) => barsOf(at)[0].value <= barsOf(at)[1].value,
    exploit: (at) =>
      barsOf(at).every(({ value }) => value <= barsOf(at)[0].value) &&
      Number(/\d+/.exec(barsOf(at)[0].note)) <= 10,
    notCounted: ({ judgement }) => judgement.forgiven > judgement.noise,
    wagerAnswer: ({ best }, { wager }) => best.kind === wager,
    betterWager: ({ best, played }, { wager }) => best.kind === wager && played.kind !== wager,
  },
})

function count(view) {
  return view.players.filter(({ status }) => status === 'in').length
}
