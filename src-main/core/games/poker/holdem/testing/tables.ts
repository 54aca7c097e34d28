import { newDeal } from '@core/contract/game'
import type { Random } from '@core/contract/random'
import { cardsIn } from '../../read-hands'
import { holdem } from '../rules'
import { isStreet, raiseRange } from '../rules/betting'
import { asidesOf } from '../rules/between-hands'
import { emptyTable, play } from '../rules/flow'
import {
  ANTES,
  BLIND_PACES,
  MODES,
  type HoldemOptions,
  type Move,
  type State,
  type View,
} from '../rules/types'

/** The first hand, with the button in the last seat, or with two, the second. Cards are as `AhKh`. */
export function dealt(
  stacks: number[],
  {
    hands = [],
    board,
    ...options
  }: Partial<Omit<HoldemOptions, 'hands'>> & { hands?: string[]; board?: string } = {},
): State {
  const seats = stacks.map(() => 'guest')
  const state = emptyTable(newDeal(holdem, { options: { ...holdem.defaults.options, ...options }, seats }, 1))
  stacks.forEach((chips, seat) => Object.assign(state.players[seat], { chips, bought: chips }))
  state.blindSeats = stacks.length === 2 ? [0, 1] : [stacks.length - 1, 0]
  play(state, { kind: 'next' })
  hands.forEach((text, seat) => (state.hands[seat] = cardsIn(text) ?? []))
  if (board) state.runout = cardsIn(board) ?? []
  return state
}

/** `f`, `c`, `n` for next, a number to raise to, or an aside and its seat: `sit-out:2`. Gives the events. */
export function act(state: State, script: string) {
  return script.split(' ').flatMap((word) => {
    const [kind, seat] = word.split(':')
    const plain = { f: 'fold', c: 'call', n: 'next' }[word]
    const move = (
      seat ? { kind, seat: Number(seat) } : plain ? { kind: plain } : { kind: 'raise', to: Number(word) }
    ) as Move
    const rejection = holdem.check(state, move)
    if (rejection) throw new Error(`${word}: ${rejection.code}`)
    return play(state, move)
  })
}

export function randomSetup(random: Random) {
  const [mode, count] = [random.pick(MODES), 2 + random.below(8)]
  const options: HoldemOptions = {
    mode,
    stack: random.pick([20, 37, 150, 1000]),
    blinds: random.pick(BLIND_PACES),
    ante: random.pick(ANTES),
    hands: 1 + random.below(30),
    fresh: false,
    late: mode === 'cash' ? random.below(Math.min(3, count - 1)) : 0,
  }
  return { options, seats: Array.from({ length: count }, () => random.pick(['novice', 'steady', 'guest'])) }
}

/** It also folds for nothing, and between hands speaks for any seat. */
export function randomPlayer(view: View, random: Random): Move {
  if (!isStreet(view.phase)) {
    const asides = asidesOf(view, random.below(view.players.length))
    const aside = asides.length > 0 && random.below(3) > 0 ? random.pick(asides) : undefined
    return aside && (aside.kind !== 'leave' || random.below(4) === 0) ? aside : { kind: 'next' }
  }
  const range = raiseRange(view, view.turn)
  if (!range || random.below(5) > 0) return { kind: random.below(3) === 0 ? 'fold' : 'call' }
  return { kind: 'raise', to: range.min + Math.round(random.fraction() ** 4 * (range.max - range.min)) }
}
