/**
 * A network with one hidden layer of rectified units. Its weights are one flat list: for each unit,
 * a weight for every input, then its bias, then its weight in the output.
 */
export type Weights = ArrayLike<number>

/** What the unit whose weights begin at `start` sums to, before it is rectified. */
export function unitSum(weights: Weights, start: number, inputs: readonly number[]): number {
  let sum = weights[start + inputs.length]
  for (let input = 0; input < inputs.length; input++) sum += weights[start + input] * inputs[input]
  return sum
}

export function evaluate(weights: Weights, inputs: readonly number[]): number {
  const stride = inputs.length + 2
  let output = 0
  for (let start = 0; start < weights.length; start += stride) {
    output += Math.max(0, unitSum(weights, start, inputs)) * weights[start + stride - 1]
  }
  return output
}
