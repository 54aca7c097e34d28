/** A guess costs as much as it makes the game longer, on average, than the solver's would. */
import { sum } from '@core/contract/arithmetic'
import type { CoachContext, Decision, Judgement } from '@core/contract/coach'
import { gradeMove, type GradeLimits } from '@core/contract/grades'
import { contradictedRow } from '../checks'
import type { Code, Row } from '../code'
import { codeWords } from '../messages'
import type { CodeMove, CodeOptions, CodeTypes } from '../types'
import { type Analyst, isLastTry, recommend, roughly, sentences, whatItLeaves } from './analyst'

/** A guess that finds out nothing costs 1, and none can cost more. */
const LIMITS: GradeLimits = { inaccuracy: 0.25, mistake: 0.45, blunder: 0.98 }
/** Trying the colours in pairs can cost nearly 0.9 a guess, and is still a sensible way to open. */
const OPENING_LIMITS: GradeLimits = { ...LIMITS, mistake: 0.9 }
/** With no more codes than this, a chance of winning at once is much of what a guess is worth. */
const FEW_CODES = 8
/** So many guesses, drawn at random, stand for the average one. */
const RANDOM_GUESSES = 200

/** Whether it is time to win, and no longer to find out: only then is contradicting a row the fault. */
export function neededToFit(options: CodeOptions, rows: readonly Row<unknown>[], count: number): boolean {
  return count <= 2 || isLastTry(options, rows)
}

export function judge<Options extends CodeOptions, Feedback>(
  analyst: Analyst<Options, Feedback>,
  { view: { options, puzzles, side }, move }: Decision<CodeTypes<Options, Feedback>>,
  context: CoachContext,
): Judgement<CodeMove<Feedback>> | undefined {
  if (move.type !== 'guess') return undefined
  const { t, random } = context
  const { scoring, solver } = analyst
  const { rows } = puzzles[side]
  const { count } = solver.codesLeft(options, rows)
  if (count === 0) return undefined

  const analysis = analyst.analyse(options, rows, context)
  const [played, advised] = [move.code, recommend(analyst, analysis, options, rows)]
  const own = analysis.length(played)
  const shortest = played === advised ? own : analysis.length(advised)
  const lengths = Array.from({ length: RANDOM_GUESSES }, () =>
    analysis.roughLength(scoring.drawSecret(options, random)),
  )
  const cost = Math.min(1, own.guesses - shortest.guesses)
  const stake = Math.min(1, sum(lengths) / lengths.length - analysis.roughLength(advised))
  const isBest = cost < 1e-9
  const limits = rows.length < analyst.openingGuesses ? OPENING_LIMITS : LIMITS
  const graded = gradeMove({ cost, stake, noise: isBest ? 0 : own.margin, isBest }, limits)
  const best = graded.cost > 0 ? advised : played

  const words = codeWords(t).coach.review
  const leftBy = (guess: Code): number => roughly(analysis.codesLeft(guess))
  const fits = (guess: Code): boolean => contradictedRow(scoring, rows, guess) === undefined

  function whyItFalls(): string {
    const row = contradictedRow(scoring, rows, played)
    const [left, bestLeft] = [leftBy(played), leftBy(best)]
    const couldWin = row !== undefined && fits(best)
    if (count > 1 && !isLastTry(options, rows) && analysis.codesLeft(played) > count - 1e-6)
      return words.nothingNew(best, bestLeft, count)
    if (couldWin && (neededToFit(options, rows, count) || left <= bestLeft)) {
      const feedback = analyst.describeFeedback(scoring.score(played, rows[row].guess), t)
      return sentences(
        (count === 1 ? words.onlyCode : words.couldWin)(best),
        words.contradicts(row + 1, feedback),
      )
    }
    if (bestLeft >= left) return words.easier(best)
    return sentences(
      words.fewer(best, bestLeft, left),
      couldWin && count <= FEW_CODES && words.couldWin(best),
    )
  }

  function comment(): string {
    if (graded.cost > 0) return graded.grade === 'close' ? t.coach.tooClose : whyItFalls()
    if (count === 1) return words.found
    return neededToFit(options, rows, count) && fits(played)
      ? words.oneIn(count)
      : whatItLeaves(analysis, played, count, t)
  }

  return {
    ...graded,
    standing: -rows.length - own.guesses + graded.cost,
    played,
    best,
    bestMove: { type: 'guess', code: best },
    comment: sentences(comment(), isLastTry(options, rows) && count > 1 && words.lastTry),
  }
}
