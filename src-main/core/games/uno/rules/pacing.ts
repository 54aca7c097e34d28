import type { Pacing } from '@core/contract/game'
import { forcedMove, WAIT } from './legal'
import type { Uno } from './types'

export const pacing: Pacing<Uno> = {
  duration: ({ kind }) => (kind === 'play' || kind === 'jump' ? 1.5 : kind === 'wait' ? 0 : 1),
  forcedMove: (state) => forcedMove(state, state.hands[state.mover]),
  chance: ({ chance }) =>
    chance ? { pass: WAIT, lateCaller: chance.uncalled ? chance.player : undefined } : undefined,
  intermission: ({ phase, counts }) =>
    phase === 'between' ? { next: { kind: 'deal' }, seats: [...counts.keys()] } : undefined,
  showsCards(event, seat) {
    if (event.type === 'swapped') return event.seat === seat || event.other === seat
    return (
      event.type === 'rotated' ||
      ((event.type === 'drew' || event.type === 'penalised') && event.seat === seat)
    )
  },
}
