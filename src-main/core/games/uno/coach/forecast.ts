/**
 * Who will go out first, told from the hands alone. A game's result is too noisy to show what one card is worth, so
 * the coach plays a few turns on and then asks this. It is a multinomial logistic regression, fitted to games played
 * on the spot, so that it holds for any rules and any company.
 */
import type { Computer } from '@core/contract/computer'
import { newDeal } from '@core/contract/game'
import { Random } from '@core/contract/random'
import type { Seat } from '@core/contract/seats'
import { uno } from '../rules'
import { colourOf, DRAW_TWO, isBlack, SKIP, symbolOf, traitsOf, WILD_FOUR } from '../rules/cards'
import { wantedTraits } from '../rules/legal'
import { isOnSameSide, seatAfter } from '../rules/turn-order'
import type { Uno, UnoState, UnoView } from '../rules/types'
import { uncopiedView } from '../rules/view'

/** The chance that the seat's side is next out, at the start of its turn. */
export type Forecast = (state: UnoState) => number

const FEATURES = 10
/** The moves that are played for one fit. */
const TRAINING_MOVES = 50_000
/** The learning rate of each pass over the examples. */
const RATES = [0.05, 0.03, 0.01, 0.003, 0.001]

/** For each seat in turn, `FEATURES` numbers of about unit size. */
function featuresOf(state: UnoState): Float64Array {
  const features = new Float64Array(state.hands.length * FEATURES)
  const next = seatAfter(state, state.mover, state.direction)
  state.hands.forEach((hand, seat) => {
    const size = hand.length
    if (size === 0) return
    const wanted = wantedTraits(state, size)
    let [wilds, fours, actions, colours, symbols, fits] = [0, 0, 0, 0, 0, 0]
    for (const card of hand) {
      if (card === WILD_FOUR) fours++
      else if (isBlack(card)) wilds++
      else {
        const symbol = symbolOf(card)
        if (symbol === SKIP || symbol === DRAW_TWO) actions++
        colours |= 1 << colourOf(card)
        symbols |= 1 << symbol
        if ((traitsOf(card) & wanted) !== 0) fits = 1
      }
    }
    const turns = state.options.multiCard ? countBits(symbols) + wilds + fours : size
    const weight = 2 / (1 + size)
    let at = seat * FEATURES
    features[at++] = Math.log(size) - 1.5
    features[at++] = Math.sqrt(turns) - 2
    features[at++] = 2 / turns - 0.5
    features[at++] = Math.sqrt(wilds + fours)
    features[at++] = 2 * weight * (wilds + fours)
    features[at++] = Math.sqrt(fours)
    features[at++] = Math.sqrt(actions) - 0.7
    features[at++] = 2 * weight * fits
    features[at++] = weight * (countBits(colours) - 1)
    features[at] = Number(seat === next)
  })
  return features
}

function countBits(set: number): number {
  let count = 0
  for (let left = set; left !== 0; left &= left - 1) count++
  return count
}

class Model {
  /** The mover's weights, then the others', then a bias for each seat. */
  private readonly weights: Float64Array
  private readonly chances: Float64Array

  constructor(
    private readonly seat: Seat,
    seatCount: number,
  ) {
    this.weights = new Float64Array(2 * FEATURES + seatCount)
    this.chances = new Float64Array(seatCount)
  }

  /** By seat, until the next call. Those who are `out` already have none. */
  predict(features: Float64Array, out: readonly Seat[] = []): Float64Array {
    const { weights, chances } = this
    let total = 0
    for (let seat = 0; seat < chances.length; seat++) {
      const row = seat === this.seat ? 0 : FEATURES
      let score = weights[2 * FEATURES + seat]
      for (let at = 0; at < FEATURES; at++) score += weights[row + at] * features[seat * FEATURES + at]
      total += chances[seat] = out.includes(seat) ? 0 : Math.exp(score)
    }
    for (let seat = 0; seat < chances.length; seat++) chances[seat] /= total
    return chances
  }

  learn(features: Float64Array, winner: Seat, rate: number): void {
    const { weights } = this
    const chances = this.predict(features)
    for (let seat = 0; seat < chances.length; seat++) {
      const row = seat === this.seat ? 0 : FEATURES
      const change = rate * (Number(seat === winner) - chances[seat])
      weights[2 * FEATURES + seat] += change
      for (let at = 0; at < FEATURES; at++) weights[row + at] += change * features[seat * FEATURES + at]
    }
  }
}

export function isOwnTurn({ mover, phase }: UnoState, seat: Seat): boolean {
  return mover === seat && phase === 'turn'
}

export function fitForecast(
  { options, seat }: Pick<UnoView, 'options' | 'seat'>,
  computers: readonly Computer<Uno>[],
  effort: number,
): Forecast {
  const setup = {
    options: { ...options, match: 'one-game', finish: 'first' } as const,
    seats: computers.map(() => uno.computers[0]),
  }
  const random = new Random(0)
  const examples: { features: Float64Array; winner: Seat }[] = []
  for (let seed = 0, moves = 0; moves < effort * TRAINING_MOVES; seed++) {
    const state = uno.start(newDeal(uno, setup, seed))
    const seen: Float64Array[] = []
    for (; state.phase !== 'over'; moves++) {
      if (isOwnTurn(state, seat)) seen.push(featuresOf(state))
      uno.play(state, computers[state.mover](uncopiedView(state, state.mover), random))
    }
    for (const features of state.out.length > 0 ? seen : []) examples.push({ features, winner: state.out[0] })
  }
  const model = new Model(seat, computers.length)
  for (const rate of RATES)
    for (const { features, winner } of random.shuffle(examples)) model.learn(features, winner, rate)

  return (state) =>
    model
      .predict(featuresOf(state), state.out)
      .reduce((total, chance, other) => total + (isOnSameSide(state, other, seat) ? chance : 0), 0)
}
