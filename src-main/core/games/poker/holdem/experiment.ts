/** In the Lab, a game of hold'em is so many hands, each from fresh stacks. */
import type { Experiment, PlayerFigures } from '@core/contract/experiment'
import { meanInterval, share, summarise } from '@core/contract/moments'
import { SPECTATOR } from '@core/contract/seats'
import { netPerHand, soleWinner } from '../betting/net'
import { pokerWords } from '../messages'
import { habits } from './habits'
import { writeHands } from './phh/write'
import { holdem } from './rules'
import { startMatch } from './rules/flow'
import { netOf } from './rules/standings'
import type { Holdem } from './rules/types'

/** In the order of `habits`. */
const RATES = ['played', 'aggression', 'showdownsWon']

const rateOf = (figures: PlayerFigures, name: string): number =>
  share(figures(name).sum, figures(`${name} chances`).sum)

export const experiment: Experiment<Holdem> = {
  players: ['steady', 'novice'],
  playerRange: holdem.seatRange,
  fixed: { mode: 'cash', fresh: true, blinds: 'normal', late: 0 },
  defaults: { hands: 1 },
  isMatch: ({ hands }) => hands > 1,
  metric: ({ hands, stack }) => ({
    name: 'net',
    label: (t) => pokerWords(t).lab.net,
    figure: 'net',
    range: [-stack * hands, stack * hands],
    per: hands,
  }),
  chunkSize: (players, { hands }) => Math.ceil(1000 / hands / players.length),
  measure({ state, events }) {
    const nets = state.players.map(netOf)
    const most = Math.max(...nets)
    return {
      turns: events.filter(({ kind }) => kind === 'wager').length,
      winners: soleWinner(nets.flatMap((net, seat) => (net === most ? seat : []))),
      figures: nets.map((net, seat) => {
        const figures: Record<string, number> = { net, hands: state.options.hands }
        habits.count(events, seat).forEach(({ times, chances }, at) => {
          figures[RATES[at]] = times
          figures[`${RATES[at]} chances`] = chances
        })
        return figures
      }),
    }
  },
  fields: (figures) => ({
    net: summarise(netPerHand(figures)),
    netInterval: meanInterval(netPerHand(figures)),
    ...Object.fromEntries(RATES.map((name) => [name, rateOf(figures, name)])),
  }),
  statistics(figures, t) {
    const net = netPerHand(figures)
    return [
      {
        label: pokerWords(t).lab.net,
        value: summarise(net).mean,
        unit: 'number',
        interval: meanInterval(net),
      },
      ...habits
        .names(t)
        .map(({ label }, at) => ({ label, value: rateOf(figures, RATES[at]), unit: 'share' as const })),
    ]
  },
  log: ({ state, moves }, index) =>
    writeHands(startMatch({ ...state, rulesVersion: holdem.rulesVersion }), moves, {
      seat: SPECTATOR,
      showsAll: true,
      names: state.seats,
      firstNumber: index * state.options.hands + 1,
    }),
}
