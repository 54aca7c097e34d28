import { expect, test } from 'vitest'
import { SEAT_REQUESTS } from '@core/api/seat'
import { NO_NOTES } from '@core/games/shared/code-game/notes'
import { SocketGuest } from '../../e2e/support/socket-guest'
import { windowFrame } from '../tables/frames'
import { openParty } from '../testing/party'
import { askAt } from '../testing/tables'

const rows = [{ guess: '1122', feedback: { exact: 1, misplaced: 0 } }]
const everything = ({ can, options, moveNumber }) => [
  ['seat:hint', {}],
  ['seat:note', { notes: { ...NO_NOTES, most: { 1: 0 } } }],
  ['seat:note', { notes: 'no notes' }],
  ['seat:query', { name: 'nextGuess', question: { options, rows } }],
  ['seat:query', { name: 'constructor', question: 1 }],
  ['seat:code', {}],
  ['seat:review', {}],
  ['seat:pastFrame', { cursor: 0 }],
  ...SEAT_REQUESTS['seat:act'].entries.action.options.map((action) => ['seat:act', { action }]),
  ['seat:move', { moveNumber, move: can.move ? { type: 'guess', code: '1123' } : {} }],
]

/** All that comes of asking for everything from seat 0 of a duel, on its turn and then off it. */
async function transcript(from: 'window' | 'guest', allowsHints: boolean) {
  const { party, url } = await openParty('mastermind', { options: { mode: 'duel' } })
  party.change({ type: 'hints', allowed: allowsHints })
  if (from === 'window') party.change({ type: 'add', player: 'person' })
  const guest = from === 'guest' ? await SocketGuest.sit(url, 'North') : undefined
  await SocketGuest.sit(url, 'South')
  party.change({ type: 'deal' })
  const { table } = party
  for (const [seat, code] of ['1234', '5678'].entries()) table.play(seat, { type: 'secret', code })
  const ask = (channel, payload) =>
    guest
      ? guest.ask(channel, { key: table.key, ...payload }).then(({ ok, value }) => (ok ? value : 'refused'))
      : askAt(table, channel, payload).catch(() => 'refused')
  const said = []
  for (const moveNumber of [2, 3]) {
    const frame = guest
      ? await guest.until(() => guest.frame?.moveNumber === moveNumber && guest.frame)
      : windowFrame(table)
    for (const [channel, payload] of everything(frame)) {
      const answer = await ask(channel, payload)
      const { can, view, notes, secrets, assisted } = answer?.frame ?? answer ?? {}
      said.push([channel, can ? { can, view, notes, secrets, assisted, refused: answer.refused } : answer])
    }
  }
  return JSON.parse(JSON.stringify(said))
}

test.each([false, true])(
  'the window and a guest in the same seat are allowed exactly the same, with hints %s',
  async (hints) => {
    const [window, guest] = [await transcript('window', hints), await transcript('guest', hints)]
    expect(guest).toEqual(window)
    expect(new Set(window.map(([channel]) => channel))).toEqual(new Set(Object.keys(SEAT_REQUESTS)))
    const [[, hint], [, noted], , [, query], , [, code]] = guest
    expect([hint !== null, query !== 'refused', code]).toEqual([hints, hints, 'refused'])
    expect(noted.notes.most).toEqual({ 1: 0 })
  },
)
