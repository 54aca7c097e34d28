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

class Notices {
  shown = $state.raw<(Notice & Numbered)[]>([])
  /** The tail of what was said to screen readers. */
  spoken = $state.raw<({ message: string } & Numbered)[]>([])
}

export const notices = new Notices()
let lastId = 0

export function dismiss(id: number): void {
  notices.shown = notices.shown.filter((notice) => notice.id !== id)
}

/** News fades by itself; a warning stays until it is dismissed. */
export function notify(message: string, tone: Notice['tone'] = 'info'): void {
  const id = ++lastId
  const others = untrack(() => notices.shown).filter(
    (notice) => notice.message !== message && notice.tone === 'warning',
  )
  notices.shown = [...others, { id, message, tone }].slice(-MOST_SHOWN)
  if (tone === 'info') setTimeout(() => dismiss(id), INFO_MS)
}

export function announce(message: string): void {
  if (message)
    notices.spoken = [...untrack(() => notices.spoken), { id: ++lastId, message }].slice(-MOST_SPOKEN)
}

export function forgetSpoken(): void {
  notices.spoken = []
}

export function warnOf(error: unknown): void {
  notify(messageOf(error), 'warning')
}

/** A request that needs no answer. If it fails, the player is told. */
export function send<Name extends Channel>(channel: Name, payload: Payload<Name>): void {
  request(channel, payload).catch(warnOf)
}

listen('notice', ({ notice }) => notify(notice.message, notice.tone))
