/** Limit draw for two, as a game for the range solver. The two hands are taken to be independent. */
import { lazy } from '../odds/lazy'
import type { Public } from '../rules/types'
import { endings, starts } from '../strategy/holdings'
import { addProspect, expectedWorth, prospectOf, type Prospect } from '../strategy/prospects'
import { readMix, writeRow, type Table } from '../strategy/rows'
import { situationOf } from '../strategy/situation'
import { CALL, FOLD, RAISE, Spot, Stage } from '../strategy/spot'
import { after, type Strategy } from '../strategy/strategy'
import { DRAW_CHOICES } from '../strategy/throws'
import { forfeit, rankedShowdown } from './range-game'
import type { Decision, Node, Player, Policy, RangeGame } from './range-game'

const WAGERS = [FOLD, CALL, RAISE]
const COUNTS = Array.from({ length: DRAW_CHOICES }, (_, count) => count)

const prospectsByCount = lazy(() =>
  COUNTS.map((count) => starts().map(({ members }) => prospectOf(members, count))),
)

function end(spot: Spot, stack: number): Node {
  const stake = Math.min(spot.paid(0), spot.paid(1), stack)
  return { kind: 'end', values: spot.live === 0b11 ? rankedShowdown(stake) : forfeit(spot.live & 1, stake) }
}

function change(player: Player, prospects: Prospect[], child: Node): Node {
  return {
    kind: 'change',
    player,
    child,
    size: endings().length,
    forward(range, out) {
      for (let start = 0; start < range.length; start++) {
        if (range[start] > 0) addProspect(out, prospects[start], range[start])
      }
    },
    back: (values, out) => prospects.forEach((each, start) => (out[start] = expectedWorth(each, values))),
  }
}

const widthAt = (spot: Spot): number => (spot.stage === Stage.DRAW ? COUNTS : WAGERS).length

export class HeadsUp implements RangeGame {
  readonly dealt = [0, 1].map(() => Float64Array.from(starts(), ({ chance }) => chance))
  private readonly spots = new Map<Decision, Spot>()
  readonly root: Node

  /** `stack` is the shorter of the two, with blinds of 1 and 2. */
  constructor(private readonly stack = Infinity) {
    this.root = this.grow(Spot.dealt(2))
  }

  tableOf(policy: Policy): Table {
    const table: Table = {}
    for (const [decision, spot] of this.spots) {
      const holdings = spot.stage === Stage.SECOND_ROUND ? endings() : starts()
      const chances = policy(decision, holdings.length)
      const places = COUNTS.slice(0, widthAt(spot)).map((choice) => this.choicesAt(spot).indexOf(choice))
      table[situationOf(spot)] = writeRow(
        holdings.map((_, at) => places.map((place) => chances[place]?.[at] ?? 0)),
      )
    }
    return table
  }

  policyOf(table: Table): Policy {
    return (decision, length) => {
      const spot = this.spots.get(decision) as Spot
      const mixes = Array.from({ length }, (_, at) =>
        readMix(table[situationOf(spot)] ?? '', at, widthAt(spot)),
      )
      return this.choicesAt(spot).map((choice) => Float64Array.from(mixes, (mix) => mix[choice]))
    }
  }

  /** What a strategy does from `table` on, which is a hand between two that has just been dealt. */
  policyAt(table: Public, strategy: Strategy): Policy {
    const tables = new Map<Node, Public>()
    const visit = (node: Node, at: Public): void => {
      if (node.kind === 'change') visit(node.child, at)
      if (node.kind !== 'decision') return
      tables.set(node, at)
      this.choicesAt(this.spots.get(node) as Spot).forEach((choice, place) =>
        visit(node.children[place], after(at, choice)),
      )
    }
    visit(this.root, table)
    return (decision, length) => {
      const mixOf = strategy(tables.get(decision) as Public)
      const mixes = Array.from({ length }, (_, holding) => mixOf(holding))
      return this.choicesAt(this.spots.get(decision) as Spot).map((choice) =>
        Float64Array.from(mixes, (mix) => mix[choice]),
      )
    }
  }

  private choicesAt(spot: Spot): number[] {
    if (spot.stage === Stage.DRAW) return COUNTS
    return WAGERS.filter(
      (wager) => (spot.wagers >> wager) & 1 && (wager !== RAISE || spot.level < this.stack),
    )
  }

  private grow(spot: Spot): Node {
    const isAllIn = spot.stage === Stage.SECOND_ROUND && spot.bets === 0 && spot.level >= this.stack
    if (spot.stage === Stage.OVER || isAllIn) return end(spot, this.stack)
    const player = spot.turn
    const children = this.choicesAt(spot).map((choice) => {
      const next = spot.copy()
      next.play(choice)
      return spot.stage === Stage.DRAW
        ? change(player, prospectsByCount()[choice], this.grow(next))
        : this.grow(next)
    })
    const decision: Decision = { kind: 'decision', player, children }
    this.spots.set(decision, spot)
    return decision
  }
}
