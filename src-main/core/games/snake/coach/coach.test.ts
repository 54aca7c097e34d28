import { expect, test } from 'vitest'
import { PERSON } from '@core/contract/seats'
import { newMatch } from '@core/match/match'
import { en } from '@core/testing/english'
import { playOut } from '@core/contract/play-out'
import { Random } from '@core/contract/random'
import { reviewMatch } from '@core/review/review'
import { playedMatch } from '@core/testing/careless'
import { testClaims } from '@core/testing/claims'
import { pathfinder } from '../bots/pathfinder'
import { snakeWords } from '../messages'
import { arenaAfter, hasCrashed } from '../rules/arena'
import { engine } from '../engine'
import { stepsOf } from '../rules/path'
import { snake } from '../rules'
import { drawn, started } from '../testing/arenas'
import { coach } from './coach'
import { findEscape, routesTo } from '../bots/routes'

const context = { t: en, random: new Random(0) }
const hintFor = (picture) => coach.hint(snake.view(drawn(picture), 0), context)
const judge = (picture, move) => coach.judge({ view: snake.view(drawn(picture), 0), move }, context)

/** Left leads into a pocket of two cells, with the fruit in it. */
const POCKET = `
  *.a.....
  dcb.....
  efghij..
  ...mlk..`

test('a hint in the open is the shortest path', () => {
  expect(hintFor('........ cba...*. ........')).toMatchObject({ move: 'R4', answer: 'Go 4 steps right.' })
})

test('a hint goes the long way to a fruit in a trap, and names the fatal ways', () => {
  const hint = hintFor(POCKET)
  expect(hint.nudge).toBe('Do not go up or left: the snake would not survive it.')
  expect(hint.reason).toContain('12 steps away')
  expect(hint.move).toMatch(/^R/)
})

test('with no safe way to the fruit, a hint follows the tail', () => {
  expect(hintFor('*ba..... dc...... efghijkl ..rqponm').reason).toContain('following your tail')
})

test('a pocket is survived only if it lasts until the tail opens it', () => {
  // Six free cells in a corner. The segment beside the last of them leaves in seven steps, or in eight.
  expect(findEscape(drawn('...fg..* ...eh... abcdijkl').arena)).toHaveLength(7)
  expect(findEscape(drawn('...fg..* ...eh..m abcdijkl').arena)).toBe('doomed')
})

test('the review finds the last step at which the snake could have lived', () => {
  expect(judge('........ cba..... .......*', 'R6')).toMatchObject({
    best: '5 steps right, 1 step up',
    grade: 'blunder',
    cost: 21,
  })
  const trapped = judge(POCKET, 'L2')
  expect(trapped).toMatchObject({ bestMove: 'R', noise: 0 })
  expect(trapped.comment).toContain('shut the snake in a pocket of 2 cells. Going right')
})

test('a move made when all was already lost is not blamed', () => {
  expect(judge('*ab..... edc..... fghijk..', 'L')).toBeUndefined()
})

test('hints alone keep a snake alive and fed', () => {
  const state = started({ width: 8, height: 8 })
  for (let moves = 0; moves < 200 && state.arena.length < 30; moves++) {
    snake.play(state, coach.hint(snake.view(state, 0), context).move)
  }
  expect(state.arena).toMatchObject({ length: 30, ending: null })
})

test('the review of a long game is short, and blames no step of a safe one', () => {
  const options = { ...snake.defaults.options, width: 12, height: 12 }
  const moves = playOut(snake, options, [engine.computers.autopilot], 3).moves.flatMap(stepsOf)
  const match = newMatch(
    { game: 'snake', rulesVersion: 1, options, seats: [PERSON], seed: 3 },
    { id: 'long', startedAt: 0 },
  )
  const { decisions, rounds } = reviewMatch(engine, { ...match, moves, cursor: moves.length }, en)
  expect(moves.length).toBeGreaterThan(1000)
  expect(decisions.filter(({ routine }) => !routine).length).toBeLessThan(moves.length / 5)
  expect(rounds).toMatchObject([{ start: 143, skill: 0, luck: 0, end: 143 }])
})

/** Grows by the pathfinder, and then wanders, seldom straight into something. */
function wanderer(view, random) {
  const ways = random.shuffle(snake.legal(view))
  const careful = random.below(30) > 0 && ways.find((way) => !hasCrashed(arenaAfter(view.arena, [way])))
  return view.arena.length < 16 ? pathfinder(view, random) : careful || ways[0]
}

const isSafe = (arena, steps) => Array.isArray(findEscape(arenaAfter(arena, steps)))
const isDoomed = (arena, steps) => findEscape(arenaAfter(arena, steps)) === 'doomed'
const savedBy = ({ view, best }, way) => stepsOf(best).at(-1) === way && isSafe(view.arena, stepsOf(best))
const fatalPart = ({ view, best, played }) =>
  arenaAfter(view.arena, stepsOf(played).slice(0, stepsOf(best).length))

testClaims({
  engine,
  words: snakeWords(en).coach,
  matches: Array.from({ length: 12 }, (_, seed) => {
    const options = { ...snake.defaults.options, width: 8, height: 8, bonus: true }
    return playedMatch('snake', { options, seats: [PERSON] }, [wanderer], seed, 150)
  }),
  labels: ['route', 'go', 'goOn'],
  rare: ['tight', 'unclear'],
  claims: {
    nudgeOpen: ({ view }) => snake.legal(view).every((way) => !isDoomed(view.arena, [way])),
    nudgeFatal: ({ view }, ways) => ways.every((way) => isDoomed(view.arena, [way])),
    nudgeTrapped: ({ view }) => !isSafe(view.arena, []),
    trapped: ({ view }) => !isSafe(view.arena, []),
    toFruit: ({ view: { arena }, best }, length) =>
      stepsOf(best).length === length &&
      arenaAfter(arena, stepsOf(best)).length > arena.length &&
      isSafe(arena, stepsOf(best)),
    toBonus: ({ view: { arena }, best }, length) =>
      arena.steps + length <= arena.bonus.until && isSafe(arena, stepsOf(best)),
    toTail: ({ view: { arena } }) => routesTo(arena, arena.fruit).every((route) => !isSafe(arena, route)),
    safe: ({ view, played }) => isSafe(view.arena, stepsOf(played)),
    avoided: ({ view: { arena }, played }, way) =>
      stepsOf(played).some((_, at, steps) => {
        const astray = [...steps.slice(0, at), way]
        return isDoomed(arena, astray) && !hasCrashed(arenaAfter(arena, astray))
      }),
    crashed: (at, way) => savedBy(at, way) && hasCrashed(fatalPart(at)),
    shutIn: (at, way) => savedBy(at, way) && isDoomed(fatalPart(at), []),
    tight: (at, way) => savedBy(at, way) && findEscape(fatalPart(at)) === 'unknown',
    unclear: ({ view }) => findEscape(view.arena) === 'unknown',
  },
})
