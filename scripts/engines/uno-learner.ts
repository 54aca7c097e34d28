/** A network that learns by Adam: gradients are added up, then applied in one step. */
import { evaluate, unitSum } from '@core/games/uno/expert/network'
import type { Random } from '@core/random'

const MOMENTUM = 0.9
const MEMORY = 0.995

export class Learner {
  readonly weights: Float64Array
  private readonly gradient: Float64Array
  private readonly mean: Float64Array
  private readonly square: Float64Array
  private steps = 0

  constructor(inputs: number, units: number, random: Random) {
    const size = units * (inputs + 2)
    this.weights = Float64Array.from({ length: size }, () => (random.fraction() - 0.5) * 0.4)
    this.gradient = new Float64Array(size)
    this.mean = new Float64Array(size)
    this.square = new Float64Array(size)
  }

  rate(inputs: readonly number[]): number {
    return evaluate(this.weights, inputs)
  }

  /** Asks for the output at `inputs` to rise by `amount`. */
  push(inputs: readonly number[], amount: number): void {
    const { weights, gradient } = this
    const stride = inputs.length + 2
    for (let start = 0; start < weights.length; start += stride) {
      const sum = unitSum(weights, start, inputs)
      if (sum <= 0) continue
      const back = amount * weights[start + stride - 1]
      for (let input = 0; input < inputs.length; input++) gradient[start + input] += back * inputs[input]
      gradient[start + stride - 2] += back
      gradient[start + stride - 1] += amount * sum
    }
  }

  step(size: number): void {
    this.steps++
    const unbiased = Math.sqrt(1 - MEMORY ** this.steps) / (1 - MOMENTUM ** this.steps)
    this.gradient.forEach((slope, index) => {
      this.mean[index] += (1 - MOMENTUM) * (slope - this.mean[index])
      this.square[index] += (1 - MEMORY) * (slope * slope - this.square[index])
      this.weights[index] += (size * unbiased * this.mean[index]) / (Math.sqrt(this.square[index]) + 1e-8)
    })
    this.gradient.fill(0)
  }
}
