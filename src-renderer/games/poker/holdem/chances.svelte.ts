import { untrack } from 'svelte'
import type { Seat } from '@core/contract/seats'
import type { Equities, Showdown } from '@core/games/poker/holdem/odds/equity'
import type { Holdem, View } from '@core/games/poker/holdem/rules/types'
import type { Controls } from '../../contract'

const ANY_SHOWDOWN: Showdown = {
  hands: [
    [0, 1],
    [2, 3],
  ],
  board: [4, 5, 6, 7, 8],
}

/** Each seat's share of the pot, while the hands are face up and cards are to come. */
export function useChances(
  view: () => View,
  controls: Controls<Holdem>,
): { readonly bySeat: Record<Seat, number> } {
  let bySeat = $state.raw<Record<Seat, number>>({})

  function count(showdown: Showdown, done: (answer?: Equities) => void): (() => void) | undefined {
    return untrack(() =>
      controls.query<Equities | undefined>('equity', showdown, { done, failed: () => done() }),
    )
  }

  // The first count builds its tables, which a run-out would not wait for.
  $effect(() => count(ANY_SHOWDOWN, () => {}))
  $effect(() => {
    const { phase, shown, board } = view()
    if (phase !== 'run-out') return void (bySeat = {})
    return count({ hands: shown.map(({ cards }) => cards), board }, (answer) => {
      bySeat = Object.fromEntries(answer?.hands.map(({ equity }, at) => [shown[at].seat, equity]) ?? [])
    })
  })

  return {
    get bySeat() {
      return bySeat
    },
  }
}
