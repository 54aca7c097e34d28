/** Decides which connections and requests get in. */
import type { IncomingMessage } from 'node:http'
import type { Socket } from 'node:net'
import { isCode } from './credentials'
import { Allowance, LIMITS } from './limits'

const STATUS = { forbidden: 403, unknown: 404, wrongMethod: 405, tooMany: 429 } as const
export type Barred = (typeof STATUS)[keyof typeof STATUS]

/** Anything else, such as the icons that browsers ask for unbidden, is no try at the code. */
const CODE_PATH = /^\/(\w+)\/?(?:\?.*)?$/

interface Device {
  connections: number
  requests: Allowance
  wrongCodes: Allowance
}

export class Gate {
  private readonly devices = new Map<string | undefined, Device>()

  constructor(private readonly url: URL) {}

  admit(socket: Socket): void {
    const device = this.deviceAt(socket)
    socket.once('close', () => device.connections--)
    if (++device.connections > LIMITS.connectionsPerAddress) socket.destroy()
  }

  /**
   * A foreign `Host` is a site that has pointed its own name here, and a foreign `Origin` a site that is calling.
   * Browsers always name the origin of a WebSocket.
   */
  checkSender({ socket, method, headers }: IncomingMessage): Barred | undefined {
    if (!this.deviceAt(socket).requests.take()) return STATUS.tooMany
    const origin = headers.origin ?? (headers.upgrade ? undefined : this.url.origin)
    if (headers.host !== this.url.host || origin !== this.url.origin) return STATUS.forbidden
    return method === 'GET' || method === 'HEAD' ? undefined : STATUS.wrongMethod
  }

  /** A device that has used up its tries is not told whether the next is right. */
  checkCode({ socket, url = '' }: IncomingMessage): Barred | undefined {
    const typed = CODE_PATH.exec(url)?.[1]
    if (typed === undefined) return STATUS.unknown
    const { wrongCodes } = this.deviceAt(socket)
    if (wrongCodes.isSpent) return STATUS.tooMany
    if (isCode(typed, this.url.pathname.slice(1))) return undefined
    wrongCodes.take()
    return STATUS.unknown
  }

  forgetIdleDevices(): void {
    for (const [address, { connections, requests, wrongCodes }] of this.devices)
      if (connections === 0 && requests.isFull && wrongCodes.isFull) this.devices.delete(address)
  }

  private deviceAt({ remoteAddress }: Socket): Device {
    const device = this.devices.get(remoteAddress) ?? {
      connections: 0,
      requests: new Allowance(LIMITS.requests),
      wrongCodes: new Allowance(LIMITS.wrongCodes),
    }
    this.devices.set(remoteAddress, device)
    return device
  }
}
