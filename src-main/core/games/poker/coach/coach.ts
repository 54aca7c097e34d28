/** The poker coach. Its unit is the chip, and a player's standing is what they can expect to win or lose in this hand. */
import { sum } from '@core/contract/arithmetic'
import type { Bars, Coach } from '@core/contract/coach'
import { gradeMove, type GradeLimits } from '@core/contract/grades'
import type { Messages } from '@core/messages'
import { without } from '../cards/card'
import { pokerWords } from '../messages'
import { evaluate } from '../model/evaluators'
import { callCost } from '../betting/round'
import { actionFor } from '../rules/betting'
import { step } from '../rules/stakes'
import type { Wager } from '../betting/types'
import type { Move, Poker, View } from '../rules/types'
import { adviceAmong, noiseOf, readTable, type Option, type Reading, type Sampling } from './appraisal'
import { drawEdge, drawNudge, drawPurpose } from './draw-advice'
import { drawWorths, isSameThrow } from './draw-worths'
import { likelyHands } from './likely-hands'
import { wagerEdge } from './motives'
import { wagerWorths } from './wager-worths'

const MOST_BARS = 8
/** Expert makes a move this often only if it is sound against good players. */
const OFTEN = 0.1

/** In bets. In Showdown, which has none, in what a hand can win. */
function limitsAt(view: View): GradeLimits {
  const bet = step(view) || (view.players.length - 1) / 2
  return { inaccuracy: 0.15 * bet, mistake: 0.4 * bet, blunder: 1.25 * bet }
}

function hasDecision({ phase, turn, seat }: View): boolean {
  return turn === seat && phase !== 'result' && phase !== 'over'
}

/** Best first. */
function optionsAt(view: View, reading: Reading, sampling: Sampling): Option[] {
  return (view.phase === 'draw' ? drawWorths : wagerWorths)(view, reading, sampling).sort(
    (a, b) => b.worth - a.worth,
  )
}

function optionFor(move: Move, options: Option[]): Option {
  const isSame = ({ move: other }: Option): boolean =>
    move.kind === 'draw' && other.kind === 'draw'
      ? isSameThrow(move.cards, other.cards)
      : move.kind === other.kind
  return options[options.findIndex(isSame)]
}

function nameOf(view: View, move: Move, t: Messages): string {
  const { coach, wagerName } = pokerWords(t)
  return move.kind === 'draw' ? coach.drawName(move.cards) : wagerName(actionFor(view, move.kind as Wager))
}

/** The advice first, and then the rest by their worth. */
function worthBars(view: View, options: Option[], advice: Option, t: Messages): Bars {
  const { coach } = pokerWords(t)
  const bars = [advice, ...options.filter((option) => option !== advice)]
    .slice(0, MOST_BARS)
    .map(({ move, worth, share }) => ({
      label: nameOf(view, move, t),
      value: worth,
      figure: t.formats.signed(worth, 2),
      note: view.options.mode === 'limit' ? coach.solvedShare(share) : undefined,
    }))
  return { title: coach.worths, bars }
}

/** A position as the coach sees it. */
interface Appraisal {
  view: View
  reading: Reading
  /** Best first. */
  options: Option[]
  advice: Option
  noise: number
}

function appraise(view: View, effort: number | undefined): Appraisal {
  const [reading, noise] = [readTable(view), noiseOf(view, effort)]
  const options = optionsAt(view, reading, { sample: 'choosing', effort })
  return {
    view,
    reading,
    options,
    noise,
    advice: adviceAmong(options, view.options.mode === 'limit' ? noise : 0),
  }
}

/** The same advice, with worths from deals that had no say in choosing it. */
function remeasured(appraisal: Appraisal, effort: number | undefined): Appraisal {
  const options = optionsAt(appraisal.view, appraisal.reading, { sample: 'measuring', effort })
  return { ...appraisal, options, advice: optionFor(appraisal.advice.move, options) }
}

/**
 * What a move must be worth to cost nothing. The advice knows just how each computer plays and punishes it, which
 * nobody at the table could, so a move is held only to the least that Expert's usual moves would get.
 */
function soundWorth({ view, options, advice }: Appraisal): number {
  const usual = view.options.mode === 'limit' ? options.filter(({ share }) => share >= OFTEN) : []
  return Math.min(...[advice, ...usual].map(({ worth }) => worth))
}

/** What puts the advice ahead of `other`, if anything does. */
function edgeOver(
  other: Option,
  isPlayed: boolean,
  { view, reading, advice, noise }: Appraisal,
  t: Messages,
): string | undefined {
  const edge =
    advice.move.kind === 'draw' && other.move.kind === 'draw'
      ? drawEdge(view, reading, advice.move.cards, other.move.cards, isPlayed, t)
      : wagerEdge(view, reading, advice.move.kind as Wager, other.move.kind as Wager, t)
  const lead = advice.worth - other.worth
  return edge ?? (lead > noise ? pokerWords(t).coach.worthMore(lead, isPlayed) : undefined)
}

