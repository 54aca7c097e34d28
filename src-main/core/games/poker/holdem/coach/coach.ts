/**
 * The hold'em coach. It advises by the book, from the odds against the rivals' likely hands. Its unit is the chip, and
 * it finds fault only where a move falls short by more than the bets still to come could make up.
 */
import { sum } from '@core/contract/arithmetic'
import type { Bars, Coach, CoachContext } from '@core/contract/coach'
import { gradeMove } from '@core/contract/grades'
import type { Messages } from '@core/messages'
import { callCost } from '../../betting/round'
import { pokerWords } from '../../messages'
import { bestFive } from '../../model/best-five'
import { byTheBook, callEndsBetting, chanceNeeded, isUnopened, likelyRivals, type Advice } from '../bots/book'
import { holdemWords } from '../messages'
import { chanceOf, exactProspects, sampleProspects, type Prospects } from '../odds/prospects'
import { topShare } from '../odds/starting-hands'
import { actionFor, isStreet, legalBets, potSize } from '../rules/betting'
import type { Bet, Holdem, View } from '../rules/types'
import { worthOf } from './worths'

const DEALS = 6000
/** As shares of the pot: how far off a worth may be, with no more bets to come and with some. */
const DOUBT = { settled: 0.08, open: 0.25 }

interface Appraisal extends Advice {
  view: View
  prospects: Prospects
  chance: number
}

function prospectsAt(view: View, { random, effort = 1 }: CoachContext): Prospects {
  const rivals = likelyRivals(view)
  if (rivals.length === 1 && view.board.length > 0) return exactProspects(view, rivals[0])
  return sampleProspects(view, rivals, Math.ceil(DEALS * effort), random)
}

function appraise(view: View, context: CoachContext): Appraisal | undefined {
  if (view.turn !== view.seat || !isStreet(view.phase) || view.hand.length === 0) return undefined
  const prospects = prospectsAt(view, context)
  const chance = chanceOf(prospects)
  return { view, prospects, chance, ...byTheBook(view, () => chance) }
}

function nameOf(view: View, bet: Bet, t: Messages): string {
  return pokerWords(t).wagerName(actionFor(view, view.seat, bet))
}

function reasonFor({ view, motive, share = 0, chance, prospects }: Appraisal, t: Messages): string {
  const { coach } = holdemWords(t)
  const facts = isUnopened(view)
    ? coach.start(topShare(view.hand))
    : coach.chance(chance, prospects.rivals.length)
  return `${facts} ${coach.motives[motive]({ share, needed: chanceNeeded(view) })}`
}

function oddsBars({ view, chance }: Appraisal, t: Messages): Bars {
  const { odds, yourChance, needed } = holdemWords(t).coach
  const bar = (label: string, value: number): Bars['bars'][number] => ({
    label,
    value,
    figure: t.formats.percent(value),
  })
  const price = callCost(view, view.seat) > 0 ? [bar(needed, chanceNeeded(view))] : []
  return { title: odds, full: 1, bars: [bar(yourChance, chance), ...price] }
}

/**
 * An unopened pot is won mostly by bets to come, so there a hand's worth goes by how far inside or outside the book's
 * range it is: nothing at the edge, a few big blinds at the very top, and a part of what it puts in at the bottom.
 */
function openingWorth({ view, share = 0.5, bet: advice }: Appraisal, bet: Bet, prospects: Prospects): number {
  if (bet.kind === 'fold') return 0
  const { amount } = actionFor(view, view.seat, bet)
  const usual = Math.max(5 * view.bigBlind, actionFor(view, view.seat, advice).amount)
  const edge = Math.log(share / topShare(view.hand))
  const free = amount === 0 ? worthOf(view, bet, prospects) : 0
  if (edge < 0) return free + 0.2 * edge * Math.min(amount, usual) - 0.05 * Math.max(0, amount - usual)
  return (
    (0.3 * edge ** 2 * view.bigBlind * (bet.kind === 'raise' ? 1 : 0.7)) / Math.max(1, amount / usual) ** 0.25
  )
}

export const coach: Coach<Holdem> = {
  scale: { grain: 0.1, leastStake: 20 },

  hint(view, context) {
    const appraisal = appraise(view, context)
    if (!appraisal) return undefined
    const { t } = context
    const { nudges } = holdemWords(t).coach
    const isOpening = isUnopened(view)
    const price = callCost(view, view.seat)
    return {
      nudge: isOpening ? nudges.opening : price > 0 ? nudges.price(price, potSize(view)) : nudges.free,
      reason: reasonFor(appraisal, t),
      answer: `${nameOf(view, appraisal.bet, t)}.`,
      move: appraisal.bet,
      evidence: isOpening ? undefined : oddsBars(appraisal, t),
      cited: view.board.length > 0 ? bestFive([...view.hand, ...view.board]).cards : view.hand,
    }
  },

  judge({ view, move }, context) {
    const appraisal = appraise(view, context)
    if (!appraisal) return undefined
    const { bet: advice } = appraisal
    const [bet, { t }, { bigBlind, seat }] = [move as Bet, context, view]
    const prospects = appraisal.prospects.isExact ? appraisal.prospects : prospectsAt(view, context)
    const worth = (each: Bet): number =>
      isUnopened(view) ? openingWorth(appraisal, each, prospects) : worthOf(view, each, prospects)
    const best = worth(advice)
    const costs = legalBets(view).map((each) => Math.max(0, best - worth(each)))
    const isSettled = callEndsBetting(view) && bet.kind !== 'raise' && advice.kind !== 'raise'
    const noise = potSize(view) * (isSettled ? DOUBT.settled : DOUBT.open)
    const isBest = JSON.stringify(bet) === JSON.stringify(advice)
    const { began, chips } = view.players[seat]
    const limits = { inaccuracy: 0.5 * bigBlind, mistake: 3 * bigBlind, blunder: 12 * bigBlind }
    const isResized = !isBest && bet.kind === advice.kind
    return {
      ...gradeMove({ cost: best - worth(bet), stake: sum(costs) / costs.length, noise, isBest }, limits),
      standing: best - (began - chips),
      played: nameOf(view, bet, t),
      best: nameOf(view, advice, t),
      bestMove: advice,
      comment: [reasonFor(appraisal, t), ...(isResized ? [holdemWords(t).coach.otherSize] : [])].join(' '),
      routine: isBest && advice.kind === 'fold' && isUnopened(view),
    }
  },

  result: ({ result, players, seat }) => (players[seat].status === 'out' ? undefined : result?.net[seat]),
}
