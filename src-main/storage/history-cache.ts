/**
 * The index of the history's first so many bytes, kept between runs. It counts only while its checksum fits
 * itself, those bytes and the games that this version knows, so it can be lost or outdated at no cost but time.
 */
import { readFile } from 'node:fs/promises'
import { crc32 } from 'node:zlib'
import * as v from 'valibot'
import { parseJson } from '@core/contract/json'
import { GAMES } from '@core/games'
import { wholeNumber } from '@core/match/match'
import { parseVersioned } from '@core/match/upgrade'
import { replaceFile } from '../files/write'
import { bytesOf, type HistoryPaths } from './history-file'

/** Raised whenever a stored line would be summarised differently. */
const CACHE_FORMAT = 3

/** So many lines are read in a moment, and so need no cache. */
export const UNCACHED_LINES = 1000

const headingSchema = v.object({ format: v.literal(CACHE_FORMAT), bytes: wholeNumber, checksum: v.number() })

interface Cache<Line> {
  bytes: number
  lines: Line[]
}

export async function checksumOf(path: string, size: number, checksum = 0): Promise<number> {
  for await (const bytes of bytesOf(path, 0, size)) checksum = crc32(bytes, checksum)
  return checksum
}

function seal({ main }: HistoryPaths, bytes: number, body: string | Buffer): Promise<number> {
  const known = GAMES.map((game) => [game.id, game.rulesVersion, game.fields, game.computers, game.seatRange])
  return checksumOf(main, bytes, crc32(body, crc32(JSON.stringify(known))))
}

/** `size` is that of the history. */
export async function loadIndexCache<Line>(paths: HistoryPaths, size: number): Promise<Cache<Line>> {
  const content = await readFile(paths.index).catch(() => Buffer.of())
  const split = content.indexOf('\n') + 1
  const heading = parseVersioned(headingSchema, parseJson(content.toString('utf8', 0, split)))
  const body = content.subarray(split)
  const fits =
    typeof heading !== 'string' &&
    heading.bytes <= size &&
    heading.checksum === (await seal(paths, heading.bytes, body))
  return fits ? { bytes: heading.bytes, lines: JSON.parse(body.toString()) } : { bytes: 0, lines: [] }
}

export async function saveIndexCache<Line>(
  paths: HistoryPaths,
  { bytes, lines }: Cache<Line>,
): Promise<void> {
  const body = JSON.stringify(lines)
  const heading = { format: CACHE_FORMAT, bytes, checksum: await seal(paths, bytes, body) }
  await replaceFile(paths.index, `${JSON.stringify(heading)}\n${body}`)
}
