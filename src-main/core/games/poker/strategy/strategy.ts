/** A way of playing, laid open: not the move made with one hand, but the chance of each move with any. */
import type { Computer } from '@core/contract/computer'
import { Random } from '@core/contract/random'
import type { Card } from '../cards/card'
import { makeDraw, makeWager } from '../rules/course'
import { WAGERS } from '../betting/types'
import type { Move, Poker, Public } from '../rules/types'
import { endingOf, endings, startOf, starts } from './holdings'
import type { Mix } from './rows'
import { DRAW_CHOICES, throwOf } from './throws'

/**
 * For the player whose turn it is, the mix for each holding. A choice is a wager's place in `WAGERS`,
 * or in the draw a number of cards.
 */
export type Strategy = (table: Public) => (holding: number) => Mix

const ONLY = Array.from({ length: DRAW_CHOICES }, (_, choice) =>
  Array.from({ length: DRAW_CHOICES }, (_, each): number => (each === choice ? 1 : 0)),
)

/** The mix that always makes this choice. */
export const only = (choice: number): Mix => ONLY[choice]

export function holdingOf({ phase }: Public, hand: readonly Card[]): number {
  return phase === 'second-round' ? endingOf(hand) : startOf(hand)
}

export function choiceOf(move: Move): number {
  return move.kind === 'draw' ? move.cards.length : WAGERS.findIndex((wager) => wager === move.kind)
}

export function moveOf({ phase }: Public, hand: readonly Card[], choice: number): Move {
  return phase === 'draw' ? { kind: 'draw', cards: throwOf(hand, choice) } : { kind: WAGERS[choice] }
}

/** Where a roll from 0 to 1 falls among these chances. */
export function pickBy(chances: ArrayLike<number>, roll: number): number {
  let last = 0
  for (let at = 0, left = roll; at < chances.length && left >= 0; left -= chances[at++]) {
    if (chances[at] > 0) last = at
  }
  return last
}

/** Asks the player about each holding's example. That is exact for one whose rules are no finer than holdings. */
export function strategyOf(bot: Computer<Poker>): Strategy {
  const random = new Random(0)
  return (table) => {
    const holdings = table.phase === 'second-round' ? endings() : starts()
    const view = { ...table, seat: table.turn, hand: [] as Card[], dealt: [] }
    const known = new Map<number, Mix>()
    return (holding) => {
      view.hand = holdings[holding].example
      const mix = known.get(holding) ?? only(choiceOf(bot(view, random)))
      known.set(holding, mix)
      return mix
    }
  }
}

/** The table as it would be after a choice. */
export function after(table: Public, choice: number): Public {
  const { options, seats, handNumber, button, phase, turn } = table
  const players = table.players.map((player) => ({ ...player }))
  const [round, actions] = [{ ...table.round }, [...table.actions]]
  const next = { options, seats, handNumber, button, phase, turn, players, round, actions, result: null }
  if (phase === 'draw') makeDraw(next, choice)
  else makeWager(next, WAGERS[choice])
  return next
}
