/** A game as the range solver sees it: the public tree, with a number for every holding at once. */
export type Player = number

/** A number for each holding. A range is the chance of getting here with it. */
export type Numbers = Float64Array

/** Fills `out` with the player's winnings with each holding, summed over the others' ranges. */
export type Payoff = (player: Player, ranges: readonly Numbers[], out: Numbers) => void

export interface Decision {
  kind: 'decision'
  player: Player
  children: Node[]
  /** By child: how often the others expect it whatever is held, so that they learn a sensible answer to it. */
  slips?: number[]
  /** Those who have no more part in the hand, a bit each, and what they get. */
  gone?: { players: number; values: Payoff }
}

/** One player's holding turns into one of `size` others, unseen. Both functions are given zeros to add to. */
export interface Change {
  kind: 'change'
  player: Player
  child: Node
  size: number
  forward(range: Numbers, out: Numbers): void
  back(values: Numbers, out: Numbers): void
}

export type Node =
  | Decision
  | Change
  /** Worth the sum of its children, such as the cards that all may see. The ends below allow for their chances. */
  | { kind: 'sum'; children: Node[] }
  | { kind: 'end'; values: Payoff }

export interface RangeGame {
  root: Node
  /** By player. */
  dealt: Numbers[]
}

/** For each choice, its chance with each holding. */
export type Policy = (decision: Decision, holdings: number) => Numbers[]

/** Not `sum`, which sees arrays of every kind and so cannot be compiled for this one. */
export function totalOf(numbers: Numbers): number {
  let total = 0
  for (let at = 0; at < numbers.length; at++) total += numbers[at]
  return total
}

export function dot(a: Numbers, b: Numbers): number {
  let total = 0
  for (let at = 0; at < a.length; at++) total += a[at] * b[at]
  return total
}

export function times(a: Numbers, b: Numbers): Numbers {
  const product = new Float64Array(a.length)
  for (let at = 0; at < a.length; at++) product[at] = a[at] * b[at]
  return product
}

/** Adds each row of `matrix`, times `scale` and that row's weight, to `out`. */
export function addRows(matrix: Numbers, weights: Numbers, scale: number, out: Numbers): void {
  const width = out.length
  for (let row = 0; row < weights.length; row++) {
    const weight = scale * weights[row]
    if (weight === 0) continue
    for (let at = 0, from = row * width; at < width; at++) out[at] += weight * matrix[from + at]
  }
}

/** A showdown between holdings that are numbered from the weakest, for `stake` each. */
export function rankedShowdown(stake: number): Payoff {
  return (player, ranges, out) => {
    const rival = ranges[1 - player]
    let lead = -totalOf(rival)
    for (let at = 0; at < rival.length; at++) {
      out[at] = stake * (lead + rival[at])
      lead += 2 * rival[at]
    }
  }
}

/** One of two players gives up `stake`, whatever they hold. */
export function forfeit(folder: Player, stake: number): Payoff {
  return (player, ranges, out) => {
    const value = totalOf(ranges[1 - player]) * (player === folder ? -stake : stake)
    for (let at = 0; at < out.length; at++) out[at] = value
  }
}
