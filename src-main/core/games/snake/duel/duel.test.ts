import { describe, expect, test } from 'vitest'
import { playOut } from '@core/contract/play-out'
import { Random } from '@core/contract/random'
import { describeConformance } from '@core/testing/conformance'
import { en } from '@core/testing/english'
import { expectPinned } from '@core/testing/pinned'
import { startGame } from '@core/testing/start'
import { DIRECTIONS, directionsAlong } from '../rules/grid'
import { territoryOf } from './bots/territory'
import { engine } from './engine'
import pinned from './match.pinned.json'
import { isBlocked, roundAfter, waysOf } from './round'
import { snakeDuel } from './rules'

const { computers, coach, tutor } = engine
const started = (options = {}, seed = 1) =>
  startGame(snakeDuel, { ...snakeDuel.defaults.options, ...options }, 2, seed)

/** `*` is the fruit. The first snake runs from its head `a` through `b`, `c`…, and the second from `A`. */
function drawn(picture, more = {}) {
  const rows = picture.trim().split(/\s+/)
  const [cells, grid] = [rows.join(''), { width: rows[0].length, height: rows.length, wrap: false }]
  const bodies = ['abcdefghijkl', 'ABCDEFGHIJKL'].map((letters) =>
    [...letters].map((letter) => cells.indexOf(letter)).filter((cell) => cell >= 0),
  )
  const headings = bodies.map(([head, neck]) => directionsAlong(grid, [neck, head])[0])
  return { ...grid, bodies, headings, fruit: cells.indexOf('*'), steps: 1, ending: null, ...more }
}

describeConformance({
  engine,
  randomSetup: (random) => ({
    options: {
      ...snakeDuel.defaults.options,
      width: 8 + random.below(3),
      height: 8,
      wrap: random.below(2) === 0,
      rounds: 1 + random.below(3),
    },
    seats: random.shuffle(['greedy', random.pick(snakeDuel.computers)]),
  }),
  randomPlayer({ round, seat }, random) {
    const open = waysOf(round, seat).filter((way) => !isBlocked(round, seat, way))
    return random.pick(open.length > 0 && random.below(30) > 0 ? open : waysOf(round, seat))
  },
  wildMove: (_, random) => random.pick(DIRECTIONS),
  checkInvariants({ round, wins, options }) {
    const cells = round.bodies.flat()
    expect(new Set(cells).size).toBe(cells.length)
    expect(cells).not.toContain(round.fruit)
    for (const body of round.bodies) expect(directionsAlong(round, body)).toHaveLength(body.length - 1)
    expect(Math.max(...wins)).toBeLessThanOrEqual(options.rounds)
  },
  disguise(state, _seat, random) {
    state.seed = random.below(1e9)
    if (state.sealed) state.sealed = random.pick(waysOf(state.round, 1))
  },
})

test('a recorded match replays', () => expectPinned(snakeDuel, pinned))

test.each([
  ['heads meet, and the shorter dies', 'cba.AB.. *.......', 'RL', 0, [null, 'head']],
  ['heads meet, and equals both die', 'cba.ABC. *.......', 'RL', null, ['head', 'head']],
  ['a fruit that they meet on helps neither', 'cba*ABC. ........', 'RL', null, ['head', 'head']],
  ['swapping cells is meeting', '.baABC.. *.......', 'RL', 1, ['head', null]],
  ['equals that swap cells both die', 'cbaABC.. *.......', 'RL', null, ['head', 'head']],
  ['a head that has turned away leaves a neck', 'cbaAB... *.......', 'RD', 1, ['rival', null]],
  ['a tail stays put on the step that eats', 'ba...... .CBA*...', 'DR', 1, ['rival', null]],
  ['two crashes are a draw', 'cba..ABC *.......', 'UU', null, ['wall', 'wall']],
  ['a snake can bite itself', 'ade..AB. bc.....*', 'RL', 1, ['body', null]],
])('%s', (_, picture, ways, winner, crashes) => {
  expect(roundAfter(drawn(picture), [...ways]).ending).toEqual({ winner, crashes })
})

test('a head may enter the cell that either tail is leaving', () => {
  expect(roundAfter(drawn('ba...... .CBA...*'), ['D', 'R'])).toMatchObject({
    ending: null,
    bodies: [
      [9, 1],
      [12, 11, 10],
    ],
  })
  expect(roundAfter(drawn('ad...AB. bc.....*'), ['R', 'L']).ending).toBeNull()
})

test('when the steps run out, the longer snake wins', () => {
  expect(roundAfter(drawn('ba...... *CBA....', { steps: 999 }), ['R', 'R']).ending.winner).toBe(1)
})

