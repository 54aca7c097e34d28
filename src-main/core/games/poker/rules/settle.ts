/** The end of a hand: who shows what, and who is paid. */
import type { Seat } from '@core/contract/seats'
import { arranged } from '../model/hand-shape'
import { PokerTable } from '../model/poker-table'
import { gatheredPots, winnings } from '../betting/pots'
import type { HandResult, ShownHand, State } from './types'

function showHands({ table, dealtIn, players }: State): ShownHand[] {
  const isLive = (player: number): boolean => players[dealtIn[player]].status === 'in'
  if (players.filter(({ status }) => status === 'in').length === 1) return []
  const cards = new PokerTable(table)
  const ranking = [...cards.ranking()].filter(isLive)
  const hands = ranking.map((player) => cards.getHand(player))
  return hands.map((hand, index) => ({
    seat: dealtIn[ranking[index]],
    cards: arranged([...hand]),
    place: 1 + hands.findIndex((other) => other.compareTo(hand) === 0),
  }))
}

function bestOf(contenders: Seat[], shown: readonly ShownHand[]): Seat[] {
  const best = shown.find(({ seat }) => contenders.includes(seat))
  if (!best) return contenders
  return contenders.filter((seat) => shown.some((hand) => hand.seat === seat && hand.place === best.place))
}

function settleLimit(state: State, shown: ShownHand[]): HandResult {
  const pots = gatheredPots(state).map((pot) => ({ ...pot, winners: bestOf(pot.contenders, shown) }))
  const won = winnings(pots, state.players.length)
  return { shown, pots, net: state.players.map(({ paid }, seat) => won[seat] - paid) }
}

/** Every hand takes a chip from each hand that it beats. */
function settleShowdown(state: State, shown: ShownHand[]): HandResult {
  const net = state.players.map(() => 0)
  for (const { seat, place } of shown) {
    for (const other of shown) net[seat] += Math.sign(other.place - place)
  }
  return { shown, pots: [], net }
}

export function settle(state: State): HandResult {
  const result = (state.options.mode === 'limit' ? settleLimit : settleShowdown)(state, showHands(state))
  state.players.forEach((player, seat) => {
    player.chips += player.paid + result.net[seat]
    player.paid = 0
  })
  return result
}

export function copyResult({ shown, pots, net }: HandResult): HandResult {
  return {
    shown: shown.map((hand) => ({ ...hand, cards: [...hand.cards] })),
    pots: pots.map((pot) => ({ ...pot, contenders: [...pot.contenders], winners: [...pot.winners] })),
    net: [...net],
  }
}
