import { finishedGames, lengthGrain, type Tally } from '@core/lab/tally'
import { t } from '../../state/profile.svelte'
import type { Point } from '../../ui/charts/point'

const MOST_COLUMNS = 32

/** The lengths of the games in columns of a round width, as shares of all games. */
export function lengthPoints(tally: Tally): Point[] {
  const { min, max } = tally.turns
  if (finishedGames(tally) === 0) return []
  const widths = Array.from({ length: 24 }, (_, step) => [1, 2, 5][step % 3] * 10 ** Math.floor(step / 3))
  const width = widths.find((each) => each >= lengthGrain(max) && (max - min) / each < MOST_COLUMNS) ?? max
  const first = Math.floor(Math.min(...Object.keys(tally.lengths).map(Number)) / width)
  const counts = Array<number>(Math.floor(max / width) - first + 1).fill(0)
  for (const [length, count] of Object.entries(tally.lengths))
    counts[Math.floor(Number(length) / width) - first] += count

  return counts.map((count, column) => {
    const from = (first + column) * width
    const label = t.formats.number(from)
    const detail = width === 1 ? label : t.lab.interval(label, t.formats.number(from + width - 1))
    return { label, detail, value: count / finishedGames(tally) }
  })
}
