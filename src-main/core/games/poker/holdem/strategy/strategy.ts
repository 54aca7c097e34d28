/** A way of playing, laid open: not the move made with one hand, but the chance of each move with any. */
import { clamp } from '@core/contract/arithmetic'
import { callCost, gatherBets, nextBettor } from '../../betting/round'
import type { Card } from '../../cards/card'
import type { Numbers } from '../../solver/range-game'
import { HAND_COUNT } from '../odds/hands'
import { placeBet, raiseRange } from '../rules/betting'
import { BOARD_SIZES, STREETS, type Action, type Bet, type Public } from '../rules/types'

export interface Choice {
  bet: Bet
  /** By hand. */
  chances: Numbers
}

/** For the player whose turn it is. */
export type Strategy = (table: Public) => Choice[]

export const FOLD: Bet = { kind: 'fold' }
export const CALL: Bet = { kind: 'call' }

export const betOf = ({ wager, total }: Action): Bet =>
  wager === 'raise' ? { kind: wager, to: total } : { kind: wager }

export const totalIn = (bet: Bet): number => (bet.kind === 'raise' ? bet.to : 0)

export const isSameBet = (one: Bet, other: Bet): boolean =>
  one.kind === other.kind && totalIn(one) === totalIn(other)

/** By hand: the chance of that kind of move, whatever its size. */
export const ofKind = (choices: Choice[], kind: Bet['kind']): Numbers =>
  choices.reduce(
    (total, { bet, chances }) =>
      bet.kind === kind ? total.map((each, hand) => each + chances[hand]) : total,
    new Float64Array(HAND_COUNT),
  )

/** The nearest that the rules allow, and never a fold for nothing. */
export function allowed(table: Public, bet: Bet): Bet {
  if (bet.kind !== 'raise') return callCost(table, table.turn) > 0 ? bet : CALL
  const range = raiseRange(table, table.turn)
  return range ? { kind: 'raise', to: clamp(Math.round(bet.to), range.min, range.max) } : CALL
}

/** Each as the rules allow it, with those that come to the same joined. */
export function withinRules(table: Public, choices: Choice[]): Choice[] {
  const joined: Choice[] = []
  for (const { bet: wanted, chances } of choices) {
    const bet = allowed(table, wanted)
    const same = joined.find((each) => isSameBet(each.bet, bet))
    if (same) same.chances = same.chances.map((chance, hand) => chance + chances[hand])
    else joined.push({ bet, chances })
  }
  return joined
}

/** From 0 to 1 as `value` rises through `width` round `threshold`. A sharp line would tell a rival too much. */
export const past = (value: number, threshold: number, width: number): number =>
  clamp(0.5 + (value - threshold) / width, 0, 1)

const copied = (table: Public): Public => ({
  ...table,
  players: table.players.map((player) => ({ ...player })),
  actions: [...table.actions],
})

/** Where that ends the street's betting, the turn is nobody's: -1. */
export function afterBet(table: Public, bet: Bet): Public {
  const next = copied(table)
  placeBet(next, bet)
  next.turn = nextBettor(next, table.turn) ?? -1
  return next
}

/** At the start of the street that has this board. */
export function onBoard(table: Public, board: Card[]): Public {
  const next = { ...copied(table), board, phase: STREETS[BOARD_SIZES.indexOf(board.length)] }
  gatherBets(next)
  next.round = { bets: 0, highest: 0, raise: next.bigBlind }
  next.turn = nextBettor(next, next.button) ?? -1
  return next
}

/** As the hand was dealt. */
export function rewound(table: Public): Public {
  const players = table.players.map((player) => {
    const { status, began, ante, blind } = player
    const paid = blind + (table.isAnteDead ? 0 : ante)
    const dealt = { status: 'in', chips: began - ante - blind, bet: blind, paid, acted: false } as const
    return status === 'out' ? { ...player } : { ...player, ...dealt }
  })
  const highest = Math.max(table.bigBlind, ...players.map(({ bet }) => bet))
  const [turn, round] = [table.actions[0]?.seat ?? table.turn, { bets: 1, highest, raise: table.bigBlind }]
  return { ...table, players, turn, round, phase: 'preflop', board: [], actions: [] }
}
