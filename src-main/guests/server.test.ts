/** Each guard is tried on a table that the test has opened, while two guests play on at it. */
import { once } from 'node:events'
import { request } from 'node:http'
import { createConnection } from 'node:net'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { connect, SocketGuest } from '../../e2e/support/socket-guest'
import { openParty } from '../testing/party'
import { resultOrMessage } from '../testing/scratch'
import { isCode, newCode, newToken } from './credentials'
import { LIMITS } from './limits'
import { serve } from './server'

const [BREACH, TOO_BIG, CUT] = [1008, 1009, 1006]

async function table() {
  const opened = await openParty('tic-tac-toe')
  const [anna, ben] = await opened.start(['Anna', 'Ben'])
  /** Nothing was played meanwhile, and the game goes on to its end. */
  async function expectPlayGoesOn(first = anna) {
    expect(opened.party.table.match.moves).toEqual([])
    for (const [number, cell] of [1, 4, 2, 5, 3].entries()) {
      const guest = number % 2 ? ben : first
      await guest.until(() => guest.frame.moveNumber === number)
      expect(await guest.move(cell)).toBeUndefined()
    }
    expect((await ben.until(() => ben.frame.outcome)).results).toEqual(['win', 'loss'])
  }
  return { ...opened, anna, ben, expectPlayGoesOn }
}

async function fetched(url: string, options = {}) {
  const [response] = await once(request(url, { agent: false, ...options }).end(), 'response')
  return { status: response.statusCode, headers: response.headers, text: (await response.toArray()).join('') }
}

async function refusalOf(url: string, options = {}) {
  const [error] = await once(connect(url, options), 'error')
  return Number(/\d{3}/.exec(error.message)[0])
}

test('a code has 40 bits and a token 128, and a code is read as people type it', () => {
  const codes = Array.from({ length: 2000 }, newCode)
  for (let at = 0; at < 8; at++) expect(new Set(codes.map((code) => code[at])).size).toBe(32)
  expect(Buffer.from(newToken(), 'base64url')).toHaveLength(16)
  expect(
    ['oil2abcd', '0112ABCD', '0112ABCE', '0112ABC', '0112ABCé'].map((typed) => isCode(typed, '0112ABCD')),
  ).toEqual([true, true, false, false, false])
})

test('it gives out the page and its assets, and nothing else', async () => {
  const { url } = await openParty('uno')
  const page = await fetched(url.toLowerCase())
  expect(page).toMatchObject({ status: 200, text: 'the page' })
  expect(page.headers['content-security-policy']).toContain(`connect-src ws://${new URL(url).host};`)
  expect(await fetched(url, { path: '/assets/a.js' })).toMatchObject({ status: 200, text: 'a script' })
  const others = [
    '/',
    '/index.html',
    '/licences.md',
    '/assets/',
    '/assets/../../other.js',
    '/assets/%2e%2e/index.html',
  ]
  for (const path of others) expect((await fetched(url, { path })).status, path).toBe(404)
  expect((await fetched(url, { method: 'POST' })).status).toBe(405)
})

test('a wrong code is refused, and after five no try is judged until time has passed', async () => {
  const { url, expectPlayGoesOn } = await table()
  const now = vi.spyOn(performance, 'now').mockReturnValue(performance.now())
  const wrong = url.replace(/.$/, (last) => (last === 'A' ? 'B' : 'A'))
  expect(await refusalOf(wrong)).toBe(404)
  for (let tries = 1; tries < LIMITS.wrongCodes.burst; tries++)
    expect(await fetched(wrong, { headers: { 'accept-language': 'fi-FI,en;q=0.5' } })).toMatchObject({
      status: 404,
      text: expect.stringContaining('ei ole pöytää'),
    })
  expect([(await fetched(wrong)).status, (await fetched(url)).status, await refusalOf(url)]).toEqual([
    429, 429, 429,
  ])
  await expectPlayGoesOn()
  now.mockReturnValue(performance.now() + 2001)
  expect((await fetched(url)).status).toBe(200)
  now.mockRestore()
})

test('a foreign Host or Origin is refused', async () => {
  const { url, expectPlayGoesOn } = await table()
  const { port } = new URL(url)
  for (const host of [`rebound.example:${port}`, '127.0.0.1', `localhost:${port}`]) {
    expect((await fetched(url, { headers: { host } })).status).toBe(403)
    expect(await refusalOf(url, { headers: { host } })).toBe(403)
  }
  for (const origin of ['http://other.example', 'null', 'http://127.0.0.1', `https://127.0.0.1:${port}`]) {
    expect((await fetched(url, { headers: { origin } })).status).toBe(403)
    expect(await refusalOf(url, { origin })).toBe(403)
  }
  expect(await refusalOf(url, { origin: undefined })).toBe(403)
  await expectPlayGoesOn()
})

test('nobody gets another guest’s seat, by giving their name', async () => {
  const { url, party, anna, ben, expectPlayGoesOn } = await table()
  expect(await ben.move(9)).toBe('out-of-turn')
  for (const token of [null, newToken()]) {
    const stranger = await SocketGuest.arrive(url, token)
    expect(await stranger.ask('party:sit', { name: 'Anna', emblem: 'cat' })).toMatchObject({ ok: false })
    expect(await stranger.move(9, anna.frame)).toBe('You have no seat in a game.')
    expect(stranger.state).toMatchObject({ stage: 'door', isPlaying: true })
    expect(JSON.stringify(stranger.received)).not.toMatch(/view/)
  }
  const naming = await SocketGuest.arrive(url)
  naming.send({
    type: 'seat:move',
    ticket: 1,
    payload: { key: anna.frame.key, moveNumber: 0, move: 9, seat: 0 },
  })
  expect(await naming.closed).toBe(BREACH)
  expect(JSON.stringify([ben.received, party.seating])).not.toContain(anna.token)
  await expectPlayGoesOn()
})

