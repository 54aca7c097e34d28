import { COLOUR_SYMBOLS, type Pegs } from '@core/games/mastermind/pegs'
import { pegScoring, type MastermindOptions } from '@core/games/mastermind/rules'
import { t } from '../../state/profile.svelte'
import type { Skin } from '../code-game/skin'
import Marks from './Marks.svelte'
import Peg from './Peg.svelte'
import PegScorer from './PegScorer.svelte'

function symbolName(symbol: string): string {
  const { peg, colours } = t.games.mastermind
  return peg(symbol, colours[COLOUR_SYMBOLS.indexOf(symbol)])
}

export const skin: Skin<MastermindOptions, Pegs> = {
  scoring: pegScoring,
  Piece: Peg,
  Marks,
  Scorer: PegScorer,
  cellWidth: () => 1,
  marksWidth: (positions, worded) => 0.35 + 0.35 * Math.ceil(positions / 2) + (worded ? 2.5 : 0),
  symbolName,
  describe: ({ exact, misplaced }) => t.games.mastermind.feedback(exact, misplaced),
  blankFeedback: () => ({ exact: 0, misplaced: 0 }),
}
