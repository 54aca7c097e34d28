/** The connection to the host. It mends itself, and asks again whatever went unanswered: moves carry their number. */
import {
  BEAT_MS,
  FAREWELLS,
  RETRY_MS,
  type Farewell,
  type FromGuest,
  type GuestChannel,
  type GuestPayload,
  type GuestRequest,
  type GuestState,
  type ToGuest,
} from '@core/api/guests'
import type { Reply } from '@core/api/reply'
import { chooseLanguage } from '@core/messages/languages'
import { warnOf } from '../state/notices.svelte'
import { stored } from './stored'

export const LANGUAGE = chooseLanguage(navigator.languages)

const TOKEN = 'parlour-token'
/** A phone that slept through the table's closing was not told of it. */
const GIVE_UP_MS = 5 * 60_000
/** A link that died while the phone slept looks open, and only its silence gives it away. */
const SILENCE_MS = 2.5 * BEAT_MS

class Connection {
  status = $state<'down' | 'up' | 'lost' | Farewell>('down')
  state = $state.raw<GuestState>()
  private token: string | null = null
  private socket: WebSocket | undefined
  private timer: ReturnType<typeof setTimeout> | undefined
  private retryMs = RETRY_MS.first
  private lookingSince = 0
  private lastTicket = 0
  private unanswered: Record<number, { request: GuestRequest; answer: (reply: Reply<unknown>) => void }> = {}

  open(): void {
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden && ['down', 'up', 'lost', 'elsewhere'].includes(this.status)) this.connect()
    })
    this.connect()
  }

  connect(): void {
    this.lookingSince = performance.now()
    this.dial()
  }

  private dial(): void {
    if (performance.now() - this.lookingSince > GIVE_UP_MS) return this.hangUp('lost')
    this.hangUp('down')
    const socket = (this.socket = new WebSocket(`ws://${location.host}${location.pathname}`))
    socket.onopen = () => {
      // Another tab may have been given one meanwhile.
      this.token = stored(TOKEN) ?? this.token
      this.send({ type: 'hello', token: this.token, language: LANGUAGE })
    }
    socket.onmessage = ({ data }) => this.hear(JSON.parse(data))
    socket.onclose = ({ code }) => this.lost(code)
    this.reconnectAfter(SILENCE_MS)
  }

  /** Rejects with a message that is ready to show. */
  readonly request = async <Name extends GuestChannel>(
    type: Name,
    payload: GuestPayload<Name>,
  ): Promise<unknown> => {
    const request = { type, ticket: ++this.lastTicket, payload } as GuestRequest
    if (this.status === 'up') this.send(request)
    const reply = await new Promise<Reply<unknown>>(
      (answer) => (this.unanswered[request.ticket] = { request, answer }),
    )
    if (!reply.ok) throw new Error(reply.message)
    return reply.value
  }

  /** A request that needs no answer. If it fails, the guest is told. */
  tell<Name extends GuestChannel>(type: Name, payload: GuestPayload<Name>): void {
    this.request(type, payload).catch(warnOf)
  }

  private send(message: FromGuest): void {
    this.socket?.send(JSON.stringify(message))
  }

  private hear(message: ToGuest): void {
    this.reconnectAfter(SILENCE_MS)
    this.lookingSince = performance.now()
    if (message.type === 'token') stored(TOKEN, (this.token = message.token))
    else if (message.type === 'reply') {
      this.unanswered[message.ticket]?.answer(message.reply)
      Reflect.deleteProperty(this.unanswered, message.ticket)
    } else if (message.type === 'state') {
      this.state = message.state
      if (this.status !== 'up') for (const { request } of Object.values(this.unanswered)) this.send(request)
      this.status = 'up'
      this.retryMs = RETRY_MS.first
    }
  }

  private lost(code: number): void {
    const farewell = (Object.keys(FAREWELLS) as Farewell[]).find((name) => FAREWELLS[name] === code)
    this.hangUp(farewell ?? 'down')
    // Or a wish to leave would be carried out again on coming back.
    if (farewell) return void (this.unanswered = {})
    this.reconnectAfter(this.retryMs)
    this.retryMs = Math.min(2 * this.retryMs, RETRY_MS.longest)
  }

  /** A tab that is out of sight waits, or it would take the seat from the one in use. */
  private reconnectAfter(milliseconds: number): void {
    clearTimeout(this.timer)
    this.timer = setTimeout(() => document.hidden || this.dial(), milliseconds)
  }

  private hangUp(status: Connection['status']): void {
    clearTimeout(this.timer)
    if (this.socket) Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close()
    this.socket = undefined
    this.status = status
  }
}

export const connection = new Connection()
