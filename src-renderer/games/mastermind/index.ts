import { mastermind, type Mastermind } from '@core/games/mastermind/rules'
import { t } from '../../state/profile.svelte'
import { codeGameUi, typingKeys } from '../code-game/wording'
import type { GameUi } from '../contract'
import Board from './Board.svelte'
import Form from './Form.svelte'
import Icon from './Icon.svelte'
import Picture from './Picture.svelte'
import { skin } from './skin'

export const mastermindUi: GameUi<Mastermind> = {
  ...codeGameUi(skin),
  game: mastermind,
  Board,
  Form,
  Icon,
  Picture,
  keys: () => typingKeys('1–9, 0'),
  summarise: ({ options: { mode, positions, colours, repeats, attempts } }) =>
    [
      t.games.mastermind.options.mode.values[mode],
      `${positions} × ${colours}`,
      ...(repeats ? [] : [t.codeGames.noRepeats]),
      t.codeGames.attempts(attempts),
    ].join(' · '),
}
