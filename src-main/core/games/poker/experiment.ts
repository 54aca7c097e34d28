/** In the Lab, a game of poker is one hand of limit draw from fresh stacks, or a match of so many hands. */
import { sum } from '@core/contract/arithmetic'
import type { Experiment, PlayerFigures, Statistic } from '@core/contract/experiment'
import { meanInterval, share, summarise } from '@core/contract/moments'
import { pokerWords } from './messages'
import { evaluate } from './model/evaluators'
import { HAND_RANKS, HandRank } from './model/hand-rank'
import { startingChips } from './rules/stakes'
import type { Poker, State } from './rules/types'
import { netPerHand, soleWinner } from './betting/net'

const STAGES = ['dealt', 'made'] as const
type Stage = (typeof STAGES)[number]

/** Both rounds of one hand, raised to the cap. */
const MOST_IN_A_HAND = 24

/** A match's ranks are those of its last hand. */
function figuresOf({ players, dealtIn, dealt, table, options }: State, seat: number): Record<string, number> {
  const player = dealtIn.indexOf(seat)
  const figures: Record<string, number> = {
    net: players[seat].chips - startingChips(options),
    hands: options.hands,
  }
  if (player === -1) return figures
  figures[`dealt ${evaluate(dealt[player]).rank}`] = 1
  if (players[seat].drew !== null) figures[`made ${evaluate(table.hands[player]).rank}`] = 1
  return figures
}

/** Of the main pot, or in a match, of the most chips. */
function leadersOf({ options, result, players }: State): number[] {
  if (options.hands === 1) return result?.pots[0].winners ?? []
  const most = Math.max(...players.map(({ chips }) => chips))
  return players.flatMap(({ chips }, seat) => (chips === most ? seat : []))
}

/** By rank. `made` is out of the hands that the player took through the draw. */
function rankShares(figures: PlayerFigures, stage: Stage): number[] {
  const counts = HAND_RANKS.map((rank) => figures(`${stage} ${rank}`).sum)
  const total = sum(counts)
  return counts.map((count) => share(count, total))
}

function byRankName(shares: number[]): Record<string, number> {
  return Object.fromEntries(HAND_RANKS.map((rank) => [HandRank[rank], shares[rank]]))
}

export const experiment: Experiment<Poker> = {
  players: ['expert', 'steady'],
  playerRange: { min: 2, max: 6 },
  fixed: { mode: 'limit', knockout: false },
  defaults: { hands: 1, blinds: 'fixed' },
  isMatch: ({ hands }) => hands > 1,
  metric({ hands, stack }) {
    const most = hands === 1 ? Math.min(stack, MOST_IN_A_HAND) : stack
    return {
      name: 'net',
      label: (t) => pokerWords(t).lab.net,
      figure: 'net',
      range: [-most, most],
      per: hands,
    }
  },
  chunkSize: (players, { hands }) =>
    Math.ceil(8000 / hands / players.reduce((work, name) => work + (name === 'expert' ? 10 : 1), 0)),
  measure: ({ state, moves }) => ({
    turns: moves.length,
    winners: soleWinner(leadersOf(state)),
    figures: state.players.map((_, seat) => figuresOf(state, seat)),
  }),
  fields: (figures) => ({
    net: summarise(netPerHand(figures)),
    netInterval: meanInterval(netPerHand(figures)),
    ranksDealt: byRankName(rankShares(figures, 'dealt')),
    ranksMade: byRankName(rankShares(figures, 'made')),
  }),
  statistics(figures, t) {
    const { lab, ranks } = pokerWords(t)
    const net = netPerHand(figures)
    return [
      { label: lab.net, value: summarise(net).mean, unit: 'number', interval: meanInterval(net) },
      ...STAGES.flatMap((stage) =>
        rankShares(figures, stage).map((value, rank): Statistic => ({
          label: lab[stage].row(ranks[rank]),
          value,
          unit: 'share',
          chart: lab[stage].chart,
        })),
      ),
    ]
  },
}
