/** The settings that `params.properties` can carry, and the rules that keep them sound. */
import * as v from 'valibot'
import type { Phrase } from './game'
import { MASTERMIND_FIELDS, mastermind } from './games/mastermind/rules'
import { fieldSchema, type Fields } from './options'
import { excerpt } from './refusal'

export type Settings = {
  positions: number
  attempts: number
  colours: number
  repeats: boolean
  cheating: boolean
  maxRandomDraws: number
  developerMode: boolean
}

export type SettingName = keyof Settings

const { mode: _mode, ...codeFields } = MASTERMIND_FIELDS
export const SETTING_FIELDS: Fields<Settings> = { ...codeFields, developerMode: { kind: 'switch' } }

const { positions, attempts, colours, repeats, cheating, maxRandomDraws } = mastermind.defaults.options
export const DEFAULT_SETTINGS: Settings = {
  positions,
  attempts,
  colours,
  repeats,
  cheating,
  maxRandomDraws,
  developerMode: false,
}

export const PROPERTY_KEYS: Record<SettingName, string> = {
  positions: 'NOMBRE_DE_POSITIONS',
  attempts: 'NOMBRE_D_ESSAIS',
  colours: 'NOMBRE_DE_COULEURS',
  repeats: 'DOUBLON_AUTORISE',
  cheating: 'FRAUDE_AUTORISEE',
  maxRandomDraws: 'NOMBRE_MAXI_DE_BOUCLES_RANDOMIZE',
  developerMode: 'MODE_DEVELOPPEUR',
}

export const SETTING_NAMES = Object.keys(PROPERTY_KEYS) as SettingName[]

export interface SettingsNotice {
  /** The key or the file that it is about. */
  key: string
  phrase: Phrase
}

export interface CheckedSettings {
  settings: Settings
  notices: SettingsNotice[]
}

export function isSettingName(name: string): name is SettingName {
  return Object.hasOwn(PROPERTY_KEYS, name)
}

export function isConsistent(settings: Pick<Settings, 'repeats' | 'colours' | 'positions'>): boolean {
  return settings.repeats || settings.colours >= settings.positions
}

export function unknownKey(found: string): SettingsNotice {
  return { key: found, phrase: (say) => say.notices.unknownKey(excerpt(found)) }
}

/**
 * Gives each wrong value its own default and keeps the rest. `keyOf` names a setting as its source does.
 */
export function checkSettings(
  found: Record<string, unknown>,
  keyOf: (name: SettingName) => string = (name) => name,
): CheckedSettings {
  const settings = { ...DEFAULT_SETTINGS }
  const notices: SettingsNotice[] = []
  for (const [name, value] of Object.entries(found)) {
    if (!isSettingName(name)) {
      notices.push(unknownKey(name))
    } else if (v.is(fieldSchema(SETTING_FIELDS[name]), value)) {
      Object.assign(settings, { [name]: value })
    } else {
      const field = SETTING_FIELDS[name]
      const key = keyOf(name)
      const shown = excerpt(typeof value === 'string' ? value : String(JSON.stringify(value)))
      const used = String(DEFAULT_SETTINGS[name])
      const phrase: Phrase = ({ notices }) =>
        field.kind === 'number'
          ? notices.badNumber(key, shown, field.min, field.max, used)
          : notices.badSwitch(key, shown, used)
      notices.push({ key, phrase })
    }
  }
  if (isConsistent(settings)) return { settings, notices }

  const clash = (name: 'colours' | 'positions'): { key: string; found: number; used: number } => ({
    key: keyOf(name),
    found: settings[name],
    used: DEFAULT_SETTINGS[name],
  })
  notices.push({
    key: keyOf('colours'),
    phrase: (say) => say.notices.tooFewColours(clash('colours'), clash('positions')),
  })
  return { settings: { ...settings, colours, positions }, notices }
}
