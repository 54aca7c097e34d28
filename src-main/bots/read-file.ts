/** Reads a bot with all that it imports, so that it can be played and kept as it now is. */
import { realpath, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { BOT_NAME_LIMIT, type BotCode, type FileEntrant, SOURCE_LIMIT } from '@core/contract/entrant'
import { Refusal } from '@core/contract/refusal'
import { isInside } from '../files/paths'
import { MEGABYTE, readText } from '../files/read'
import { importsIn, pathsFor } from './imports'

export const BOT_EXTENSION = /\.[jt]s$/i

/** A link that leads out of the folder is no file of its own. */
async function isOwnFile(folder: string, path: string): Promise<boolean> {
  try {
    const real = await realpath(join(folder, path))
    return isInside(await realpath(folder), real) && (await stat(real)).isFile()
  } catch {
    return false
  }
}

/** `source` is the text of the file at `path`. An import that is not found is a fault once the bot is run. */
export async function withImports(path: string, source: string): Promise<BotCode> {
  const [folder, file] = [dirname(path), basename(path)]
  const texts = new Map([[file, source]])
  const tried = new Set([file])
  let size = Buffer.byteLength(source)
  for (const [importer, text] of texts) {
    for (const specifier of importer.endsWith('.json') ? [] : importsIn(text)) {
      for (const each of pathsFor(importer, specifier)) {
        if (texts.has(each)) break
        if (tried.has(each)) continue
        tried.add(each)
        if (!(await isOwnFile(folder, each))) continue
        const imported = await readText(join(folder, each), SOURCE_LIMIT)
        size += Buffer.byteLength(imported)
        if (size > SOURCE_LIMIT) throw new Refusal((t) => t.files.tooLarge(path, SOURCE_LIMIT / MEGABYTE))
        texts.set(each, imported)
        break
      }
    }
  }
  texts.delete(file)
  if (texts.size > 0) return { source, file, modules: Object.fromEntries(texts) }
  return /\.ts$/i.test(file) ? { source, file } : { source }
}

export function botNameOf(path: string): string {
  return (basename(path).replace(BOT_EXTENSION, '') || 'bot').slice(0, BOT_NAME_LIMIT)
}

export async function readBotFile(path: string, name = botNameOf(path)): Promise<FileEntrant> {
  return { kind: 'file', name, ...(await withImports(path, await readText(path, SOURCE_LIMIT))) }
}