test('a move that is stale, sent twice, illegal or for another match plays nothing', async () => {
  const { party, anna, ben } = await table()
  const first = anna.frame
  expect(await anna.move(5, { ...first, key: first.key - 1 })).toBe('stale')
  expect(await anna.move(5, { ...first, moveNumber: 1 })).toBe('stale')
  expect(await anna.move({ cell: 5 })).toBe('malformed')
  expect(await Promise.all([anna.move(5, first), anna.move(5, first)])).toEqual([undefined, 'stale'])
  await ben.until(() => ben.frame.moveNumber === 1)
  expect([await ben.move(5), await ben.move(1), await anna.move(9, first)]).toEqual([
    'illegal',
    undefined,
    'stale',
  ])
  expect(party.table.match.moves).toEqual([5, 1])
})

test('a malformed or huge message ends that link alone, and its seat can be had again', async () => {
  const { url, anna, expectPlayGoesOn } = await table()
  const hello = JSON.stringify({ type: 'hello', token: null, language: 'en' })
  const bad = [
    '',
    '{',
    'null',
    '[]',
    '{"type":"move"}',
    '{"type":"constructor"}',
    hello,
    Buffer.from('{"type":"seat:hint","ticket":1,"payload":{"key":1}}'),
    '['.repeat(4000),
  ]
  for (const message of [...bad, 'x'.repeat(LIMITS.messageBytes + 1), 'x'.repeat(8 << 20)]) {
    const guest = await SocketGuest.arrive(url, anna.token)
    guest.socket.send(message)
    expect(message.length > LIMITS.messageBytes ? [TOO_BIG, CUT] : [BREACH]).toContain(await guest.closed)
  }
  const early = connect(url)
  await once(early, 'open')
  early.send('{"type":"seat:hint","ticket":1,"payload":{"key":1}}')
  expect((await once(early, 'close'))[0]).toBe(BREACH)
  await expectPlayGoesOn(await SocketGuest.arrive(url, anna.token))
})

test.each(['uno', 'poker', 'mastermind'])('no value in a message upsets a table of %s', async (game) => {
  const { party, start } = await openParty(game)
  const guests = await start(['Anna', 'Ben'])
  const guest = guests[party.table.referee.turn]
  const values = fc.sample(fc.jsonValue({ maxDepth: 2 }), { seed: 1, numRuns: 16 })
  for (const [at, value] of values.entries()) {
    expect(await guest.move(value)).toBe('malformed')
    const name = ['odds', 'nextGuess', '__proto__', 'toString'][at % 4]
    expect(await guest.ask('seat:query', { key: guest.frame.key, name, question: value })).toEqual({
      ok: false,
      message: 'That did not work. Try again.',
    })
  }
  expect(party.table.match.moves).toEqual([])
})

test.each(['messages', 'pings'])('a flood of %s ends that link alone', async (kind) => {
  const { url, expectPlayGoesOn } = await table()
  const flooder = await SocketGuest.arrive(url)
  for (let ticket = 0; ticket < 2000; ticket++)
    if (kind === 'pings') flooder.socket.ping()
    else flooder.send({ type: 'seat:hint', ticket, payload: { key: 1 } })
  expect(await flooder.closed).toBe(CUT)
  expect(flooder.received.length).toBeLessThan(500)
  await expectPlayGoesOn()
})

test('a flood of connections or of requests is cut off at the limit', async () => {
  const { url, server, expectPlayGoesOn } = await table()
  const now = vi.spyOn(performance, 'now').mockReturnValue(performance.now())
  const statuses = []
  for (let sent = 0; sent < LIMITS.requests.burst + 20; sent++) statuses.push((await fetched(url)).status)
  expect(statuses.slice(0, LIMITS.requests.burst - 2)).not.toContain(429)
  expect(statuses.slice(-20)).toEqual(Array(20).fill(429))
  now.mockRestore()

  const sockets = Array.from({ length: 100 }, () =>
    createConnection(server.endpoint.port, '127.0.0.1')
      .on('error', () => undefined)
      .resume(),
  )
  await vi.waitFor(
    () => expect(sockets.filter(({ closed }) => closed)).toHaveLength(100 + 2 - LIMITS.connectionsPerAddress),
    4000,
  )
  await expectPlayGoesOn()
  for (const socket of sockets) socket.destroy()
})

test('closing tells the guests and frees the port, and a port in use is named', async () => {
  const { server, anna } = await table()
  const { pageFolder } = await openParty('uno')
  const again = () =>
    serve({ address: '127.0.0.1', port: server.endpoint.port, code: newCode() }, pageFolder, undefined)
  expect(await resultOrMessage(again)).toBe(
    `The table cannot open at 127.0.0.1:${server.endpoint.port}: another program is using that port.`,
  )
  await server.close()
  expect(await anna.closed).toBe(4000)
  await (await again()).close()
})
