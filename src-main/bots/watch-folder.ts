import { type FSWatcher, watch } from 'node:fs'
import { stat } from 'node:fs/promises'

/** An editor's save is several changes to the folder. */
const SETTLE_MS = 100
const POLL_MS = 1000

/** `watch` stays with the folder that it found, so the path is polled too, for one that is made or replaced. */
export function watchFolder(folder: string, onChange: () => void): void {
  let watcher: FSWatcher | undefined
  let watched: string | undefined
  let timer: NodeJS.Timeout | undefined

  function changed(): void {
    clearTimeout(timer)
    timer = setTimeout(onChange, SETTLE_MS)
  }

  async function follow(): Promise<void> {
    const found = await stat(folder).then(({ ino, ctimeMs }) => `${ino} ${ctimeMs}`, String)
    if (found === watched) return
    watched = found
    changed()
    watcher?.close()
    watcher = watch(folder, { persistent: false, recursive: true }, changed).on('error', changed)
  }

  // Until the folder is there, it cannot be watched.
  const poll = (): void => void follow().catch(() => undefined)
  poll()
  setInterval(poll, POLL_MS).unref()
}
