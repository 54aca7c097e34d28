/** What a bet is worth in chips, if each rival folds or calls and the rest of the hand is checked down. */
import { potWithin } from '../../betting/pots'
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

/** By rival: whether they stay in a deal. One with known rules goes by those, and the rest by the price. */
function stayers(
  { view, rivals, reader }: Outlook,
  bet: Bet,
  owed: number[],
): ((showing: Showing) => boolean)[] {
  const { seat, players, round } = view
  // Between them, they stay just often enough that a bluff gains nothing.
  const risk = Math.min(
    actionFor(view, seat, bet).amount,
    Math.max(...owed) + round.highest - players[seat].bet,
  )
  const staying = Math.max(NEVER_FOLDED, 1 - (risk / (risk + potSize(view))) ** (1 / rivals.length))
  return rivals.map((rival, at) => {
    const style = reader.styles[rival]
    if (owed[at] === 0 || bet.kind !== 'raise') return () => true
    if (!style) return ({ depths }) => depths[at] < staying
    const choices = style({ ...afterBet(view, bet), turn: rival })
    const folding = ofKind(choices, 'fold')
    return ({ held }) => folding[handOf(held[at])] < 0.5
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
    const stays = stayers(outlook, bet, owed)
    const [dead, after] = [deadMoney(view), players.map((player) => ({ ...player }))]
    after[seat].paid += amount

    let [worth, called, won] = [-amount, 0, 0]
    for (const showing of showings) {
      const { weight, leads } = showing
      let [beatenUpTo, sharers, isCalled] = [-1, 1, false]
      rivals.forEach((rival, at) => {
        const isIn = stays[at](showing)
        after[rival].paid = players[rival].paid + (isIn ? owed[at] : 0)
        isCalled ||= isIn
        if (isIn && leads[at] < 0) beatenUpTo = Math.max(beatenUpTo, after[rival].paid)
        if (isIn && leads[at] === 0) sharers++
      })
      const lost = beatenUpTo < 0 ? -dead : potWithin(after, beatenUpTo)
      const matched = Math.min(
        after[seat].paid,
        Math.max(...after.map(({ paid }, at) => (at === seat ? 0 : paid))),
      )
      worth += weight * (after[seat].paid - matched + Math.max(0, potWithin(after, matched) - lost) / sharers)
      called += weight * Number(isCalled)
      won += (weight * Number(isCalled) * Number(beatenUpTo < 0)) / sharers
    }
    return {
      worth,
      answer:
        bet.kind === 'raise' ? { folds: Math.max(0, 1 - called), ahead: won / (called || 1) } : undefined,
    }
  }
}
