/** The charts of one set-up. */
import type { Metric } from '@core/contract/experiment'
import { share } from '@core/contract/moments'
import type { Findings } from '@core/lab/report'
import { seatSharesOf, standingsOf } from '@core/lab/standings'
import { countedGames, lengthGrain, lengthName, type Tally } from '@core/lab/tally'
import { isWins, writeMerit } from '@core/lab/metric'
import { t } from '../../state/profile.svelte'
import type { Chart, GridCell } from '../../ui/charts/chart'

const MOST_COLUMNS = 32
const ROUND_WIDTHS = Array.from({ length: 24 }, (_, step) => [1, 2, 5][step % 3] * 10 ** Math.floor(step / 3))

const percent = (value: number): string => t.formats.percent(value, 1)
const shareCell = (value: number): GridCell => ({ text: percent(value), share: value || 0 })

export function standingsChart(tally: Tally, names: string[], metric: Metric<string>): Chart {
  return {
    kind: 'rows',
    title: t.lab.charts.withIntervals(metric.label),
    axis: isWins(metric) ? t.lab.charts.shareOfGames : metric.label,
    isShare: isWins(metric),
    reference: isWins(metric) ? undefined : 0,
    format: (value) => writeMerit(metric, value, t),
    rows: standingsOf(tally, metric).map((standing, player) => ({ ...standing, label: names[player] })),
  }
}

export function seatsChart(tally: Tally): Chart {
  return {
    kind: 'rows',
    title: t.lab.charts.seats,
    axis: t.lab.charts.shareOfWins,
    isShare: true,
    reference: 1 / tally.seats.length,
    format: percent,
    rows: seatSharesOf(tally).map((estimate, seat) => ({ ...estimate, label: t.lab.seat(seat + 1) })),
  }
}

export function lengthChart({ tally, labels }: Findings): Chart {
  const { histogram, count, min, max } = tally[lengthName(tally)]
  const width =
    ROUND_WIDTHS.find((each) => each >= lengthGrain(max) && (max - min) / each < MOST_COLUMNS) ?? max
  const first = Math.floor(min / width)
  const counts = Array<number>(Math.floor(max / width) - first + 1).fill(0)
  for (const [length, games] of Object.entries(histogram))
    counts[Math.floor(Number(length) / width) - first] += games
  const points = counts.map((games, column) => {
    const from = (first + column) * width
    const label = t.formats.number(from)
    const detail = width === 1 ? label : t.lab.interval(label, t.formats.number(from + width - 1))
    return { label, detail, value: share(games, count) }
  })
  return {
    kind: 'columns',
    title: t.lab.lengths,
    across: labels[lengthName(tally)],
    up: t.lab.charts.shareOfGames,
    points,
  }
}

/** The placings, and whatever shares the game itself counts: a column a player. */
export function shareCharts({ tally, report, statistics }: Findings, columns: string[]): Chart[] {
  const placings = columns.map((_, place) => ({
    label: t.lab.place(place + 1),
    cells: tally.players.map(({ placings }) => shareCell(share(placings[place], countedGames(tally)))),
  }))
  const own = [...new Set(statistics[0].flatMap(({ chart }) => chart ?? []))].map((title) => ({
    title,
    axis: t.lab.charts.shareOfOwn,
    rows: statistics[0].flatMap(({ label, chart }, row) =>
      chart === title ? [{ label, cells: statistics.map((figures) => shareCell(figures[row].value)) }] : [],
    ),
  }))
  // Between two, the placings are the wins again.
  const hasPlacings = report.players[0].placing !== undefined && columns.length > 2
  const all = hasPlacings
    ? [{ title: t.lab.placings, axis: t.lab.charts.shareOfGames, rows: placings }, ...own]
    : own
  return all.map((chart) => ({ ...chart, kind: 'grid', columns }))
}
