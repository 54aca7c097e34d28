/** The settings in force: what is stored, under whatever this run alone was asked to use. */
import { app } from 'electron'
import type { Profile } from '@core/api'
import { loadMessages } from '@core/games'
import type { Messages } from '@core/messages'
import { chooseLanguage } from '@core/messages/languages'
import { withoutRungs, type Memory, type Preferences } from '@core/profile/preferences'
import { Refusal } from '@core/contract/refusal'
import { type Settings, settingsClash } from '@core/profile/settings'
import type { MemoryStore } from '../storage/memory-store'
import type { SettingsStore } from '../storage/settings-store'
import type { Writer } from '../storage/writer'

export interface ProfileChange {
  settings?: Partial<Settings>
  preferences?: Partial<Preferences>
  memory?: Partial<Memory>
}

function defined<Shape extends object>(changes: Partial<Shape> = {}): Partial<Shape> {
  return Object.fromEntries(
    Object.entries(changes).filter(([, value]) => value !== undefined),
  ) as Partial<Shape>
}

export class LiveProfile {
  t!: Messages
  private config: { file: string; settings: Settings } | undefined
  private developerForRun = false
  private readonly listeners: ((profile: Profile) => void)[] = []

  constructor(
    private readonly store: SettingsStore,
    private readonly memory: MemoryStore,
    private readonly writer: Writer,
  ) {
    memory.listeners.add(() => this.announce())
  }

  /** Without what `-d` adds for this run. */
  get chosenSettings(): Settings {
    return (this.config ?? this.store.stored).settings
  }

  get current(): Profile {
    const { preferences } = this.store.stored
    const settings = this.chosenSettings
    const { language } = preferences
    return {
      settings: { ...settings, developerMode: settings.developerMode || this.developerForRun },
      preferences,
      memory: this.memory.current,
      language: language === 'system' ? chooseLanguage(app.getPreferredSystemLanguages()) : language,
      configFile: this.config?.file,
    }
  }

  /** Must have settled before anything is said. */
  async loadLanguage(): Promise<void> {
    const messages = await loadMessages(this.current.language)
    // Another language may have been chosen meanwhile.
    if (messages.language === this.current.language) this.t = messages
    else await this.loadLanguage()
  }

  onChange(listener: (profile: Profile) => void): void {
    this.listeners.push(listener)
  }

  useConfig(file: string, settings: Settings): void {
    this.config = { file, settings }
    this.memory.change({ rungSetups: withoutRungs(this.memory.current, (game) => !!game.settings) })
  }

  useDeveloperMode(): void {
    this.developerForRun = true
    this.announce()
  }

  change(change: ProfileChange): void {
    const settings = { ...this.chosenSettings, ...defined(change.settings) }
    const clash = settingsClash(settings)
    if (clash) throw new Refusal(clash)
    if (change.settings?.developerMode !== undefined) this.developerForRun = false
    if (this.config) this.config = { ...this.config, settings }
    const before = this.store.stored
    const stored = {
      settings: this.config ? before.settings : settings,
      preferences: { ...before.preferences, ...defined(change.preferences) },
    }
    if (JSON.stringify(stored) !== JSON.stringify(before)) this.store.save(stored, this.writer)
    // A choice of settings outranks a rung.
    const isChosen = Object.keys(defined(change.settings)).some((name) => name !== 'developerMode')
    const left = isChosen ? { rungSetups: withoutRungs(this.memory.current, (game) => !!game.settings) } : {}
    // It announces the whole change.
    this.memory.change({ ...defined(change.memory), ...left })
  }

  private announce(): void {
    if (this.t.language !== this.current.language) return void this.loadLanguage().then(() => this.announce())
    for (const listener of this.listeners) listener(this.current)
  }
}
