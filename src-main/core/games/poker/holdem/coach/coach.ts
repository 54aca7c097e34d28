/** The hold'em coach. Its unit is the chip, and a player's standing is what they can expect to win or lose in this hand. */
import type { Bars, Coach } from '@core/contract/coach'
import type { Messages } from '@core/messages'
import { pokerWords } from '../../messages'
import { bestFive } from '../../model/best-five'
import { holdemWords } from '../messages'
import { actionFor, isStreet } from '../rules/betting'
import type { Bet, Holdem, View } from '../rules/types'
import { adviceAmong, byWorth, compare, grade, OFTEN } from './advice'
import { likelyHands, openingHands } from './likely-hands'
import { luckBetween } from './luck'
import { optionsAt, type Option } from './options'
import { outlookAt, type Outlook } from './outlook'
import { edgeOver, isFirstIn, nudgeAt } from './reasons'

const hasDecision = ({ turn, seat, phase, hand }: View): boolean =>
  turn === seat && isStreet(phase) && hand.length > 0

function nameOf(view: View, { bet }: Pick<Option, 'bet'>, t: Messages): string {
  return pokerWords(t).wagerName(actionFor(view, view.seat, bet))
}

/** The advice first, and then the rest by their worth. */
function worthBars(view: View, options: Option[], advice: Option, t: Messages): Bars {
  const { worths, solvedShare } = holdemWords(t).coach
  const bars = [advice, ...byWorth(options).filter((option) => option !== advice)].map((option) => ({
    label: nameOf(view, option, t),
    value: option.worth,
    figure: t.formats.signed(option.worth, Math.abs(option.worth) < 100 ? 1 : 0),
    note: solvedShare(option.share),
  }))
  return { title: worths, bars }
}

const evidenceFor = (outlook: Outlook, t: Messages): Bars =>
  (isFirstIn(outlook.view) ? openingHands : likelyHands)(outlook, t)

/** Against the best move of another kind. Facing a bet, the first question is whether to pay, even where a raise comes nearer. */
function reasonFor(outlook: Outlook, options: Option[], advice: Option, t: Messages): string {
  const others = byWorth(options).filter(({ bet }) => bet.kind !== advice.bet.kind)
  const other =
    (advice.bet.kind === 'raise' ? undefined : others.find(({ bet }) => bet.kind !== 'raise')) ?? others.at(0)
  return other ? edgeOver(outlook, advice, other, false, t) : holdemWords(t).coach.freeCheck
}

export const coach: Coach<Holdem> = {
  scale: { grain: 0.1, leastStake: 20 },

  hint(view, context) {
    if (!hasDecision(view)) return undefined
    const { t, effort } = context
    const { aboutEqual, asSolved, exploit } = holdemWords(t).coach
    const outlook = outlookAt(view, context)
    const options = optionsAt(outlook, effort)
    const advice = adviceAmong(options)
    const reason = reasonFor(outlook, options, advice, t)
    const isSecond =
      byWorth(options)[0].worth - advice.worth > advice.doubt / 4 && !reason.endsWith(aboutEqual)
    const caveat =
      advice.share >= OFTEN ? (isSecond ? [asSolved] : []) : advice === byWorth(options)[0] ? [exploit] : []
    return {
      nudge: nudgeAt(view, t),
      reason,
      answer: [`${nameOf(view, advice, t)}.`, ...caveat].join(' '),
      move: advice.bet,
      evidence: evidenceFor(outlook, t),
      choices: worthBars(view, options, advice, t),
      cited: view.board.length > 0 ? bestFive([...view.hand, ...view.board]).cards : view.hand,
    }
  },

  judge({ view, move }, context) {
    if (!hasDecision(view)) return undefined
    const [bet, { t, effort }] = [move as Bet, context]
    const words = holdemWords(t).coach
    const outlook = outlookAt(view, context)
    const comparison = compare(outlook, bet, effort)
    const { options, advice, played, isBest } = comparison
    const graded = grade(comparison, view.bigBlind)

    function comment(): string {
      if (isBest) return reasonFor(outlook, options, advice, t)
      if (graded.cost <= graded.noise && graded.forgiven <= graded.noise)
        return bet.kind === advice.bet.kind ? words.asGoodSize : t.coach.tooClose
      const better = words.betterWager(actionFor(view, view.seat, advice.bet))
      return [
        better,
        edgeOver(outlook, advice, played, true, t),
        ...(graded.forgiven > graded.noise ? [words.notCounted] : []),
      ].join(' ')
    }

    const { began, chips } = view.players[view.seat]
    const routine =
      isBest &&
      bet.kind === 'fold' &&
      view.phase === 'preflop' &&
      view.actions.every(({ seat }) => seat !== view.seat)
    return {
      ...graded,
      standing: Math.max(played.worth, advice.worth) - (began - chips),
      played: nameOf(view, { bet }, t),
      best: nameOf(view, advice, t),
      bestMove: advice.bet,
      comment: comment(),
      routine,
      ...(!routine && { evidence: evidenceFor(outlook, t), choices: worthBars(view, options, advice, t) }),
    }
  },

  luck: luckBetween,

  result: ({ result, players, seat }) => (players[seat].status === 'out' ? undefined : result?.net[seat]),
}
