import { unoWords } from '@core/games/uno/messages'
import { declareKeys } from '../../state/keys.svelte'
import { t } from '../../state/profile.svelte'

export const unoKeys = declareKeys(() => {
  const words = unoWords(t).table
  return {
    choose: { keys: ['ArrowLeft', 'ArrowRight'], label: words.choose, repeats: true },
    nextPlayable: { keys: ['ArrowUp', 'ArrowDown'], label: words.nextPlayable, repeats: true, isQuiet: true },
    pick: { keys: ['Space'], label: words.pick },
    play: { keys: ['Enter'], label: words.play },
    cancel: { keys: ['Escape', 'Backspace'], caps: ['Escape'], label: t.shell.cancel },
    colour: { keys: [...'1234'], caps: ['1–4'], label: words.nameColour },
    draw: { keys: ['d'], label: words.draw },
    keep: { keys: ['k'], label: words.keep },
    challenge: { keys: ['c'], label: words.challenge },
    catch: { keys: ['c'], label: words.catch },
    jump: { keys: ['j'], label: words.jump },
    call: { keys: ['u'], label: words.call },
  }
})
