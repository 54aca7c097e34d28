import fc from 'fast-check'
import { expect, test } from 'vitest'
import { sum } from '@core/contract/arithmetic'
import { newDeal } from '@core/contract/game'
import { Random } from '@core/contract/random'
import { SPECTATOR } from '@core/contract/seats'
import { describeConformance } from '@core/testing/conformance'
import { expectPinned } from '@core/testing/pinned'
import { allCards, without } from '../../cards/card'
import { writeCards } from '../../cards/card-text'
import { engine } from '../engine'
import { randomPlayer, randomSetup } from '../testing/tables'
import { holdem } from '.'
import { potSize } from './betting'
import pinned from './match.pinned.json'
import { ASIDES } from './types'

function checkInvariants(state) {
  const held = sum(state.players.map(({ chips }) => chips)) + (state.result ? 0 : potSize(state))
  if (held !== sum(state.players.map(({ bought }) => bought))) expect.fail('chips were made or lost')
  if (state.players.some(({ chips }) => chips < 0 || !Number.isInteger(chips)))
    expect.fail('a stack is unsound')
  const cards = [...state.hands.flat(), ...state.runout]
  if (new Set(cards).size !== cards.length) expect.fail('a card was dealt twice')
}

function disguise(state, seat, random) {
  const isKnown = (at) => at === seat || state.shown.some((hand) => hand.seat === at)
  const deck = random.shuffle(
    without(allCards(), [...state.board, ...state.hands.filter((_, at) => isKnown(at)).flat()]),
  )
  state.hands = state.hands.map((hand, at) => (isKnown(at) ? hand : deck.splice(0, hand.length)))
  state.runout = [...state.board, ...deck].slice(0, 5)
}

describeConformance({
  engine,
  randomSetup,
  randomPlayer,
  wildMove: (_, random) =>
    random.pick([
      { kind: random.pick(['fold', 'call', 'next']) },
      { kind: 'raise', to: random.below(60) },
      { kind: random.pick(ASIDES), seat: random.below(10) },
    ]),
  checkInvariants,
  disguise,
  listsSome: true,
  runs: 20,
})

/** Random tables and stacks, with comings and goings. `visit` sees each move after it is made. */
function forMatches(numRuns, begin) {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = new Random(seed)
      const deal = newDeal(holdem, randomSetup(random), seed)
      const state = holdem.start(deal)
      const { visit, end } = begin(state, deal)
      const moves = []
      while (holdem.turn(state) !== undefined) {
        if (moves.push(randomPlayer(state, random)) > 20_000) expect.fail('the match does not end')
        const events = holdem.play(state, moves.at(-1))
        visit?.(events)
      }
      end?.(moves)
    }),
    { seed: 1, numRuns },
  )
}

test('chips are conserved at every move, and every match ends', () => {
  forMatches(300, (state) => ({ visit: () => checkInvariants(state) }))
})

test('nobody misses the big blind or posts it twice running, and nobody comes in for nothing', () => {
  const seen = { deadSmall: 0, deadButton: 0, posts: 0 }
  forMatches(300, (state) => {
    let before = structuredClone(state)
    return {
      visit(events) {
        if (!events.some(({ kind }) => kind === 'deal')) return
        const { players, button } = state
        const [[small, big], [, lastBig]] = [state.blindSeats, before.blindSeats]
        const isIn = (seat) => players[seat].status !== 'out'
        expect(big !== lastBig && isIn(big) && button !== big).toBe(true)
        for (let seat = lastBig; (seat = (seat + 1) % players.length) !== big;)
          expect(players[seat].presence === 'playing' && players[seat].chips + players[seat].paid > 0).toBe(
            false,
          )
        const newcomers = [...players.keys()].filter(
          (seat) => isIn(seat) && before.players[seat].status === 'out',
        )
        const stayers = players.filter((_, seat) => isIn(seat)).length - newcomers.length
        for (const { blind, began, ante } of stayers > 1 ? newcomers.map((seat) => players[seat]) : [])
          expect(blind).toBe(Math.min(state.bigBlind, began - ante))
        seen.deadSmall += Number(!isIn(small))
        seen.deadButton += Number(!isIn(button))
        seen.posts += newcomers.filter((seat) => seat !== big).length
        before = structuredClone(state)
      },
    }
  })
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(20)
})

test('no view, event or export shows a folded or mucked hand, and every export reads back', () => {
  let hidden = 0
  forMatches(100, (state, deal) => {
    const hands = []
    const cardsIn = (data) =>
      typeof data !== 'object' || !data
        ? []
        : Object.entries(data).flatMap(([key, value]) =>
            ['cards', 'hand', 'board'].includes(key) ? value : cardsIn(value),
          )
    const secrets = (seat) =>
      state.hands.filter((_, at) => at !== seat && !state.shown.some((hand) => hand.seat === at)).flat()
    return {
      visit(events) {
        expect(without(secrets(SPECTATOR), cardsIn([events, holdem.view(state, SPECTATOR)]))).toEqual(
          secrets(SPECTATOR),
        )
        if (!state.result) return
        for (const { seat } of state.shown) expect(state.players[seat].status).toBe('in')
        const stacks = state.players.flatMap(({ status, began }, seat) =>
          status === 'out' ? [] : [[`${seat}`, began + state.result.net[seat]]],
        )
        hands[state.handNumber - 1] = { secrets: writeCards(secrets(0)), stacks: Object.fromEntries(stacks) }
      },
      end(moves) {
        const text = engine.handHistories.write(deal, moves, 0, [...'012345678'])
        const [tables, read] = [text.split(/^\[\d+\]$/m).slice(1), engine.handHistories.read(text)]
        expect(read).toHaveLength(hands.length)
        hands.forEach(({ secrets, stacks }, at) => {
          const hand = read[at]()
          expect(Object.fromEntries(hand.names.map((name, seat) => [name, hand.stacks[seat]]))).toEqual(
            stacks,
          )
          expect(secrets.filter((card) => tables[at].includes(card))).toEqual([])
          hidden += secrets.length
        })
      },
    }
  })
  expect(hidden).toBeGreaterThan(1000)
})

test('a seat that is added late changes nothing that came before', () => {
  forMatches(40, (state, deal) => ({
    end(moves) {
      const options = holdem.pacing.openSeats.withLateSeat(deal.options)
      if (!options || deal.seats.length === 9 || !deal.seats.includes('guest')) return
      const again = holdem.start({ ...deal, options, seats: [...deal.seats, 'guest'] })
      for (const move of moves) holdem.play(again, move)
      expect([again.players.slice(0, -1), again.hands.slice(0, -1)]).toEqual([state.players, state.hands])
    },
  }))
})

test('a recorded match replays for ever', () => expectPinned(holdem, pinned))
