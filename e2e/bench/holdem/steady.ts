/** Steady laid open for two players, with every hand's own chance, where the coach makes do with its group's. */
import { Random } from '@core/contract/random'
import { steadyBy } from '@core/games/poker/holdem/bots/styles'
import { weightsBeside } from '@core/games/poker/holdem/odds/hands'
import { leadsOver, rankingsAfter, type Ranking } from '@core/games/poker/holdem/odds/rankings'
import { roughChances } from '@core/games/poker/holdem/strategy/by-price'
import { remembered } from '@core/games/poker/odds/lazy'

const LAPS = 4
const rankings = remembered<Ranking[]>(4)

export const steadyStrategy = steadyBy((table, [range]) => {
  const { board } = table
  if (board.length === 0) return roughChances(table, [range])
  const beside = weightsBeside(range)
  const leads = leadsOver(
    range,
    rankings(board.join(), () => rankingsAfter(board, LAPS, new Random(1))),
    board.length,
  )
  return leads.map((lead, hand) => Math.round(100 + (100 * lead) / beside[hand]) / 200)
})
