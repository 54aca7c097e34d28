/** Streams a game's logs, of any size, through its log format. */
import { stat } from 'node:fs/promises'
import type { LogExcerpt, LogFault, LogFormat } from '@core/contract/log-format'
import { Refusal } from '@core/contract/refusal'
import { loadEngine, type GameId } from '@core/games'
import { findings, type Findings } from '@core/lab/report'
import { experimentOf } from '@core/lab/simulate'
import { addGame, emptyTally } from '@core/lab/tally'
import { badLine, fileName } from '../files/errors'
import { MEGABYTE, readLines, type Lines } from '../files/read'
import type { JobContext } from '../pool/protocol'

/** Room for the ten million games of the largest simulation. */
export const LOG_SIZE_LIMIT = 200_000 * MEGABYTE

export interface LogFile {
  game: GameId
  path: string
}

async function formatOf(game: GameId): Promise<LogFormat> {
  const { log } = await loadEngine(game)
  if (!log) throw new Error(`${game} has no log format`)
  return log
}

async function refuse({ game, path }: LogFile, { line, reason }: LogFault): Promise<never> {
  const format = await formatOf(game)
  if (format.isForeign(reason as never)) throw new Refusal((t) => t.matchFiles.notOurs(fileName(path, t)))
  throw badLine(path, line, (t) => format.describe(reason as never, t))
}

/** The statistics of a log's games up to its first fault. `batches` are its lines, if it is already open. */
export async function checkLog(
  { game, path, batches }: LogFile & { batches?: AsyncIterable<Lines> },
  { t, progress }: JobContext,
): Promise<{ findings: Findings; fault?: LogFault }> {
  const [engine, format] = [await loadEngine(game), await formatOf(game)]
  const tally = emptyTally(engine.game.seatRange.max)
  let seats = 0
  const checker = format.checker((measured) => {
    seats = Math.max(seats, measured.figures.length)
    addGame(tally, tally.games, measured, [...measured.figures.keys()])
  })

  async function firstFault(): Promise<LogFault | undefined> {
    const size = await stat(path).then(
      (file) => file.size,
      () => 0,
    )
    let characters = 0
    for await (const { lines } of batches ??
      readLines(path, { bytes: LOG_SIZE_LIMIT, line: format.longestLine })) {
      for (const line of lines) {
        const fault = checker.read(line)
        if (fault) return fault
        characters += line.length + 1
      }
      if (size > 0) progress(Math.min(1, characters / size))
    }
    return checker.finish()
  }

  const fault = await firstFault()
  tally.players.length = seats
  const players = tally.players.map((_, seat) => `seat ${seat}`)
  return { findings: findings(experimentOf(engine), { game, seed: 0, players }, tally, t), fault }
}

/** The same for a log that must be whole. */
export async function measureLog(
  log: Parameters<typeof checkLog>[0],
  context: JobContext,
): Promise<Findings> {
  const { findings, fault } = await checkLog(log, context)
  return fault ? refuse(log, fault) : findings
}

/** `index` counts from 0. Only as much is read as it takes, and a file with no turn at all to show is refused. */
export async function findLoggedGame({ index, ...log }: LogFile & { index: number }): Promise<LogExcerpt> {
  const format = await formatOf(log.game)
  const finder = format.finder(index)
  let wantsMore = true
  for await (const { lines } of readLines(log.path, { bytes: LOG_SIZE_LIMIT, line: format.longestLine })) {
    wantsMore = lines.every((line) => finder.read(line))
    if (!wantsMore) break
  }
  if (wantsMore) finder.finish()
  const { lines, fault } = finder.excerpt
  return fault && index === 0 && lines.length === 0 ? refuse(log, fault) : finder.excerpt
}
