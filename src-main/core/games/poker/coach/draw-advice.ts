/** The words for a draw: what to notice, and what sets it apart from another. */
import { sum } from '@core/contract/arithmetic'
import type { Messages } from '@core/messages'
import type { Card } from '../cards/card'
import { pokerWords } from '../messages'
import { evaluate } from '../model/evaluators'
import { HAND_RANKS, HandRank } from '../model/hand-rank'
import { DRAW_COUNTS, drawOdds, forEachOutcome } from '../odds/draw-odds'
import type { View } from '../rules/types'
import { endingsByStrength } from '../strategy/holdings'
import { chancesAgainst } from '../strategy/reading'
import type { Reading } from './appraisal'

/** A smaller gap between two chances is not worth quoting. */
const NOTABLE_GAP = 0.01

/** What a draw is after: a straight or better if one card can give it, else its likeliest gain. */
function aimOf(hand: Card[], thrown: Card[]): { rank: HandRank; ways: number; total: number } | undefined {
  const { ways, total } = drawOdds(hand, thrown)
  const held = evaluate(hand).rank
  const gains = HAND_RANKS.filter((rank) => rank > held && ways[rank] > 0).sort((a, b) => ways[b] - ways[a])
  const rank = gains.find((gain) => thrown.length === 1 && gain >= HandRank.STRAIGHT) ?? gains.at(0)
  if (rank === undefined) return undefined
  // Nobody can picture 76,392 in 178,365.
  const outOf = Math.min(total, 100)
  return { rank, ways: Math.round((ways[rank] * outOf) / total), total: outOf }
}

function chanceOfAtLeast(least: HandRank, hand: Card[], thrown: Card[]): number {
  const { ways, total } = drawOdds(hand, thrown)
  return sum(ways.slice(least)) / total
}

function nudgeFor(hand: Card[], thrown: Card[]): 'pat' | 'chase' | 'build' | 'high' | 'story' {
  const { rank } = evaluate(hand)
  if (thrown.length === 0) return rank < HandRank.STRAIGHT ? 'story' : 'pat'
  const aim = aimOf(hand, thrown)?.rank
  if (rank < HandRank.TWO_PAIR && aim !== undefined && aim >= HandRank.STRAIGHT) return 'chase'
  return rank === HandRank.HIGH_CARD ? 'high' : 'build'
}

function chanceOfBest(hand: Card[], thrown: Card[], { shown }: Reading): number {
  const [chances, byStrength] = [chancesAgainst(shown), endingsByStrength()]
  let total = 0
  forEachOutcome(hand, thrown, (strength, ways) => (total += ways * chances[byStrength[strength]]))
  return total / DRAW_COUNTS[thrown.length]
}

export function drawNudge({ hand }: View, thrown: Card[], t: Messages): string {
  return pokerWords(t).coach.drawNudge[nudgeFor(hand, thrown)](evaluate(hand))
}

/** What a draw is for, with its exact odds. */
export function drawPurpose({ hand }: View, thrown: Card[], t: Messages): string {
  const { coach } = pokerWords(t)
  const { rank } = evaluate(hand)
  const aim = aimOf(hand, thrown)
  if (aim) return coach.drawReason(thrown.length, aim.rank, aim.ways, aim.total)
  return thrown.length === 0 && rank < HandRank.STRAIGHT ? coach.snowReason : coach.patReason
}

/** Where `best` is ahead of `other`: at a rank, in ending with the best hand, or in how it looks. `other` may be the draw that was made. */
export function drawEdge(
  view: View,
  reading: Reading,
  best: Card[],
  other: Card[],
  isPlayed: boolean,
  t: Messages,
): string | undefined {
  const { coach } = pokerWords(t)
  const { hand } = view
  const [wins, otherWins] = [best, other].map((thrown) => chanceOfBest(hand, thrown, reading))
  const [widest] = HAND_RANKS.map((rank) => {
    const [chance, otherChance] = [best, other].map((thrown) => chanceOfAtLeast(rank, hand, thrown))
    return { rank, chance, otherChance, gap: chance - otherChance }
  }).sort((a, b) => b.gap - a.gap || b.rank - a.rank)
  // A big hand can pay for winning less often, and a small one cannot.
  if (
    widest.gap >= Math.max(NOTABLE_GAP, wins - otherWins) &&
    (wins >= otherWins || widest.rank >= HandRank.THREE_OF_A_KIND)
  )
    return coach.reachesMore(widest.rank, widest.chance, widest.otherChance, isPlayed)
  if (wins - otherWins >= NOTABLE_GAP) return coach.winsMore(wins, otherWins, isPlayed)
  return best.length < other.length && view.options.mode === 'limit' ? coach.looksStronger : undefined
}
