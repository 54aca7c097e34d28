/** What a bet is worth in chips, if each rival answers it once and the rest of the hand is checked down. */
import { potWithin } from '../../betting/pots'
import type { Wager } from '../../betting/types'
import { handOf } from '../odds/hands'
import type { Showing } from '../odds/prospects'
import { actionFor, deadMoney, potSize } from '../rules/betting'
import type { Bet } from '../rules/types'
import { afterBet, ofKind } from '../strategy/strategy'
import type { Outlook } from './outlook'

export interface Worth {
  /** From here on: chips that are in the pot already are nobody's. */
  worth: number
  /** To a bet or a raise: how often everyone folds, and the hand's chance when not. */
  answer?: { folds: number; ahead: number }
}

/** The top of a range, which calls any bet. */
const NEVER_FOLDED = 0.05
/** By the cards on the board: the share of a bluff that is really at risk, as a poor hand may still come to win. */
const AT_RISK = [0.35, 0, 0, 0.6, 0.8, 1]
/** The share of the hands that stay which raise, and the chance against those that it takes to go on. */
const RAISED = { share: 0.45, needed: 0.35 }

/** By rival: their answer in a deal. One with known rules goes by those, and the rest by the price. */
function answers(
  { view, rivals, reader }: Outlook,
  bet: Bet,
  owed: number[],
): ((showing: Showing) => Wager)[] {
  const { seat, players, round, board } = view
  const { amount, allIn } = actionFor(view, seat, bet)
  // Between them, they stay just often enough that a bluff gains nothing.
  const risk = AT_RISK[board.length] * Math.min(amount, Math.max(...owed) + round.highest - players[seat].bet)
  const staying = Math.max(NEVER_FOLDED, 1 - (risk / (risk + potSize(view))) ** (1 / rivals.length))
  return rivals.map((rival, at) => {
    const style = reader.styles[rival]
    if (owed[at] === 0 || bet.kind !== 'raise') return () => 'call'
    const raising = allIn || owed[at] === players[rival].chips ? 0 : RAISED.share * staying
    if (!style)
      return ({ depths }) => (depths[at] < raising ? 'raise' : depths[at] < staying ? 'call' : 'fold')
    const choices = style({ ...afterBet(view, bet), turn: rival })
    const folding = ofKind(choices, 'fold')
    return ({ held }) => (folding[handOf(held[at])] < 0.5 ? 'call' : 'fold')
  })
}

/** All bets are tried on the same deals. */
export function checkedDown(outlook: Outlook): (bet: Bet) => Worth {
  const { view, rivals } = outlook
  const { seat, players } = view
  const { showings } = outlook.sample()
  return (bet) => {
    const { amount, total } = actionFor(view, seat, bet)
    const owed = rivals.map((rival) =>
      Math.min(players[rival].chips, Math.max(0, total - players[rival].bet)),
    )
    const answerOf = answers(outlook, bet, owed)
    const [dead, after] = [deadMoney(view), players.map((player) => ({ ...player }))]
    after[seat].paid += amount

    let [worth, called, won] = [-amount, 0, 0]
    const raised = { weight: 0, won: 0, worth: 0 }
    for (const showing of showings) {
      const { weight, leads } = showing
      let [beatenUpTo, sharers, isCalled, isRaised] = [-1, 1, false, false]
      rivals.forEach((rival, at) => {
        const answer = answerOf[at](showing)
        const isIn = answer !== 'fold'
        after[rival].paid = players[rival].paid + (isIn ? owed[at] : 0)
        isCalled ||= isIn
        isRaised ||= answer === 'raise'
        if (isIn && leads[at] < 0) beatenUpTo = Math.max(beatenUpTo, after[rival].paid)
        if (isIn && leads[at] === 0) sharers++
      })
      const lost = beatenUpTo < 0 ? -dead : potWithin(after, beatenUpTo)
      const matched = Math.min(
        after[seat].paid,
        Math.max(...after.map(({ paid }, at) => (at === seat ? 0 : paid))),
      )
      const taken = (weight * Math.max(0, potWithin(after, matched) - lost)) / sharers
      const share = (weight * Number(isCalled && beatenUpTo < 0)) / sharers
      worth += weight * (after[seat].paid - matched) + taken
      called += weight * Number(isCalled)
      won += share
      if (!isRaised) continue
      raised.weight += weight
      raised.won += share
      raised.worth += taken
    }
    if (raised.won < RAISED.needed * raised.weight) worth -= raised.worth
    return {
      worth,
      answer:
        bet.kind === 'raise' ? { folds: Math.max(0, 1 - called), ahead: won / (called || 1) } : undefined,
    }
  }
}
