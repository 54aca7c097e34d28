import type { Tutor } from '@core/contract/tutor'
import { effectsOf } from './effects'
import type { Ultimate } from './rules'

export const tutor: Tutor<Ultimate> = {
  themeOf({ position }, played, best) {
    const [made, missed] = [effectsOf(position, played), effectsOf(position, best)]
    if (missed.winsGame) return 'missed-win'
    return missed.winsBoard && !made.winsBoard ? 'missed-board' : 'wrong-board'
  },
  playsAnswer: true,
}
