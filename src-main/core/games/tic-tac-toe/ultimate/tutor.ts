import { Random } from '@core/contract/random'
import { PERSON } from '@core/contract/seats'
import type { Tutor } from '@core/contract/tutor'
import { computers } from './bots'
import { effectsOf } from './effects'
import { legalSquares } from './position'
import type { Ultimate } from './rules'
import { search } from './search'

/** Play-outs. What so few can prove, a person can work out. */
const GLANCE = 1500

export const tutor: Tutor<Ultimate> = {
  themeOf({ position }, played, best) {
    const [made, missed] = [effectsOf(position, played), effectsOf(position, best)]
    if (missed.winsGame) return 'missed-win'
    if (missed.winsBoard !== made.winsBoard) return missed.winsBoard ? 'missed-board' : 'poisoned-board'
    if (missed.blocks && !made.blocks) return 'missed-block'
    return made.givesChoice && !missed.givesChoice ? 'free-move' : 'wrong-board'
  },
  playsAnswer: true,
  puzzles: {
    setups: (['x', 'o'] as const).map((first) => ({ options: { first }, seats: [PERSON, 'tactical'] })),
    plainPlayer: computers.tactical,
    isPromising({ position }) {
      if (legalSquares(position).length < 3 || (position.won[0] | position.won[1]) === 0) return false
      return search(position, GLANCE, new Random(0)).candidates[0].proven === 'win'
    },
  },
}
