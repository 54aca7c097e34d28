/** What a bet is worth in chips, if the rivals answer it by its price and the rest of the hand is checked down. */
import { potWithin } from '../../betting/pots'
import type { Prospects } from '../odds/prospects'
import { actionFor, deadMoney, potSize } from '../rules/betting'
import type { Bet, View } from '../rules/types'

/** From here on: chips that are in the pot already are nobody's. */
export function worthOf(view: View, bet: Bet, { rivals, showings }: Prospects): number {
  if (bet.kind === 'fold') return 0
  const { seat, players, round } = view
  const { amount, total } = actionFor(view, seat, bet)
  const owed = rivals.map((rival) => Math.min(players[rival].chips, Math.max(0, total - players[rival].bet)))
  // Between them, they stay just often enough that a bluff gains nothing.
  const risk = Math.min(amount, Math.max(...owed) + round.highest - players[seat].bet)
  const staying = bet.kind === 'raise' ? 1 - (risk / (risk + potSize(view))) ** (1 / rivals.length) : 1
  const [dead, after] = [deadMoney(view), players.map((player) => ({ ...player }))]
  after[seat].paid += amount

  let worth = -amount
  for (const { weight, leads, depths } of showings) {
    let [beatenUpTo, sharers] = [-1, 1]
    rivals.forEach((rival, at) => {
      const stays = owed[at] === 0 || depths[at] < staying
      after[rival].paid = players[rival].paid + (stays ? owed[at] : 0)
      if (stays && leads[at] < 0) beatenUpTo = Math.max(beatenUpTo, after[rival].paid)
      if (stays && leads[at] === 0) sharers++
    })
    const lost = beatenUpTo < 0 ? -dead : potWithin(after, beatenUpTo)
    const matched = Math.min(
      after[seat].paid,
      Math.max(...after.map(({ paid }, at) => (at === seat ? 0 : paid))),
    )
    const returned = after[seat].paid - matched
    worth += weight * (returned + Math.max(0, potWithin(after, matched) - lost) / sharers)
  }
  return worth
}
