import type { Bot } from '../../../game'
import { COLOURS } from '../cards'
import { canChallenge } from '../legal'
import type { Uno } from '../types'
import { candidateAt, listCandidates, toPlay } from './candidates'
import { onlyMove } from './routine'

/** Picks a candidate uniformly at random, and tosses a coin over a challenge. */
export const dumb: Bot<Uno> = (view, random, explain) => {
  const choices = listCandidates(view)
  if (choices > 0) {
    explain?.((say) => say.games.uno.why.atRandom(choices))
    return toPlay(view.hand, candidateAt(choices === 1 ? 0 : random.below(choices)))
  }
  if (view.phase === 'naming') {
    explain?.((say) => say.games.uno.why.atRandom(COLOURS.length))
    return { kind: 'name', colour: random.pick(COLOURS) }
  }
  if (canChallenge(view)) {
    explain?.((say) => say.games.uno.why.atRandom(2))
    return { kind: random.below(2) === 0 ? 'challenge' : 'draw' }
  }
  return onlyMove(view, explain)
}
