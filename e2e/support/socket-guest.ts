/** A guest with no page, for what no page would send, and for more guests than there could be browsers. */
import { once } from 'node:events'
import { WebSocket, type ClientOptions } from 'ws'
import type { GuestState, ToGuest } from '@core/api/guests'

export function connect(url: string, options: ClientOptions = {}) {
  return new WebSocket(url.replace('http', 'ws'), { origin: new URL(url).origin, ...options })
}

export class SocketGuest {
  readonly received: ToGuest[] = []
  /** The code that its link ends with. */
  readonly closed: Promise<number>
  token: string | null = null
  state: GuestState | undefined
  private tickets = 0

  private constructor(readonly socket: WebSocket) {
    this.closed = new Promise((resolve) => socket.on('close', resolve))
    socket.on('error', () => undefined)
    socket.on('message', (data) => {
      const message: ToGuest = JSON.parse(String(data))
      this.received.push(message)
      if (message.type === 'token') this.token = message.token
      if (message.type === 'state') this.state = message.state
    })
  }

  static async arrive(
    url: string,
    token: string | null = null,
    { language = 'en', ...options }: ClientOptions & { language?: string } = {},
  ) {
    const guest = new SocketGuest(connect(url, options))
    guest.token = token
    await once(guest.socket, 'open')
    guest.send({ type: 'hello', token, language })
    await guest.until(() => guest.state)
    return guest
  }

  /** The code with which a link is ended as soon as it has said hello. */
  static async farewellAt(url: string) {
    const guest = new SocketGuest(connect(url))
    guest.socket.on('open', () => guest.send({ type: 'hello', token: null, language: 'en' }))
    return guest.closed
  }

  static async sit(url: string, name: string) {
    const guest = await SocketGuest.arrive(url)
    const reply = await guest.ask('party:sit', { name, emblem: 'cat' })
    if (!reply.ok) throw new Error(reply.message)
    return guest
  }

  get frame() {
    return this.state?.stage === 'table' ? this.state.frame : undefined
  }

  send(message: unknown) {
    this.socket.send(JSON.stringify(message))
  }

  async until<Found>(find: () => Found) {
    for (;;) {
      const found = find()
      if (found) return found
      if (this.socket.readyState === WebSocket.CLOSED) throw new Error('The link has ended')
      await new Promise<void>((resolve) => {
        const wake = () => (this.socket.off('message', wake).off('close', wake), resolve())
        this.socket.on('message', wake).on('close', wake)
      })
    }
  }

  async ask(type: string, payload: object = {}) {
    const ticket = ++this.tickets
    this.send({ type, ticket, payload })
    const isReply = (message: ToGuest) => message.type === 'reply' && message.ticket === ticket
    return (await this.until(() => this.received.findLast(isReply))).reply
  }

  hint() {
    return this.ask('seat:hint', { key: this.frame.key })
  }

  /** Gives why it was refused, if it was. */
  async move(move: unknown, { key, moveNumber } = this.frame) {
    const reply = await this.ask('seat:move', { key, moveNumber, move })
    return reply.ok ? (reply.value ? reply.value.refused?.why : 'stale') : reply.message
  }

  async leave() {
    this.socket.terminate()
    await this.closed
  }
}
