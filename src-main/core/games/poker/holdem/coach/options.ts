/** The moves that the coach weighs, and what each is worth: from a solution where there is one, and else from a rough model. */
import { sum } from '@core/contract/arithmetic'
import { callCost, rivalsReach } from '../../betting/round'
import { RangeSolver } from '../../solver/range-cfr'
import { dot, type Numbers } from '../../solver/range-game'
import { callEndsBetting } from '../strategy/book'
import { expertStrategy } from '../bots/expert'
import { CLASS_COUNT, CLASSES, gather, handOf } from '../odds/hands'
import { actionFor, potRaise, potSize, raiseRange } from '../rules/betting'
import type { Bet, View } from '../rules/types'
import type { Fork } from '../solver/duel'
import { classWeightsBeside } from '../solver/match-ups'
import { textureOf } from '../solver/texture'
import { callWorths, roughChances } from '../strategy/by-price'
import { isDuel, placeIn, plannedChoices, solve } from '../strategy/plan'
import { entryFor, placeOf, solvedChoices, type Entry } from '../strategy/solved-preflop'
import { allowed, CALL, FOLD, isSameBet, totalIn, withinRules, type Choice } from '../strategy/strategy'
import { chanceAgainst, type Outlook } from './outlook'
import { checkedDown, type Worth } from './worths'

export interface Option extends Worth {
  bet: Bet
  /** How often Expert does this with the hand. */
  share: number
  /** How far off the worth may be. */
  doubt: number
  /** How much more a check, a call or a fold must be worth to be the better move. */
  benefit: number
}

/** As shares of the pot, and of what a move puts in, up to two pots: how far off its worth may be. */
const DOUBT = { settled: [0.06, 0], solved: [0.08, 0.04], rough: [0.15, 0.12] }
/** How many times Expert's rounds the coach takes. */
const CARE = 1.5

const isAllIn = (view: View, bet: Bet): boolean =>
  bet.kind === 'raise' &&
  bet.to >= Math.min(rivalsReach(view, view.seat), raiseRange(view, view.seat)?.max ?? 0)

/** All in is all in, however much the rival cannot match. */
export const isAlike = (view: View, one: Bet, other: Bet): boolean =>
  isSameBet(one, other) || (isAllIn(view, one) && isAllIn(view, other))

/** Each move once, as the rules allow it. */
function optionsOf(
  { view }: Outlook,
  choices: Choice[],
  more: Bet[],
  kind: 'solved' | 'rough',
  worthOf: (bet: Bet) => Worth,
): Option[] {
  const usual = withinRules(view, choices)
  const bets = [...usual.map(({ bet }) => bet), ...[FOLD, CALL, ...more].map((bet) => allowed(view, bet))]
  return bets
    .filter((bet, at) => bets.findIndex((other) => isAlike(view, bet, other)) === at)
    .map((bet) => {
      const isSettled =
        bet.kind === 'fold' || (bet.kind === 'call' && callCost(view, view.seat) > 0 && callEndsBetting(view))
      const [ofPot, ofAmount] = DOUBT[isSettled ? 'settled' : kind]
      const amount = Math.min(actionFor(view, view.seat, bet).amount, 2 * potSize(view))
      const doubt = ofPot * potSize(view) + ofAmount * amount
      // Checking down denies a check its later bets, so it flatters a bet, which then gets little benefit of the doubt.
      const isFlattered = kind === 'rough' && bet.kind === 'raise' && view.phase !== 'preflop'
      return {
        ...(bet.kind === 'fold' ? { worth: 0 } : worthOf(bet)),
        bet,
        share: sum(usual.map((each) => (isAlike(view, each.bet, bet) ? each.chances[handOf(view.hand)] : 0))),
        doubt,
        benefit: isFlattered ? doubt / 8 : doubt,
      }
    })
}

/** The hand's chance as the solver has it, which is its group's. */
function groupChance(view: View, range: Numbers): number {
  const { groups, count, leads } = textureOf(view.board)
  const hand = handOf(view.hand)
  if (view.phase === 'river') return roughChances(view, [range])[hand]
  const rivals = gather(range, groups, count)
  return (1 + rivals.reduce((lead, weight, at) => lead + weight * leads[at * count + groups[hand]], 0)) / 2
}

