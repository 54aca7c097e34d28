/** The end of a hand: who shows what, and who is paid. */
import type { Seat } from '@core/contract/seats'
import { winnings } from '../../betting/pots'
import { liveSeatsAfter } from '../../betting/seats'
import type { Pot } from '../../betting/types'
import { bestFive, type BestFive } from '../../model/best-five'
import { compareValues } from '../../model/hand-rank'
import { potsOf } from './betting'
import type { HandResult, HoldemEvent, Public, State } from './types'

export const hasShown = ({ shown }: Public, seat: Seat): boolean => shown.some((hand) => hand.seat === seat)

export function show(state: State, seat: Seat): HoldemEvent {
  state.shown.push({ seat, cards: [...state.hands[seat]] })
  return { kind: 'show', seat, cards: [...state.hands[seat]] }
}

/** From the last to bet on the river, or else from the left of the button. */
function showingOrder(table: Public): Seat[] {
  const bettor = table.actions.findLast(({ street, wager }) => street === 'river' && wager === 'raise')
  return liveSeatsAfter(table, bettor ? bettor.seat - 1 + table.players.length : table.button)
}

const givesUp = ({ script }: State, seat: Seat): boolean => script?.mucks.includes(seat) ?? false

export function showAll(state: State): HoldemEvent[] {
  return showingOrder(state).flatMap((seat) => (givesUp(state, seat) ? [] : show(state, seat)))
}

export function copyResult({ pots, net, ranking, mucked }: HandResult): HandResult {
  return {
    pots: pots.map((pot) => ({ ...pot, contenders: [...pot.contenders], winners: [...pot.winners] })),
    net: [...net],
    ranking: ranking.map(({ seat, cards }) => ({ seat, cards: [...cards] })),
    mucked: [...mucked],
  }
}

export function settle(state: State): HoldemEvent[] {
  const { players, script, board, hands } = state
  const order = showingOrder(state)
  const events: HoldemEvent[] = []
  const mucked: Seat[] = []
  const best = new Map<Seat, BestFive>()
  const isBeaten = (hand: BestFive, among: Seat[]): boolean =>
    [...best].some(([seat, other]) => among.includes(seat) && compareValues(other.value, hand.value) > 0)

  for (const seat of order.length > 1 ? order : []) {
    const hand = givesUp(state, seat) ? undefined : bestFive([...hands[seat], ...board])
    if (hand && (hasShown(state, seat) || script?.shows.includes(seat) || !isBeaten(hand, order))) {
      best.set(seat, hand)
      if (!hasShown(state, seat)) events.push(show(state, seat))
    } else {
      mucked.push(seat)
      events.push({ kind: 'muck', seat })
    }
  }

  /** Where none has shown, the pot is for the last to have cards. */
  function winnersOf({ contenders }: Pot): Seat[] {
    const winners = contenders.filter((seat) => {
      const hand = best.get(seat)
      return hand && !isBeaten(hand, contenders)
    })
    const lateness = (seat: Seat): number => script?.mucks.indexOf(seat) ?? 0
    return winners.length > 0 ? winners : contenders.toSorted((a, b) => lateness(a) - lateness(b)).slice(-1)
  }

  const pots = potsOf(state).map((pot) => ({ ...pot, winners: winnersOf(pot) }))
  const net = winnings(pots, players.length).map((won, seat) => {
    const player = players[seat]
    player.chips += won
    player.paid = 0
    return player.status === 'out' ? 0 : player.chips - player.began
  })
  const ranking = [...best]
    .sort(([, one], [, other]) => compareValues(other.value, one.value))
    .map(([seat, { cards }]) => ({ seat, cards }))
  state.phase = 'result'
  state.result = { pots, net, ranking, mucked }
  return [...events, { kind: 'result', result: copyResult(state.result) }]
}
