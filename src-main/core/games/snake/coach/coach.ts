/** The unit is the fruit. A snake that lives can fill the board, so a fatal move costs all that is still uneaten. */
import type { Coach, Hint, Judgement } from '@core/contract/coach'
import { gradeMove, type GradeLimits } from '@core/contract/grades'
import { snakeWords } from '../messages'
import { floorCount, type Direction } from '../rules/grid'
import { pathOf, runsOf, stepsOf, type Path } from '../rules/path'
import { advance, arenaAfter, copyArena, hasCrashed, type Arena } from '../rules/arena'
import type { Snake } from '../rules'
import { findEscape, legalSteps, roomOf, safeRouteToBonus, safeRouteToFruit, upToFruit } from '../bots/routes'

type Words = ReturnType<typeof snakeWords>['coach']

const RUNS_SPELT_OUT = 4
const LIMITS: GradeLimits = { inaccuracy: 0, mistake: 0, blunder: 0 }
/** For the ways that were not taken, of which a long game has tens of thousands. */
const GLANCE = 30

const fruitInAll = (arena: Arena): number => floorCount(arena) - 1
const fruitToCome = (arena: Arena): number => floorCount(arena) - arena.length

function advise(arena: Arena, words: Words): Omit<Hint, 'answer' | 'move'> & { route: Direction[] } {
  const ways = legalSteps(arena)
  const fatal = ways.filter((direction) => findEscape(arenaAfter(arena, [direction])) === 'doomed')
  const nudge = fatal.length > 0 ? words.nudgeFatal(fatal) : words.nudgeOpen
  const toBonus = safeRouteToBonus(arena)
  if (toBonus) return { nudge, reason: words.toBonus(toBonus.length), route: upToFruit(arena, toBonus) }
  const toFruit = safeRouteToFruit(arena)
  if (toFruit) return { nudge, reason: words.toFruit(toFruit.length), route: toFruit }
  const escape = findEscape(arena)
  if (Array.isArray(escape))
    return { nudge, reason: words.toTail(escape.length), route: upToFruit(arena, escape) }

  const roomAfter = (direction: Direction): number => {
    const next = arenaAfter(arena, [direction])
    return hasCrashed(next) ? -1 : roomOf(next)
  }
  const [roomiest] = ways.sort((one, other) => roomAfter(other) - roomAfter(one))
  return { nudge: words.nudgeTrapped, reason: words.trapped(roomOf(arena)), route: [roomiest] }
}

/** Along some steps: what a random way would have cost at each, and the latest trap that was passed by. */
function dangersAlong(start: Arena, steps: readonly Direction[]): { stake: number; trap?: Direction } {
  const arena = copyArena(start)
  let stake = 0
  let trap: Direction | undefined
  for (const step of steps) {
    const ways = legalSteps(arena)
    for (const way of ways.filter((each) => each !== step)) {
      const next = arenaAfter(arena, [way])
      if (findEscape(next, GLANCE) !== 'doomed') continue
      stake += fruitToCome(arena) / ways.length
      if (!hasCrashed(next)) trap = way
    }
    advance(arena, step)
  }
  return { stake, trap }
}

/** The last of some steps before which the snake had a way out, and the first step of that way. */
function lastChance(arena: Arena, steps: readonly Direction[]): { at: number; way: Direction } | undefined {
  for (let at = steps.length - 1; at >= 0; at--) {
    const escape = findEscape(arenaAfter(arena, steps.slice(0, at)))
    if (Array.isArray(escape)) return { at, way: escape[0] }
  }
  return undefined
}

function judge(
  arena: Arena,
  move: Path,
  words: Words,
): Omit<Judgement<Path>, 'played' | 'best' | 'standing'> | undefined {
  const steps = stepsOf(move)
  // Not the next view, whose new fruit could not have been known.
  const end = arenaAfter(arena, steps)
  const escape = findEscape(end)
  if (Array.isArray(escape)) {
    const { stake, trap } = dangersAlong(arena, steps)
    const comment = trap ? words.avoided(trap) : words.safe
    return { ...gradeMove({ cost: 0, stake, noise: 0 }, LIMITS), bestMove: move, comment, routine: !trap }
  }
  if (findEscape(arena) === 'doomed') return undefined

  const cost = escape === 'doomed' ? fruitToCome(end) : 0
  const chance = lastChance(arena, steps)
  if (!chance) {
    // The search gave up some moves ago, so the loss is certain and the step to blame is not.
    const graded = gradeMove({ cost, stake: cost, noise: cost }, LIMITS)
    return { ...graded, bestMove: move, comment: words.unclear, routine: cost === 0 }
  }
  const { at, way } = chance
  const better = [...steps.slice(0, at), way]
  const after = arenaAfter(arena, steps.slice(0, at + 1))
  // The pocket includes the cell that the head has just entered.
  const trap = cost > 0 ? words.shutIn(way, roomOf(after) + 1) : words.tight(way)
  const { stake } = dangersAlong(arena, better)
  return {
    ...gradeMove({ cost, stake, noise: cost > 0 ? 0 : fruitToCome(end) }, LIMITS),
    bestMove: pathOf(better),
    comment: hasCrashed(after) ? words.crashed(way) : trap,
  }
}

export const coach: Coach<Snake> = {
  scale: { grain: 1, leastStake: 1 },

  hint({ arena }, { t }) {
    const words = snakeWords(t).coach
    const { route, ...advice } = advise(arena, words)
    const move = pathOf(route)
    const runs = runsOf(move)
    const answer = runs.length > RUNS_SPELT_OUT ? words.goOn(runs.slice(0, RUNS_SPELT_OUT)) : words.go(runs)
    return { ...advice, answer, move }
  },

  judge({ view: { arena }, move }, { t }) {
    const words = snakeWords(t).coach
    const judged = judge(arena, move, words)
    const describe = (path: Path): string => words.route(runsOf(path))
    return (
      judged && {
        ...judged,
        standing: fruitInAll(arena),
        played: describe(move),
        best: describe(judged.bestMove),
      }
    )
  },

  result: ({ arena }) => arena.length - 1,
}
