/** How much can be won from hold'em's Expert by someone who knows exactly how it plays. */
import { meanInterval, summarise } from '@core/contract/moments'
import { expertStrategy } from '@core/games/poker/holdem/bots/expert'
import { HAND_COUNT } from '@core/games/poker/holdem/odds/hands'
import { CALL, type Strategy } from '@core/games/poker/holdem/strategy/strategy'
import type { Figure } from './figure'
import { localBestResponse } from './holdem/local-best-response'
import { withMargin } from './holdem/play'
import { playRanges } from './holdem/range-play'
import { steadyStrategy } from './holdem/steady'

const USUAL = [1, Infinity]
/** None is among Expert's. */
const ODD = [0.15, 0.28, 0.55, 0.7, 1.4, 2, 3.5, 7]
const [FLOP, TURN] = [3, 4]

/** By depth in big blinds: deep stacks take more hands for the same margin. */
const PAIRS = { 200: 300, 100: 200, 25: 80, 10: 60 }

export const CHALLENGES = [
  { name: 'the pot and all in, from the turn', sizes: USUAL, from: TURN, most: 300, hands: 2 },
  { name: 'eight odd sizes, from the turn', sizes: ODD, from: TURN, most: 750, hands: 0.4 },
  { name: 'eight odd sizes, from the flop', sizes: ODD, from: FLOP, most: 750, hands: 0.4 },
]

const alwaysCalling: Strategy = () => [{ bet: CALL, chances: new Float64Array(HAND_COUNT).fill(1) }]

/** A challenger that won little from anyone would prove nothing. */
export function measureControls(): Figure[] {
  const challenger = localBestResponse(USUAL, TURN)
  const [caller, steady] = [alwaysCalling, steadyStrategy].map((rival) =>
    playRanges({ challenger, rival, bigBlinds: 200 }, 200),
  )
  return [
    {
      name: 'Hold’em: the local best response against always calling, as a check',
      measured: `${withMargin(caller)} thousandths of a big blind a hand`,
      target: '48,200 ± 750',
      met: meanInterval(caller)[0] < 48_950 && meanInterval(caller)[1] > 47_450,
    },
    {
      name: 'Hold’em: the same against Steady',
      measured: withMargin(steady),
      target: 'Wins',
      met: meanInterval(steady)[0] > 0,
    },
  ]
}

export function measureChallenge({ name, sizes, from, most, hands }: (typeof CHALLENGES)[number]): Figure {
  const challenger = localBestResponse(sizes, from)
  const byDepth = Object.entries(PAIRS).map(([depth, pairs]) => ({
    depth,
    won: playRanges({ challenger, rival: expertStrategy, bigBlinds: Number(depth) }, hands * pairs),
  }))
  return {
    name: `Hold’em: the local best response against Expert, with ${name}`,
    measured: byDepth
      .map(({ depth, won }) => `${depth} big blinds: ${withMargin(won)} (${2 * won.count} boards)`)
      .join('; '),
    target: `≤ ${most}`,
    met: byDepth.every(({ won }) => summarise(won).mean <= most),
  }
}

export async function measure(): Promise<Figure[]> {
  return [...measureControls(), ...CHALLENGES.map(measureChallenge)]
}
