/** Why one wager beats another, as a poker player would put it. Each motive is given only where its figures bear it out. */
import { sum } from '@core/contract/arithmetic'
import type { Messages } from '@core/messages'
import { JACK } from '../cards/card'
import { pokerWords } from '../messages'
import { HandRank } from '../model/hand-rank'
import { callCost } from '../betting/round'
import { potWithin } from '../betting/pots'
import type { Wager } from '../betting/types'
import type { View } from '../rules/types'
import { endingOf, endings, starts } from '../strategy/holdings'
import { CALL, FOLD, RAISE } from '../strategy/spot'
import { after } from '../strategy/strategy'
import type { Reading } from './appraisal'

/** What a raise would meet. */
interface Answers {
  /** The chance that everyone folds. */
  folds: number
  /** The chance of holding the best hand if anyone stays in. */
  ahead: number
  /** The chance of holding the best hand now, and of holding it among those who stay after a raise. */
  bestNow: number
  bestAfter: number
}

type RaiseMotive = 'value' | 'bluff' | 'semi-bluff' | 'pressure' | 'crowd' | 'drives-out'
type PriceMotive =
  | 'priced-in'
  | 'bluff-catcher'
  | 'others-to-pay'
  | 'more-to-win'
  | 'priced-out'
  | 'more-to-pay'
  | 'may-be-raised'

/** A hand that is ahead less often than this when called has to win by making others fold. */
const WEAK = 0.2
/** Fewer folds than this are no reason to bet. */
const FEW_FOLDS = 0.1
/** A raise drives out better hands if it adds this much to the chance of holding the best. */
const DRIVEN_OUT = 0.03
/** Of what a bluff-catcher beats, at least this much is less than a pair of jacks. */
const MOSTLY = 0.75

/** How the rivals answer a raise, each as if all before had folded. Before the draw, hands count as they stand. */
function answersToRaise(view: View, { ranges, strategyAt }: Reading): Answers {
  const own = endingOf(view.hand)
  const holdings = view.phase === 'second-round' ? endings() : starts()
  const beats = holdings.map(({ example }) => (1 + Math.sign(own - endingOf(example))) / 2)
  const mixes = new Map<number, (holding: number) => number[]>()
  for (
    let table = after(view, RAISE);
    table.phase === view.phase && table.turn !== view.seat;
    table = after(table, FOLD)
  ) {
    mixes.set(table.turn, strategyAt(table.turn)(table))
  }
  let [folds, wins, bestNow] = [1, 1, 1]
  for (const [seat, range] of ranges) {
    const folding = range.map((_, holding) => mixes.get(seat)?.(holding)[FOLD] ?? 0)
    folds *= sum(range.map((chance, at) => chance * folding[at]))
    bestNow *= sum(range.map((chance, at) => chance * beats[at]))
    wins *= sum(range.map((chance, at) => chance * (folding[at] + (1 - folding[at]) * beats[at])))
  }
  return { folds, ahead: folds < 1 - 1e-6 ? (wins - folds) / (1 - folds) : 0, bestNow, bestAfter: wins }
}

function raiseMotive(view: View, reading: Reading, answers: Answers): RaiseMotive | undefined {
  const { ahead, folds, bestNow, bestAfter } = answers
  if (ahead > 0.5) return 'value'
  const drivesOut = bestAfter - bestNow >= DRIVEN_OUT
  if (folds >= FEW_FOLDS && (drivesOut || view.phase !== 'second-round')) {
    if (ahead >= WEAK) return 'pressure'
    return view.phase === 'second-round' ? 'bluff' : 'semi-bluff'
  }
  const rivals = reading.ranges.size
  if (rivals > 1 && reading.chance * (rivals + 1) > 1) return 'crowd'
  return drivesOut ? 'drives-out' : undefined
}

function isBluffCatcher(view: View, { ranges, chance }: Reading): boolean {
  const bettor = view.actions.findLast(({ wager }) => wager === 'raise')?.seat ?? view.seat
  const beaten = [...(ranges.get(bettor) ?? [])].slice(0, endingOf(view.hand))
  const jacks = endings().findIndex(({ value }) => value.rank === HandRank.ONE_PAIR && value.made[0] === JACK)
  return chance < 0.5 && sum(beaten.slice(0, jacks)) > MOSTLY * sum(beaten)
}

function priceMotive(
  view: View,
  reading: Reading,
  wager: Wager,
  hasTheOdds: boolean,
): PriceMotive | undefined {
  const isLastRound = view.phase === 'second-round'
  const unpaid = [...reading.ranges.keys()].some((rival) => callCost(view, rival) > 0)
  const isAllIn = callCost(view, view.seat) === view.players[view.seat].chips
  if (wager === 'call') {
    if (hasTheOdds) return isLastRound && isBluffCatcher(view, reading) ? 'bluff-catcher' : 'priced-in'
    return unpaid ? 'others-to-pay' : isLastRound || isAllIn ? undefined : 'more-to-win'
  }
  if (!hasTheOdds) return 'priced-out'
  if (isAllIn) return undefined
  return !isLastRound ? 'more-to-pay' : unpaid ? 'may-be-raised' : undefined
}

/** Why `wager` beats `other`; `undefined` where no motive is borne out. */
export function wagerEdge(
  view: View,
  reading: Reading,
  wager: Wager,
  other: Wager,
  t: Messages,
): string | undefined {
  const { coach } = pokerWords(t)
  const outlook = (): string =>
    coach.outlook[view.phase === 'second-round' ? 'now' : 'atTheEnd'](reading.chance)
  if (wager === 'raise') {
    const answers = answersToRaise(view, reading)
    const motive = raiseMotive(view, reading, answers)
    if (motive === 'crowd') return `${outlook()} ${coach.raising.crowd}`
    if (motive === 'drives-out') return coach.raising[motive](answers.bestNow, answers.bestAfter)
    return motive && coach.raising[motive](answers.ahead, answers.folds)
  }
  if (other === 'raise') {
    const { ahead, folds } = answersToRaise(view, reading)
    if (ahead <= 0.5) return folds < 0.99 ? coach.holdingBack.behind(ahead) : coach.holdingBack.noCallers
    const mayFollow = wager === 'call' && after(view, CALL).phase !== 'result'
    return mayFollow ? coach.holdingBack.trap : undefined
  }
  const price = callCost(view, view.seat)
  const pot = potWithin(view.players, view.players[view.seat].paid + price) + price
  const motive = priceMotive(view, reading, wager, reading.chance * pot >= price)
  return motive && `${coach.potOdds(price, pot)} ${outlook()} ${coach.paying[motive]}`
}
