import type { Bettor, Wagered, WonPot } from '@core/games/poker/betting/types'
import type { Flight } from '../shared/table/travel'

export type ChipFlight = Flight & { amount: number }

/** Where a move sends chips: out as a bet, into the pot as a round closes, and on to the winners. */
export function chipFlights<Action extends Wagered>(
  {
    players,
    actions,
    result: settled,
  }: { players: Bettor[]; actions: Action[]; result: { pots: WonPot[] } | null },
  latest: readonly { kind: string }[],
  isSameRound: (one: Action, other: Action) => boolean,
): ChipFlight[] {
  const wager = latest.findLast((event): event is Action => event.kind === 'wager')
  const result = latest.some(({ kind }) => kind === 'result') ? settled : null
  const flights: ChipFlight[] = []
  if (wager && players.every(({ bet }) => bet === 0)) {
    for (const seat of players.keys()) {
      const last = actions.findLast((action) => action.seat === seat && isSameRound(action, wager))
      if (last?.total) flights.push({ from: `bet ${seat}`, to: 'pot', amount: last.total })
    }
  } else if (wager?.amount) {
    flights.push({ from: `seat ${wager.seat}`, to: `bet ${wager.seat}`, amount: wager.amount })
  }
  const after = Math.sign(flights.length)
  for (const { amount, winners } of result?.pots ?? []) {
    const share = Math.floor(amount / winners.length)
    flights.push(...winners.map((seat) => ({ from: 'pot', to: `seat ${seat}`, amount: share, after })))
  }
  return flights
}
