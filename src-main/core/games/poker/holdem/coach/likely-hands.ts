/** Ranges as the coach shows them: the usual grid of starting hands, and bars that put it into words. */
import type { Bars, Grid } from '@core/contract/coach'
import type { Messages } from '@core/messages'
import { ACE, rankOf, SUIT_COUNT, suitOf, type Card } from '../../cards/card'
import { WAGERS } from '../../betting/types'
import { dot, totalOf, type Numbers } from '../../solver/range-game'
import { bestFive } from '../../model/best-five'
import { HandRank } from '../../model/hand-rank'
import { handClasses } from '../../odds/hand-classes'
import { holdemWords } from '../messages'
import {
  anyHand,
  cardsOf,
  CLASS_COUNT,
  CLASS_SIZES,
  CLASSES,
  classNameOf,
  gather,
  handOf,
  withoutCards,
} from '../odds/hands'
import { strengthWith } from '../odds/seven'
import { choicesAt } from '../strategy/reading'
import { ofKind, withinRules } from '../strategy/strategy'
import type { Outlook } from './outlook'

type Kind = keyof ReturnType<typeof holdemWords>['coach']['kinds']

/** A smaller chance would be shown as 0%. */
const NEGLIGIBLE = 0.005
const TEN = 10
const LABELS = Array.from({ length: CLASS_COUNT }, (_, each) => classNameOf(each))

function startingKind([high, low]: Card[]): Kind {
  if (rankOf(high) === rankOf(low)) return rankOf(high) >= TEN ? 'highPair' : 'lowPair'
  if (rankOf(low) >= TEN) return 'highCards'
  if (rankOf(high) === ACE) return 'ace'
  return suitOf(high) === suitOf(low) ? 'suited' : 'offsuit'
}

/** How many ranks would make a straight of these cards. */
function straightOuts(cards: readonly Card[]): number {
  const held = cards.reduce((bits, card) => bits | (1 << rankOf(card)), 0)
  let outs = 0
  for (let rank = 2; rank <= ACE; rank++) {
    const high = held | (1 << rank)
    const bits = high | ((high >> ACE) << 1)
    if (bits & (bits >> 1) & (bits >> 2) & (bits >> 3) & (bits >> 4)) outs++
  }
  return outs
}

/** One card from a flush or a straight that the board would not give everyone. */
export function hasDraw(hand: readonly Card[], board: readonly Card[]): boolean {
  if (board.length < 3 || board.length > 4) return false
  const cards = [...hand, ...board]
  const isFlushing = hand.some(
    (own) => cards.filter((card) => suitOf(card) === suitOf(own)).length === SUIT_COUNT,
  )
  return isFlushing || straightOuts(cards) > straightOuts(board)
}

/** A hand counts only for what it adds to the board. */
export function kindsOn(board: readonly Card[]): (hand: Card[]) => Kind {
  if (board.length === 0) return startingKind
  const ranks = board.map(rankOf)
  const shared = board.length === 5 ? bestFive([...board]).value.rank : HandRank.HIGH_CARD
  return (hand) => {
    const { rank } = handClasses()[strengthWith(hand[0], hand[1], board)].value
    const [high, low] = hand.map(rankOf)
    const matches = ranks.filter((each) => each === high || each === low)
    if (
      (rank >= HandRank.STRAIGHT &&
        rank > shared &&
        rank !== HandRank.FULL_HOUSE &&
        rank !== HandRank.FOUR_OF_A_KIND) ||
      matches.length > Number(high !== low)
    )
      return 'strong'
    const pair = high === low ? high : matches.at(0)
    if (pair) return pair >= Math.max(...ranks) ? 'topPair' : 'weakPair'
    return hasDraw(hand, board) ? 'draw' : 'nothing'
  }
}

function gridOf(byClass: Numbers, name: string, marked?: number): Grid {
  const most = Math.max(...byClass) || 1
  return {
    name,
    labels: LABELS,
    shades: Array.from(byClass, (each) => Math.round((100 * each) / most)),
    marked,
  }
}

/** Of the rival whom the hand should fear most. The shades are by hand, so that a class is not darker for being larger. */
export function likelyHands({ view, rivals, ranges, shares }: Outlook, t: Messages): Bars {
  const { kinds, likely, likelyGrid } = holdemWords(t).coach
  const chances = ranges.map((range) => dot(range, shares))
  const feared = chances.indexOf(Math.min(...chances))
  const [range, kindOf, byKind] = [ranges[feared], kindsOn(view.board), new Map<Kind, number>()]
  range.forEach((chance, hand) => {
    const kind = chance > 0 && kindOf(cardsOf(hand))
    if (kind) byKind.set(kind, (byKind.get(kind) ?? 0) + chance)
  })
  const bars = [...byKind]
    .filter(([, value]) => value >= NEGLIGIBLE)
    .sort((a, b) => b[1] - a[1])
    .map(([kind, value]) => ({ label: kinds[kind], value, figure: t.formats.percent(value) }))
  const left = gather(withoutCards(anyHand(), [...view.hand, ...view.board]), CLASSES, CLASS_COUNT)
  const byClass = gather(range, CLASSES, CLASS_COUNT).map((weight, at) => weight / (left[at] || 1))
  return { title: likely, about: rivals[feared], full: 1, bars, grid: gridOf(byClass, likelyGrid) }
}

/** By hand: how often Expert folds, calls and raises here. */
export function expertPlay({ view, reading }: Outlook): Record<(typeof WAGERS)[number], Numbers> {
  const choices = withinRules(view, choicesAt(reading))
  return { fold: ofKind(choices, 'fold'), call: ofKind(choices, 'call'), raise: ofKind(choices, 'raise') }
}

export const shareOfAll = (chances: Numbers): number => totalOf(chances) / chances.length

/** Where nobody has come in, there is no range to read but the player's own. */
export function openingHands(outlook: Outlook, t: Messages): Bars {
  const { opening, openingGrid, wagers } = holdemWords(t).coach
  const play = expertPlay(outlook)
  const bars = WAGERS.toReversed()
    .map((wager) => ({ label: wagers[wager], value: shareOfAll(play[wager]) }))
    .filter(({ value }) => value >= NEGLIGIBLE)
    .map((bar) => ({ ...bar, figure: t.formats.percent(bar.value) }))
  const played = gather(play.fold, CLASSES, CLASS_COUNT).map((folds, at) => 1 - folds / CLASS_SIZES[at])
  return {
    title: opening,
    full: 1,
    bars,
    grid: gridOf(played, openingGrid, CLASSES[handOf(outlook.view.hand)]),
  }
}
