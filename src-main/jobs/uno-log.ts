/** Streams Uno logs of any size through the log reader. */
import { stat } from 'node:fs/promises'
import { experiment } from '@core/games/uno/experiment'
import { type Excerpt, ExcerptFinder } from '@core/games/uno/log/excerpt'
import { LogReader, LONGEST_LINE } from '@core/games/uno/log/reader'
import type { LogFault } from '@core/games/uno/log/reasons'
import { uno } from '@core/games/uno/rules'
import type { Experiment } from '@core/lab/experiment'
import { findings, type Findings } from '@core/lab/report'
import { addGame, emptyTally } from '@core/lab/tally'
import { MEGABYTE, readLines } from '../files/read'
import type { JobContext } from './jobs'

/** Room for the ten million games of the largest simulation. */
const LIMITS = { bytes: 200_000 * MEGABYTE, line: LONGEST_LINE }

/** The statistics of a log's games up to its first fault. */
export async function checkUnoLog(
  path: string,
  { say, progress }: JobContext,
): Promise<{ findings: Findings; fault?: LogFault }> {
  const tally = emptyTally(uno.seatRange.max)
  let seats = 0
  const reader = new LogReader({
    game(measured) {
      seats = Math.max(seats, measured.figures.length)
      addGame(tally, tally.games, measured, [...measured.figures.keys()])
    },
  })

  async function firstFault(): Promise<LogFault | undefined> {
    const size = await stat(path).then(
      (file) => file.size,
      () => 0,
    )
    let characters = 0
    for await (const { lines } of readLines(path, LIMITS)) {
      for (const line of lines) {
        const fault = reader.read(line)
        if (fault) return fault
        characters += line.length + 1
      }
      if (size > 0) progress(Math.min(1, characters / size))
    }
    return reader.finish()
  }

  const fault = await firstFault()
  tally.players.length = seats
  const players = tally.players.map((_, seat) => `seat ${seat}`)
  return {
    findings: findings(experiment as Experiment, { game: uno.id, seed: 0, players }, tally, say),
    fault,
  }
}

/** `game` counts from 0. Only as much of the file is read as it takes. */
export async function findUnoGame({ path, game }: { path: string; game: number }): Promise<Excerpt> {
  const finder = new ExcerptFinder(game)
  for await (const { lines } of readLines(path, LIMITS)) {
    if (!lines.every((line) => finder.read(line))) return finder.excerpt
  }
  finder.finish()
  return finder.excerpt
}
