import { expect, test, vi } from 'vitest'
import { readGameCode, writeGameCode } from '@core/match/game-code'
import { DEFAULT_MEMORY, DEFAULT_PREFERENCES } from '@core/profile/preferences'
import { DEFAULT_SETTINGS } from '@core/profile/settings'
import { en } from '@core/testing/english'
import { askAt, moveAt } from '../testing/tables'
import { windowFrame } from './frames'
import { Tables } from './tables'

const guess = (code) => ({ type: 'guess', code })

function host({ saved = new Map(), chooseMove = async () => ({ move: 5 }), finished, pool } = {}) {
  const [entries, events] = [[], []]
  const current = {
    settings: { ...DEFAULT_SETTINGS },
    preferences: { ...DEFAULT_PREFERENCES, pace: 0 },
    memory: DEFAULT_MEMORY,
  }
  const tables = new Tables({
    profile: { current, t: en },
    savesOf: () => ({
      get: (name) => saved.get(name),
      save: (name, match) => saved.set(name, match),
      remove: (name) => saved.delete(name),
    }),
    history: {
      add: (entry) => entries.push(entry),
      hasPlayed: async () => false,
      finishedDaily: async () => finished,
    },
    pool,
    chooseMove,
    send: (event) => events.push(event),
  })
  return { tables, saved, entries, events, settings: current.settings }
}

test('deals use all 53 bits of a seed', () => {
  const { tables } = host()
  const seeds = Array.from({ length: 200 }, () => tables.dealAfresh('tic-tac-toe').match.seed)
  expect(seeds.every(Number.isSafeInteger)).toBe(true)
  expect(seeds.reduce((bits, seed) => bits | BigInt(seed), 0n)).toBe(2n ** 53n - 1n)
})

test('the window cannot move for a computer, which plays only while its table is shown', async () => {
  const { tables, events } = host()
  const table = tables.open('tic-tac-toe')
  table.play(0, 1)
  expect(await moveAt(table, 2)).toEqual({ why: 'out-of-turn' })
  expect(table.match.moves).toEqual([1])
  table.show()
  await vi.waitFor(() => expect(events.at(-1).frame).toMatchObject({ moveNumber: 2, turn: 0 }))
})

test('a computer’s answer to a move that was undone is dropped', async () => {
  const answers = []
  const { tables } = host({ chooseMove: () => new Promise((answer) => answers.push(answer)) })
  const table = tables.open('tic-tac-toe')
  table.show()
  table.play(0, 1)
  table.jump('undo')
  table.play(0, 9)
  answers[0]({ move: 2 })
  answers[1]({ move: 3 })
  await vi.waitFor(() => expect(table.match.moves).toEqual([9, 3]))
})

test('a computer’s illegal move is told of, and the game stands', async () => {
  const { tables, events } = host()
  const table = tables.open('tic-tac-toe')
  table.show()
  table.play(0, 5)
  await vi.waitFor(() =>
    expect(events.at(-1).frame).toMatchObject({ moveNumber: 1, failure: 'Something went wrong: taken' }),
  )
})

test('a frame holds secrets in developer mode alone, and the game is then assisted', () => {
  const { tables, settings, saved } = host()
  const table = tables.open('mastermind')
  expect(windowFrame(table)).toMatchObject({ secrets: undefined, assisted: false })
  settings.developerMode = true
  expect(windowFrame(table).secrets.seed).toBe(table.match.seed)
  expect(saved.get('mastermind').assisted).toBe(true)
})

test('a replaced game is abandoned once, at the new game’s first move', () => {
  const { tables, entries, saved } = host()
  const first = tables.open('plus-minus')
  first.play(0, guess('1111'))
  tables.dealAfresh('plus-minus')
  const third = tables.dealAfresh('plus-minus')
  expect([entries, windowFrame(third).can.restore]).toEqual([[], true])
  third.play(0, guess('2222'))
  third.play(0, guess('3333'))
  expect(entries.filter(({ outcome }) => !outcome).map(({ match }) => match)).toEqual([first.match])
  expect([...saved.keys()]).toEqual(['plus-minus'])
})

test('a crash between the two saves of a new game abandons nothing', () => {
  const before = host()
  before.tables.open('tic-tac-toe').play(0, 1)
  const match = before.saved.get('tic-tac-toe')
  const { tables, entries } = host({
    saved: new Map([
      ['tic-tac-toe', match],
      ['tic-tac-toe-replaced', match],
    ]),
  })
  tables.open('tic-tac-toe').jump('undo')
  expect(entries).toEqual([])
})

test('a game that is brought back after a look at its own code’s secrets is assisted', () => {
  const { tables } = host()
  const first = tables.open('mastermind')
  first.play(0, guess('1123'))
  const again = tables.dealFromCode(readGameCode(writeGameCode(first.match)))
  expect(tables.restore(again).match).toEqual({ ...first.match, assisted: true })
})

test('a day that the history has as solved is not dealt again', async () => {
  const solved = await host().tables.openDaily('daily-2026-12-25')
  solved.play(0, guess('7343'))
  const again = await host({ finished: solved.match }).tables.openDaily('daily-2026-12-25')
  expect(windowFrame(again).outcome.results).toEqual(['win'])
})

test.each([
  ['a new game', (tables) => tables.dealAfresh('tic-tac-toe')],
  ['another player', (tables) => tables.clear()],
])('a hint that comes back after %s has taken over leaves the saves alone', async (_, takeOver) => {
  const { tables, saved } = host({ pool: { quick: async () => ({ move: 5 }) } })
  const asking = askAt(tables.open('tic-tac-toe'), 'seat:hint')
  takeOver(tables)
  const before = new Map(saved)
  await asking
  expect(saved).toEqual(before)
})
