import Icon from '@lucide/svelte/icons/diff'
import { plusMinus, type PlusMinus } from '@core/games/plus-minus/rules'
import { t } from '../../state/profile.svelte'
import { codeGameUi, typingKeys } from '../code-game/wording'
import type { GameUi } from '../contract'
import Board from './Board.svelte'
import Form from './Form.svelte'
import Picture from './Picture.svelte'
import { SIGNS } from './signs'
import { skin } from './skin'

export const plusMinusUi: GameUi<PlusMinus> = {
  ...codeGameUi(skin),
  game: plusMinus,
  Board,
  Form,
  Icon,
  Picture,
  keys: () => [
    ...typingKeys('0–9'),
    ...SIGNS.map(({ sign, key }) => ({
      caps: [sign, key],
      label: t.formats.capital(t.games['plus-minus'].signs[sign]),
    })),
  ],
  summarise: ({ options: { mode, positions, attempts } }) =>
    [
      t.games['plus-minus'].options.mode.values[mode],
      t.codeGames.digits(positions),
      t.codeGames.attempts(attempts),
    ].join(' · '),
}
