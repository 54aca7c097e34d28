/** The page's side of the line to the main process. */
import type { Answer, AppEvent, Bridge, Channel, Payload, Progress } from '@core/api'

const bridge = (window as unknown as { parlour: Bridge<File> }).parlour

export const isMac = bridge.platform === 'darwin'
export const openDropped = bridge.openDropped

interface RequestOptions<Name extends Channel> {
  signal?: AbortSignal
  onProgress?: (value: Progress<Name>) => void
}

const listeners = new Set<(event: AppEvent) => void>()
let lastTicket = 0

bridge.listen((event) => listeners.forEach((listener) => listener(event)))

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

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

interface Handling<Name extends Channel> {
  done: (answer: Answer<Name>) => void
  failed: (message: string) => void
  onProgress?: (value: Progress<Name>) => void
}

/**
 * A request whose answer may come too late to matter. After the function that it returns is called,
 * nothing more is heard of it, which makes that function the clean-up of an effect.
 */
export function ask<Name extends Channel>(
  channel: Name,
  payload: Payload<Name>,
  { done, failed, onProgress }: Handling<Name>,
): () => void {
  const controller = new AbortController()
  const { signal } = controller
  request(channel, payload, { signal, onProgress: (value) => !signal.aborted && onProgress?.(value) }).then(
    (answer) => !signal.aborted && done(answer),
    (error: unknown) => !signal.aborted && failed(messageOf(error)),
  )
  return () => controller.abort()
}
