/**
 * The unit is the chance of winning the round against an equal. A step costs only what a search can prove: all of
 * that chance if it can be punished, or the rest of a win that it lets go.
 */
import { sum } from '@core/contract/arithmetic'
import type { Coach, Hint } from '@core/contract/coach'
import { gradeMove, type GradeLimits } from '@core/contract/grades'
import type { Seat } from '@core/contract/seats'
import type { Messages } from '@core/messages'
import { snakeWords } from '../messages'
import { distancesFrom, neighbour, type Direction } from '../rules/grid'
import { isLost, isWon, prospectsOf, roomAfter, type Prospect } from './bots/search'
import { territoryOf } from './bots/territory'
import { duelWords } from './messages'
import { isBlocked, rivalOf, roundAfterOwn, waysOf, type Round } from './round'
import type { Duel } from './rules'

const LIMITS: GradeLimits = { inaccuracy: 0.05, mistake: 0.1, blunder: 0.3 }
/** In log-odds. The next fruit counts as a segment for the snake that is nearer to it. */
const FOR_A_SEGMENT = 0.25
/** A step that keeps less than this many times the room of another is not chosen for its room. */
const MORE_ROOM = 1.05

export function dangerOf(round: Round, seat: Seat, way: Direction): 'crash' | 'meeting' | 'trap' {
  if (isBlocked(round, seat, way)) return 'crash'
  const meets = waysOf(round, rivalOf(seat)).some(
    (answer) => roundAfterOwn(round, seat, way, answer).ending?.crashes[seat] === 'head',
  )
  return meets ? 'meeting' : 'trap'
}

function chanceWith({ bodies }: Round, seat: Seat, nearer: Seat | undefined): number {
  const promise = nearer === undefined ? 0 : nearer === seat ? 1 : -1
  const lead = bodies[seat].length - bodies[rivalOf(seat)].length + promise
  return 1 / (1 + Math.exp(-FOR_A_SEGMENT * lead))
}

/** What the place of a new fruit did, beyond what an average place would have. */
function luckOfFruit(round: Round, seat: Seat): number {
  const { room, fruit } = territoryOf(round)
  const free = round.width * round.height - round.bodies.flat().length
  const shares = [room[0], room[1], Math.max(0, free - room[0] - room[1])]
  const expected =
    sum([0, 1, undefined].map((nearer, at) => shares[at] * chanceWith(round, seat, nearer))) / sum(shares)
  return chanceWith(round, seat, fruit?.seat) - expected
}

/** What sets the best step apart from the next best. */
function advise(
  round: Round,
  seat: Seat,
  [best, next]: Prospect[],
  t: Messages,
): Pick<Hint, 'nudge' | 'reason'> {
  const [words, solo] = [duelWords(t).coach, snakeWords(t)]
  if (isLost(best.value)) return { nudge: solo.coach.nudgeTrapped, reason: words.lost }
  if (isWon(best.value)) return { nudge: words.nudgeWin, reason: words.won }
  if (isLost(next.value))
    return {
      nudge: words.nudgeOnlyWay,
      reason: words.dangers[dangerOf(round, seat, next.way)](solo.ways[next.way]),
    }
  const lead = round.bodies[seat].length - round.bodies[rivalOf(seat)].length
  const nudge = lead > 0 ? words.longer : lead < 0 ? words.shorter : words.level
  const distances = distancesFrom(round, round.fruit ?? 0)
  const [toFruit, nextToFruit] = [best, next].map(
    ({ way }) => distances[neighbour(round, round.bodies[seat][0], way)],
  )
  const isFirst = territoryOf(round).fruit?.seat === seat
  const nearsFruit = toFruit < distances[round.bodies[seat][0]]
  if (isFirst && nearsFruit && (toFruit < nextToFruit || best.value === next.value))
    return { nudge, reason: words.fruit }
  if (best.value === next.value) return { nudge, reason: t.coach.littleAtStake }
  if (roomAfter(round, seat, best.way) > MORE_ROOM * roomAfter(round, seat, next.way))
    return { nudge, reason: words.room(solo.ways[next.way]) }
  return { nudge, reason: words.holdsUp(solo.ways[next.way]) }
}

export const coach: Coach<Duel> = {
  scale: { grain: 0.01, leastStake: 0.3, isChance: true },

  hint({ round, seat }, { t }) {
    const prospects = prospectsOf(round, seat)
    const [{ way }] = prospects
    return {
      ...advise(round, seat, prospects, t),
      answer: snakeWords(t).coach.go([{ direction: way, count: 1 }]),
      move: way,
    }
  },

  judge({ view: { round, seat }, move }, { t }) {
    const [words, { ways }] = [duelWords(t).coach, snakeWords(t)]
    const prospects = prospectsOf(round, seat)
    const [best] = prospects
    if (isLost(best.value)) return undefined
    const open = chanceWith(round, seat, territoryOf(round).fruit?.seat)
    const worth = ({ value }: Prospect): number => (isLost(value) ? 0 : isWon(value) ? 1 : open)
    const played = prospects.find(({ way }) => way === move) ?? best
    const standing = worth(best)
    const stake = standing - sum(prospects.map(worth)) / prospects.length
    const graded = gradeMove({ cost: standing - worth(played), stake, noise: 0 }, LIMITS)
    const bestMove = graded.cost > 0 ? best.way : move
    const trap = prospects.find(({ way, value }) => isLost(value) && !isBlocked(round, seat, way))
    const danger = (way: Direction): string => words.dangers[dangerOf(round, seat, way)](ways[way])

    function comment(): string {
      if (isLost(played.value)) return `${danger(move)} ${words.instead(ways[bestMove])}`
      if (standing === 1) return words.wins(ways[bestMove])
      return trap ? `${words.safe} ${danger(trap.way)}` : words.safe
    }

    return {
      ...graded,
      standing,
      played: t.formats.capital(ways[move]),
      best: t.formats.capital(ways[bestMove]),
      bestMove,
      comment: comment(),
      routine: graded.cost === 0 && !trap,
    }
  },

  result({ round, previous, seat }) {
    const winner = (previous ?? round).ending?.winner
    return winner === null ? 0.5 : Number(winner === seat)
  },

  luck: (before, { round, previous, seat }) =>
    previous || round.ending || round.fruit === before.round.fruit ? 0 : luckOfFruit(round, seat),
}
