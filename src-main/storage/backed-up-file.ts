/** A stored file with a backup beside it, which takes its place when it is missing or cannot be read. */
import type { Messages } from '@core/messages'
import { keepAside, replaceFile } from '../files/write'
import { readStored, type Parse } from './stored-file'
import type { Writer } from './writer'

/** How the file itself is read and written, if not as plain JSON. */
interface Access<Data> {
  read(): unknown
  write(data: Data): void
}

export class BackedUpFile<Data extends object> {
  /** What was on disk at the start. */
  readonly found: Data | undefined
  /** Without a backup to miss it by, a file that is not there is sound. */
  readonly condition: 'sound' | 'missing' | 'damaged' | 'newer'
  private readonly backupPath: string
  /** They must be moved before anything is written in their place. */
  private readonly unreadable = new Map<string, 'damaged' | 'newer'>()

  /** Only reads, so a command may use it while the app is open. */
  constructor(
    readonly path: string,
    parse: Parse<Data>,
    private readonly words: (t: Messages) => Messages['notices']['settingsFile'],
    private readonly access?: Access<Data>,
  ) {
    this.backupPath = path.replace(/json$/, 'backup.json')
    const main = readStored(path, parse, access?.read)
    const found = typeof main === 'object' ? main : readStored(this.backupPath, parse)
    this.condition = typeof main === 'string' ? main : !main && found ? 'missing' : 'sound'
    if (main === 'damaged') this.unreadable.set(path, main)
    if (typeof found === 'string') this.unreadable.set(this.backupPath, found)
    else this.found = found
  }

  /** Mends the file with `data`, and says so. */
  recover(data: Data, writer: Writer): void {
    const { condition, found, words } = this
    if (condition === 'newer' || (condition === 'missing' && found))
      writer.report.notice((t) => words(t)[condition])
    if (condition !== 'sound') this.save(data, writer)
  }

  /** A newer file stays as it is, for the version that wrote it. */
  save(data: Data, writer: Writer): void {
    if (this.condition === 'newer') return
    writer.schedule(this.path, async () => {
      this.setAside(writer)
      // The backup goes first, since electron-store would take a short write for a whole one.
      await replaceFile(this.backupPath, JSON.stringify(data))
      await (this.access ? this.access.write(data) : replaceFile(this.path, JSON.stringify(data)))
    })
  }

  private setAside({ report }: Writer): void {
    for (const [path, why] of this.unreadable) {
      const keptAs = keepAside(path, why)
      this.unreadable.delete(path)
      if (keptAs && (path === this.path || this.condition !== 'damaged'))
        report.notice((t) => this.words(t)[this.found ? 'restored' : 'reset'](keptAs))
    }
  }
}
