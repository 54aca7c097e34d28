/** The charts that answer a tournament and a comparison. */
import type { Comparison } from '@core/lab/compare'
import type { Conclusion } from '@core/lab/conclusion'
import type { Trial } from '@core/lab/plan'
import { lengthName } from '@core/lab/tally'
import type { Tournament } from '@core/lab/tournament'
import { rankedNames, writeRating, type CrossCell, type CrossTable } from '@core/lab/tournament-tables'
import type { Context } from '@core/lab/verdicts'
import { firstPlayerName, variantName } from '@core/lab/variants'
import { isWins } from '@core/lab/metric'
import { t } from '../../state/profile.svelte'
import type { Chart, GridCell } from '../../ui/charts/chart'

export function ratingsChart(context: Context, tournament: Tournament): Chart {
  const [words, { metric }, names] = [t.lab.charts, context, rankedNames(context, tournament)]
  return {
    kind: 'rows',
    title: words.ratings,
    axis: isWins(metric) ? words.elo : words.aboveAverage(metric.label),
    reference: 0,
    format: (value) => writeRating(context, value),
    rows: tournament.players.flatMap(({ place, rating, ratingInterval }, rank) =>
      place === null ? [] : { label: names[rank], value: rating, interval: ratingInterval },
    ),
  }
}

export function crossChart({ axis, rows }: CrossTable): Chart {
  const toned = ({ text, detail, isBetter }: CrossCell): GridCell => ({
    text,
    detail,
    tone: isBetter === undefined ? undefined : isBetter ? 'good-soft' : 'bad-soft',
  })
  return {
    kind: 'grid',
    title: t.lab.charts.crossTable,
    axis: t.lab.charts.rowAgainstColumn(axis),
    columns: rows.map(({ label }) => label),
    rows: rows.map(({ label, cells }) => ({ label, cells: cells.map((cell) => cell && toned(cell)) })),
  }
}

export function comparisonCharts(
  trial: Trial,
  { metrics: [metric], findings: [{ tally, labels }] }: Conclusion,
  { variants }: Comparison,
): Chart[] {
  const words = t.lab.charts
  const length = labels[lengthName(tally)]
  const merit = `${metric.label} · ${firstPlayerName(t, trial, variants)}`
  const measures = [
    { title: t.lab.lengths, axis: words.changeIn(length), scale: 1 },
    isWins(metric)
      ? { title: merit, axis: words.points, scale: 100 }
      : { title: merit, axis: words.changeIn(metric.label), scale: 1 },
  ]
  return measures.map(({ title, axis, scale }, measure) => ({
    kind: 'rows',
    title,
    axis: `${axis}. ${words.filled}`,
    reference: 0,
    format: (value) => t.formats.signed(value, scale === 1 ? 2 : 1),
    rows: variants.map((variant) => {
      const {
        value,
        interval: [low, high],
        real,
      } = variant.differences[measure]
      const label = variantName(t, trial, variant)
      return {
        label,
        value: scale * value,
        interval: [scale * low, scale * high],
        hollow: !real,
        note: real ? words.real : undefined,
      }
    }),
  }))
}
