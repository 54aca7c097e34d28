import type { Component } from 'svelte'
import type { GameId } from '@core/games'
import type { Row } from '@core/games/shared/code-game/code'
import type { Notation } from '@core/games/shared/code-game/notation'
import type { Notes } from '@core/games/shared/code-game/notes'
import type { CodeOptions, Scoring } from '@core/games/shared/code-game/types'

export interface PieceProps<Feedback> {
  symbol: string
  /** The feedback of the piece's row, and its place there. */
  feedback?: Feedback
  position?: number
  worded?: boolean
}

export interface ScorerProps<Feedback> {
  positions: number
  feedback: Feedback
  cursor: number
  onchange: (feedback: Feedback, cursor: number) => void
}

/** How one code game looks and reads. Sizes are in units, a unit being the height of a row. */
export interface Skin<Options extends CodeOptions, Feedback> {
  game: GameId
  scoring: Scoring<Options, Feedback>
  notation: Notation<Feedback>
  Piece: Component<PieceProps<Feedback>>
  /** Feedback that belongs to a whole row, shown at its end. */
  Marks?: Component<{ feedback: Feedback | undefined; positions: number; worded: boolean }>
  /** The controls and keys with which a person gives feedback. */
  Scorer: Component<ScorerProps<Feedback>>
  cellWidth(worded: boolean): number
  marksWidth(positions: number, worded: boolean): number

  /** Games of one size share a best time. */
  sizeOf(options: Options): string
  /** What the rows say at a glance, for the helper that fills it in. */
  plainNotes(rows: readonly Row<Feedback>[]): Notes

  /** For a game with puzzles. */
  puzzleWords?(): Record<'title' | 'prompt' | 'check' | 'solved' | 'found', string> & {
    wrong(code: string, row: number, feedback: string): string
  }
  /** What the options say of the secret. */
  secretRule?(options: Options): string
  symbolName(symbol: string): string
  describe(feedback: Feedback): string
  blankFeedback(positions: number): Feedback
  /** Why feedback is not yet ready to be given. */
  unfinished?(feedback: Feedback): string | undefined
  /** The rows that clash, latest first, for a game that can tell without the secret. */
  clash?(rows: readonly Row<Feedback>[]): { rows: number[]; position: number; message: string } | undefined
}
