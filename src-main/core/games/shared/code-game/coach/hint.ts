import type { CoachContext, Hint } from '@core/contract/coach'
import type { Messages } from '@core/messages'
import { codeWords } from '../messages'
import { type Analyst, isLastTry, recommend, sentences, whatItLeaves } from './analyst'
import { contradictedRow, wrongRows } from '../checks'
import type { Code } from '../code'
import { readNotes } from '../notes'
import type { CodeMove, CodeOptions, CodeView } from '../types'

/** A smaller chance of winning at once is not worth a sentence. */
const NOTABLE_CHANCE = 1 / 20
/** Up to this many codes that fit can be listed. */
const FEW_CODES = 12

function hintGuess<Options extends CodeOptions, Feedback>(
  analyst: Analyst<Options, Feedback>,
  { options, puzzles, side }: CodeView<Options, Feedback>,
  context: CoachContext,
): Hint<CodeMove<Feedback>> | undefined {
  const { t, notes } = context
  const { rows } = puzzles[side]
  const { count } = analyst.solver.codesLeft(options, rows)
  if (count === 0) return undefined
  const words = codeWords(t).coach
  const analysis = analyst.analyse(options, rows, context)
  const code = recommend(analyst, analysis, options, rows)
  const ruledOutBy = contradictedRow(analyst.scoring, rows, code)
  const lastTry = isLastTry(options, rows)
  const answer = sentences(
    words.answer.guess(analyst.describeCode(code, t)),
    count === 1 && words.answer.certain,
    ruledOutBy !== undefined && words.answer.probe(ruledOutBy + 1),
    ruledOutBy === undefined && count > 1 && 1 / count >= NOTABLE_CHANCE && words.answer.chance(1 / count),
    count > 1 && !lastTry && whatItLeaves(analysis, code, count, t),
  )
  const move = { type: 'guess', code } as const
  if (rows.length === 0) {
    return { nudge: words.opening(count), reason: analyst.explainOpening(options, code, t), answer, move }
  }
  const argument = analyst.deduce(options, rows, readNotes(notes), code, t)
  const nudge = sentences(words.codesLeft(count), lastTry && words.lastTry, argument.nudge)
  const isFew = count > 1 && count <= FEW_CODES
  const candidates = isFew ? { title: words.candidates, items: analysis.candidates() } : undefined
  return { ...argument, nudge, answer, move, candidates }
}

function explainRow<Options extends CodeOptions, Feedback>(
  analyst: Analyst<Options, Feedback>,
  { secret, guess, row }: { secret: Code; guess: Code; row: number },
  t: Messages,
): Omit<Hint, 'move'> {
  const words = codeWords(t).coach.scoring
  return {
    nudge: words.compare(guess, row + 1),
    reason: analyst.explainScore(secret, guess, t),
    answer: words.answer(row + 1, analyst.describeFeedback(analyst.scoring.score(secret, guess), t)),
  }
}

export function hint<Options extends CodeOptions, Feedback>(
  analyst: Analyst<Options, Feedback>,
  view: CodeView<Options, Feedback>,
  context: CoachContext,
): Hint<CodeMove<Feedback>> | undefined {
  const { phase, pending, puzzles, side } = view
  if (phase === (side === 0 ? 'guess' : 'reply')) return hintGuess(analyst, view, context)
  const { secret, rows } = puzzles[1]
  if (secret === null) return undefined
  if (phase === 'feedback' && pending !== null) {
    return {
      ...explainRow(analyst, { secret, guess: pending, row: rows.length }, context.t),
      move: { type: 'feedback', feedback: analyst.scoring.score(secret, pending) },
    }
  }
  const row = phase === 'mend' ? wrongRows(analyst.scoring, puzzles[1]).at(0) : undefined
  if (row === undefined) return undefined
  const { guess } = rows[row]
  return {
    ...explainRow(analyst, { secret, guess, row }, context.t),
    move: { type: 'correct', row, feedback: analyst.scoring.score(secret, guess) },
  }
}
