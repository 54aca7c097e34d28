import { holdemWords } from '@core/games/poker/holdem/messages'
import { holdem } from '@core/games/poker/holdem/rules'
import { matchLength } from '@core/games/poker/holdem/rules/stakes'
import type { Holdem } from '@core/games/poker/holdem/rules/types'
import { pokerWords } from '@core/games/poker/messages'
import { t } from '../../../state/profile.svelte'
import type { GameUi } from '../../contract'
import Picture from '../Picture.svelte'
import Board from './Board.svelte'
import Form from './Form.svelte'
import { holdemKeys } from './keys'
import { describeEvent, describeRejection, describeResult } from './narrate'

export const ui: GameUi<Holdem> = {
  game: holdem,
  Board,
  Form,
  Picture,
  describeEvent,
  describeResult,
  describeRejection,
  summarise({ options, seats }) {
    const [{ summary, table }, labels] = [pokerWords(t), holdemWords(t).options]
    const { mode, stack, blinds, ante } = options
    const length = matchLength(options)
    return [
      // One hand is from a hand history or the Lab, and belongs to no kind of game.
      length !== 1 && labels.mode.values[mode],
      length !== undefined && length > 1 && summary.hands(length),
      stack !== holdem.defaults.options.stack && table.chips(stack),
      mode === 'tournament' && blinds !== 'normal' && summary.blinds[blinds],
      ante !== 'none' && labels.ante.label,
      summary.players(seats.length),
    ]
      .filter(Boolean)
      .join(' · ')
  },
  loadFigure: () => import('../Figure.svelte'),
  rulesInForce: ({ options }) => [{ text: holdemWords(t).ruleBook[options.mode] }],
  keys: holdemKeys,
  sound(event) {
    if (event.kind === 'wager') return event.amount > 0 ? 'chip' : 'place'
    return event.kind === 'board' || event.kind === 'deal' ? 'card' : undefined
  },
}
