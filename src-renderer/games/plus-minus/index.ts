import { plusMinusWords } from '@core/games/plus-minus/messages'
import { parFor } from '@core/games/plus-minus/par'
import { plusMinus, type PlusMinus } from '@core/games/plus-minus/rules'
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
import { signKeys } from './signs'
import { skin } from './skin'

const shared = codeGameUi(skin)

export const ui: GameUi<PlusMinus> = {
  ...shared,
  describeResult(view, seating) {
    const { secret } = view.puzzles[0]
    const result = shared.describeResult(view, seating)
    return view.options.mode === 'breaker' && secret
      ? `${result} ${plusMinusWords(t).par(parFor(secret))}`
      : result
  },
  game: plusMinus,
  Board,
  Form,
  notes: {
    Panel: Notes,
    isInUse: isGuessing,
    add: (notes, more) => addNotes(readNotes(notes), readNotes(more)),
  },
  Picture,
  loadFigure: () => import('./Figure.svelte'),
  keys: () => ({ ...codeKeys(), ...signKeys() }),
  summarise: ({ options: { mode, positions, attempts } }) =>
    [
      plusMinusWords(t).options.mode.values[mode],
      codeWords(t).digits(positions),
      codeWords(t).attempts(attempts),
    ].join(' · '),
}
