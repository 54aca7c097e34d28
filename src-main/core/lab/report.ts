import type { Experiment, PlayerReport, Report, Statistic } from '@core/contract/experiment'
import { summarise, wilsonInterval } from '@core/contract/moments'
import { gameWords } from '@core/games'
import type { Messages } from '@core/messages'
import { labelsOf, plainName } from './lineup'
import type { Trial } from './plan'
import { figuresOf, countedGames, type Tally } from './tally'

/** All that the Lab shows of one set-up. */
export interface Findings {
  tally: Tally
  report: Report
  /** By player. */
  statistics: Statistic[][]
  labels: { turns: string; turnsToWin: string }
}

export function findings(
  experiment: Experiment,
  trial: Pick<Trial, 'game' | 'seed' | 'players'> & Partial<Pick<Trial, 'options'>>,
  tally: Tally,
  t: Messages,
): Findings {
  const { game, seed, options } = trial
  const [names, labels] = [trial.players.map(plainName), labelsOf(trial.players)]
  const players = tally.players.map((player, number): PlayerReport => ({
    name: names[number],
    wins: player.wins,
    winInterval: wilsonInterval(player.wins, countedGames(tally)),
    ...(player.placing.count > 0 && { placing: summarise(player.placing) }),
    ...experiment.fields(figuresOf(player)),
    ...(labels[number] !== names[number] && { label: labels[number] }),
  }))
  const { games, draws, unfinished, turns, turnsToWin } = tally
  const isMatch = options !== undefined && experiment.isMatch?.(options)
  return {
    tally,
    report: {
      ...{ game, games, seed, draws, unfinished, turns: summarise(turns), players },
      ...(turnsToWin.count > 0 && { turnsToWin: summarise(turnsToWin) }),
      ...(options && { options }),
      seats: tally.seats.slice(0, players.length),
      histogram: turns.histogram,
    },
    statistics: tally.players.map((player) => experiment.statistics(figuresOf(player), t)),
    labels: {
      turns: isMatch ? t.lab.matchTurns : gameWords(t, game).turnsLabel,
      turnsToWin: t.lab.turnsToWin,
    },
  }
}
