import type { CodeOptions } from '@core/code-game/types'
import { signScoring } from '@core/games/plus-minus/rules'
import { findContradiction, type Signs } from '@core/games/plus-minus/signs'
import { t } from '../../state/profile.svelte'
import type { Skin } from '../code-game/skin'
import SignScorer from './SignScorer.svelte'
import { NO_SIGN } from './signs'
import Tile from './Tile.svelte'

export const skin: Skin<CodeOptions, Signs> = {
  scoring: signScoring,
  Piece: Tile,
  Scorer: SignScorer,
  cellWidth: (worded) => (worded ? 2.15 : 1.15),
  marksWidth: () => 0,
  symbolName: (symbol) => symbol,
  blankFeedback: (positions) => NO_SIGN.repeat(positions),
  unfinished: (feedback) => (feedback.includes(NO_SIGN) ? t.games['plus-minus'].signsNeeded : undefined),

  describe(feedback) {
    const names: Record<string, string> = t.games['plus-minus'].signs
    return [...feedback].map((sign) => names[sign] ?? t.codeGames.empty).join(', ')
  },

  clash(rows) {
    const found = findContradiction(rows)
    if (!found) return undefined
    const { position, row, earlierRow = row } = found
    const message = t.games['plus-minus'].contradiction(position + 1, row + 1, earlierRow + 1)
    return { rows: [row, earlierRow], position, message }
  },
}
