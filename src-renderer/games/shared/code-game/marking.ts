/** One of the player's pencil marks, for a position or, without one, for the whole code. */
import { codeWords } from '@core/games/shared/code-game/messages'
import { markOf, withMark, type Notes } from '@core/games/shared/code-game/notes'
import { t } from '../../../state/profile.svelte'

const NEXT_MARK = { none: 'crossed', crossed: 'confirmed', confirmed: undefined } as const

export function withNextMark(notes: Notes, symbol: string, position: number | undefined): Notes {
  return withMark(notes, NEXT_MARK[markOf(notes, symbol, position) ?? 'none'], symbol, position)
}

export function nameOfNote(
  piece: string,
  notes: Notes,
  symbol: string,
  position: number | undefined,
): string {
  const words = codeWords(t).notes
  const mark = markOf(notes, symbol, position)
  const place = position === undefined ? words.anywhere : words.position(position + 1)
  return [piece, place, mark && words[mark]].filter(Boolean).join(', ')
}
