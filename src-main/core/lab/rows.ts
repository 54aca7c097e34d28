/** Findings as rows of words, for the Lab's tables and the command line's alike. */
import type { Messages } from '@core/messages'
import type { Statistic } from '@core/contract/experiment'
import { share, type Summary } from '@core/contract/moments'
import type { Findings } from './report'
import { intervalText } from './standings'
import { countedGames } from './tally'

export interface Cell {
  text: string
  /** An interval or a spread. */
  detail?: string
}

export interface TableRow {
  label: string
  cells: Cell[]
}

function summaryCell({ mean, sd, min, max }: Summary, t: Messages): Cell {
  return {
    text: t.formats.number(mean, 2),
    detail: Number.isNaN(mean) ? undefined : t.lab.spread(sd, min, max),
  }
}

function statisticCell({ value, unit, interval }: Omit<Statistic, 'label'>, t: Messages): Cell {
  const write = (amount: number): string =>
    unit === 'share' ? t.formats.percent(amount, 1) : t.formats.number(amount, Math.abs(value) < 10 ? 3 : 1)
  return { text: write(value), detail: interval && intervalText(interval, write, t) }
}

export function overallRows({ report, labels }: Findings, t: Messages): TableRow[] {
  const count = (label: string, value: number): TableRow => ({
    label,
    cells: [{ text: t.formats.number(value) }],
  })
  return [
    count(t.lab.players, report.players.length),
    count(t.lab.games, report.games),
    count(t.lab.draws, report.draws),
    count(t.lab.unfinished, report.unfinished),
    ...(report.turnsToWin ? [{ label: labels.turnsToWin, cells: [summaryCell(report.turnsToWin, t)] }] : []),
    { label: labels.turns, cells: [summaryCell(report.turns, t)] },
  ]
}

/** A cell for each player. */
export function playerRows({ report: { players }, tally, statistics }: Findings, t: Messages): TableRow[] {
  const placings = players.flatMap(({ placing }) => (placing ? [summaryCell(placing, t)] : []))
  const winRates = players.map(({ wins, winInterval }) =>
    statisticCell({ value: share(wins, countedGames(tally)), unit: 'share', interval: winInterval }, t),
  )
  return [
    { label: t.lab.wins, cells: players.map(({ wins }) => ({ text: t.formats.number(wins) })) },
    { label: t.lab.winRate, cells: winRates },
    ...(placings.length > 0 ? [{ label: t.lab.placing, cells: placings }] : []),
    ...statistics[0].map(({ label, chart }, row) => ({
      label: chart ? t.lab.within(chart, label) : label,
      cells: statistics.map((own) => statisticCell(own[row], t)),
    })),
  ]
}
