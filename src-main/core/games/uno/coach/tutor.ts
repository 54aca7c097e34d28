import { Random } from '@core/contract/random'
import { PERSON } from '@core/contract/seats'
import type { Tutor } from '@core/contract/tutor'
import { wise } from '../bots/wise'
import { isBlack } from '../rules/cards'
import { canChallenge } from '../rules/legal'
import { distinctPlays } from '../rules/plays'
import { AT_THE_TABLE, STANDARD } from '../rules/switches'
import type { Uno, UnoMove, UnoView } from '../rules/types'
import { chanceOf, choicesOf, Trial } from './chances'

/** Only near the end does one card decide enough, and only with few can a person see why. */
const MOST_CARDS = 4
const GLANCE_DEALS = 30
const PROMISING_LEAD = 0.15

const SHORT = { ...STANDARD, ...AT_THE_TABLE, callUno: false, handSize: 4 }

const playsBlack = (move: UnoMove): boolean => move.kind === 'play' && isBlack(move.cards[0])

/** A glance, at a small part of the coach's effort, at whether one move stands far above the next. */
function isPromising(view: UnoView): boolean {
  if (Math.max(...view.counts) > MOST_CARDS || choicesOf(view).length < 2) return false
  // Whether to play the only card that fits is no puzzle.
  if (view.phase === 'turn' && distinctPlays(view).length < 2) return false
  const chances = new Trial(view, { random: new Random(0) }).run(choicesOf(view), GLANCE_DEALS).map(chanceOf)
  const [best, second] = chances.sort((one, other) => other - one)
  return best - second >= PROMISING_LEAD
}

export const tutor: Tutor<Uno> = {
  themeOf(view, played, best) {
    // A chance to jump in is a matter of speed.
    if (view.phase === 'chance') return undefined
    if (canChallenge(view)) return 'challenge'
    if (played.kind === 'swap') return 'wrong-swap'
    if (played.kind === 'name') return 'wrong-colour'
    if (played.kind !== 'play') return 'held-back'
    if (view.options.callUno && !played.call && view.hand.length - played.cards.length === 1)
      return 'forgot-call'
    if (playsBlack(played)) return playsBlack(best) ? 'wrong-colour' : 'wasted-black'
    return 'wrong-card'
  },
  puzzles: {
    setups: [
      { options: SHORT, seats: [PERSON, 'wise'] },
      { options: { ...SHORT, sevenZero: true }, seats: [PERSON, 'wise', 'wise'] },
    ],
    plainPlayer: wise,
    isPromising,
  },
}
