/** The window's side of the line to the main process. A guest's page shares its modules, and has no such line. */
import type { Answer, AppEvent, Bridge, Channel, Payload, Progress } from '@core/api'
import { latest, type Handling } from './latest'

const bridge = (window as { parlour?: Bridge<File> }).parlour

export const hasMain = bridge !== undefined
export const isMac = bridge?.platform === 'darwin'
export const openDropped = (file: File): void => bridge?.openDropped(file)

interface RequestOptions<Name extends Channel> {
  signal?: AbortSignal
  onProgress?: (value: Progress<Name>) => void
}

const listeners = new Set<(event: AppEvent) => void>()
let lastTicket = 0

bridge?.listen((event) => listeners.forEach((listener) => listener(event)))

/** Gives a function that stops listening. */
export function listen<Type extends AppEvent['type']>(
  type: Type,
  listener: (event: Extract<AppEvent, { type: Type }>) => void,
): () => void {
  const filtered = (event: AppEvent): void => {
    if (event.type === type) listener(event as Extract<AppEvent, { type: Type }>)
  }
  listeners.add(filtered)
  return () => listeners.delete(filtered)
}

/** Rejects with a message that is ready to show. `payload` must be plain data, not a `$state` proxy. */
export async function request<Name extends Channel>(
  channel: Name,
  payload: Payload<Name>,
  { signal, onProgress }: RequestOptions<Name> = {},
): Promise<Answer<Name>> {
  if (!bridge) throw new Error(`${channel} is the window's`)
  const ticket = ++lastTicket
  const cancel = (): void => bridge.cancel(ticket)
  const stopListening = listen('progress', (event) => {
    if (event.ticket === ticket) onProgress?.(event.value as Progress<Name>)
  })
  signal?.addEventListener('abort', cancel)
  try {
    const reply = await bridge.request(channel, ticket, payload)
    if (!reply.ok) throw new Error(reply.message)
    return reply.value as Answer<Name>
  } finally {
    stopListening()
    signal?.removeEventListener('abort', cancel)
  }
}

/** A request whose answer may come too late to matter, as `latest` has it. */
export function ask<Name extends Channel>(
  channel: Name,
  payload: Payload<Name>,
  { onProgress, ...handling }: Handling<Answer<Name>> & Pick<RequestOptions<Name>, 'onProgress'>,
): () => void {
  return latest(
    (signal) =>
      request(channel, payload, { signal, onProgress: (value) => !signal.aborted && onProgress?.(value) }),
    handling,
  )
}