/** Why the advice is right: what it is for, and what sets it apart from the next best. */
function reasonFor(appraisal: Appraisal, t: Messages): string {
  const { coach } = pokerWords(t)
  const { view, advice, options } = appraisal
  // Facing a bet, the first question is whether to pay, even where a raise comes nearer.
  const opposite = { fold: 'call', call: 'fold' }[advice.move.kind as string]
  const runnerUp =
    options.find(({ move }) => move.kind === opposite) ?? options.find((option) => option !== advice)
  if (!runnerUp) return coach.onlyWager
  if (advice.move.kind !== 'draw') return edgeOver(runnerUp, false, appraisal, t) ?? coach.aboutEqual
  const edge = advice.move.cards.length > 0 && edgeOver(runnerUp, false, appraisal, t)
  return [drawPurpose(view, advice.move.cards, t), edge].filter(Boolean).join(' ')
}

export const coach: Coach<Poker> = {
  scale: { grain: 0.1, leastStake: 1 },

  hint(view, { t, effort }) {
    if (!hasDecision(view)) return undefined
    const { coach: words } = pokerWords(t)
    const appraisal = appraise(view, effort)
    const { reading, options, advice } = appraisal
    const { move } = advice
    const [value, price] = [evaluate(view.hand), callCost(view, view.seat)]
    const [nudge, answer] =
      move.kind === 'draw'
        ? [drawNudge(view, move.cards, t), words.drawAnswer(without(view.hand, move.cards), move.cards)]
        : [
            price > 0 && move.kind !== 'raise' ? words.priceNudge(value, price) : words.betNudge(value),
            words.wagerAnswer(actionFor(view, move.kind as Wager)),
          ]
    const isUnusual = view.options.mode === 'limit' && advice.share < OFTEN
    const caveat = advice !== options[0] ? words.asSolved : isUnusual ? words.exploit : undefined
    return {
      nudge,
      reason: reasonFor(appraisal, t),
      answer: caveat ? `${answer} ${caveat}` : answer,
      move,
      evidence: likelyHands(view, reading, t),
      choices: worthBars(view, options, advice, t),
    }
  },

  judge({ view, move }, { t, effort }) {
    if (move.kind === 'next') return undefined
    const { coach: words } = pokerWords(t)
    const chosen = appraise(view, effort)
    if (chosen.options.length === 1) return undefined
    const isBest = optionFor(move, chosen.options) === chosen.advice
    const appraisal = isBest ? chosen : remeasured(chosen, effort)
    const { options, advice, noise } = appraisal
    const played = optionFor(move, options)
    const sound = soundWorth(appraisal)
    const costOf = ({ worth }: Option): number => Math.max(0, sound - worth)
    const stake = sum(options.map(costOf)) / options.length
    const graded = gradeMove({ cost: costOf(played), stake, noise, isBest }, limitsAt(view))
    const forgiven = Math.max(0, advice.worth - played.worth) - graded.cost
    const isForgiven = forgiven > noise
    const isClear = advice.worth - options[options.length - 1].worth > noise
    if (graded.grade === 'close' && (isBest ? isClear : isForgiven)) graded.grade = isBest ? 'best' : 'good'

    function comment(): string {
      if (graded.grade === 'close') return isBest ? t.coach.littleAtStake : t.coach.tooClose
      if (isBest) return reasonFor(appraisal, t)
      const better =
        advice.move.kind === 'draw'
          ? words.betterDraw(without(view.hand, advice.move.cards))
          : words.betterWager(actionFor(view, advice.move.kind as Wager))
      return [
        better,
        graded.cost > noise && edgeOver(played, true, appraisal, t),
        isForgiven && words.notCounted,
      ]
        .filter(Boolean)
        .join(' ')
    }

    return {
      ...graded,
      forgiven,
      standing: Math.max(played.worth, advice.worth) - view.players[view.seat].paid,
      played: nameOf(view, move, t),
      best: nameOf(view, advice.move, t),
      bestMove: advice.move,
      comment: comment(),
      choices: worthBars(view, options, advice, t),
    }
  },

  standing(view, { effort }) {
    return hasDecision(view) ? appraise(view, effort).advice.worth - view.players[view.seat].paid : undefined
  },

  result: ({ result, players, seat, handNumber }) =>
    players[seat].lastHand === handNumber ? result?.net[seat] : undefined,
}
