import { STEERING_KEYS } from '@core/games/snake/loop/steering'
import { snakeWords } from '@core/games/snake/messages'
import { declareKeys } from '../../state/keys.svelte'
import { t } from '../../state/profile.svelte'
import { ARROWS } from './wording'

const steering = (prefix: string): string[] =>
  Object.keys(STEERING_KEYS).filter((key) => key.startsWith(prefix))

export const snakeKeys = declareKeys(() => {
  const { keys, pause } = snakeWords(t)
  return {
    arrows: { keys: steering('Arrow'), caps: ARROWS, label: keys.steer },
    letters: { keys: steering('Key'), caps: [...'wasd'], label: keys.letters, isQuiet: true },
    pause: { keys: ['Space', 'Escape'], label: pause },
    faster: { keys: ['f'], label: keys.faster },
  }
})
