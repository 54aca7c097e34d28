/** Reads the matches in a file: a save, a history export or a hand history. */
import * as v from 'valibot'
import { parseJson } from '@core/contract/json'
import { Refusal } from '@core/contract/refusal'
import { gameById } from '@core/games'
import { readWatched, type WatchedGame } from '@core/lab/bot-fault'
import { IllegalMove, replay, type Match } from '@core/match/match'
import { upgradeMatch } from '@core/match/upgrade'
import { reviewWords } from '@core/messages/commands/review'
import { upgradeEntry } from '@core/profile/history/entry'
import { badLine, fileName } from '../files/errors'
import { MEGABYTE, readLines, readText, type Lines } from '../files/read'
import { EXPORT_FORMAT, EXPORT_LINE_LIMIT, headingSchema } from '../storage/history-transfer'
import { isHandHistory, matchOfHand, readHands } from './hand-history'

/** Of one match, whether on a line or laid out over many. */
const MATCH_SIZE_LIMIT = 8 * MEGABYTE

/** Of a file whose matches are all kept in memory. */
const MATCHES_SIZE_LIMIT = 200 * MEGABYTE

interface FileLine {
  path: string
  line: number
}

/** `data` is a match, or a line of the history. */
function matchIn(data: unknown, { path, line }: FileLine): Match {
  const has = (key: string): boolean => typeof data === 'object' && data !== null && key in data
  const isEntry = has('match')
  if (line === 1 && data !== undefined && !isEntry && !has('moves') && !has('seats'))
    throw new Refusal((t) => t.matchFiles.notOurs(fileName(path, t)))
  const found = isEntry ? upgradeEntry(data) : upgradeMatch(data)
  if (typeof found === 'string') throw badLine(path, line, (t) => t.matchFiles[found])
  const match = 'match' in found ? found.match : found
  try {
    replay(gameById(match.game), match, match.moves.length)
    return match
  } catch (error) {
    if (!(error instanceof IllegalMove)) throw error
    throw badLine(path, line, (t) => t.matchFiles.illegalMove(error.number))
  }
}

function gamesPromised({ format, games = 0 }: { format: number; games?: number }, path: string): number {
  if (format > EXPORT_FORMAT) throw new Refusal((t) => t.notices.fileNewer(fileName(path, t)))
  return Number(games)
}

export async function* matchesIn(path: string, batches: AsyncIterable<Lines>): AsyncGenerator<Match> {
  let [found, promised] = [0, 0]
  /** A file whose first line is not JSON by itself is one match, laid out by an editor. */
  let laidOut: string | undefined
  let isFirst = true
  for await (const { first, lines } of batches) {
    for (const [offset, line] of lines.entries()) {
      if (line.trim() === '') continue
      const data = laidOut === undefined ? parseJson(line.trim()) : undefined
      if (laidOut !== undefined || (isFirst && data === undefined)) laidOut = (laidOut ?? '') + line
      else if (v.is(headingSchema, data)) promised += gamesPromised(data, path)
      else {
        found++
        yield matchIn(data, { path, line: first + offset })
      }
      isFirst = false
    }
    if (laidOut && laidOut.length > MATCH_SIZE_LIMIT)
      throw new Refusal((t) => t.files.tooLarge(fileName(path, t), MATCH_SIZE_LIMIT / MEGABYTE))
  }
  if (found < promised) throw new Refusal((t) => t.matchFiles.cutOff(fileName(path, t), found, promised))
  if (laidOut !== undefined) yield matchIn(parseJson(laidOut.trim()), { path, line: 1 })
}

/** Goes by what the file holds and not by its name, since it may be a pipe. */
export async function openLines(
  path: string,
  bytes: number,
): Promise<{ kind: 'matches' | 'hands' | 'log'; batches: AsyncIterable<Lines> }> {
  const rest = readLines(path, { bytes, line: EXPORT_LINE_LIMIT })
  let start: Lines = { first: 1, lines: [] }
  const firstText = (): string | undefined => start.lines.find((line) => line.trim() !== '')?.trim()
  while (firstText() === undefined) {
    const { done, value } = await rest.next()
    if (done) break
    start = { first: 1, lines: start.lines.concat(value.lines) }
    // No file of ours starts with so many blank lines, and the log's reader will say so.
    if (start.lines.length > 1000) break
  }
  async function* batches(): AsyncGenerator<Lines> {
    yield start
    yield* rest
  }
  const text = firstText() ?? ''
  return {
    kind: text.startsWith('{') ? 'matches' : (await isHandHistory(text)) ? 'hands' : 'log',
    batches: batches(),
  }
}

/** For `review`, which has no use for a log: that does not show the hands. */
export async function* readMatches(path: string): AsyncGenerator<Match> {
  const { kind, batches } = await openLines(path, MATCHES_SIZE_LIMIT)
  if (kind === 'log') throw new Refusal((t) => reviewWords.notMatches(fileName(path, t)))
  if (kind === 'matches') yield* matchesIn(path, batches)
  else for await (const hand of readHands(path, batches)) yield matchOfHand(hand)
}

export async function readMatchFile(path: string): Promise<WatchedGame> {
  const data = parseJson((await readText(path, MATCH_SIZE_LIMIT)).trim())
  return readWatched(matchIn(data, { path, line: 1 }), data)
}
