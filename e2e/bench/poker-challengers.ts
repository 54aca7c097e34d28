/** How much can be won from Expert by someone who knows exactly how it plays. */
import { meanInterval, summarise } from '@core/contract/moments'
import { newDeal } from '@core/contract/game'
import { poker } from '@core/games/poker/rules'
import { expert, expertStrategy } from '@core/games/poker/bots/expert'
import { steady } from '@core/games/poker/bots/steady'
import { HeadsUp } from '@core/games/poker/solver/heads-up'
import { exploitability } from '@core/games/poker/solver/range-cfr'
import { headsUpRows } from '@core/games/poker/strategy/tables'
import { strategyOf } from '@core/games/poker/strategy/strategy'
import type { Figure } from './figure'
import { learnChallenger } from './poker/challenger'
import { ONE_HAND, winnings, withMargin } from './poker/play'

const count = (value: number): string => value.toLocaleString('en')

function measureModel(): Figure {
  const game = new HeadsUp()
  const chips = exploitability(game, game.policyOf(headsUpRows()))
  return {
    name: 'Poker: exploitability of the table for two, in the solver’s model',
    measured: `${chips.toFixed(4)} chips a hand, exactly`,
    target: '≤ 0.005',
    met: chips <= 0.005,
  }
}

/** Expert as it plays at a real table. From 24 chips on, a stack cannot run out. */
export function measureShortStacks(): Figure {
  const stacks = Array.from({ length: 15 }, (_, more) => 10 + more)
  const chips = stacks.map((stack) => {
    const game = new HeadsUp(stack)
    const table = poker.start(
      newDeal(poker, { options: { ...ONE_HAND, stack }, seats: ['expert', 'expert'] }, 1),
    )
    return exploitability(game, game.policyAt(table, expertStrategy))
  })
  return {
    name: 'Poker: exploitability for two by the shorter stack, in the solver’s model',
    measured: stacks.map((stack, at) => `${stack}: ${chips[at].toFixed(4)}`).join('; '),
    target: '≤ 0.015 chips a hand',
    met: Math.max(...chips) <= 0.015,
  }
}

function measureChallenger(size: number, deals: number, hands: number, most: number): Figure {
  const won = winnings(learnChallenger(expertStrategy, size, deals), expert, size, hands)
  return {
    name: `Poker: the challenger against Expert, ${size} seats`,
    measured: `${withMargin(won)} chips a hand over ${count(hands)} hands, after learning on ${count(deals)} deals in each position`,
    target: `≤ ${most}`,
    met: summarise(won).mean <= most,
  }
}

/** A challenger that won little from anyone would prove nothing. */
function measureControl(size: number): Figure {
  const won = winnings(learnChallenger(strategyOf(steady), size, 50_000), steady, size, 50_000)
  return {
    name: `Poker: the challenger against Steady, ${size} seats, as a control`,
    measured: `${withMargin(won)} chips a hand`,
    target: 'Over 0.5',
    met: meanInterval(won)[0] > 0.5,
  }
}

export async function measure(): Promise<Figure[]> {
  return [
    measureModel(),
    measureShortStacks(),
    measureChallenger(2, 1_000_000, 400_000, 0.03),
    ...[3, 4, 6].map((size) => measureChallenger(size, 200_000, 200_000, 0.3)),
    ...[2, 4].map(measureControl),
  ]
}
