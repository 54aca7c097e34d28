/** What sets the advised move apart from another, in a poker player's terms. */
import type { Messages } from '@core/messages'
import { callCost } from '../../betting/round'
import { rivalsOf } from '../../betting/seats'
import { callEndsBetting, chanceNeeded } from '../strategy/book'
import { holdemWords } from '../messages'
import { potSize } from '../rules/betting'
import type { View } from '../rules/types'
import { afterBet, totalIn } from '../strategy/strategy'
import { doubtBetween, OFTEN } from './advice'
import { expertPlay, hasDraw, shareOfAll } from './likely-hands'
import type { Option } from './options'
import type { Outlook } from './outlook'

type Words = ReturnType<typeof holdemWords>['coach']

/** The chance when called of a bet for value, and of a bluff; and the folds that are worth speaking of. */
const [VALUE, BLUFF, FOLDS] = [0.5, 0.25, 0.1]

export const isFirstIn = ({ phase, actions, players }: View): boolean =>
  phase === 'preflop' &&
  actions.every(({ wager }) => wager === 'fold') &&
  players.every(({ status, chips }) => status !== 'in' || chips > 0)

function opening(outlook: Outlook, { bet, share }: Option, words: Words): string | undefined {
  const { view } = outlook
  const [play, behind] = [expertPlay(outlook), rivalsOf(view, view.seat).length]
  if (share < OFTEN) return undefined
  if (bet.kind === 'raise') return words.opens(behind, shareOfAll(play.raise))
  if (bet.kind === 'fold') return words.staysOut(behind, 1 - shareOfAll(play.fold))
  return callCost(view, view.seat) > 0 ? words.completes : undefined
}

function paying(
  { view, chance }: Outlook,
  isCall: boolean,
  lead: number,
  { potOdds, paying }: Words,
): string | undefined {
  const [price, needed] = [callCost(view, view.seat), chanceNeeded(view)]
  const odds = potOdds(price, Math.round(price / needed))
  if (isCall === chance >= needed)
    return `${odds} ${!isCall ? paying.pricedOut : view.phase === 'river' && chance < VALUE ? paying.bluffCatcher : paying.pricedIn}`
  return callEndsBetting(view) || lead <= 0
    ? undefined
    : `${odds} ${isCall ? paying.moreToWin : paying.moreToPay}`
}

function raising(
  { view, chance, rivals }: Outlook,
  { answer }: Option,
  { raising }: Words,
): string | undefined {
  const isAhead = chance > 1 / (1 + rivals.length)
  if (!answer)
    return isAhead
      ? raising.ahead
      : rivals.every((seat) => view.players[seat].chips > 0)
        ? raising.steal
        : undefined
  const { folds, ahead } = answer
  if (ahead > VALUE) return raising.value(ahead)
  if (folds < FOLDS) return isAhead ? raising.ahead : undefined
  if (hasDraw(view.hand, view.board)) return raising.semiBluff(folds)
  return ahead < BLUFF ? raising.bluff(ahead, folds) : raising.pressure(ahead, folds)
}

function holdingBack(view: View, advice: Option, other: Option, { holdingBack }: Words): string | undefined {
  const { answer } = other
  if (!answer) return undefined
  const isCall = advice.bet.kind === 'call'
  if (advice.worth <= other.worth) {
    if (callCost(view, view.seat) > 0 || other.worth - advice.worth > doubtBetween(advice, other))
      return undefined
    return answer.ahead > VALUE ? holdingBack.eitherAhead : holdingBack.eitherBehind(answer.ahead)
  }
  if (answer.folds > 0.99) return isCall ? holdingBack.noCallers : undefined
  if (answer.ahead <= VALUE) return holdingBack.behind(answer.ahead)
  if (!isCall) return undefined
  return view.phase === 'river' && afterBet(view, advice.bet).turn < 0
    ? holdingBack.tooThin
    : holdingBack.trap
}

function sizing(advice: Option, other: Option, { sizing }: Words): string | undefined {
  const [own, theirs] = [advice.answer, other.answer]
  if (!own || !theirs) return undefined
  const isLarger = totalIn(advice.bet) > totalIn(other.bet)
  if (own.ahead > VALUE)
    return isLarger
      ? sizing.winsMore
      : own.folds < theirs.folds - 0.02
        ? sizing.keepsIn(own.folds, theirs.folds)
        : undefined
  return !isLarger
    ? sizing.risksLess
    : own.folds > theirs.folds + 0.02
      ? sizing.foldsMore(own.folds, theirs.folds)
      : undefined
}

/** Where no term fits, it gives the difference in chips, if that is beyond doubt. */
export function edgeOver(
  outlook: Outlook,
  advice: Option,
  other: Option,
  isPlayed: boolean,
  t: Messages,
): string {
  const { view, chance, rivals } = outlook
  const words = holdemWords(t).coach
  const [own, theirs, lead] = [advice.bet.kind, other.bet.kind, advice.worth - other.worth]
  const plain = (): string =>
    lead > doubtBetween(advice, other) ? words.worthMore(lead, isPlayed) : words.aboutEqual
  if (isFirstIn(view)) return (own === theirs ? undefined : opening(outlook, advice, words)) ?? plain()
  function edge(): string | undefined {
    if (own === 'raise')
      return theirs === 'raise' ? sizing(advice, other, words) : raising(outlook, advice, words)
    if (theirs === 'raise') return holdingBack(view, advice, other, words)
    return callCost(view, view.seat) > 0 ? paying(outlook, own === 'call', lead, words) : words.freeCheck
  }
  return `${words.chance(chance, rivals.length)} ${edge() ?? plain()}`
}

export function nudgeAt(view: View, t: Messages): string {
  const [{ nudges }, price] = [holdemWords(t).coach, callCost(view, view.seat)]
  return isFirstIn(view) ? nudges.opening : price > 0 ? nudges.price(price, potSize(view)) : nudges.free
}
