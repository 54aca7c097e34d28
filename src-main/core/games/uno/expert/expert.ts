/**
 * Expert describes the position that each legal play would leave (prospect.ts) and lets a small
 * network rate it. The network learnt by playing: scripts/engines/uno.ts made more likely whatever
 * led to going out first. That work is done once, so a move costs microseconds and no search.
 */
import type { Bot } from '../../../game'
import { nameLongestColour, onlyMove } from '../bots/routine'
import { canChallenge } from '../legal'
import { distinctPlays } from '../plays'
import type { Play, Uno, UnoView } from '../types'
import { meritOver } from './merits'
import { evaluate } from './network'
import { inputsOf, prospectOf } from './prospect'
import { bluffChance, knowledgeOf } from './unseen'
import trained from './weights.generated.json'

const WEIGHTS = Float64Array.from(trained)

/** Catching a bluff swings eight cards and a turn, while being wrong costs two cards. */
const WORTH_CHALLENGING = 0.25

/** The best first. Going out needs no rating. */
export function rankPlays(view: UnoView, plays: readonly Play[]): readonly Play[] {
  if (plays.length < 2) return plays
  const knowledge = knowledgeOf(view)
  const rate = (play: Play): number =>
    play.cards.length === view.hand.length
      ? Number.MAX_VALUE
      : evaluate(WEIGHTS, inputsOf(view, prospectOf(view, knowledge, play)))
  return plays
    .map((play) => ({ play, rating: rate(play) }))
    .sort((a, b) => b.rating - a.rating)
    .map(({ play }) => play)
}

export const expert: Bot<Uno> = (view, _random, explain) => {
  const ranked = rankPlays(view, distinctPlays(view))
  if (ranked.length > 0) {
    explain?.(
      (say) => say.games.uno.merits[ranked.length > 1 ? meritOver(view, ranked[0], ranked[1]) : 'only'],
    )
    return ranked[0]
  }
  if (view.phase === 'naming') return nameLongestColour(view, explain)
  if (!canChallenge(view)) return onlyMove(view, explain)
  const chance = bluffChance(view)
  explain?.((say) => say.games.uno.why.bluffChance(chance))
  return { kind: chance > WORTH_CHALLENGING ? 'challenge' : 'draw' }
}
