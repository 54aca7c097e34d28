/** The charts that answer a tournament and a comparison. */
import type { Metric } from '@core/contract/experiment'
import type { Comparison } from '@core/lab/compare'
import type { Conclusion } from '@core/lab/conclusion'
import { labelsOf } from '@core/lab/lineup'
import type { Trial } from '@core/lab/plan'
import { lengthName } from '@core/lab/tally'
import { pairsOfPlayer, type Pair, type Tournament } from '@core/lab/tournament'
import { firstPlayerName, variantName } from '@core/lab/variants'
import { isWins, writeMerit } from '@core/lab/metric'
import { seatNames } from '@core/seating/seat-names'
import { t } from '../../state/profile.svelte'
import type { Chart, GridCell } from '../../ui/charts/chart'

function pairCell({ players, mean, interval, games, better }: Pair, metric: Metric<string>): GridCell {
  const [text, low, high] = [mean, ...interval].map((value) => writeMerit(metric, value, t))
  if (Number.isNaN(mean)) return { text }
  const notes = [t.lab.interval(low, high), t.lab.gameCount(games), ...(better ? [t.lab.charts.real] : [])]
  return {
    text,
    detail: `${text} (${notes.join('; ')})`,
    tone: better === null ? undefined : better === players[0] ? 'good-soft' : 'bad-soft',
  }
}

export function tournamentCharts(
  trial: Trial,
  metric: Metric<string>,
  { players, pairs }: Tournament,
): Chart[] {
  const words = t.lab.charts
  const [labels, names] = [labelsOf(trial.players), seatNames(t, trial.game, trial.players)]
  const ranked = players.map(({ name }) => names[labels.indexOf(name)])
  return [
    {
      kind: 'rows',
      title: words.ratings,
      axis: isWins(metric) ? words.elo : words.aboveAverage(metric.label),
      reference: 0,
      format: (value) => t.formats.signed(value, isWins(metric) ? 0 : 2),
      rows: players.map(({ rating, ratingInterval }, rank) => ({
        label: ranked[rank],
        value: rating,
        interval: ratingInterval,
      })),
    },
    {
      kind: 'grid',
      title: words.crossTable,
      axis: words.rowAgainstColumn(
        trial.pairing === 'alone' ? t.lab.differenceIn(metric.label) : metric.label,
      ),
      columns: ranked,
      rows: players.map(({ name }, rank) => {
        const own = pairsOfPlayer(pairs, name, metric)
        const against = players.map((rival) => own.find((pair) => pair.players[1] === rival.name))
        return { label: ranked[rank], cells: against.map((pair) => pair && pairCell(pair, metric)) }
      }),
    },
  ]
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
