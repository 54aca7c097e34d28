/** One WebSocket. It passes on only well-formed messages, in order, and ends at the first breach of a limit. */
import * as v from 'valibot'
import type { WebSocket } from 'ws'
import { FAREWELLS, fromGuestSchema, type Farewell, type GuestRequest, type ToGuest } from '@core/api/guests'
import { parseJson } from '@core/contract/json'
import type { Language } from '@core/messages/languages'
import { fingerprintOf, newToken } from './credentials'
import { Allowance, LIMITS } from './limits'

/** WebSocket's own code for a breach of the server's rules. */
const BREACH = 1008

export interface Listener {
  arrived(link: Link): void
  asked(link: Link, request: GuestRequest): void
  left(link: Link): void
}

export class Link {
  /** Of its token. Empty until it has said hello. */
  fingerprint = ''
  language: Language = 'en'
  private readonly messages = new Allowance(LIMITS.messages)
  private readonly greeting = setTimeout(() => this.end(BREACH), LIMITS.greetingMs)
  private hasAnswered = true
  private hasEnded = false

  constructor(
    private readonly socket: WebSocket,
    private readonly listener: Listener,
  ) {
    socket.on('message', (data, isBinary) => this.hear(isBinary ? '' : String(data)))
    socket.on('ping', () => this.spend())
    socket.on('pong', () => (this.hasAnswered = this.spend()))
    // The library has by then closed the socket, with the code for the fault.
    socket.on('error', () => this.leave())
    socket.on('close', () => this.leave())
  }

  send(message: ToGuest): void {
    if (this.hasEnded) return
    if (this.socket.bufferedAmount > LIMITS.backlogBytes) this.socket.terminate()
    else this.socket.send(JSON.stringify(message))
  }

  /** A phone that sleeps says no goodbye. A page cannot hear a ping, so it gets a message as well. */
  beat(): void {
    if (!this.hasAnswered) return this.socket.terminate()
    this.hasAnswered = false
    this.socket.ping()
    this.send({ type: 'beat' })
  }

  dismiss(why: Farewell): void {
    this.end(FAREWELLS[why])
  }

  private spend(): boolean {
    if (this.messages.take()) return true
    // A polite ending would go on reading the flood.
    this.leave()
    this.socket.terminate()
    return false
  }

  private hear(text: string): void {
    if (!this.spend() || this.hasEnded) return
    const { success, output } = v.safeParse(fromGuestSchema, parseJson(text), { abortEarly: true })
    if (!success || (output.type === 'hello') !== (this.fingerprint === '')) return this.end(BREACH)
    if (output.type !== 'hello') return this.listener.asked(this, output)
    clearTimeout(this.greeting)
    // The token comes before the seat, so that a link that drops between the two leaves no seat without an owner.
    const token = output.token ?? newToken()
    if (output.token === null) this.send({ type: 'token', token })
    this.fingerprint = fingerprintOf(token)
    this.language = output.language
    this.listener.arrived(this)
  }

  private end(code: number): void {
    this.socket.close(code)
    this.leave()
  }

  private leave(): void {
    if (this.hasEnded) return
    this.hasEnded = true
    clearTimeout(this.greeting)
    if (this.fingerprint) this.listener.left(this)
  }
}
