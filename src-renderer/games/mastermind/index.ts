import { mastermindWords } from '@core/games/mastermind/messages'
import { feedbackPicture } from '@core/games/mastermind/picture'
import { mastermind, type Mastermind } from '@core/games/mastermind/rules'
import { codeWords } from '@core/games/shared/code-game/messages'
import { addNotes, readNotes } from '@core/games/shared/code-game/notes'
import { t } from '../../state/profile.svelte'
import { codeKeys } from '../shared/code-game/keys'
import { isGuessing } from '../shared/code-game/task'
import { codeGameUi } from '../shared/code-game/wording'
import type { GameUi } from '../contract'
import Board from './Board.svelte'
import Form from './Form.svelte'
import Notes from './Notes.svelte'
import Picture from './Picture.svelte'
import { puzzleRecord } from './puzzle-record'
import { skin } from './skin'

const shared = codeGameUi(skin)

export const ui: GameUi<Mastermind> = {
  ...shared,
  firstLesson: (options) => (options.eachPeg ? 'easy' : shared.firstLesson?.(options)),
  game: mastermind,
  Board,
  Form,
  notes: {
    Panel: Notes,
    isInUse: isGuessing,
    add: (notes, more) => addNotes(readNotes(notes), readNotes(more)),
  },
  Picture,
  loadFigure: () => import('./Figure.svelte'),
  loadPuzzles: async () => (await import('./PuzzleScreen.svelte')).default,
  puzzleRecord,
  shareText: ({ puzzles }) => feedbackPicture(puzzles[0].rows),
  keys: codeKeys,
  summarise: ({ options: { mode, positions, colours, repeats, attempts, eachPeg } }) =>
    [
      mastermindWords(t).options.mode.values[mode],
      ...(eachPeg ? [mastermindWords(t).sizes.easy] : []),
      `${positions} × ${colours}`,
      ...(repeats ? [] : [codeWords(t).noRepeats]),
      codeWords(t).attempts(attempts),
    ].join(' · '),
}
