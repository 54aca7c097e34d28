import type { Row } from '@core/games/shared/code-game/code'
import type { Cited, Notes } from '@core/games/shared/code-game/notes'
import type { Nameplate } from '@core/seating/nameplates'
import type { Draft } from './draft.svelte'

export interface Editing {
  cursor: number | undefined
  held?: readonly boolean[]
  select: (position: number) => void
  /** The player's notes, which mark the places. */
  notes?: Notes
}

/** The row that a person is working on, or the secret. */
export interface OpenRow<Feedback> extends Editing {
  row: number | 'secret'
  symbols: readonly string[]
  feedback?: Feedback
  /** Takes a piece that was dragged to a place, perhaps from another place of this row. */
  drop?: (symbol: string, to: number, from?: number) => void
  /** Takes the whole of an earlier row. */
  copy?: (code: string) => void
}

/** One secret, and the guesses at it. */
export interface TrayContent<Feedback> {
  title: string
  /** Who is guessing, where there are two players. */
  guesser?: { nameplate: Nameplate; isTurn: boolean; isWinner: boolean }
  secretLabel: string
  /** What stands for the secret when it is not shown. */
  unknownLabel: string
  secret: string | null
  /** Keeps the secret face down, even as it is typed. */
  isMasked?: boolean
  /** Whether the secret has only just come to light. */
  isTurning?: boolean
  rows: readonly Row<Feedback>[]
  /** A guess without its feedback, in the first free row. */
  pending?: string
  /** One that the coach suggests, in the row after that. */
  ghost?: string
  cited?: Cited
  wrong?: readonly number[]
  open?: OpenRow<Feedback>
}

export function openDraft<Feedback>(draft: Draft, row: number | 'secret', notes?: Notes): OpenRow<Feedback> {
  return {
    row,
    notes,
    symbols: draft.symbols,
    held: draft.held,
    cursor: draft.cursor,
    select: (position) => draft.select(position),
    drop: (symbol, to, from) => draft.drop(symbol, to, from),
    copy: row === 'secret' ? undefined : (code) => draft.load(code),
  }
}

/** The tray that has an open row, or else the first. */
export function trayInPlay(trays: readonly TrayContent<unknown>[]): number {
  const open = trays.findIndex((tray) => tray.open)
  return Math.max(0, open)
}
