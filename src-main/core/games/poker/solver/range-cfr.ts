/**
 * Discounted counterfactual regret minimisation (Brown and Sandholm, 2019; α 1.5, β 0, γ 2). It walks the public
 * tree once a round for each player, so nothing is sampled and a best response is exact. Hold'em runs it at the
 * table, so a walk allocates nothing.
 */
import { sum } from '@core/contract/arithmetic'
import { dot } from './range-game'
import type { Change, Decision, Node, Numbers, Payoff, Player, Policy, RangeGame } from './range-game'

/** Keeps an average even for holdings that never get to a decision, as a person's may. */
const LEAST_REACH = 1e-14
const NONE = new Float64Array(0)

/** A node, in one shape for all kinds. Its tables run through the holdings for one choice after another. */
interface Step {
  children: Step[]
  /** Of a decision. */
  player: Player
  policy: Numbers
  regrets: Numbers
  sums: Numbers
  slips: number[]
  unslipped: number
  change: Change | undefined
  /** The players, a bit each, for whom `values` ends the walk. */
  ends: number
  values: Payoff | undefined
}

/** In proportion to the positive weights, and even where there are none. */
function normalise(weights: Numbers, choices: number, out: Numbers): void {
  const { length } = weights
  const holdings = length / choices
  for (let holding = 0; holding < holdings; holding++) {
    let total = 0
    for (let at = holding; at < length; at += holdings) if (weights[at] > 0) total += weights[at]
    const scale = total > 0 ? 1 / total : 0
    const even = total > 0 ? 0 : 1 / choices
    for (let at = holding; at < length; at += holdings) out[at] = weights[at] > 0 ? weights[at] * scale : even
  }
}

export class RangeSolver {
  private readonly steps = new Map<Decision, Step>()
  private readonly root: Step
  private readonly ranges: Numbers[]
  /** By length, and then by place on the path. */
  private readonly spares: Numbers[][] = []
  private rounds = 0
  /** The weights of the rounds that are in the average. */
  private averaged = 0
  /** Of the present walk. */
  private walker: Player = 0
  private isLearning = false
  private kept = 0

  constructor(private readonly game: RangeGame) {
    this.ranges = [...game.dealt]
    this.root = this.stepFor(
      game.root,
      game.dealt.map(({ length }) => length),
    )
  }

  /** The average strategy, which is the one that converges. */
  readonly policy: Policy = (decision, holdings) => {
    const { sums, children } = this.steps.get(decision) as Step
    const shares = new Float64Array(sums.length)
    normalise(sums, children.length, shares)
    return children.map((_, choice) => shares.subarray(choice * holdings, (choice + 1) * holdings))
  }

  /** By holding: the chance of being dealt it, and of its own choices leading to the decision. */
  reach(decision: Decision): Numbers {
    const { sums, children } = this.steps.get(decision) as Step
    const reach = new Float64Array(sums.length / children.length)
    sums.forEach((each, at) => (reach[at % reach.length] += each / this.averaged))
    return reach
  }

  train(rounds: number): this {
    this.isLearning = true
    for (let left = rounds; left > 0; left--) {
      this.averaged += (++this.rounds) ** 2
      this.kept = this.rounds ** 1.5 / (this.rounds ** 1.5 + 1)
      for (this.walker = 0; this.walker < this.ranges.length; this.walker++)
        this.walk(this.root, this.spare(this.ranges[this.walker].length, 0), 1)
    }
    return this
  }

  /** Drops the rounds so far from the average, in which holdings got to decisions that they never will again. */
  forget(): this {
    for (const { sums } of this.steps.values()) sums.fill(0)
    this.averaged = 0
    return this
  }

  /** Has everyone play by `policy` from now on, which ends the training. */
  follow(policy: Policy): this {
    this.isLearning = false
    for (const [decision, step] of this.steps) {
      const holdings = step.policy.length / step.children.length
      policy(decision, holdings).forEach((chances, choice) => step.policy.set(chances, choice * holdings))
    }
    return this
  }

  /** What the player can win at most with each holding, summed over the others' ranges. */
  bestResponse(player: Player, from = this.root): Numbers {
    const values = new Float64Array(this.game.dealt[player].length)
    this.walker = player
    this.walk(from, values, 0)
    return values
  }

  /** The same for each choice of the first decision. */
  choiceValues(): Numbers[] {
    return this.root.children.map((child) => this.bestResponse(this.root.player, child))
  }

