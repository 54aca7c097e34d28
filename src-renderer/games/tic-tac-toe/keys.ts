import { ticTacToeWords } from '@core/games/tic-tac-toe/messages'
import { declareKeys, DIGITS } from '../../state/keys.svelte'
import { t } from '../../state/profile.svelte'
import { ARROWS, KEYPAD } from './cells'

export const gridKeys = declareKeys(() => {
  const { keys } = ticTacToeWords(t)
  return {
    number: { keys: DIGITS, caps: ['1–9'], label: keys.number },
    keypad: { keys: KEYPAD, caps: ['7 8 9', '4 5 6', '1 2 3'], label: keys.keypad, isQuiet: true },
    move: { keys: Object.keys(ARROWS), label: keys.move, repeats: true },
    mark: { keys: ['Enter', 'Space'], caps: ['Enter'], label: keys.mark },
  }
})
