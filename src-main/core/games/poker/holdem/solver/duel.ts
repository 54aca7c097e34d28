/**
 * The rest of a street between two players, as a game for the range solver, with the real pot, stacks and bets. The
 * streets after it are an outline: the board is filled at once, and each has one size of bet and no raise.
 */
import { HAND_SIZE } from '../../model/hand-rank'
import { addRows, forfeit, rankedShowdown } from '../../solver/range-game'
import type { Decision, Node, Numbers, Payoff, Player } from '../../solver/range-game'
import type { Bet } from '../rules/types'
import { expectByGroup, type Texture } from './texture'

/** Player 0 is the first to act on each street. */
export interface Duel {
  boardSize: number
  /** All but these two's bets on this street. */
  pot: number
  bets: number[]
  /** The most that both can bet on this street. */
  reach: number
  /** The least by which a raise must go up, and the unit in which sizes are chosen. */
  raise: number
  unit: number
  turn: Player
  /** Whether a check ends the street. */
  isClosing: boolean
}

export interface Fork extends Decision {
  /** By child. */
  bets: Bet[]
  children: (Fork | Node)[]
}

/** As shares of the pot after a call. */
const SIZES = { bet: [0.4, 1], raise: [0.8], later: 0.75 }
/** In pots: the largest all-in that is weighed, beside those sizes. */
const ALL_IN = { bet: 3, raise: 4 }
/** A raise to more than this share of the stacks is as good as all in. */
const COMMITTED = 0.67
/** How often a bet of the pot is expected from any hand. A larger one is expected less. */
const SLIP = 0.004

/** `more` are other totals to weigh at the first decision. */
export function duelTree(start: Duel, texture: Texture, more: readonly number[] = []): Fork {
  const streetsLeft = HAND_SIZE - start.boardSize
  const mostRaises = streetsLeft === 0 ? 3 : 2

  const byMatrix = (matrix: Numbers, stake: number): Node => ({
    kind: 'end',
    values: (player, ranges, out) => addRows(matrix, ranges[1 - player], stake, out.fill(0)),
  })
  const end = (values: Payoff): Node => ({ kind: 'end', values })
  const filled = (player: Player, child: Node): Node => ({
    kind: 'change',
    player,
    child,
    size: texture.levels,
    forward: (range, out) => addRows(texture.prospects, range, 1, out),
    back: (values, out) => expectByGroup(texture, values, out),
  })

  function outline(streets: number, stake: number, behind: number): Node {
    if (streets === 0 || behind === 0) return end(rankedShowdown(stake))
    const usual = 2 * stake * SIZES.later
    const bet = usual > behind * (streets === 1 ? 0.5 : COMMITTED) ? behind : usual
    const facing = (player: Player): Node => ({
      kind: 'decision',
      player,
      children: [end(forfeit(player, stake)), outline(streets - 1, stake + bet, behind - bet)],
    })
    const checkedTo: Node = {
      kind: 'decision',
      player: 1,
      children: [outline(streets - 1, stake, behind), facing(0)],
    }
    return { kind: 'decision', player: 0, children: [checkedTo, facing(1)] }
  }

  function called(bet: number): Node {
    const stake = start.pot / 2 + bet
    if (streetsLeft === 0) return end(rankedShowdown(stake))
    if (bet === start.reach) return byMatrix(texture.leads, stake)
    const later = filled(0, filled(1, outline(streetsLeft, stake, start.reach - bet)))
    return { kind: 'sum', children: [byMatrix(texture.missed, stake), later] }
  }

  function totalsAt({ pot, bets, reach, raise, unit }: Duel, raises: number): number[] {
    const highest = Math.max(...bets)
    if (highest >= reach) return []
    const [kind, whole] = [highest > 0 ? 'raise' : 'bet', pot + 2 * highest] as const
    const sized = (raises < mostRaises ? SIZES[kind] : [])
      .map((share) => Math.max(highest + raise, Math.round((highest + share * whole) / unit) * unit))
      .map((to) => (to > COMMITTED * reach ? reach : to))
    return [...sized, ...(reach - highest <= ALL_IN[kind] * whole ? [reach] : [])]
  }

  function fork(duel: Duel, raises: number, extra: readonly number[]): Fork {
    const { pot, bets, turn, reach } = duel
    const highest = Math.min(reach, Math.max(...bets))
    const next = { ...duel, turn: 1 - turn, isClosing: true }
    const totals = [...new Set([...totalsAt(duel, raises), ...extra])].sort((a, b) => a - b)
    const isFacing = highest > bets[turn]
    const whole = pot + 2 * highest
    const options: { bet: Bet; child: Node; slip: number }[] = [
      ...(isFacing
        ? [{ bet: { kind: 'fold' } as const, child: end(forfeit(turn, pot / 2 + bets[turn])), slip: 0 }]
        : []),
      {
        bet: { kind: 'call' },
        child: isFacing || duel.isClosing ? called(highest) : fork(next, raises, []),
        slip: isFacing ? 0 : SLIP,
      },
      ...totals.map((to) => ({
        bet: { kind: 'raise', to } as const,
        child: fork(
          { ...next, bets: bets.with(turn, to), raise: Math.max(duel.raise, to - highest) },
          raises + 1,
          [],
        ),
        slip: (2 * SLIP * whole) / (whole + to - highest),
      })),
    ]
    return {
      kind: 'decision',
      player: turn,
      bets: options.map(({ bet }) => bet),
      children: options.map(({ child }) => child),
      slips: options.map(({ slip }) => slip),
    }
  }

  return fork(start, 0, more)
}
