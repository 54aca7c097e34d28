/**
 * The betting before the flop, in big blinds, as a game for the range solver. Positions are in the order of acting, so
 * the blinds are the last two. Once two have come in, the rest fold: a smaller table is then the end of a larger one.
 */
import { sum } from '@core/contract/arithmetic'
import type { Node, Numbers, Payoff, Player, Policy, RangeGame } from '../../solver/range-game'
import { readMix, writeRow } from '../../strategy/rows'
import { CLASS_COUNT, CLASS_SIZES, normalised } from '../odds/hands'
import type { Bet } from '../rules/types'
import type { Fork } from './duel'
import { classWeightsBeside, potShares } from './match-ups'

/** The stacks that are solved, in big blinds. */
export const DEPTHS = [2, 3, 4.5, 6, 8, 10, 13, 17, 25, 35, 50, 70, 100, 200]
export const FULL_TABLE = 9

interface Spot {
  paid: number[]
  /** Those who have come in, the first first. */
  entered: Player[]
  turn: Player
  raises: number
}

/** A raise to more than this share of the stacks is left to the all-in. */
export const COMMITTED = 0.36
/** What each kind of entry forfeits, as a share of its stake. */
const SQUEEZED = { open: 0.026, call: 0.13, raise: 0.04 }
const SLIP = 0.002
/** A choice made less often than this is left over from the solver's early rounds. */
const NOISE = 0.02

/** Those who are `waiting` would not always fold to two, and that costs whoever comes in before them. */
export function squeezed(kind: keyof typeof SQUEEZED, waiting: number, stake: number): number {
  return SQUEEZED[kind] * Math.sqrt(waiting) * Math.min(stake, 4)
}

export class Preflop implements RangeGame {
  readonly dealt: Numbers[]
  readonly forks: Fork[] = []
  /** By position: its decision when all before it have folded. */
  readonly openings: Fork[] = []
  readonly root: Node
  private readonly spare = new Float64Array(CLASS_COUNT)

  constructor(
    readonly size: number,
    readonly depth: number,
    private readonly leads: Numbers,
  ) {
    this.dealt = Array.from({ length: size }, () => normalised(CLASS_SIZES))
    const paid = this.dealt.map((_, position) => [1, 0.5][size - 1 - position] ?? 0)
    this.root = this.fork(
      { paid, entered: [], turn: 0, raises: 0 },
      0,
      paid.map(() => 0),
    )
  }

  /** A row for each of `forks`. */
  rowsOf(policy: Policy): string[] {
    return this.forks.map((fork) => {
      const chances = policy(fork, CLASS_COUNT)
      const mixes = Array.from(CLASS_SIZES, (_, at) =>
        chances.map((each) => (each[at] < NOISE ? 0 : each[at])),
      )
      return writeRow(mixes.map((mix) => mix.map((chance) => chance / sum(mix))))
    })
  }

  policyOf(rows: string[]): Policy {
    const known = new Map<Node, Numbers[]>()
    return (decision) => {
      const read = (): Numbers[] => {
        const row = rows[this.forks.indexOf(decision as Fork)]
        const mixes = Array.from(CLASS_SIZES, (_, at) => readMix(row, at, decision.children.length))
        return decision.children.map((_, choice) => Float64Array.from(mixes, (mix) => mix[choice]))
      }
      if (!known.has(decision)) known.set(decision, read())
      return known.get(decision) as Numbers[]
    }
  }

  /** After the flop the blinds act first, but of two players the small blind is the button. */
  private isLater(one: Player, other: Player): boolean {
    const { size } = this
    return size === 2 ? one === 0 : (one + 2) % size > (other + 2) % size
  }

  /** Multiplies by the chance that the others get here, all but `rival`. */
  private weigh(player: Player, rival: Player, ranges: readonly Numbers[], out: Numbers): void {
    for (let other = 0; other < this.size; other++) {
      if (other === player || other === rival) continue
      classWeightsBeside(ranges[other], this.spare)
      for (let at = 0; at < CLASS_COUNT; at++) out[at] *= this.spare[at]
    }
  }

  private fixed(won: (player: Player) => number): Payoff {
    return (player, ranges, out) => this.weigh(player, player, ranges, out.fill(won(player)))
  }

