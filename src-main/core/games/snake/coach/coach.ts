/** The measure is room: a fatal move costs every free cell that was within reach. */
import type { Coach, Hint, Judgement } from '../../../coach'
import type { Messages } from '../../../messages'
import type { Direction } from '../grid'
import { pathOf, runsOf, stepsOf, type Path } from '../path'
import { advance, copyPit, hasCrashed, pitAfter, scoreOf, type Pit } from '../pit'
import type { Snake } from '../rules'
import { findEscape, legalSteps, roomOf, safeRouteToFruit } from './routes'

type Words = Messages['games']['snake']['coach']
type Verdict = Pick<Judgement<Path>, 'bestMove' | 'comment' | 'cost' | 'noise' | 'standing' | 'routine'>

const RUNS_SPELT_OUT = 4

/** As much of a route as one move may take. */
function upToFruit(start: Pit, route: readonly Direction[]): Direction[] {
  const pit = copyPit(start)
  const eating = route.findIndex((direction) => {
    advance(pit, direction)
    return pit.fruit === null
  })
  return route.slice(0, eating < 0 ? undefined : eating + 1)
}

function advise(pit: Pit, words: Words): Omit<Hint, 'answer' | 'move'> & { route: Direction[] } {
  const ways = legalSteps(pit)
  const fatal = ways.filter((direction) => findEscape(pitAfter(pit, [direction])) === 'doomed')
  const nudge = fatal.length > 0 ? words.nudgeFatal(fatal) : words.nudgeOpen
  const toFruit = safeRouteToFruit(pit)
  if (toFruit) return { nudge, reason: words.toFruit(toFruit.length), route: toFruit }
  const escape = findEscape(pit)
  if (Array.isArray(escape))
    return { nudge, reason: words.toTail(escape.length), route: upToFruit(pit, escape) }

  const roomAfter = (direction: Direction): number => {
    const next = pitAfter(pit, [direction])
    return hasCrashed(next) ? -1 : roomOf(next)
  }
  const [roomiest] = ways.sort((one, other) => roomAfter(other) - roomAfter(one))
  return { nudge: words.nudgeTrapped, reason: words.trapped(roomOf(pit)), route: [roomiest] }
}

/** The fruit that get a line in the review, which stays short however long the game. */
function isMilestone(score: number): boolean {
  return score % (score <= 50 ? 5 : 50) === 0
}

function safeVerdict(pit: Pit, move: Path, next: Pit, words: Words): Verdict | undefined {
  const ate = next.length > pit.length
  // Running straight on until a pause decides nothing.
  if (!ate && stepsOf(move).every((direction) => direction === pit.heading)) return undefined
  const routine = !ate || !isMilestone(scoreOf(next))
  return { bestMove: move, comment: words.safe, cost: 0, noise: 0, standing: roomOf(pit), routine }
}

/** Finds the last step of a move before which the snake could still have lived. */
function fatalVerdict(pit: Pit, move: Path, isCertain: boolean, words: Words): Verdict | undefined {
  if (!Array.isArray(findEscape(pit))) return undefined
  const steps = stepsOf(move)
  for (let taken = steps.length - 1; taken >= 0; taken--) {
    const before = pitAfter(pit, steps.slice(0, taken))
    const escape = findEscape(before)
    if (!Array.isArray(escape)) continue
    const [way] = escape
    const after = pitAfter(before, [steps[taken]])
    const room = Math.max(1, roomOf(before))
    // The pocket includes the cell that the head has just entered.
    const trap = isCertain ? words.shutIn(way, roomOf(after) + 1) : words.tight(way)
    return {
      bestMove: pathOf([...steps.slice(0, taken), way]),
      comment: hasCrashed(after) ? words.crashed(way) : trap,
      cost: room,
      noise: isCertain ? 0 : room,
      standing: room,
    }
  }
  return undefined
}

export const coach: Coach<Snake> = {
  hint({ pit }, { say }) {
    const words = say.games.snake.coach
    const { route, ...advice } = advise(pit, words)
    const move = pathOf(route)
    const runs = runsOf(move)
    const answer = runs.length > RUNS_SPELT_OUT ? words.goOn(runs.slice(0, RUNS_SPELT_OUT)) : words.go(runs)
    return { ...advice, answer, move }
  },

  judge({ view: { pit }, move }, { say }) {
    const words = say.games.snake.coach
    // Not the next view, whose new fruit could not have been known.
    const next = pitAfter(pit, stepsOf(move))
    const escape = findEscape(next)
    const verdict = Array.isArray(escape)
      ? safeVerdict(pit, move, next, words)
      : fatalVerdict(pit, move, escape === 'doomed', words)
    const describe = (path: Path): string => words.route(runsOf(path))
    return verdict && { ...verdict, played: describe(move), best: describe(verdict.bestMove), luck: 0 }
  },

  finalStanding: ({ pit }) => roomOf(pit),
}
