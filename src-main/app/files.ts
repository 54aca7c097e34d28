/** Files that a person opens, imports or drops on the window. */
import { basename, extname } from 'node:path'
import { Refusal } from '@core/contract/refusal'
import type { Phrase } from '@core/contract/words'
import { GAMES, gameWords } from '@core/games'
import type { Messages } from '@core/messages'
import type { SettingsNotice } from '@core/profile/settings'
import { isFolder } from '../bots/entries'
import { extensionOf } from '../files/paths'
import { readProperties } from '../storage/properties'
import { openBotFile, openEntries } from './bots'
import { openGameLog } from './game-log'
import { openHandHistories } from './hands'
import type { Page } from './page'
import { importHistory } from './players'
import type { Services } from './services'

export const SETTINGS_EXTENSION = 'properties'
export const HISTORY_EXTENSION = 'jsonl'

/** A file with more faults than this is hardly a settings file, and the rest would bury the window. */
const NOTICES_SHOWN = 10

export function showSettingsNotices(page: Page, notices: readonly SettingsNotice[]): void {
  if (notices.length === 0) return
  page.notice((t) =>
    notices
      .slice(0, NOTICES_SHOWN)
      .map(({ phrase }) => phrase(t))
      .join('\n'),
  )
}

export async function importSettings({ page, profile }: Services, path: string): Promise<void> {
  const { settings, notices, recognised } = await readProperties(path)
  if (!recognised) throw new Refusal((t) => t.notices.noSettingsIn(basename(path)))
  profile.change({ settings })
  page.notice((t) => t.notices.settingsImported(basename(path)), 'info')
  showSettingsNotices(page, notices)
}

async function openMatchFile({ pool, page, tables }: Services, path: string): Promise<void> {
  const watched = await pool.background('readMatchFile', path)
  // The file may be a copy of a game in play, which its replay gives away.
  tables.markSeen(watched.match)
  page.deliver(() => ({ type: 'match-file', watched, file: basename(path) }))
}

interface FileKind {
  extensions: readonly string[]
  name: Phrase
  open(services: Services, path: string): Promise<void>
}

const FILE_KINDS: FileKind[] = [
  { extensions: [HISTORY_EXTENSION], name: (t) => t.menu.historyFiles, open: importHistory },
  { extensions: [SETTINGS_EXTENSION], name: (t) => t.menu.settingsFiles, open: importSettings },
  { extensions: ['json'], name: (t) => t.menu.matchFiles, open: openMatchFile },
  { extensions: ['js', 'ts'], name: (t) => t.bots.files, open: openBotFile },
  {
    extensions: GAMES.flatMap(({ handHistoryExtensions = [] }) => handHistoryExtensions),
    name: (t) => t.hands.files,
    open: openHandHistories,
  },
  ...GAMES.flatMap(({ id: game, logExtensions: extensions }): FileKind[] => {
    const name: Phrase = (t) => t.menu.logFiles(gameWords(t, game).name)
    return extensions
      ? [{ extensions, name, open: (services, path) => openGameLog(services, { game, path }) }]
      : []
  }),
]

function listKinds(t: Messages): string {
  return FILE_KINDS.map(({ name, extensions }) => `${name(t)} (.${extensions.join(', .')})`).join('\n')
}

/** Goes by the name's extension. Notepad's `.txt` counts only if nothing known is under it. */
export async function openFile(services: Services, path: string): Promise<void> {
  if (await isFolder(path)) return openEntries(services, path)
  const kindOf = (extension: string): FileKind | undefined =>
    FILE_KINDS.find(({ extensions }) => extensions.includes(extension))
  const kind = kindOf(extensionOf(path)) ?? kindOf(extname(path).slice(1).toLowerCase())
  if (!kind) throw new Refusal((t) => `${t.notices.unknownKind(basename(path))}\n${listKinds(t)}`)
  await kind.open(services, path)
}
