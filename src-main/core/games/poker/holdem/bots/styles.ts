/** Novice and Steady laid open, for whoever knows them: their rules, applied to every hand's chance at once. */
import type { Numbers } from '../../solver/range-game'
import { anyHand, cardsOf, HAND_COUNT, handOf } from '../odds/hands'
import { rangesOf } from '../odds/ranges'
import { topShare } from '../odds/starting-hands'
import { lazy } from '../../odds/lazy'
import type { Bet, Public } from '../rules/types'
import { blindView, roughChances } from '../strategy/by-price'
import { isSameBet, type Choice, type Strategy } from '../strategy/strategy'
import { byTheBook, isUnopened, likelyRivals } from '../strategy/book'
import { noviceBet } from './novice'

/** They sample their chances, and so are out by about this much. */
const ERRORS = { novice: [-0.07, 0, 0.07], steady: [-0.03, 0, 0.03] }

const topShares = lazy(() => anyHand().map((_, hand) => topShare(cardsOf(hand))))

/** Hands with the same figure make the same bets, each as often as the next. */
function choicesBy(figures: Numbers, betsWith: (figure: number, hand: number) => Bet[]): Choice[] {
  const choices: Choice[] = []
  const choiceOf = (bet: Bet): Choice =>
    choices.find((each) => isSameBet(each.bet, bet)) ??
    choices[choices.push({ bet, chances: new Float64Array(HAND_COUNT) }) - 1]
  const known = new Map<number, Choice[]>()
  figures.forEach((figure, hand) => {
    const made = known.get(figure) ?? betsWith(figure, hand).map(choiceOf)
    known.set(figure, made)
    for (const { chances } of made) chances[hand] += 1 / made.length
  })
  return choices
}

const novice: Strategy = (table) => {
  const [view, isPreflop] = [blindView(table), table.phase === 'preflop']
  const hopes = isPreflop ? topShares().map((top) => 1 - top) : roughChances(table, [anyHand()])
  return choicesBy(hopes, (hope) =>
    (isPreflop ? [0] : ERRORS.novice).flatMap((error) =>
      [true, false, false].map((isBold) => noviceBet(view, hope + error, () => isBold)),
    ),
  )
}

function bookRanges(table: Public): Numbers[] {
  const view = blindView(table)
  return rangesOf(view, likelyRivals(view)).map(({ holdings, totals }) => {
    const range = new Float64Array(HAND_COUNT)
    holdings.forEach((holding, at) => (range[handOf(holding)] = totals[at] - (totals[at - 1] ?? 0)))
    return range
  })
}

/** `chancesOf` gives each hand's chance against those ranges. */
export const steadyBy =
  (chancesOf: typeof roughChances): Strategy =>
  (table) => {
    const view = blindView(table)
    if (isUnopened(view))
      return choicesBy(topShares(), (_, hand) => [byTheBook({ ...view, hand: cardsOf(hand) }, () => 0)])
    return choicesBy(chancesOf(table, bookRanges(table)), (chance) =>
      ERRORS.steady.map((error) => byTheBook(view, () => chance + error)),
    )
  }

export const STYLES: Partial<Record<string, Strategy>> = { novice, steady: steadyBy(roughChances) }
