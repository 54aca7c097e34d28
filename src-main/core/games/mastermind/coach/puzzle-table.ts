/** A puzzle as a position for a table, and its hints, which go a step at a time. */
import * as v from 'valibot'
import type { CoachContext, Hint } from '@core/contract/coach'
import type { OwnPuzzle } from '@core/contract/engine'
import { newDeal } from '@core/contract/game'
import { sentences } from '../../shared/code-game/coach/analyst'
import { readNotes } from '../../shared/code-game/notes'
import { solvers } from '../bots'
import { FittingCodes } from '../bots/fitting'
import { mastermindWords } from '../messages'
import { progressSchema } from '../puzzle'
import { mastermind, type Mastermind } from '../rules'
import { deduce } from './deduce'
import { describeCode } from './names'
import { makePuzzle } from './puzzles'

export function ownPuzzle(progress: unknown): OwnPuzzle<Mastermind> {
  const { deal, notes, assisted, answer: found } = v.parse(progressSchema, progress)
  const { rows, answer } = makePuzzle(deal)
  const { options, seats } = mastermind.defaults
  const { positions, colours } = deal
  const setup = { options: { ...options, positions, colours, attempts: rows.length + 1 }, seats }
  const position = mastermind.start(newDeal(mastermind, setup, 0))
  position.puzzles[0] = { secret: answer, rows }
  position.isPuzzle = true
  return {
    setup,
    position,
    moves: found ? [{ type: 'guess', code: answer }] : [],
    notes: { 0: notes },
    assisted,
  }
}

/** The next step from a player's notes. Only the last has the answer. */
export function hintPuzzle(
  { options: space, puzzles: [{ rows }] }: Mastermind['view'],
  { t, notes }: CoachContext,
): Hint<Mastermind['move']> {
  const outline = new FittingCodes(space, rows).outline()
  const { kind, ...deduction } = deduce({ space, rows, outline, isPlayed: false }, readNotes(notes), t)
  if (kind === 'step' || kind === 'wrongNote') return deduction
  const code = solvers.simple.nextGuess(space, rows) as string
  const reason = sentences(deduction.reason, mastermindWords(t).reasoning.answer(describeCode(code, t)))
  return { ...deduction, reason, move: { type: 'guess', code } }
}
