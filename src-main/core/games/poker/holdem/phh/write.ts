import { stringify } from 'smol-toml'
import type { Seat } from '@core/contract/seats'
import { dealtSeats } from '../../betting/seats'
import type { Card } from '../../cards/card'
import { writeCards } from '../../cards/card-text'
import { play } from '../rules/flow'
import type { HoldemEvent, Move, State } from '../rules/types'

interface Telling {
  /** Whose cards are given, besides those that were shown. */
  seat: Seat
  /** For games between computers. */
  showsAll?: boolean
  /** By seat. */
  names: readonly string[]
  firstNumber: number
}

const joined = (cards: readonly Card[]): string => writeCards(cards).join('')

function actionOf(event: HoldemEvent, order: Seat[]): string | [] {
  if (event.kind === 'board') return `d db ${joined(event.cards)}`
  if (!('seat' in event)) return []
  const player = `p${order.indexOf(event.seat) + 1}`
  if (event.kind === 'show') return `${player} sm ${joined(event.cards)}`
  if (event.kind === 'muck') return `${player} sm`
  if (event.kind !== 'wager') return []
  return `${player} ${{ fold: 'f', call: 'cc', raise: `cbr ${event.total}` }[event.wager]}`
}

/** `state` is at the hand's result. */
function fieldsOf(state: State, events: HoldemEvent[], { seat, showsAll, names }: Telling): object {
  const { players, bigBlind, blindSeats, hands, result } = state
  const [small, big] = blindSeats
  const order = dealtSeats(state)
  const forced = order.length === 2 ? order.toReversed() : order
  /** In full, whatever a short stack paid. A big blind that is posted out of turn is written as a negative one. */
  function blindOf(at: Seat): number {
    const { blind } = players[at]
    if (at === small) return blind > bigBlind / 2 ? bigBlind : bigBlind / 2
    return at === big ? bigBlind : blind > 0 ? -bigBlind : 0
  }
  const dealt = order.map(
    (at, place) => `d dh p${place + 1} ${showsAll || at === seat ? joined(hands[at]) : '????'}`,
  )
  return {
    variant: 'NT',
    ante_trimming_status: !state.isAnteDead,
    antes: forced.map((at) => players[at].ante),
    blinds_or_straddles: forced.map(blindOf),
    min_bet: bigBlind,
    starting_stacks: order.map((at) => players[at].began),
    actions: [...dealt, ...events.flatMap((event) => actionOf(event, order))],
    hand: state.handNumber,
    seats: order.map((at) => at + 1),
    players: order.map((at) => names[at]),
    finishing_stacks: order.map((at) => players[at].began + (result?.net[at] ?? 0)),
  }
}

/** Plays `moves` from `state`, and writes each finished hand as a numbered table. */
export function writeHands(state: State, moves: readonly Move[], telling: Telling): string {
  const tables: string[] = []
  let events: HoldemEvent[] = []
  function closeHand(): void {
    const number = telling.firstNumber + tables.length
    if (state.result && events.length > 0)
      tables.push(`${stringify({ [number]: fieldsOf(state, events, telling) })}\n`)
    if (state.result) events = []
  }
  for (const move of moves) {
    // A hand may still be shown after its result.
    if (move.kind === 'next') closeHand()
    events.push(...play(state, move))
  }
  closeHand()
  return tables.join('')
}
