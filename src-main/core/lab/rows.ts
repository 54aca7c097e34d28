/** Findings as rows of words, for the Lab's tables and the command line's alike. */
import { gameWords, type Messages } from '../messages'
import type { Statistic } from './experiment'
import { share, type Summary } from './moments'
import type { Findings } from './report'
import { finishedGames } from './tally'

export interface Cell {
  text: string
  /** An interval or a spread. */
  detail?: string
}

export interface TableRow {
  label: string
  cells: Cell[]
}

function summaryCell({ mean, sd, min, max }: Summary, say: Messages): Cell {
  return { text: say.formats.number(mean, 2), detail: say.lab.spread(sd, min, max) }
}

function statisticCell({ value, unit, interval }: Omit<Statistic, 'label'>, say: Messages): Cell {
  const write = (amount: number): string =>
    unit === 'share'
      ? say.formats.percent(amount, 1)
      : say.formats.number(amount, Math.abs(value) < 10 ? 3 : 1)
  return { text: write(value), detail: interval && say.lab.interval(write(interval[0]), write(interval[1])) }
}

export function overallRows({ report }: Findings, say: Messages): TableRow[] {
  const count = (label: string, value: number): TableRow => ({
    label,
    cells: [{ text: say.formats.number(value) }],
  })
  return [
    count(say.lab.players, report.players.length),
    count(say.lab.games, report.games),
    count(say.lab.draws, report.draws),
    count(say.lab.unfinished, report.unfinished),
    { label: gameWords(say, report.game).turnsLabel, cells: [summaryCell(report.turns, say)] },
  ]
}

/** A cell for each player. */
export function playerRows({ report: { players }, tally, statistics }: Findings, say: Messages): TableRow[] {
  const placings = players.flatMap(({ placing }) => (placing ? [summaryCell(placing, say)] : []))
  const winRates = players.map(({ wins, winInterval }) =>
    statisticCell({ value: share(wins, finishedGames(tally)), unit: 'share', interval: winInterval }, say),
  )
  return [
    { label: say.lab.wins, cells: players.map(({ wins }) => ({ text: say.formats.number(wins) })) },
    { label: say.lab.winRate, cells: winRates },
    ...(placings.length > 0 ? [{ label: say.lab.placing, cells: placings }] : []),
    ...statistics[0].map(({ label, chart }, row) => ({
      label: chart ? say.lab.within(chart, label) : label,
      cells: statistics.map((own) => statisticCell(own[row], say)),
    })),
  ]
}
