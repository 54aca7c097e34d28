import { realpath } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { app, dialog, type FileFilter } from 'electron'
import { Refusal } from '@core/contract/refusal'
import { isInside } from '../files/paths'
import { Cancelled } from '../pool/pool'
import { whileAwake } from '../system/keep-awake'
import type { Services } from './services'

/** Left alone, Electron starts every dialog in Downloads. */
function rememberFolder({ profile }: Services, file: string): void {
  profile.change({ memory: { folder: dirname(file) } })
}

export async function askWhatToOpen(services: Services, filter?: FileFilter): Promise<string | undefined> {
  const { window, profile } = services
  const { filePaths } = await dialog.showOpenDialog(window, {
    defaultPath: profile.current.memory.folder ?? undefined,
    properties: ['openFile'],
    filters: [...(filter ? [filter] : []), { name: profile.t.menu.allFiles, extensions: ['*'] }],
  })
  const file = filePaths.at(0)
  if (file) rememberFolder(services, file)
  return file
}

export async function askForFolder({ window, profile }: Services): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    defaultPath: profile.current.memory.folder ?? undefined,
    properties: ['openDirectory'],
  })
  return filePaths.at(0)
}

/** With every link followed, also for a file that is yet to be made. */
function realPath(path: string): Promise<string> {
  return realpath(path)
    .catch(async () => join(await realpath(dirname(path)), basename(path)))
    .catch(() => path)
}

/** Asks where to, has `write` fill that file, and says how it went. `kind` names such files. */
export async function saveAs(
  services: Services,
  name: string,
  write: (file: string) => Promise<void>,
  kind?: string,
): Promise<void> {
  const extension = name.slice(name.lastIndexOf('.') + 1)
  const { canceled, filePath } = await dialog.showSaveDialog(services.window, {
    defaultPath: join(services.profile.current.memory.folder ?? '', name),
    filters: [{ name: kind ?? extension.toUpperCase(), extensions: [extension] }],
    // GTK alone does not ask by itself.
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  })
  if (canceled) return
  if (isInside(await realPath(app.getPath('userData')), await realPath(filePath))) {
    throw new Refusal((t) => t.notices.insideProfile(filePath))
  }
  rememberFolder(services, filePath)
  try {
    await whileAwake(write(filePath))
    services.page.notice((t) => t.notices.saved(filePath), 'info')
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error
    services.page.notice(error.phrase, 'info')
  }
}
