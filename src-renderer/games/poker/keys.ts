import { pokerWords } from '@core/games/poker/messages'
import { declareKeys } from '../../state/keys.svelte'
import { t } from '../../state/profile.svelte'

export const pokerKeys = declareKeys(() => {
  const words = pokerWords(t).controls
  return {
    fold: { keys: ['f'], label: words.fold },
    call: { keys: ['c'], label: words.call },
    raise: { keys: ['r'], label: words.raise },
    mark: { keys: [...'12345'], caps: ['1–5'], label: words.mark },
    point: { keys: ['ArrowLeft', 'ArrowRight', 'Space'], label: words.point },
    clear: { keys: ['Escape', 'Backspace'], caps: ['Escape'], label: words.clear },
    confirm: { keys: ['Enter'], label: words.confirm },
  }
})
