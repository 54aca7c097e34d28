import { mastermindWords } from '@core/games/mastermind/messages'
import { pegNotation } from '@core/games/mastermind/notation'
import { COLOUR_SYMBOLS, type Pegs } from '@core/games/mastermind/rules/pegs'
import { markedScoring, pegScoring, type MastermindOptions } from '@core/games/mastermind/rules'
import { plainNotes } from '@core/games/mastermind/plain-notes'
import { describePegs } from '@core/games/mastermind/wording'
import { t } from '../../state/profile.svelte'
import type { Skin } from '../shared/code-game/skin'
import Marks from './Marks.svelte'
import Peg from './Peg.svelte'
import PegScorer from './PegScorer.svelte'

function symbolName(symbol: string): string {
  const { peg, colours } = mastermindWords(t)
  return peg(symbol, colours[COLOUR_SYMBOLS.indexOf(symbol)])
}

export const skin: Skin<MastermindOptions, Pegs> = {
  game: 'mastermind',
  scoring: pegScoring,
  notation: pegNotation,
  Piece: Peg,
  Marks,
  Scorer: PegScorer,
  cellWidth: () => 1,
  marksWidth: (positions, worded) => 0.36 + 0.35 * Math.ceil(positions / 2) + (worded ? 2.5 : 0),
  sizeOf: ({ positions, colours, repeats, eachPeg }) => [positions, colours, repeats, eachPeg].join(),
  plainNotes,
  puzzleWords: () => mastermindWords(t).puzzle,
  secretRule({ repeats, eachPeg }) {
    const book = mastermindWords(t).ruleBook
    const secret = repeats ? book.repeats : book.noRepeats
    return eachPeg ? `${secret} ${book.eachPeg}` : secret
  },
  symbolName,
  describe: (feedback) => describePegs(feedback, t),
  blankFeedback: () => ({ exact: 0, misplaced: 0 }),
}

/** For a game in which each peg is marked. */
export const markedSkin: typeof skin = { ...skin, scoring: markedScoring }
