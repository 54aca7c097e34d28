import fc from 'fast-check'
import { expect, test } from 'vitest'
import { mastermind } from '@core/games/mastermind/rules'
import { SEEDED, textLike } from '@core/testing/arbitraries'
import { resultOrMessage } from '../testing/scratch'
import { readArguments } from './arguments'
import { simulate } from './simulate'
import { solve } from './solve'
import { readHistory } from './solve-input'

const read = (...argv) => resultOrMessage(() => readArguments(argv, { solve, simulate }))

test('the window takes its own flags and lets Chromium’s through', async () => {
  expect(
    await read(
      '--no-sandbox',
      '--remote-debugging-port=0',
      '--develo',
      '--config',
      'solve',
      '--user-data-dir=a b',
    ),
  ).toEqual({
    action: 'window',
    developer: true,
    configFile: 'solve',
    profileDirectory: 'a b',
  })
})

test('flags may stand on either side of a command', async () => {
  const { command, args } = await read('--', '--set', 'a=1', 'simulate', 'uno', '--set=b=2', '--json')
  expect([command, args.operands, args.values('set'), args.has('json')]).toEqual([
    simulate,
    ['uno'],
    ['a=1', 'b=2'],
    true,
  ])
})

test.each([
  [['solve', '--games', '3'], 'Unknown option --games. See --help.'],
  [['solve', '--secret', '--json'], '--secret needs a value.'],
  [['solve', '--all=yes'], '--all takes no value.'],
  [['solve', 'mastermind', '1234'], 'Unexpected argument “1234”. See --help.'],
  [['toString'], 'Unknown command “toString”: use solve or simulate.'],
  [['x'.repeat(100_001)], 'The arguments are longer than 100,000 characters.'],
])('bad usage is named (%#)', async (argv, message) => {
  expect(await read(...argv)).toBe(message)
})

test('any arguments give an invocation or a line that says what is wrong', async () => {
  const word = fc.oneof(
    fc.constantFrom(
      'solve',
      'simulate',
      '--json',
      '--set',
      '--help',
      '--',
      '-',
      '-d',
      '--__proto__',
      '--config=',
    ),
    textLike('-', '=', 'd', '\n'),
  )
  const property = fc.asyncProperty(fc.array(word, { maxLength: 6 }), async (argv) => {
    const result = await read(...argv)
    expect(result.action ?? result).toMatch(/^.+$/)
  })
  await fc.assert(property, SEEDED)
})

test('a history is read as people type it, and any other text gets a line that says what is wrong', async () => {
  const setup = { game: 'mastermind', strategy: 'expert', options: mastermind.defaults.options }
  expect(readHistory(setup, ' 1122: 1, 0;\n1344:0,1, ')).toEqual([
    { guess: '1122', feedback: { exact: 1, misplaced: 0 } },
    { guess: '1344', feedback: { exact: 0, misplaced: 1 } },
  ])
  const property = fc.asyncProperty(textLike('1122', ':', ',', '1', '9', ' ', '+'), async (text) => {
    const result = await resultOrMessage(() => readHistory(setup, text))
    if (typeof result === 'string') expect(result).toMatch(/^Row \d+ of the history.+$/)
    else for (const { guess } of result) expect(guess).toMatch(/^\d{4}$/)
  })
  await fc.assert(property, SEEDED)
})
