/** Settings and preferences, in electron-store. Its validation is all or nothing, so fields are checked here, one by one. */
import { statSync } from 'node:fs'
import { join } from 'node:path'
import Store from 'electron-store'
import * as v from 'valibot'
import { parseVersioned } from '@core/match/upgrade'
import {
  DEFAULT_MEMORY,
  DEFAULT_PREFERENCES,
  memoryEntries,
  preferenceEntries,
  withFallbacks,
  type Memory,
  type Preferences,
} from '@core/profile/preferences'
import { checkSettings, type Settings, type SettingsNotice } from '@core/profile/settings'
import { BackedUpFile } from './backed-up-file'
import type { Writer } from './writer'

export type Stored = { settings: Settings; preferences: Preferences; memory: Memory }

const section = v.pipe(
  v.custom<object>((input) => !Array.isArray(input)),
  v.record(v.string(), v.unknown()),
)
const fileSchema = v.object({
  format: v.literal(1),
  settings: section,
  preferences: v.fallback(section, {}),
  memory: v.fallback(section, {}),
})

export class SettingsStore {
  readonly file: BackedUpFile<v.InferOutput<typeof fileSchema>>
  /** What was on disk at the start, made sound. */
  readonly stored: Stored
  /** What was wrong with single fields. */
  readonly notices: SettingsNotice[]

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
    this.stored = {
      settings,
      preferences: withFallbacks(preferenceEntries, DEFAULT_PREFERENCES, found?.preferences),
      memory: withFallbacks(memoryEntries, DEFAULT_MEMORY, found?.memory),
    }
  }

  recover(writer: Writer): void {
    this.file.recover({ format: 1, ...this.stored }, writer)
  }

  save(stored: Stored, writer: Writer): void {
    this.file.save({ format: 1, ...stored }, writer)
  }
}
