/** The settings in force and the catalogue that goes with them. The main process owns both. */
import { untrack } from 'svelte'
import type { Payload, Profile } from '@core/api'
import { CATALOGUES, type Messages } from '@core/messages'
import { DEFAULT_MEMORY, DEFAULT_PREFERENCES } from '@core/preferences'
import { DEFAULT_SETTINGS } from '@core/settings'
import { listen, request } from './bridge'
import { warnOf } from './notices.svelte'

let current = $state.raw<Profile>({
  settings: DEFAULT_SETTINGS,
  preferences: DEFAULT_PREFERENCES,
  memory: DEFAULT_MEMORY,
  language: 'en',
  configFile: undefined,
})
const language = $derived(current.language)

/** The last word from the main process. It is held back while changes are on their way, which it would undo. */
let confirmed: Profile | undefined
let unconfirmedChanges = 0

/** An object whose every field is read afresh, so that templates follow it. */
function following<Source extends object>(source: () => Source): Readonly<Source> {
  return new Proxy({} as Source, { get: (_, key) => source()[key as keyof Source] })
}

export const profile = following(() => current)

/** The message catalogue, in the language in force. */
export const t: Messages = following(() => CATALOGUES[language])

export function setProfile(next: Profile): void {
  confirmed = next
  if (unconfirmedChanges === 0) current = next
}

export function changeProfile(change: Payload<'profile:change'>): void {
  const before = untrack(() => current)
  current = {
    ...before,
    settings: { ...before.settings, ...change.settings },
    preferences: { ...before.preferences, ...change.preferences },
    memory: { ...before.memory, ...change.memory },
  }
  confirmed = undefined
  unconfirmedChanges++
  request('profile:change', change)
    .catch((error: unknown) => {
      confirmed ??= before
      warnOf(error)
    })
    .finally(() => {
      if (--unconfirmedChanges === 0 && confirmed) current = confirmed
    })
}

listen('profile', (event) => setProfile(event.profile))
