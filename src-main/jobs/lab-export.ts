/** Reports for programs and spreadsheets. */
import { stringify } from 'csv-stringify/sync'
import type { Experiment, Measurement, Report, Metric } from '@core/contract/experiment'
import type { Conclusion } from '@core/lab/conclusion'
import type { TrialGame } from '@core/lab/deals'
import { pairsText } from '@core/lab/variants'
import { labelsOf } from '@core/lab/lineup'
import type { ReportFormat, Trial } from '@core/lab/plan'
import { meritOf } from '@core/lab/metric'

/** Users name players, so no text may run as a formula. */
function csvLines(rows: unknown[][]): string {
  return stringify(rows, {
    escape_formulas: true,
    cast: {
      boolean: String,
      number: (value) => ({ value: Number.isNaN(value) ? '' : String(value), escape_formulas: false }),
    },
  })
}

function flatten(data: unknown, path: string): [string, unknown][] {
  if (typeof data !== 'object' || data === null) return [[path, data]]
  const entries = Array.isArray(data) && /interval$/i.test(path) ? { low: data[0], high: data[1] } : data
  return Object.entries(entries).flatMap(([name, value]) => flatten(value, path ? `${path}.${name}` : name))
}

/** Columns are the records' field names, joined by dots. */
export function csv(records: readonly object[]): string {
  const rows = records.map((record) => new Map(flatten(record, '')))
  const columns = [...new Set(rows.flatMap((row) => [...row.keys()]))]
  return csvLines([columns, ...rows.map((row) => columns.map((column) => row.get(column)))])
}

function playerRecords({ players, histogram, ...common }: Report): object[] {
  // In one cell, so that every run has the same columns.
  const lengths = pairsText(histogram, ':')
  return players.map((player) => ({ label: player.name, ...player, ...common, histogram: lengths }))
}

/** One for each pair of a tournament, each difference of a comparison, or each player. */
function recordsOf({ tournament, comparison, findings }: Conclusion): object[] {
  if (tournament) {
    const { game, seed, measure, pairs, players, options } = tournament
    const rated = new Map(players.map(({ faults, levelWith, ...figures }) => [figures.name, figures]))
    return pairs.map(({ players: [first, second], ...pair }) => {
      return { game, seed, measure, first: rated.get(first), second: rated.get(second), ...pair, options }
    })
  }
  if (!comparison) return playerRecords(findings[0].report)
  return comparison.variants.flatMap(({ set, differences, report: { game, games, seed, options } }) => {
    const variant = pairsText(set)
    return differences.map((difference) => ({ game, games, seed, variant, ...difference, options }))
  })
}

export function writeReport(experiment: Experiment, conclusion: Conclusion, format: ReportFormat): string {
  const { tournament, comparison, findings } = conclusion
  switch (format) {
    case 'json':
      return `${JSON.stringify(tournament ?? comparison ?? findings[0].report)}\n`
    case 'csv':
      return csv(recordsOf(conclusion))
    case 'classic':
      return findings.map(({ report }) => experiment.classicReport?.(report)).join('\n')
  }
}

/** Where a chunk's games go in a file with a row a game. */
export interface RowLayout {
  /** The trial's number, from 0. */
  setup: number
  /** The most seats of any trial, so that all have the same columns. */
  seats: number
  metric: Metric<string>
}

/** The first game of the first trial brings the heading. */
export function gameRows(
  trial: Trial,
  { setup, seats, metric }: RowLayout,
  games: [TrialGame, Measurement][],
): string {
  const names = labelsOf(trial.players)
  const bySeat = <Cell>(cells: (seat: number) => Cell[]): Cell[] =>
    Array.from({ length: seats }, (_, seat) => cells(seat)).flat()
  const heading = ['setup', 'game', 'unfinished', 'turns', 'turnsToWin', 'winner']
  heading.push(...bySeat((seat) => [`seats.${seat}.player`, `seats.${seat}.${metric.name}`]))
  const rows = games.map(([{ index, seating }, measured]) => {
    const { unfinished = false, turns, turnsToWin = turns, winners } = measured
    const merit = (seat: number): number =>
      meritOf(metric, measured, seat, trial.pairing === 'swap') / metric.per
    return [
      ...[
        setup + 1,
        index + 1,
        unfinished,
        turns,
        turnsToWin,
        winners.map((seat) => names[seating[seat]]).join(' & '),
      ],
      ...bySeat((seat) => (seat < seating.length ? [names[seating[seat]], merit(seat)] : ['', ''])),
    ]
  })
  return csvLines(setup === 0 && games.at(0)?.[0].index === 0 ? [heading, ...rows] : rows)
}
