import type { Computer } from '@core/contract/computer'
import type { Random } from '@core/contract/random'
import type { Phrase } from '@core/contract/words'
import { unoWords } from '../messages'
import { type Card, COLOURS, DECK } from '../rules/cards'
import { canChallenge, movesBesidePlays } from '../rules/legal'
import type { Play, Uno } from '../rules/types'
import { toPlay, waysToLead } from './candidates'
import { type Explain, onlyMove } from './routine'
import { placeOfLead, survey } from './survey'

/** By lead: how many candidates come before its own. */
const earlier = new Int32Array(DECK.length + 1)

/** Where a missed call has to be caught. */
const FORGETS_ONE_IN = 3

function atRandom(choices: number): Phrase {
  return (t) => unoWords(t).why.atRandom(choices)
}

function anyCandidate(hand: readonly Card[], leads: number, random: Random, explain?: Explain): Play {
  let choices = 0
  for (let index = 0; index < leads; index++) {
    earlier[index] = choices
    choices += waysToLead(hand[placeOfLead(index)])
  }
  explain?.(atRandom(choices))
  const choice = choices === 1 ? 0 : random.below(choices)
  let chosen = 0
  for (let index = 1; index < leads; index++) chosen += Number(earlier[index] <= choice)
  return toPlay(hand, placeOfLead(chosen), choice - earlier[chosen])
}

/** Picks a candidate uniformly at random, and tosses a coin over a challenge, a jump or a catch. */
export const dumb: Computer<Uno> = (view, random, explain) => {
  const leads = survey(view)
  if (leads > 0) {
    const play = anyCandidate(view.hand, leads, random, explain)
    const mayForget = view.options.catching && view.hand.length - play.cards.length === 1
    return mayForget && random.below(FORGETS_ONE_IN) === 0 ? { ...play, call: false } : play
  }
  if (view.phase === 'chance' || view.phase === 'swapping') {
    const moves = movesBesidePlays(view)
    explain?.(atRandom(moves.length))
    return random.pick(moves)
  }
  if (view.phase === 'naming') {
    explain?.(atRandom(COLOURS.length))
    return { kind: 'name', colour: random.pick(COLOURS) }
  }
  if (canChallenge(view)) {
    explain?.(atRandom(2))
    return { kind: random.below(2) === 0 ? 'challenge' : 'draw' }
  }
  return onlyMove(view, explain)
}
