import { expect, test } from 'vitest'
import { PERSON } from '@core/contract/seats'
import { startGame } from '@core/testing/start'
import { snakeDuel } from './rules'
import { DuelRunner } from './runner'

const PAINT_MS = 1000 / 60
const COUNTDOWN_MS = 1500

/** A runner on a simulated display, whose match answers only between paints. Its computers go straight on. */
function atTable(seats, { thinkingMs = 0, ...options } = {}) {
  const state = startGame(snakeDuel, { ...snakeDuel.defaults.options, wrap: true, ...options }, 2, 1)
  state.round.fruit = 0
  const sent = []
  let [now, askedAt, planned] = [0, 0, undefined]
  const position = () => ({
    view: snakeDuel.view(state, 0),
    turn: snakeDuel.turn(state),
    isPlanned: !!planned,
  })
  const runner = new DuelRunner(position(), seats, {
    play: (way) => sent.push(way),
    proceed: () => sent.push(planned),
    onDrop: () => expect.fail('a frame was dropped'),
  })
  function make(way) {
    expect(snakeDuel.check(state, way)).toBeUndefined()
    snakeDuel.play(state, way)
    ;[askedAt, planned] = [now, undefined]
  }
  function answer() {
    sent.splice(0).forEach(make)
    const turn = snakeDuel.turn(state)
    if (turn !== undefined && seats[turn] !== PERSON && now - askedAt >= thinkingMs) {
      if (snakeDuel.pacing.sealsMove(state)) make(state.round.headings[turn])
      else planned = state.round.headings[turn]
    }
    runner.follow(position())
  }
  function run(milliseconds, between = answer) {
    for (let count = Math.round(milliseconds / PAINT_MS); count > 0; count--) {
      runner.paint((now += PAINT_MS))
      between()
    }
  }
  return { runner, state, run }
}

test.each([
  [PERSON, 'expert'],
  ['expert', PERSON],
  [PERSON, PERSON],
])('%s against %s: after the countdown, 14 seconds are 100 steps', (...seats) => {
  const { runner, state, run } = atTable(seats)
  run(1000)
  runner.steer(seats.indexOf(PERSON), state.round.headings[seats.indexOf(PERSON)])
  run(COUNTDOWN_MS)
  expect(state.round.steps).toBe(0)
  run(14_100)
  expect(state.round.steps).toBe(100)
})

test('two computers need no key and no countdown', () => {
  const { state, run } = atTable(['greedy', 'expert'])
  run(14_100)
  expect(state.round.steps).toBe(100)
})

test('a slow computer holds up the snakes, and no frame', () => {
  const { runner, state, run } = atTable([PERSON, 'expert'], { thinkingMs: 490 })
  runner.steer(0, 'L')
  run(COUNTDOWN_MS + 5000)
  expect([runner.clock.frames, state.round.steps]).toEqual([324, 10])
})

test('each snake has its own queue of turns', () => {
  const { runner, state, run } = atTable([PERSON, PERSON])
  for (const [seat, way] of [
    [0, 'U'],
    [1, 'L'],
    [1, 'D'],
    [0, 'R'],
  ])
    runner.steer(seat, way)
  run(COUNTDOWN_MS + 350)
  expect(state.round).toMatchObject({ steps: 2, headings: ['R', 'D'] })
})

test('a key pressed while a turn is on its way follows that turn, and cannot reverse it', () => {
  const { runner, state, run } = atTable([PERSON, PERSON])
  runner.steer(0, 'U')
  run(COUNTDOWN_MS + 200, () => {})
  runner.steer(0, 'D')
  runner.steer(0, 'R')
  run(200)
  expect(state.round).toMatchObject({ steps: 2, headings: ['R', 'R'] })
})

test('a crash is shown for a moment, and the next round then counts down', () => {
  const { runner, state, run } = atTable([PERSON, 'expert'], { wrap: false })
  runner.steer(0, 'D')
  run(COUNTDOWN_MS + 1500)
  expect([state.wins, runner.round.ending.winner]).toEqual([[0, 1], 1])
  runner.steer(0, 'U')
  run(1500)
  expect([runner.phase, runner.round.ending]).toEqual(['countdown', null])
  run(COUNTDOWN_MS)
  expect(state.round.headings).toEqual(['L', 'R'])
  expect(state.round.steps).toBeGreaterThan(0)
})
