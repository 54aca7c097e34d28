/** Holds each of the coach's reasons against its move, and its grades against plain cases. */
import { expect, test } from 'vitest'
import { isFault, isMistake } from '@core/contract/grades'
import { Random } from '@core/contract/random'
import { playedMatch, randomPlayer } from '@core/testing/careless'
import { everydayOr, testClaims } from '@core/testing/claims'
import { en } from '@core/testing/english'
import { callCost } from '../../betting/round'
import { chanceNeeded } from '../bots/book'
import { engine } from '../engine'
import { holdemWords } from '../messages'
import { topShare } from '../odds/starting-hands'
import { holdem } from '../rules'
import { potSize } from '../rules/betting'
import { act, dealt } from '../testing/tables'

const { novice, steady } = engine.computers
const player = (view, random) => (random.below(4) === 0 ? randomPlayer(holdem) : novice)(view, random)
const priceOf = (view) => callCost(view, view.seat)
const isUnraised = ({ actions }) => actions.every(({ wager }) => wager !== 'raise')
const opens = ({ view, best }, { share }) => best.kind === 'raise' && topShare(view.hand) <= share
/** The chance that was last quoted. */
let chance

testClaims({
  engine,
  words: holdemWords(en).coach,
  effort: 0.05,
  matches: [
    [2, 1000],
    [3, 100],
    [6, 1000],
  ].map(([count, stack], seed) => {
    const options = {
      ...holdem.defaults.options,
      mode: 'cash',
      fresh: true,
      stack,
      hands: everydayOr(8, 200),
    }
    const computers = [player, steady, player, novice, steady, player].slice(0, count)
    return playedMatch('holdem', { options, seats: computers.map(() => 'novice') }, computers, seed)
  }),
  labels: ['odds', 'yourChance', 'needed'],
  share: everydayOr(0.8, 1),
  claims: {
    'nudges.opening': ({ view }) => isUnraised(view),
    'nudges.price': ({ view }, price, pot) => price > 0 && price === priceOf(view) && pot === potSize(view),
    'nudges.free': ({ view }) => priceOf(view) === 0,
    start: ({ view }, top) => top === topShare(view.hand),
    chance: (_, quoted) => (chance = quoted) >= 0 && quoted <= 1 + 1e-9,
    'motives.open': opens,
    'motives.push': (at, figures) => opens(at, figures) && at.view.options.stack <= 120,
    'motives.cheap': ({ view, best }) => best.kind === 'call' && priceOf(view) <= view.bigBlind,
    'motives.weak-start': ({ view, best }, { share }) => best.kind === 'fold' && topShare(view.hand) > share,
    'motives.value': ({ view, best }) =>
      best.kind === 'raise' && chance > 1.1 / view.players.filter(({ status }) => status === 'in').length,
    'motives.check': ({ view, best }) => best.kind === 'call' && priceOf(view) === 0,
    'motives.price': ({ view, best }, { needed }) =>
      best.kind === 'call' && needed === chanceNeeded(view) && chance >= needed,
    'motives.thin': ({ view, best }, { needed }) =>
      best.kind === 'fold' && chance >= needed && view.phase !== 'river',
    'motives.too-dear': ({ best }, { needed }) => best.kind === 'fold' && chance < needed,
    otherSize: ({ best, played }) =>
      best.kind === 'raise' && played.kind === 'raise' && best.to !== played.to,
  },
})

function judge(hand, script, move) {
  const state = dealt([1000, 1000], { hands: ['5c5d', hand], board: 'AsKs9s4h2d' })
  if (script) act(state, script)
  return engine.coach.judge({ view: holdem.view(state, 1), move }, { t: en, random: new Random(1) })
}
const TO_THE_RIVER = 'c c 20 c 60 c 180'

test.each([
  ['folding aces', 'AcAd', '', { kind: 'fold' }],
  ['going all in with 7 2', '7c2h', '', { kind: 'raise', to: 1000 }],
  ['calling an all-in with 7 2', '7c2h', 'c 1000', { kind: 'call' }],
  ['folding the best flush', 'QsJs', TO_THE_RIVER, { kind: 'fold' }],
  ['calling three bets with nothing', '7c6h', TO_THE_RIVER, { kind: 'call' }],
])('%s is a mistake', (_, ...decision) => expect(isMistake(judge(...decision))).toBe(true))

test.each([
  ['raising aces by a little less than the book', 'AcAd', '', { kind: 'raise', to: 22 }],
  ['folding 7 2', '7c2h', '', { kind: 'fold' }],
  ['giving up on the river with nothing', '7c6h', TO_THE_RIVER, { kind: 'fold' }],
])('%s is no fault', (_, ...decision) => expect(isFault(judge(...decision))).toBe(false))
