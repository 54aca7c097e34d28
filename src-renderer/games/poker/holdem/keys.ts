import { holdemWords } from '@core/games/poker/holdem/messages'
import { pokerWords } from '@core/games/poker/messages'
import { declareKeys, DIGITS } from '../../../state/keys.svelte'
import { t } from '../../../state/profile.svelte'

export const holdemKeys = declareKeys(() => {
  const [shared, words] = [pokerWords(t).controls, holdemWords(t).controls]
  return {
    fold: { keys: ['f'], label: shared.fold },
    call: { keys: ['c'], label: shared.call },
    raise: { keys: ['r'], label: shared.raise },
    type: { keys: [...DIGITS, 'Backspace'], caps: ['0–9'], label: words.amount },
    size: { keys: [...'mdpa'], label: words.size, isQuiet: true },
    adjust: { keys: ['ArrowLeft', 'ArrowRight'], label: words.adjust, repeats: true, isQuiet: true },
    confirm: { keys: ['Enter'], label: words.confirm },
    cancel: { keys: ['Escape'], label: words.cancel },
    show: { keys: ['s'], label: words.asides.show },
    post: { keys: ['b'], label: words.asides.post },
    watch: { keys: ['w'], label: words.watch },
    seats: { keys: ['t'], label: words.seats },
  }
})