  private stepFor(node: Node, sizes: number[]): Step {
    const change = node.kind === 'change' ? node : undefined
    const decision = node.kind === 'decision' ? node : undefined
    const below = change ? sizes.with(change.player, change.size) : sizes
    const children = node.kind === 'end' ? [] : node.kind === 'change' ? [node.child] : node.children
    const table = (): Numbers =>
      decision ? new Float64Array(children.length * sizes[decision.player]) : NONE
    const slips = decision?.slips ?? children.map(() => 0)
    const step: Step = {
      children: children.map((child) => this.stepFor(child, below)),
      player: decision?.player ?? -1,
      policy: table().fill(1 / children.length),
      regrets: table(),
      sums: table(),
      slips,
      unslipped: 1 - sum(slips),
      change,
      ends: node.kind === 'end' ? -1 : (decision?.gone?.players ?? 0),
      values: node.kind === 'end' ? node.values : decision?.gone?.values,
    }
    if (decision) this.steps.set(decision, step)
    return step
  }

  private spare(length: number, place: number): Numbers {
    return ((this.spares[length] ??= [])[place] ??= new Float64Array(length))
  }

  /** Fills `out` with the walker's values. The spares from `top` on are free. */
  private walk(step: Step, out: Numbers, top: number): void {
    if (step.values && (step.ends >> this.walker) & 1) step.values(this.walker, this.ranges, out)
    else if (step.change) this.walkChange(step.change, step.children[0], out, top)
    else if (step.player !== this.walker) this.walkOthers(step, out, top)
    else if (this.isLearning) this.learn(step, out, top)
    else this.respond(step, out, top)
  }

  private walkChange(change: Change, child: Step, out: Numbers, top: number): void {
    const before = this.ranges[change.player]
    const after = this.spare(change.size, top).fill(0)
    change.forward(before, after)
    this.ranges[change.player] = after
    if (change.player === this.walker) {
      const values = this.spare(change.size, top + 1)
      this.walk(child, values, top + 2)
      change.back(values, out.fill(0))
    } else this.walk(child, out, top + 1)
    this.ranges[change.player] = before
  }

  /** Another's decision, or a sum. */
  private walkOthers(step: Step, out: Numbers, top: number): void {
    const { children, player, policy, slips, unslipped } = step
    const range = player < 0 ? NONE : this.ranges[player]
    const narrowed = this.spare(range.length, top)
    const values = this.spare(out.length, top + 1)
    if (player >= 0) this.ranges[player] = narrowed
    for (let choice = 0; choice < children.length; choice++) {
      const slip = slips[choice]
      for (let at = 0, from = choice * range.length; at < range.length; at++)
        narrowed[at] = range[at] * (unslipped * policy[from + at] + slip)
      this.walk(children[choice], choice === 0 ? out : values, top + 2)
      if (choice > 0) for (let at = 0; at < out.length; at++) out[at] += values[at]
    }
    if (player >= 0) this.ranges[player] = range
  }

  private respond({ children }: Step, out: Numbers, top: number): void {
    const values = this.spare(out.length, top)
    out.fill(-Infinity)
    for (const child of children) {
      this.walk(child, values, top + 1)
      for (let at = 0; at < out.length; at++) out[at] = Math.max(out[at], values[at])
    }
  }

  private learn({ children, player, policy, regrets, sums }: Step, out: Numbers, top: number): void {
    const range = this.ranges[player]
    const { length } = range
    const narrowed = this.spare(length, top)
    const values = this.spare(length, top + 1)
    const weight = this.rounds * this.rounds
    const { kept } = this
    this.ranges[player] = narrowed
    for (let choice = 0; choice < children.length; choice++) {
      const from = choice * length
      for (let at = 0; at < length; at++) {
        narrowed[at] = range[at] * policy[from + at]
        sums[from + at] += weight * (range[at] + LEAST_REACH) * policy[from + at]
      }
      this.walk(children[choice], values, top + 2)
      for (let at = 0; at < length; at++) {
        out[at] = (choice === 0 ? 0 : out[at]) + values[at] * policy[from + at]
        regrets[from + at] += values[at]
      }
    }
    this.ranges[player] = range
    for (let from = 0; from < regrets.length; from += length) {
      for (let at = 0; at < length; at++) {
        const regret = regrets[from + at] - out[at]
        regrets[from + at] = regret * (regret > 0 ? kept : 0.5)
      }
    }
    normalise(regrets, children.length, policy)
  }
}

export function bestResponseValue(game: RangeGame, player: Player, policy: Policy): number {
  return dot(new RangeSolver(game).follow(policy).bestResponse(player), game.dealt[player])
}

/** What a best response wins from the policy, on average over the two seats. It is 0 at an equilibrium. */
export function exploitability(game: RangeGame, policy: Policy): number {
  return (bestResponseValue(game, 0, policy) + bestResponseValue(game, 1, policy)) / 2
}