describe('a match', () => {
  /** The second seat steers at the wall, or both go straight on into theirs. */
  function playRound(state, second) {
    for (;;) {
      snakeDuel.play(state, second)
      const ended = snakeDuel.play(state, 'L').find(({ kind }) => kind === 'round')
      if (ended) return ended.winner
    }
  }

  test('goes to the first with three rounds, and a drawn one counts for neither', () => {
    const state = started()
    expect([...'URRRU'].map((way) => playRound(state, way))).toEqual([0, null, null, null, 0])
    expect(snakeDuel.outcome(state)).toBeUndefined()
    expect(snakeDuel.view(state, 0).previous.ending.crashes).toEqual([null, 'wall'])
    playRound(state, 'U')
    expect(snakeDuel.outcome(state)).toEqual({ results: ['win', 'loss'], scores: [3, 0] })
  })

  test('of one round can be drawn', () => {
    const state = started({ rounds: 1 })
    playRound(state, 'R')
    expect(snakeDuel.outcome(state).results).toEqual(['draw', 'draw'])
  })

  test('shows the seat that moves second the same as before the first had moved', () => {
    const state = started()
    const before = snakeDuel.view(state, 0)
    expect([
      snakeDuel.pacing.sealsMove(state),
      snakeDuel.play(state, 'U'),
      snakeDuel.pacing.sealsMove(state),
    ]).toEqual([true, [], false])
    expect(snakeDuel.view(state, 0)).toEqual(before)
  })
})

test.each([
  [8, 8],
  [9, 11],
  [24, 18],
])('at %i × %i both start with the same room', (width, height) => {
  const [one, other] = territoryOf(started({ width, height }).round).room
  expect(one).toBe(other)
})

describe('with the fruit in a pocket', () => {
  const view = { seat: 0, round: drawn('*.a..... dcb..... efghij.. ...lk... ........ ....ABC.') }
  const context = { t: en }

  test('greedy goes in, and expert and the coach keep out', () => {
    expect([computers.greedy, computers.expert].map((bot) => bot(view, new Random(1)))).toEqual(['L', 'R'])
    expect(coach.hint(view, context)).toMatchObject({ move: 'R', reason: expect.stringContaining('left') })
  })

  test('the review blames that step and no safe one, and a plain crash makes no card', () => {
    const judge = (move) => coach.judge({ view, move }, context)
    expect(judge('L')).toMatchObject({ bestMove: 'R', comment: expect.stringContaining('no way out') })
    expect([...'LUR'].map((move) => judge(move).cost > 0)).toEqual([true, true, false])
    expect([...'LU'].map((move) => tutor.themeOf(view, move))).toEqual(['dead-end', undefined])
  })
})

test('the coach warns the shorter snake off a cell that both heads can reach', () => {
  const view = { seat: 0, round: drawn('........ ........ .ba*ABC. ........ ........') }
  expect(coach.judge({ view, move: 'R' }, { t: en }).comment).toContain('meet your head')
})

test('expert beats greedy from either seat', () => {
  const options = { ...snakeDuel.defaults.options, width: 12, height: 10 }
  for (const seat of [0, 1]) {
    const { state } = playOut(
      snakeDuel,
      options,
      [computers.greedy, computers.greedy].with(seat, computers.expert),
      5,
    )
    expect(snakeDuel.outcome(state).results[seat]).toBe('win')
  }
})

test('expert goes on eating once it is ahead, and plays for time only at the very end', () => {
  const stepsToEat = (steps) => {
    let round = drawn(
      '........... .dcba...... ........... ........... .......*... ........... ........... ........... ........... .BA........ .C.........',
      { steps },
    )
    const clockwise = { U: 'R', R: 'D', D: 'L', L: 'U' }
    while (round.fruit !== null && !round.ending)
      round = roundAfter(round, [
        computers.expert({ round, seat: 0 }, new Random(1)),
        clockwise[round.headings[1]],
      ])
    return round.fruit === null ? round.steps - steps : Infinity
  }
  expect(stepsToEat(500)).toBeLessThan(12)
  expect(stepsToEat(980)).toBe(Infinity)
})

test.each([1, 2, 3])('expert outgrows a snake that only goes round in circles, on deal %i', (seed) => {
  const clockwise = { U: 'R', R: 'D', D: 'L', L: 'U' }
  const random = new Random(seed)
  let { round } = started({}, seed)
  while (round.fruit !== null && !round.ending)
    round = roundAfter(round, [clockwise[round.headings[0]], computers.expert({ round, seat: 1 }, random)])
  expect(round.bodies.map((body) => body.length)).toEqual([3, 4])
})