  private uncontested(paid: number[], winner: Player, forfeits: number[]): Node {
    const values = this.fixed(
      (player) => (player === winner ? sum(paid) : 0) - paid[player] - forfeits[player],
    )
    return { kind: 'end', values }
  }

  private flop(paid: number[], entered: Player[], forfeits: number[]): Node {
    const [pot, folded] = [sum(paid), this.fixed((player) => -paid[player])]
    const behind = (this.depth - paid[entered[0]]) / pot
    const values: Payoff = (player, ranges, out) => {
      if (!entered.includes(player)) return folded(player, ranges, out)
      const rival = entered[0] + entered[1] - player
      potShares(this.leads, ranges[rival], { behind, isLast: this.isLater(player, rival) }, out)
      classWeightsBeside(ranges[rival], this.spare)
      const cost = paid[player] + forfeits[player]
      for (let at = 0; at < CLASS_COUNT; at++) out[at] = pot * out[at] - cost * this.spare[at]
      this.weigh(player, rival, ranges, out)
    }
    return { kind: 'end', values }
  }

  private totalsAt({ paid, entered, turn, raises }: Spot): number[] {
    const { size, depth } = this
    const highest = Math.max(...paid)
    const rival = entered.find((other) => other !== turn)
    const isLast = rival !== undefined && this.isLater(turn, rival)
    const [isDeep, isSmallBlind] = [depth > 25, size > 2 && turn === size - 2]
    const opening = (isDeep ? 2.5 : 2) + (rival !== undefined ? 1 : isSmallBlind ? 0.5 : 0)
    const usual = [opening, highest * ((isLast ? 3 : 4) - (isDeep ? 0 : 0.5)), highest * 2.4][raises] ?? depth
    return highest === depth ? [] : usual > COMMITTED * depth ? [depth] : [usual, depth]
  }

  /** `folded` has a bit for each who has. */
  private fork(spot: Spot, folded: number, forfeits: number[]): Fork {
    const { paid, entered, turn, raises } = spot
    const { size } = this
    const highest = Math.max(...paid)
    const isNew = !entered.includes(turn)
    const rival = entered.find((other) => other !== turn)
    const waiting = isNew && rival !== undefined ? size - 1 - turn : 0
    const joined = isNew ? [...entered, turn] : entered
    const forfeit = (kind: 'call' | 'raise', stake: number): number[] =>
      forfeits.with(
        turn,
        forfeits[turn] +
          (rival === undefined
            ? squeezed('open', Math.max(0, size - 2 - turn), Math.min(stake, 2.5))
            : squeezed(kind, waiting, stake)),
      )
    const passed = { ...spot, turn: turn + 1 }
    const paying = (total: number): Spot => ({
      paid: paid.with(turn, total),
      entered: joined,
      turn: rival ?? turn + 1,
      raises,
    })
    const left = joined.length === 2 ? ~((1 << joined[0]) | (1 << joined[1])) : folded
    const options: { bet: Bet; child: Node; slip: number }[] = []

    if (paid[turn] < highest) {
      const winner =
        rival === undefined ? (turn === size - 2 ? size - 1 : undefined) : waiting > 0 ? undefined : rival
      const child =
        winner === undefined
          ? this.fork(passed, folded | (1 << turn), forfeits)
          : this.uncontested(paid, winner, forfeits)
      options.push({ bet: { kind: 'fold' }, child, slip: 0 })
    }
    // Only the small blind may limp.
    if (rival !== undefined || turn === size - 2) {
      const child =
        rival === undefined
          ? this.fork(paying(highest), left, forfeits)
          : this.flop(paying(highest).paid, joined, forfeit('call', highest))
      options.push({ bet: { kind: 'call' }, child, slip: rival === undefined ? SLIP : 0 })
    }
    for (const to of this.totalsAt(spot)) {
      const child = this.fork({ ...paying(to), raises: raises + 1 }, left, forfeit('raise', to))
      options.push({ bet: { kind: 'raise', to }, child, slip: SLIP * Math.min(1, (5 * highest) / to) })
    }
    const fork: Fork = {
      kind: 'decision',
      player: turn,
      bets: options.map(({ bet }) => bet),
      children: options.map(({ child }) => child),
      slips: options.map(({ slip }) => slip),
      gone: { players: folded, values: this.fixed((player) => -paid[player]) },
    }
    if (entered.length === 0) this.openings[turn] = fork
    this.forks.push(fork)
    return fork
  }
}
