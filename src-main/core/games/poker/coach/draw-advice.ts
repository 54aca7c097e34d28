import { sum } from '@core/contract/arithmetic'
import { isMistake, type Bars, type Hint } from '@core/contract/coach'
import type { Messages } from '@core/messages'
import { spareCards } from '../strategy/textbook'
import { without, type Card } from '../cards/card'
import { pokerWords } from '../messages'
import { evaluate } from '../model/evaluators'
import { HAND_RANKS, HandRank } from '../model/hand-rank'
import { drawOdds } from '../odds/draw-odds'
import type { Move, View } from '../rules/types'
import { costOf, OFTEN } from './appraisal'
import { appraiseDraws, isSameThrow, type DrawAppraisal } from './draw-worths'
import { likelyHands } from './likely-hands'
import { soundComment, withCaveat, worthBars, type Verdict } from './verdict'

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

/** It keeps a card that does nothing for the hand, and so gives up some chances to hide what the hand is. */
function isDisguise(hand: Card[], thrown: Card[]): boolean {
  const spare = spareCards(hand)
  const keepsSome = thrown.length < spare.length && thrown.every((card) => spare.includes(card))
  return keepsSome && evaluate(hand).rank !== HandRank.HIGH_CARD && nudgeFor(hand, thrown) === 'build'
}

function reasonFor({ hand, options }: View, thrown: Card[], t: Messages): string {
  const { coach } = pokerWords(t)
  const { rank } = evaluate(hand)
  const aim = aimOf(hand, thrown)
  if (!aim) return rank < HandRank.STRAIGHT ? coach.snowReason : coach.patReason
  const odds = coach.drawReason(
    thrown.length,
    aim.rank,
    aim.ways,
    aim.total,
    chanceOfAtLeast(rank + 1, hand, thrown),
  )
  return options.mode === 'limit' && isDisguise(hand, thrown) ? `${odds} ${coach.disguise}` : odds
}

function choices(view: View, { options, advice }: DrawAppraisal, t: Messages): Bars {
  const { drawName } = pokerWords(t).coach
  return worthBars(options, advice, ({ thrown }) => drawName(thrown), view.options.mode === 'limit', t)
}

export function hintDraw(view: View, t: Messages): Hint<Move> {
  const { coach } = pokerWords(t)
  const { hand } = view
  const appraisal = appraiseDraws(view)
  const { advice, options } = appraisal
  const { thrown } = advice
  const answer = coach.drawAnswer(without(hand, thrown), thrown)
  return {
    nudge: coach.drawNudge[nudgeFor(hand, thrown)](evaluate(hand)),
    reason: reasonFor(view, thrown, t),
    answer: view.options.mode === 'limit' ? withCaveat(answer, advice, options[0], t) : answer,
    move: { kind: 'draw', cards: thrown },
    evidence: likelyHands(view, appraisal, t),
    choices: choices(view, appraisal, t),
  }
}

/** Names the rank at which the better draw is furthest ahead, if it is ahead at any. */
function contrast(view: View, played: Card[], best: Card[], t: Messages): string {
  const { coach } = pokerWords(t)
  const { hand } = view
  const [widest] = HAND_RANKS.map((rank) => ({
    rank,
    ours: chanceOfAtLeast(rank, hand, played),
    theirs: chanceOfAtLeast(rank, hand, best),
  })).sort((a, b) => b.theirs - b.ours - (a.theirs - a.ours))
  const kept = without(hand, best)
  if (widest.theirs - widest.ours < NOTABLE_GAP) {
    return best.length < played.length && view.options.mode === 'limit'
      ? coach.looksStronger(kept)
      : coach.higherCards(kept)
  }
  return coach.betterDraw(kept, widest.rank, widest.theirs, widest.ours)
}

export function judgeDraw(view: View, cards: Card[], t: Messages): Verdict {
  const { coach } = pokerWords(t)
  const appraisal = appraiseDraws(view)
  const { options, advice, noise } = appraisal
  const played = options[options.findIndex(({ thrown }) => isSameThrow(thrown, cards))]
  const doubt = costOf(played, advice, noise)
  function comment(): string {
    if (played === options[0]) return coach.bestDraw
    if (isMistake(doubt)) return contrast(view, cards, advice.thrown, t)
    if (played.share >= OFTEN) return soundComment(played.share, doubt.cost - noise, t)
    return doubt.cost === 0 ? coach.close : `${contrast(view, cards, advice.thrown, t)} ${coach.closeDraw}`
  }
  return {
    ...doubt,
    played: coach.drawName(cards),
    best: coach.drawName(advice.thrown),
    bestMove: { kind: 'draw', cards: advice.thrown },
    comment: comment(),
    choices: choices(view, appraisal, t),
    expected: played.worth,
  }
}
