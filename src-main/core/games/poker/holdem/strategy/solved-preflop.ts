/** The solved betting before the flop, applied to a real table, where stacks differ and a raise may be of any size. */
import { sum } from '@core/contract/arithmetic'
import { rivalsReach } from '../../betting/round'
import { dealtSeats } from '../../betting/seats'
import { lazy, remembered } from '../../odds/lazy'
import type { Policy } from '../../solver/range-game'
import { CLASSES, scatter } from '../odds/hands'
import { raiseRange } from '../rules/betting'
import type { Bet, Public } from '../rules/types'
import type { Fork } from '../solver/duel'
import { DEPTHS, FULL_TABLE, Preflop } from '../solver/preflop'
import LEADS from './leads.generated.json' with { type: 'json' }
import TABLES from './preflop.generated.json' with { type: 'json' }
import { totalIn, type Choice } from './strategy'

export const classLeads = lazy(() => Float64Array.from(LEADS))

/** A decision of the solved game that stands for the real one. */
export interface Entry {
  game: Preflop
  policy: Policy
  fork: Fork
  /** By position in that game, from the last. */
  seats: number[]
  /** In chips: the stacks that it goes by, and in big blinds: the bet that it takes the player to face. */
  stack: number
  highest: number
}

/** How many times larger or smaller than a solved size a raise may be, and still be answered as that one. */
const TOLERANCE = { sized: 1.45, allIn: 1.25 }

const games = remembered<Pick<Entry, 'game' | 'policy'>>(2 * DEPTHS.length)
const apart = (one: number, other: number): number => Math.max(one / other, other / one)

function gameFor(size: number, depth: number): Pick<Entry, 'game' | 'policy'> {
  const nearest = DEPTHS.reduce((best, each) => (apart(each, depth) < apart(best, depth) ? each : best))
  const name = `${size} at ${nearest}`
  return games(name, () => {
    const game = new Preflop(size, nearest, classLeads())
    return { game, policy: game.policyOf((TABLES as Record<string, string[]>)[name]) }
  })
}

/** What the player to act can lose to the last raiser, or else to anyone. */
function stackAt(table: Public): number {
  const { players, turn, actions } = table
  const whole = (seat: number): number => players[seat].bet + players[seat].chips
  const raiser = actions.findLast(({ wager }) => wager === 'raise')?.seat
  return Math.min(whole(turn), raiser === undefined ? rivalsReach(table, turn) : whole(raiser))
}

/** The child of the entry's decision that a bet is near enough to, or -1. `facing` is the real bet before it. */
export function placeOf({ game, fork, stack, highest }: Entry, bet: Bet, facing: number): number {
  if (bet.kind !== 'raise') return fork.bets.findIndex(({ kind }) => kind === bet.kind)
  if (bet.to * TOLERANCE.allIn >= stack) return fork.bets.findIndex((each) => totalIn(each) === game.depth)
  return fork.bets.findIndex(
    (each) =>
      each.kind === 'raise' &&
      each.to < game.depth &&
      apart(each.to / highest, bet.to / facing) <= TOLERANCE.sized,
  )
}

/** `undefined` where the hand has left the solved game, as when a third player has come in. */
export function entryFor(table: Public): Entry | undefined {
  const { players, bigBlind, turn, actions } = table
  const dealt = dealtSeats(table)
  const big = dealt.indexOf(table.blindSeats[1])
  const seats = dealt.map((_, at) => dealt[(big + dealt.length - at) % dealt.length])
  const stack = stackAt(table)
  if (stack <= bigBlind) return undefined
  // Antes make the same stacks shorter.
  const antes = sum(dealt.map((seat) => players[seat].ante))
  const solved = gameFor(dealt.length === 2 ? 2 : FULL_TABLE, stack / (bigBlind + antes / 1.5))
  const seatAt = ({ player }: Fork): number => seats[solved.game.size - 1 - player]
  const entry = {
    ...solved,
    seats,
    stack,
    highest: 1,
    fork: solved.game.openings[solved.game.size - dealt.length],
  }
  let facing = bigBlind
  for (const { seat, wager, total } of actions) {
    if (seat !== seatAt(entry.fork) && wager === 'fold') continue
    const place = placeOf(entry, wager === 'raise' ? { kind: wager, to: total } : { kind: wager }, facing)
    const child = entry.fork.children[place]
    if (seat !== seatAt(entry.fork) || child?.kind !== 'decision') return undefined
    if (wager === 'raise') [entry.highest, facing] = [totalIn(entry.fork.bets[place]), total]
    entry.fork = child as Fork
  }
  return seatAt(entry.fork) === turn ? entry : undefined
}

/** By child of the entry's decision. */
export function solvedChoices(table: Public, { game, policy, fork, highest }: Entry): Choice[] {
  const unit = Math.ceil(table.bigBlind / 10)
  const most = Math.min(raiseRange(table, table.turn)?.max ?? 0, rivalsReach(table, table.turn))
  const real = (to: number): number =>
    to === game.depth ? most : unit * Math.round((to * table.round.highest) / highest / unit)
  return policy(fork, 0).map((chances, place) => {
    const bet = fork.bets[place]
    return {
      bet: bet.kind === 'raise' ? { ...bet, to: real(bet.to) } : bet,
      chances: scatter(chances, CLASSES),
    }
  })
}
