/**
 * Expert describes the position that each legal play would leave (prospect.ts) and lets a small
 * network rate it. The network learnt by playing: scripts/engines/uno.ts made more likely whatever
 * led to going out first. That work is done once, so a move costs only microseconds.
 */
import type { Computer } from '@core/contract/computer'
import { unoWords } from '../../messages'
import { nameLongestColour, onlyMove } from '../routine'
import { canChallenge } from '../../rules/legal'
import { distinctPlays } from '../../rules/plays'
import { playersLeft } from '../../rules/turn-order'
import type { Play, Uno, UnoView } from '../../rules/types'
import crowd from './crowd.generated.json' with { type: 'json' }
import duel from './duel.generated.json' with { type: 'json' }
import { meritsOver } from './merits'
import { ratePlay } from './rating'
import swaps from './swaps.generated.json' with { type: 'json' }
import { bluffChance, knowledgeOf } from './unseen'

/** One network for two players, where a skip is a free turn, one for more, and one for hands that change places. */
const DUEL = Float64Array.from(duel)
const CROWD = Float64Array.from(crowd)
const SWAPS = Float64Array.from(swaps)

/** Catching a bluff swings eight cards and a turn, while being wrong costs two cards. */
export const WORTH_CHALLENGING = 0.25

/** The best first. */
export function rankPlays(view: UnoView, plays: readonly Play[]): readonly Play[] {
  if (plays.length < 2) return plays
  const knowledge = knowledgeOf(view)
  const weights = view.options.sevenZero ? SWAPS : playersLeft(view) > 2 ? CROWD : DUEL
  return plays
    .map((play) => ({ play, rating: ratePlay(weights, view, knowledge, play).rating }))
    .sort((a, b) => b.rating - a.rating)
    .map(({ play }) => play)
}

export const expert: Computer<Uno> = (view, _random, explain) => {
  const ranked = rankPlays(view, distinctPlays(view))
  if (ranked.length > 0) {
    explain?.((t) => {
      const { merits, why } = unoWords(t)
      const merit = meritsOver(view, ranked[0], ranked.at(1)).at(0)
      return merit ? merits[merit] : ranked.length === 1 ? why.atRandom(1) : why.highestRating(ranked.length)
    })
    return ranked[0]
  }
  if (view.phase === 'naming') return nameLongestColour(view, explain)
  if (!canChallenge(view)) return onlyMove(view, explain)
  const chance = bluffChance(view)
  explain?.((t) => unoWords(t).why.bluffChance(chance))
  return { kind: chance > WORTH_CHALLENGING ? 'challenge' : 'draw' }
}
