import { ultimateWords } from '@core/games/tic-tac-toe/ultimate/messages'
import { declareKeys } from '../../../state/keys.svelte'
import { t } from '../../../state/profile.svelte'
import { gridKeys } from '../keys'

export const ultimateKeys = declareKeys(() => ({
  board: { ...gridKeys().number, label: ultimateWords(t).keys.board },
  otherBoard: { keys: ['Backspace', 'Escape'], caps: ['Backspace'], label: ultimateWords(t).keys.otherBoard },
  ...gridKeys(),
}))
