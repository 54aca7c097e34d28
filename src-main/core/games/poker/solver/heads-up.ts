/** Limit draw for two, as a game for the range solver. The two hands are taken to be independent. */
import { endings, starts } from '../strategy/holdings'
import { addProspect, expectedWorth, prospectOf, type Prospect } from '../strategy/prospects'
import { readMix, writeRow, type Table } from '../strategy/rows'
import { situationOf } from '../strategy/situation'
import { CALL, FOLD, RAISE, Spot, Stage } from '../strategy/spot'
import { DRAW_CHOICES } from '../strategy/throws'
import { forfeit, rankedShowdown } from './range-game'
import type { Decision, Node, Player, Policy, RangeGame } from './range-game'

const WAGERS = [FOLD, CALL, RAISE]
const COUNTS = Array.from({ length: DRAW_CHOICES }, (_, count) => count)

function end(spot: Spot): Node {
  const stake = Math.min(spot.paid(0), spot.paid(1))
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

const choicesAt = (spot: Spot): number[] =>
  spot.stage === Stage.DRAW ? COUNTS : WAGERS.filter((wager) => (spot.wagers >> wager) & 1)
const widthAt = (spot: Spot): number => (spot.stage === Stage.DRAW ? COUNTS : WAGERS).length

export class HeadsUp implements RangeGame {
  readonly dealt = [0, 1].map(() => Float64Array.from(starts(), ({ chance }) => chance))
  private readonly prospects = COUNTS.map((count) =>
    starts().map(({ members }) => prospectOf(members, count)),
  )
  private readonly spots = new Map<Decision, Spot>()
  readonly root = this.grow(Spot.dealt(2))

  tableOf(policy: Policy): Table {
    const table: Table = {}
    for (const [decision, spot] of this.spots) {
      const holdings = spot.stage === Stage.SECOND_ROUND ? endings() : starts()
      const chances = policy(decision, holdings.length)
      const places = COUNTS.slice(0, widthAt(spot)).map((choice) => choicesAt(spot).indexOf(choice))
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
      return choicesAt(spot).map((choice) => Float64Array.from(mixes, (mix) => mix[choice]))
    }
  }

  private grow(spot: Spot): Node {
    if (spot.stage === Stage.OVER) return end(spot)
    const player = spot.turn
    const children = choicesAt(spot).map((choice) => {
      const next = spot.copy()
      next.play(choice)
      return spot.stage === Stage.DRAW
        ? change(player, this.prospects[choice], this.grow(next))
        : this.grow(next)
    })
    const decision: Decision = { kind: 'decision', player, children }
    this.spots.set(decision, spot)
    return decision
  }
}
