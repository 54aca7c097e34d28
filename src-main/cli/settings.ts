import { settingsWords as words } from '@core/messages/commands/settings'
import { SETTING_NAMES, type CheckedSettings } from '@core/profile/settings'
import { loadConfig } from '../storage/properties'
import { SettingsStore } from '../storage/settings-store'
import { withDeveloperFlag } from './arguments'
import type { DefineCommand } from './command'
import { en } from './english'
import { columns, print, tell } from './output'

function storedSettings(profileDirectory: string): CheckedSettings {
  const { stored, notices, file } = new SettingsStore(profileDirectory)
  const { condition, found, path } = file
  if (condition === 'sound') return { settings: stored.settings, notices }
  const phrase = (): string => words.unusable(path, condition, found !== undefined)
  return { settings: stored.settings, notices: [{ key: path, phrase }, ...notices] }
}

export const define: DefineCommand = (command, { profileDirectory }) =>
  withDeveloperFlag(command)
    .description(words.summary)
    .option('--config <FILE>', words.help.config)
    .option('--json', words.help.json)
    .action(async ({ config, json, developer }: { config?: string; json?: true; developer?: true }) => {
      const found = config === undefined ? storedSettings(profileDirectory) : await loadConfig(config)
      const all = { ...found.settings, developerMode: developer ?? found.settings.developerMode }
      const inForce = Object.fromEntries(SETTING_NAMES.map((name) => [name, all[name]]))
      const notices = found.notices.map(({ key, phrase }) => ({ key, message: phrase(en) }))
      if (json) return print(`${JSON.stringify({ settings: inForce, notices })}\n`)
      for (const { message } of notices) await tell(message)
      await print(columns(Object.entries(inForce).map(([name, value]) => [name, String(value)])))
    })
