/** Listens on one address for as long as a table is open. It gives out the guest's page, and links to it. */
import { once } from 'node:events'
import { createServer, STATUS_CODES, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { WebSocketServer } from 'ws'
import { BEAT_MS, RETRY_MS, type Farewell } from '@core/api/guests'
import { Refusal } from '@core/contract/refusal'
import { loadShellMessages, type Messages } from '@core/messages'
import { chooseLanguage } from '@core/messages/languages'
import { errorCode } from '../files/errors'
import { Gate, type Barred } from './gate'
import { LIMITS } from './limits'
import { Link, type Listener } from './link'
import { inWords, loadPageFiles, type PageFile, type PageFiles } from './page-files'
import type { Endpoint } from './record'

/** For a guest to answer a goodbye, before the line is cut. */
const GOODBYE_MS = 1000

export interface GuestServer {
  url: string
  /** With the port that it got. */
  endpoint: Endpoint
  close(why?: Farewell): Promise<void>
}

function cannotListen({ address, port }: Endpoint, error: unknown): Refusal {
  const code = errorCode(error) ?? String(error)
  return new Refusal(({ hosting: words }) => {
    const reasons: Record<string, string> = words.reasons
    return words.cannotListen(port ? `${address}:${port}` : address, reasons[code] ?? code)
  })
}

function give(request: IncomingMessage, response: ServerResponse, file: PageFile): void {
  const isGzipped = /\bgzip\b/.test(request.headers['accept-encoding'] ?? '')
  if (isGzipped) response.setHeader('content-encoding', 'gzip')
  response.setHeader('content-type', file.type).setHeader('cache-control', 'max-age=86400, immutable')
  response.end(isGzipped ? file.gzipped : file.plain)
}

function wordsFor(request: IncomingMessage): Promise<Messages> {
  const tags = request.headers['accept-language']?.split(',').map((tag) => tag.split(';')[0].trim())
  return loadShellMessages(chooseLanguage(tags ?? []))
}

async function giveIndex(request: IncomingMessage, response: ServerResponse, index: string): Promise<void> {
  const page = inWords(index, await wordsFor(request))
  response
    .writeHead(200, { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' })
    .end(page)
}

async function turnAway(request: IncomingMessage, response: ServerResponse, status: Barred): Promise<void> {
  const { guest: words } = await wordsFor(request)
  response.writeHead(status, { 'content-type': 'text/html; charset=utf-8', connection: 'close' })
  response.end(
    `<!doctype html><meta name="viewport" content="width=device-width"><title>Parlour</title><h2>${status === 429 ? words.tooManyTries : words.wrongAddress}</h2>`,
  )
}

function answer(gate: Gate, { host }: URL, { index, scriptHash, assets }: PageFiles) {
  const policy = `default-src 'none'; script-src 'self' '${scriptHash}'; style-src 'self'; font-src 'self'; img-src 'self'; connect-src ws://${host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`
  return (request: IncomingMessage, response: ServerResponse): void => {
    response
      .setHeader('content-security-policy', policy)
      .setHeader('x-content-type-options', 'nosniff')
      .setHeader('referrer-policy', 'same-origin')
    const asset = assets.get(request.url ?? '')
    const barred = gate.checkSender(request) ?? (asset ? undefined : gate.checkCode(request))
    if (barred) void turnAway(request, response, barred)
    else if (asset) give(request, response, asset)
    else void giveIndex(request, response, index)
  }
}

/** `pageFolder` holds the guest's page as it was built. */
export async function serve(
  endpoint: Endpoint,
  pageFolder: string,
  listener: Listener,
): Promise<GuestServer> {
  const files = await loadPageFiles(pageFolder)
  const { greetingMs } = LIMITS
  const server = createServer({
    headersTimeout: greetingMs,
    requestTimeout: greetingMs,
    connectionsCheckingInterval: greetingMs / 5,
  })
  server.maxConnections = LIMITS.connections
  await once(server.listen(endpoint.port, endpoint.address), 'listening').catch((error: unknown) =>
    Promise.reject(cannotListen(endpoint, error)),
  )
  const { port } = server.address() as AddressInfo
  const url = new URL(`http://${endpoint.address}:${port}/${endpoint.code}`)
  const gate = new Gate(url)
  const options = { noServer: true, maxPayload: LIMITS.messageBytes, closeTimeout: GOODBYE_MS }
  const sockets = new WebSocketServer(options)
  const links = new Set<Link>()

  server.on('connection', (socket) => gate.admit(socket))
  server.on('request', answer(gate, url, files))
  server.on('upgrade', (request, socket, head) => {
    const barred = gate.checkSender(request) ?? gate.checkCode(request)
    socket.on('error', () => socket.destroy())
    if (barred)
      return void socket.end(`HTTP/1.1 ${barred} ${STATUS_CODES[barred]}\r\n\r\n`, () => socket.destroy())
    sockets.handleUpgrade(request, socket, head, (upgraded) => {
      const link = new Link(upgraded, listener)
      links.add(link)
      upgraded.on('close', () => links.delete(link))
    })
  })
  const beating = setInterval(() => {
    for (const link of links) link.beat()
    gate.forgetIdleDevices()
  }, BEAT_MS)

  async function close(why: Farewell = 'closed'): Promise<void> {
    clearInterval(beating)
    for (const link of links) link.dismiss(why)
    const closed = once(server.close(), 'close')
    server.closeAllConnections()
    await closed
  }
  return { url: url.href, endpoint: { ...endpoint, port }, close }
}

/** Tells the phones that are still looking for a table that it is closed. If it cannot listen, they give up later. */
export async function sayClosed(endpoint: Endpoint, pageFolder: string): Promise<void> {
  const listener = { arrived: (link: Link) => link.dismiss('closed'), asked() {}, left() {} }
  const server = await serve(endpoint, pageFolder, listener).catch(() => undefined)
  setTimeout(() => void server?.close(), 3 * RETRY_MS.longest).unref()
}
