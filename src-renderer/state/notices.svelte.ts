import { untrack } from 'svelte'
import type { Channel, Notice, Payload } from '@core/api'
import { listen, request } from './bridge'
import { messageOf } from './latest'

const INFO_MS = 6000
const MOST_SHOWN = 12
const MOST_SPOKEN = 8

interface Numbered {
  id: number
}

let shown = $state.raw<(Notice & Numbered)[]>([])
let spoken = $state.raw<({ message: string } & Numbered)[]>([])
let lastId = 0

export const notices = {
  get shown() {
    return shown
  },
  /** The tail of what was said to screen readers. */
  get spoken() {
    return spoken
  },
}

export function dismiss(id: number): void {
  shown = shown.filter((notice) => notice.id !== id)
}

/** News fades by itself; a warning stays until it is dismissed. */
export function notify(message: string, tone: Notice['tone'] = 'info'): void {
  const id = ++lastId
  const others = untrack(() => shown).filter(
    (notice) => notice.message !== message && notice.tone === 'warning',
  )
  shown = [...others, { id, message, tone }].slice(-MOST_SHOWN)
  if (tone === 'info') setTimeout(() => dismiss(id), INFO_MS)
}

export function announce(message: string): void {
  if (message) spoken = [...untrack(() => spoken), { id: ++lastId, message }].slice(-MOST_SPOKEN)
}

export function forgetSpoken(): void {
  spoken = []
}

export function warnOf(error: unknown): void {
  notify(messageOf(error), 'warning')
}

/** A request that needs no answer. If it fails, the player is told. */
export function send<Name extends Channel>(channel: Name, payload: Payload<Name>): void {
  request(channel, payload).catch(warnOf)
}

listen('notice', ({ notice }) => notify(notice.message, notice.tone))
