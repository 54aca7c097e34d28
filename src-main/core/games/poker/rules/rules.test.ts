import { expect, test } from 'vitest'
import { describeConformance } from '@core/testing/conformance'
import { expectPinned } from '@core/testing/pinned'
import { callCost } from '../betting/round'
import { raiseRefusal } from './betting'
import { allCards } from '../cards/card'
import { engine } from '../engine'
import pinned from './match.pinned.json'
import { poker } from '.'
import { startingChips } from './stakes'
import { WAGERS } from '../betting/types'
import { BLIND_PACES, MODES } from './types'

describeConformance({
  engine,
  runs: 80,
  randomSetup: (random) => ({
    options: {
      mode: random.pick([...MODES, 'limit']),
      hands: 1 + random.below(12),
      knockout: random.below(3) > 0,
      stack: random.pick([10, 35, 200]),
      blinds: random.pick(BLIND_PACES.slice(1)),
    },
    seats: Array.from({ length: 2 + random.below(5) }, () => random.pick(poker.computers)),
  }),
  randomPlayer(view, random) {
    if (view.phase === 'result') return { kind: 'next' }
    if (view.phase === 'draw')
      return { kind: 'draw', cards: random.shuffle(view.hand).slice(1 + random.below(5)) }
    const kind = random.pick(WAGERS)
    const refused = kind === 'raise' ? raiseRefusal(view, view.seat) : callCost(view, view.seat) === 0
    return { kind: refused ? 'call' : kind }
  },
  wildMove(state, random) {
    const nearby = [...poker.view(state, state.turn).hand, random.below(52)]
    const cards = Array.from({ length: random.below(6) }, () => random.pick(nearby))
    return random.pick([...WAGERS.map((kind) => ({ kind })), { kind: 'next' }, { kind: 'draw', cards }])
  },
  checkInvariants({ table, players, options }) {
    expect([table.deck, table.hands, table.discards].flat(2).sort((a, b) => a - b)).toEqual(allCards())
    expect(players.reduce((sum, { chips, paid }) => sum + chips + paid, 0)).toBe(
      players.length * startingChips(options),
    )
    if (options.mode === 'limit')
      expect(players.every(({ chips }) => Number.isInteger(chips) && chips >= 0)).toBe(true)
  },
  disguise(state, seat, random) {
    const { table, dealtIn, result } = state
    const isHidden = (_, player) =>
      dealtIn[player] !== seat && !result?.shown.some((shown) => shown.seat === dealtIn[player])
    const piles = [table.deck, ...table.hands.filter(isHidden), ...table.discards]
    const hidden = random.shuffle(piles.flat())
    for (const pile of piles) pile.splice(0, pile.length, ...hidden.splice(0, pile.length))
    state.dealt = state.dealt.map((hand, player) => (dealtIn[player] === seat ? hand : table.hands[player]))
    state.seed++
    table.seed++
  },
})

test('a recorded match replays', () => expectPinned(poker, pinned))
