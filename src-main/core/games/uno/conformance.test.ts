import { expect, test } from 'vitest'
import { describeConformance } from '@core/testing/conformance'
import { expectPinned, type PinnedMatch } from '@core/testing/pinned'
import { COLOURS, DECK, FACES } from './rules/cards'
import { engine } from './engine'
import { movesBesidePlays } from './rules/legal'
import pinned from './rules/match.pinned.json'
import { recall } from './rules/recollection'
import { distinctPlays } from './rules/plays'
import { uno } from './rules'
import { randomOptions } from './testing/positions'
import type { Uno, UnoMove } from './rules/types'

const OTHER_MOVES: UnoMove[] = [
  { kind: 'draw' },
  { kind: 'keep' },
  { kind: 'challenge' },
  { kind: 'deal' },
  { kind: 'jump' },
  { kind: 'catch' },
  { kind: 'wait' },
  ...[-1, 0, 1, 2, 9, 10].map((seat): UnoMove => ({ kind: 'swap', seat })),
  ...COLOURS.map((colour): UnoMove => ({ kind: 'name', colour })),
]
const sorted = (cards: readonly number[]) => cards.toSorted((a, b) => a - b)

describeConformance<Uno>({
  engine,
  runs: 40,

  randomSetup(random) {
    const length = random.below(5) === 0 ? 4 : 2 + random.below(9)
    return {
      options: randomOptions(random, length),
      seats: Array.from({ length }, () => random.pick(uno.computers)),
    }
  },

  randomPlayer(view, random) {
    const plays = distinctPlays(view)
    const others = movesBesidePlays(view)
    if (plays.length === 0 || (others.length > 0 && random.below(8) === 0)) return random.pick(others)
    return { ...random.pick(plays), call: random.below(5) > 0 }
  },

  wildMove(state, random) {
    if (random.below(3) === 0) return random.pick(OTHER_MOVES)
    const from = random.below(4) === 0 ? FACES : [...state.hands[state.mover], FACES[0]]
    const cards = Array.from({ length: random.pick([0, 1, 1, 1, 2, 3]) }, () => random.pick(from))
    return { kind: 'play', cards, colour: random.below(5), call: random.below(2) === 0 }
  },

  checkInvariants(state) {
    expect(sorted([...state.hands.flat(), ...state.pile, ...state.discards]).join()).toBe(DECK.join())
    expect(state.counts).toEqual(state.hands.map((hand) => hand.length))
    expect(state.top).toBe(state.discards.at(-1))
    const { discards, clues } = recall(state)
    expect(discards).toEqual(state.discards)
    expect(clues.map((held) => held.length)).toEqual(state.counts)
    if (state.phase !== 'over' && state.phase !== 'between')
      expect(state.counts[state.mover]).toBeGreaterThan(0)
  },

  disguise(state, seat, random) {
    // The hands left over at a game's end are laid out for all to count.
    const isCounted = state.phase === 'between' || state.phase === 'over'
    const hidden = [state.pile, ...state.hands.filter((_, holder) => holder !== seat && !isCounted)]
    const pool = random.shuffle(hidden.flat())
    for (const cards of hidden) cards.splice(0, cards.length, ...pool.splice(0, cards.length))
    state.given = state.given.filter(({ giver }) => giver === seat)
    if (state.shown?.to !== seat) state.shown = null
    state.bluffed = !state.bluffed
    state.prize = random.below(100)
    state.seed++
  },
})

test('recorded matches still replay', () => {
  for (const match of pinned) expectPinned(uno, match as PinnedMatch<Uno>)
})
