import { codeWords } from '@core/games/shared/code-game/messages'
import { declareKeys, DIGITS } from '../../../state/keys.svelte'
import { t } from '../../../state/profile.svelte'

export const codeKeys = declareKeys(() => {
  const { actions, notes, notation } = codeWords(t)
  return {
    enter: { keys: DIGITS, caps: ['0–9'], label: actions.enter },
    move: { keys: ['ArrowLeft', 'ArrowRight'], label: actions.move, repeats: true },
    change: { keys: ['ArrowUp', 'ArrowDown'], label: actions.change, repeats: true },
    erase: { keys: ['Backspace', 'Delete'], caps: ['Backspace'], label: actions.erase, repeats: true },
    hold: { keys: ['Space'], label: actions.hold },
    clear: { keys: ['Escape'], label: actions.clear },
    confirm: { keys: ['Enter'], label: actions.confirm },
    copy: { keys: ['c'], label: notes.copy, isQuiet: true },
    mark: { keys: ['n'], label: notes.mark, isQuiet: true },
    take: { keys: ['w'], label: notes.take, isQuiet: true },
    keepSecret: { keys: ['k'], label: actions.keepSecret },
    paste: { keys: ['p'], label: notation.paste },
  }
})
