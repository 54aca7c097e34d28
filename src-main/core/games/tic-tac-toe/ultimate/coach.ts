/** The unit is the chance of winning, a draw counting half. It is estimated by search, and exact where proven. */
import { sum } from '@core/contract/arithmetic'
import type { Bars, Coach } from '@core/contract/coach'
import type { Result } from '@core/contract/game'
import { gradeMove, type GradeLimits } from '@core/contract/grades'
import type { Random } from '@core/contract/random'
import { outcomeFor } from '../sides'
import { ultimateWords } from './messages'
import { after, boardOf, cellOf, legalSquares, winnerOf, type Position, type Square } from './position'
import { reasonFor } from './reasons'
import type { Ultimate } from './rules'
import { FULL_EFFORT, search, type Candidate } from './search'

type Words = ReturnType<typeof ultimateWords>

/** Play-outs: to choose the best move, to weigh it and the one made, and for each of the moves that give the stake. */
const CHOOSING = 10_000
const WEIGHING = 6000
/** So many times more go into what looks like a mistake, or like a choice gone wrong. That often proves it. */
const CLOSER = 4
const GLANCE = 800
const MOST_GLANCES = 9
/** Two weighings of one move seldom differ by this much. */
const NOISE = 0.04
const LIMITS: GradeLimits = { inaccuracy: 0.06, mistake: 0.12, blunder: 0.25 }
const MOST_CHOICES = 9
const RESULTS: Result[] = ['loss', 'draw', 'win']

const nameOf = (square: Square, words: Words): string => words.square(boardOf(square), cellOf(square))

function pointsAtEnd(position: Position, seat: number): number {
  return outcomeFor(winnerOf(position)).scores[seat]
}

/** A search tells little of a move that it soon gave up, so a move that is to be weighed gets one of its own. */
function weigh(position: Position, square: Square, playOuts: number, random: Random): Candidate {
  const next = after(position, square)
  const found = next.playable === 0 ? undefined : search(next, Math.ceil(playOuts), random)
  const points = found ? 1 - found.candidates[0].points : pointsAtEnd(next, position.mover)
  return { square, points, proven: found && found.playOuts >= playOuts ? undefined : RESULTS[2 * points] }
}

function provenIn(candidates: readonly Candidate[], square: Square): Candidate | undefined {
  return candidates.find((each) => each.square === square && each.proven)
}

/** Chooses the best move by one search, and weighs it and `move` by others. */
function compare(
  position: Position,
  move: Square,
  effort: number,
  random: Random,
): { candidates: Candidate[]; best: Candidate; played: Candidate } {
  const { candidates } = search(position, Math.ceil(effort * CHOOSING), random)
  const weighed = (square: Square): Candidate =>
    provenIn(candidates, square) ?? weigh(position, square, effort * WEIGHING, random)
  const best = weighed(candidates[0].square)
  return { candidates, best, played: move === best.square ? best : weighed(move) }
}

/** The best of the moves that are clearly worse than the first. */
function firstWorse([best, ...others]: readonly Candidate[]): Candidate | undefined {
  return others
    .toSorted((one, other) => other.points - one.points)
    .find(({ points }) => points < best.points - NOISE)
}

function choicesOf(candidates: readonly Candidate[], words: Words): Bars {
  const [best, ...others] = candidates
  const shown = [best, ...others.sort((one, other) => other.points - one.points)].slice(0, MOST_CHOICES)
  return {
    title: words.review.standingLabel,
    full: 1,
    bars: shown.map(({ square, points, proven }) => ({
      label: nameOf(square, words),
      value: points,
      figure: proven ? words.coach.results[proven] : words.review.standing(points),
    })),
  }
}

export const coach: Coach<Ultimate> = {
  scale: { grain: 0.01, leastStake: 0.2, isChance: true },

  hint({ position }, { t, random, effort = 1 }) {
    const words = ultimateWords(t)
    const { coach } = words
    const { candidates } = search(position, Math.ceil(effort * FULL_EFFORT), random)
    const [best] = candidates
    const worse = best.proven === 'win' ? best : firstWorse(candidates)
    const { nudge, text } = worse
      ? reasonFor(position, best, worse, coach)
      : best.proven === 'loss'
        ? { nudge: coach.nudgeLost, text: coach.allLose }
        : { nudge: coach.nudgeSending, text: t.coach.littleAtStake }
    return {
      nudge,
      reason: text,
      answer: coach.play(boardOf(best.square), cellOf(best.square)),
      move: best.square,
      choices: choicesOf(candidates, words),
    }
  },

  judge({ view: { position }, move }, { t, random, effort = 1 }) {
    const squares = legalSquares(position)
    if (squares.length === 1) return undefined
    const words = ultimateWords(t)
    const first = compare(position, move, effort, random)
    const isDoubtful =
      first.best.points - first.played.points >= LIMITS.mistake ||
      first.best.proven !== first.candidates[0].proven
    const { candidates, best, played } = isDoubtful ? compare(position, move, CLOSER * effort, random) : first
    const glanceAt = (square: Square, playOuts: number): Candidate =>
      provenIn(candidates, square) ?? weigh(position, square, effort * playOuts, random)
    // A short search sees less of what is wrong with a move, so the best gets one as short to be compared with.
    const others = random.shuffle(squares.filter((square) => square !== best.square)).slice(0, MOST_GLANCES)
    const glances = others.map((square) => glanceAt(square, GLANCE))
    const lead =
      glanceAt(best.square, 2 * GLANCE).points - sum(glances.map(({ points }) => points)) / others.length
    const stake = best.proven === 'loss' ? 0 : Math.min(best.points, lead * (1 - 1 / squares.length))
    const isExact = best.proven !== undefined && played.proven !== undefined
    const isBest = played === best || played.proven === 'win'
    const cost = best.points - played.points
    const graded = gradeMove({ cost, stake, noise: isExact ? 0 : NOISE, isBest }, LIMITS)

    function comment(): string {
      const { coach } = words
      if (candidates[0].proven === 'loss') return coach.alreadyLost
      if (played.proven === 'win') return reasonFor(position, played, played, coach).text
      if (graded.grade === 'close')
        return graded.noise === 0 || isBest ? t.coach.littleAtStake : t.coach.tooClose
      if (graded.cost > 0)
        return `${coach.better(boardOf(best.square), cellOf(best.square))} ${reasonFor(position, best, played, coach).text}`
      const worse = firstWorse([played, ...glances])
      return worse ? reasonFor(position, played, worse, coach).text : t.coach.littleAtStake
    }

    const bestMove = isBest || (isExact && graded.cost === 0) || best.proven === 'loss' ? move : best.square
    return {
      ...graded,
      standing: played.points + graded.cost,
      played: nameOf(move, words),
      best: nameOf(bestMove, words),
      bestMove,
      comment: comment(),
    }
  },

  result: ({ seat, position }) => pointsAtEnd(position, seat),
  luck: () => 0,
}
