/** The history as one file to carry to another machine: a heading line, then the entries. It may be of any size. */
import * as v from 'valibot'
import { parseJson } from '@core/contract/json'
import { Refusal } from '@core/contract/refusal'
import { entrySchema, upgradeEntry, type HistoryEntry } from '@core/profile/history/entry'
import { isLocalKey, namedPlayer, withPlayers, type NamedPlayer } from '@core/profile/identity'
import { MEGABYTE, readLines } from '../files/read'
import { sizeOf } from './history-file'
import type { HistoryIndex } from './history-index'

export const EXPORT_FORMAT = 1
/** A line holds several times the longest match. */
export const EXPORT_LINE_LIMIT = 64 * MEGABYTE
/** As much as passes between processes at once. */
const BATCH_CHARACTERS = MEGABYTE

export const headingSchema = v.object({
  parlour: v.literal('history'),
  format: v.number(),
  games: v.optional(v.number()),
  /** Releases 1.0 and 2.0 listed none. */
  players: v.fallback(v.array(namedPlayer), []),
})

export interface ExportBatch {
  text: string
  /** The number of games that it and those before it hold, and that the whole export will. */
  written: number
  games: number
}

export interface ImportBatch {
  entries: HistoryEntry[]
  /** Those that a heading lists. */
  players: NamedPlayer[]
  unreadable: number
  /** How much of the file has been read, from 0 to 1. */
  share: number
  /** In the last batch of a file that holds fewer games than its heading says. */
  cutOff?: { found: number; promised: number }
}

/** It lists the players who have games, with every id by which another profile may know them. */
function headingOf(index: HistoryIndex): string {
  const ids = new Set(index.lines.flatMap((line) => index.sidesOf(line).map(({ playerId }) => playerId)))
  const players = [...ids]
    .flatMap((id) => index.findPlayer(id) ?? [])
    .map((player) => ({ ...player, aliases: player.aliases?.filter((key) => !isLocalKey(key)) }))
  return `${JSON.stringify({ parlour: 'history', format: EXPORT_FORMAT, games: index.lines.length, players })}\n`
}

export async function exportBatch(
  index: HistoryIndex,
  after?: Omit<ExportBatch, 'text'>,
): Promise<ExportBatch> {
  const { written, games } = after ?? { written: 0, games: index.lines.length }
  const batch = { text: after ? '' : headingOf(index), written, games }
  for await (const line of index.textsOf(index.lines.slice(written, games))) {
    const entry: HistoryEntry | undefined = index.lines[batch.written++].entry && JSON.parse(line)
    const own = entry && { ...entry, match: withPlayers(entry.match, index.findPlayer) }
    batch.text += `${own ? JSON.stringify(own) : line}\n`
    if (batch.text.length >= BATCH_CHARACTERS) break
  }
  if (batch.written === written && written < games) throw new Error('The history shrank during its export')
  return batch
}

/** A file that is no history is refused at its first line. */
export async function* importBatches(file: string): AsyncGenerator<ImportBatch> {
  const size = await sizeOf(file).catch(() => 0)
  let batch: ImportBatch = { entries: [], players: [], unreadable: 0, share: 0 }
  const count = { characters: 0, batched: 0, found: 0, promised: 0 }
  let endsWhole = true
  for await (const { lines } of readLines(file, { bytes: Infinity, line: EXPORT_LINE_LIMIT })) {
    for (const line of lines.map((text) => text.trim()).filter(Boolean)) {
      const [data, isFirst] = [parseJson(line), count.characters === 0]
      count.characters += line.length + 1
      const heading = v.safeParse(headingSchema, data)
      if (heading.success) {
        if (isFirst && heading.output.format > EXPORT_FORMAT)
          throw new Refusal((t) => t.notices.fileNewer(file))
        count.promised += heading.output.games ?? 0
        batch.players = batch.players.concat(heading.output.players)
        continue
      }
      const entry = upgradeEntry(data)
      if (isFirst && entry === 'damaged') throw new Refusal((t) => t.notices.notHistory(file))
      count.found++
      endsWhole = data !== undefined
      if (typeof entry === 'string' || !v.is(entrySchema, entry)) batch.unreadable++
      else batch.entries.push(entry)
    }
    if (count.characters - count.batched < BATCH_CHARACTERS) continue
    yield { ...batch, share: Math.min(1, count.characters / size) }
    ;[batch, count.batched] = [{ entries: [], players: [], unreadable: 0, share: 0 }, count.characters]
  }
  if (count.characters === 0) throw new Refusal((t) => t.notices.notHistory(file))
  const [found, { promised }] = [count.found - Number(!endsWhole), count]
  yield { ...batch, share: 1, cutOff: found < promised ? { found, promised } : undefined }
}
