/** The charts that answer a tournament and a comparison. */
import type { Yardstick } from '@core/contract/experiment'
import type { Comparison } from '@core/lab/compare'
import type { Conclusion } from '@core/lab/conclusion'
import { labelsOf } from '@core/lab/lineup'
import type { Trial } from '@core/lab/plan'
import { lengthName } from '@core/lab/tally'
import { pairsOfPlayer, type Pair, type Tournament } from '@core/lab/tournament'
import { firstPlayerName, variantName } from '@core/lab/variants'
import { isWins, writeMerit } from '@core/lab/yardstick'
import { seatNames } from '@core/seating/seat-names'
import { t } from '../../state/profile.svelte'
import type { Chart, GridCell } from '../../ui/charts/chart'

function pairCell({ players, mean, interval, games, better }: Pair, yardstick: Yardstick<string>): GridCell {
  const [text, low, high] = [mean, ...interval].map((value) => writeMerit(yardstick, value, t))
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
  yardstick: Yardstick<string>,
  { players, pairs }: Tournament,
): Chart[] {
  const words = t.lab.charts
  const [labels, names] = [labelsOf(trial.players), seatNames(t, trial.game, trial.players)]
  const ranked = players.map(({ name }) => names[labels.indexOf(name)])
  return [
    {
      kind: 'rows',
      title: words.ratings,
      axis: isWins(yardstick) ? words.elo : words.aboveAverage(yardstick.label),
      reference: 0,
      format: (value) => t.formats.signed(value, isWins(yardstick) ? 0 : 2),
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
        trial.pairing === 'alone' ? t.lab.differenceIn(yardstick.label) : yardstick.label,
      ),
      columns: ranked,
      rows: players.map(({ name }, rank) => {
        const own = pairsOfPlayer(pairs, name, yardstick)
        const against = players.map((rival) => own.find((pair) => pair.players[1] === rival.name))
        return { label: ranked[rank], cells: against.map((pair) => pair && pairCell(pair, yardstick)) }
      }),
    },
  ]
}

export function comparisonCharts(
  trial: Trial,
  { yardsticks: [yardstick], findings: [{ tally, labels }] }: Conclusion,
  { variants }: Comparison,
): Chart[] {
  const words = t.lab.charts
  const length = labels[lengthName(tally)]
  const merit = `${yardstick.label} · ${firstPlayerName(t, trial, variants)}`
  const measures = [
    { title: t.lab.lengths, axis: words.changeIn(length), scale: 1 },
    isWins(yardstick)
      ? { title: merit, axis: words.points, scale: 100 }
      : { title: merit, axis: words.changeIn(yardstick.label), scale: 1 },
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
