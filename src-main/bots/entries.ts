/** The bots in a folder: each `NAME.js` or `NAME.ts`, and each `NAME/bot.js` or `NAME/bot.ts`. */
import { readdir, stat } from 'node:fs/promises'
import { join, relative, resolve, sep } from 'node:path'
import { BOT_NAME_LIMIT, type FileEntrant } from '@core/contract/entrant'
import { describeError, excerpt } from '@core/contract/refusal'
import type { Messages } from '@core/messages'
import { BOT_EXTENSION, readBotFile } from './read-file'

const MAIN_FILE = /^bot\.[jt]s$/i
const LOOKS_LIKE_CODE = /\.([cm]?[jt]sx?|py|zip)(\.txt)?$/i
const NOBODYS = /^\.|^(__MACOSX|node_modules)$|\.d\.ts$/i

export interface Entry {
  name: string
  path: string
}

export const byName = new Intl.Collator('en', { numeric: true }).compare

export function isFolder(path: string): Promise<boolean> {
  return stat(path).then(
    (found) => found.isDirectory(),
    () => false,
  )
}

/** In the order of their names. Of a `bot.ts` and the `bot.js` that it was compiled to, the first is taken. */
export async function entriesIn(folder: string): Promise<Entry[]> {
  async function entriesAt(name: string): Promise<Entry[]> {
    const path = join(folder, name)
    if (await isFolder(path)) {
      const files = (await readdir(path).catch(() => [])).filter((file) => MAIN_FILE.test(file))
      return files
        .sort()
        .slice(-1)
        .map((file) => ({ name, path: join(path, file) }))
    }
    const isBot = BOT_EXTENSION.test(name) && !/\.d\.ts$/i.test(name)
    return isBot ? [{ name: name.replace(BOT_EXTENSION, ''), path }] : []
  }
  const names = (await readdir(folder)).filter((name) => !name.startsWith('.')).sort(byName)
  return (await Promise.all(names.map(entriesAt))).flat()
}

/** What may have been meant as an entry, and is none. Nobody's work should go missing without a word. */
export async function passedOverIn(folder: string, entries: readonly Entry[]): Promise<string[]> {
  const taken = new Set(entries.map(({ path }) => relative(folder, path).split(sep)[0]))
  const names = (await readdir(folder)).filter((name) => !taken.has(name) && !NOBODYS.test(name))
  const meant = names.map(async (name) =>
    LOOKS_LIKE_CODE.test(name) || (await isFolder(join(folder, name))) ? name : [],
  )
  return (await Promise.all(meant)).flat().sort(byName)
}

/** From the shortest. */
function namesFor({ name, path }: Entry): string[] {
  const parts = resolve(path).split(sep)
  const file = parts.pop() ?? ''
  const own = MAIN_FILE.test(file) ? parts : [...parts, file.replace(BOT_EXTENSION, '')]
  return [name, own.slice(-1).join('/'), own.slice(-2).join('/'), own.slice(-3).join('/'), file]
}

/** Different files of one name are told apart by their folders, or else by their endings. */
export function nameAmong(entries: readonly Entry[], entry: Entry): string {
  const namesakes = entries.filter(
    ({ name, path }) => name === entry.name && resolve(path) !== resolve(entry.path),
  )
  const others = namesakes.map(namesFor)
  const name = namesFor(entry).find((own, at) => others.every((names) => names[at] !== own)) ?? entry.name
  // With room for an ellipsis, and for a namesake's number.
  return excerpt(name, BOT_NAME_LIMIT - 7)
}

/** One that cannot be read must not keep the others from playing. */
export function readEntry({ name, path }: Entry, t: Messages): Promise<FileEntrant> {
  return readBotFile(path, name).catch((error: unknown) => ({
    kind: 'file',
    name,
    source: '',
    unreadable: describeError(error, t),
  }))
}
