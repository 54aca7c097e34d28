/** Settings and preferences, in electron-store. Its validation is all or nothing, so fields are checked here, one by one. */
import { statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import Store from 'electron-store'
import * as v from 'valibot'
import { parseVersioned } from '@core/match/upgrade'
import {
  DEFAULT_PREFERENCES,
  preferenceEntries,
  withFallbacks,
  type Preferences,
} from '@core/profile/preferences'
import { checkSettings, type Settings, type SettingsNotice } from '@core/profile/settings'
import { BackedUpFile } from './backed-up-file'
import { MemoryStore } from './memory-store'
import type { Writer } from './writer'

export type Stored = { settings: Settings; preferences: Preferences }

const section = v.pipe(
  v.custom<object>((input) => !Array.isArray(input)),
  v.record(v.string(), v.unknown()),
)
const fileSchema = v.object({
  format: v.literal(1),
  settings: section,
  preferences: v.fallback(section, {}),
  /** Releases 1.0 and 2.0 kept it here. */
  memory: v.fallback(v.optional(section), undefined),
})

export class SettingsStore {
  readonly file: BackedUpFile<v.InferOutput<typeof fileSchema>>
  /** Made sound. */
  stored: Stored
  /** What was wrong with single fields. */
  readonly notices: SettingsNotice[]
  private oldMemory: Record<string, unknown> | undefined

  constructor(cwd: string) {
    const path = join(cwd, 'settings.json')
    // Trimming drops the byte order mark that an editor may add.
    const options = { cwd, name: 'settings', deserialize: (text: string) => JSON.parse(text.trim()) }
    this.file = new BackedUpFile(
      path,
      (data) => parseVersioned(fileSchema, data),
      (t) => t.notices.settingsFile,
      {
        // The library would take a missing file for an empty one.
        read: () => statSync(path) && new Store(options).store,
        write: (data) => (new Store({ ...options, clearInvalidConfig: true }).store = data),
      },
    )
    const { found } = this.file
    const { settings, notices } = checkSettings(found?.settings ?? {})
    this.notices = notices
    this.oldMemory = found?.memory
    this.stored = {
      settings,
      preferences: withFallbacks(preferenceEntries, DEFAULT_PREFERENCES, found?.preferences),
    }
  }

  /** Mends the file, and opens the memory. Any that the file still holds stays there until its own files are written. */
  open(writer: Writer): MemoryStore {
    this.file.recover(this.data, writer)
    const memory = new MemoryStore(dirname(this.file.path), writer, this.oldMemory)
    if (this.oldMemory) void this.dropOldMemory(writer)
    return memory
  }

  save(stored: Stored, writer: Writer): void {
    this.stored = stored
    this.file.save(this.data, writer)
  }

  private get data(): v.InferOutput<typeof fileSchema> {
    return { format: 1, ...this.stored, memory: this.oldMemory }
  }

  private async dropOldMemory(writer: Writer): Promise<void> {
    if (!(await writer.flush())) return
    this.oldMemory = undefined
    this.save(this.stored, writer)
  }
}