function duelOptions(outlook: Outlook, more: Bet[], effort: number): Option[] {
  const { view, reading, rivals, ranges, chance } = outlook
  // The solver's groups know nothing of the player's own cards, but the rival's range can.
  const solution = solve(view, reading.ranges.with(rivals[0], ranges[0]), more, CARE * Math.max(effort, 0.3))
  const choices = plannedChoices(view, solution)
  const { fork, policy, solver } = solution
  const [hand, values] = [handOf(view.hand), solver.follow(policy).choiceValues()]
  const [own, theirs] = [view.seat, rivals[0]].map((seat) => view.players[seat].bet)
  const stake = (potSize(view) - theirs + own) / 2
  const called = 2 * (stake + callCost(view, view.seat))
  const edge = (chance - groupChance(view, ranges[0])) * called
  return optionsOf(outlook, choices, more, 'solved', (bet) => {
    const place = placeIn(solution, view, bet)
    const worth = values[place][textureOf(view.board).groups[hand]] + stake + edge
    if (bet.kind !== 'raise') return { worth }
    const [folding] = plannedChoices(view, { policy, fork: fork.children[place] as Fork })
    const ahead = chanceAgainst(
      outlook,
      ranges[0],
      folding.chances.map((each) => 1 - each),
    )
    return { worth, answer: { folds: dot(ranges[0], folding.chances), ahead } }
  })
}

/** By child of the entry's decision, in chips. */
function solvedWorths({ view, reading }: Outlook, { game, policy, fork, seats, highest }: Entry): number[] {
  const own = CLASSES[handOf(view.hand)]
  const dealt = game.dealt.map((any, position): Numbers => {
    const seat = seats.at(game.size - 1 - position)
    return seat === undefined ? any : gather(reading.ranges[seat], CLASSES, CLASS_COUNT)
  })
  const weight = dealt.reduce(
    (product, range, position) =>
      product *
      (position === fork.player ? 1 : classWeightsBeside(range, new Float64Array(CLASS_COUNT))[own]),
    1,
  )
  const values = new RangeSolver({ root: fork, dealt })
    .follow(policy)
    .choiceValues()
    .map((each) => each[own] / weight)
  const folded = fork.bets[0].kind === 'fold' ? values[0] : -1
  return values.map((value) => ((value - folded) * view.round.highest) / highest)
}

function openingOptions(outlook: Outlook, entry: Entry, more: Bet[]): Option[] {
  const { view } = outlook
  const [choices, worths] = [solvedChoices(view, entry), solvedWorths(outlook, entry)]
  const [usual, last] = [choices.findIndex(({ bet }) => bet.kind === 'raise'), choices.length - 1]
  return optionsOf(outlook, choices, more, 'solved', (bet) => {
    const exact = choices.findIndex((each) => isSameBet(allowed(view, each.bet), bet))
    const place = bet.kind === 'raise' && exact >= 0 ? exact : placeOf(entry, bet, view.round.highest)
    if (place >= 0) return { worth: worths[place] }
    if (usual < 0) return { worth: worths[last] }
    // A limp is not solved. It wins less than a raise with a good hand, and loses less with a poor one.
    if (bet.kind === 'call') return { worth: 0.6 * worths[usual] - 0.15 * view.bigBlind }
    const [low, high] = [usual, last].map((at) => totalIn(choices[at].bet))
    const part = high > low ? Math.max(0, Math.log(totalIn(bet) / low) / Math.log(high / low)) : 1
    return { worth: worths[usual] + part * (worths[last] - worths[usual]) }
  })
}

function roughOptions(outlook: Outlook, more: Bet[]): Option[] {
  const { view, reading } = outlook
  const worthOf = checkedDown(outlook)
  const isOpen = view.phase === 'preflop' && !callEndsBetting(view)
  const called = (): Worth => ({ worth: callWorths(view, reading.ranges)[CLASSES[handOf(view.hand)]] })
  return optionsOf(outlook, expertStrategy(view), more, 'rough', (bet) =>
    isOpen && bet.kind === 'call' ? called() : worthOf(bet),
  )
}

/** In a crowd Expert has one size, so a smaller and a larger are weighed too. */
function usualBets(view: View): Bet[] {
  const range = view.phase === 'preflop' ? undefined : raiseRange(view, view.seat)
  return range && !isDuel(view)
    ? [0.35, 1].map((share) => ({ kind: 'raise', to: potRaise(view, view.seat, share, range) }))
    : []
}

/** With `played` among them, if it is given. */
export function optionsAt(outlook: Outlook, effort = 1, played?: Bet): Option[] {
  const { view } = outlook
  const more = [...usualBets(view), ...(played ? [played] : [])]
  if (isDuel(view) && !outlook.reader.styles[outlook.rivals[0]]) return duelOptions(outlook, more, effort)
  const entry = view.phase === 'preflop' ? entryFor(view) : undefined
  return entry ? openingOptions(outlook, entry, more) : roughOptions(outlook, more)
}
