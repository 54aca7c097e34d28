/** The settings in force and the catalogue that goes with them. The main process owns both. */
import { untrack } from 'svelte'
import type { Payload, Profile } from '@core/api'
import { loadMessages } from '@core/games'
import type { Messages } from '@core/messages'
import { DEFAULT_MEMORY, DEFAULT_PREFERENCES } from '@core/profile/preferences'
import { DEFAULT_SETTINGS } from '@core/profile/settings'
import { hasMain, listen, request } from './bridge'
import { warnOf } from './notices.svelte'

let current = $state.raw<Profile>({
  settings: DEFAULT_SETTINGS,
  preferences: DEFAULT_PREFERENCES,
  memory: DEFAULT_MEMORY,
  language: 'en',
  configFile: undefined,
})
let messages = $state.raw<Messages>()

/** The last word from the main process. It is held back while changes are on their way, which it would undo. */
let confirmed: Profile | undefined
let unconfirmedChanges = 0

/** An object whose every field is read afresh, so that templates follow it. */
function following<Source extends object>(source: () => Source): Readonly<Source> {
  return new Proxy({} as Source, { get: (_, key) => source()[key as keyof Source] })
}

export const profile = following(() => current)

/** The message catalogue, in the language in force. */
export const t: Messages = following(() => messages as Messages)

let lastHeard: Profile | undefined

/** It takes effect once its language has loaded. */
export async function setProfile(next: Profile): Promise<void> {
  lastHeard = next
  if (messages?.language !== next.language) {
    const loaded = await loadMessages(next.language)
    if (!messages || lastHeard.language === next.language) messages = loaded
    if (lastHeard !== next) return
  }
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
  if (!hasMain) return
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

listen('profile', (event) => void setProfile(event.profile))
