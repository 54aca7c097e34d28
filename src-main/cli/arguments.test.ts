import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { SEEDED, textLike } from '@core/testing/arbitraries'
import { resultOrMessage } from '../testing/scratch'
import { readArguments } from './arguments'
import { runProgram } from './program'
import * as simulate from './simulate'
import * as solve from './solve'

vi.mock('electron', () => ({}))

/** What a command line comes to: the window's launch, a command's arguments, or some text. */
function read(...argv) {
  let given
  const heard =
    ({ define }) =>
    async () => ({
      define: (command, context) =>
        define(command, context).action((game, flags) => void (given = [command.name(), game, flags])),
    })
  const commands = { solve: heard(solve), simulate: heard(simulate) }
  return resultOrMessage(async () => {
    const { args, window, profileDirectory } = readArguments(argv, Object.keys(commands))
    if (window) return { ...window, profileDirectory }
    return (await runProgram(args, commands, { version: '1.2.3' })) || given
  })
}

test('the window takes its own flags and lets Chromium’s through', async () => {
  const argv = [
    '--no-sandbox',
    '--remote-debugging-port=0',
    '--develo',
    '--config',
    'solve',
    '--user-data-dir=a b',
  ]
  expect(await read(...argv)).toEqual({ developer: true, configFile: 'solve', profileDirectory: 'a b' })
})

test('an operand that is an existing file opens in the window', async () => {
  expect(await read('LICENSE')).toEqual({ developer: false, file: 'LICENSE' })
  expect(readArguments(['docs'], ['docs']).window).toBeUndefined()
})

test('flags may stand on either side of a command', async () => {
  expect(
    await read('--', '--set', 'a=1', '--log', 'solve', 'Simulate', 'uno', '--set=b=2', '--json'),
  ).toEqual(['simulate', 'uno', { set: ['a=1', 'b=2'], log: 'solve', json: true }])
})

test('help and the version win over bad usage, in any position', async () => {
  expect(await read('--help', 'solve', '--games')).toMatch(/^Usage: parlour solve.*--strategy/s)
  expect(await read('chess', '-h')).toMatch(/--developer.*simulate/s)
  expect(await read('solve', 'a', 'b', '--version')).toBe('1.2.3\n')
})

test.each([
  [['solve', '--games', '3'], 'Unknown option --games. See --help.'],
  [['solve', '--config=a'], 'Unknown option --config. See --help.'],
  [['--json'], 'Unknown option --json. See --help.'],
  [['solve', '--secret', '--json'], '--secret needs a value.'],
  [['--config'], '--config needs a value.'],
  [['solve', '--all=yes'], '--all takes no value.'],
  [['solve', 'mastermind', '1234'], 'Unexpected argument “1234”. See --help.'],
  [['toString'], 'Unknown command “toString”: use solve or simulate.'],
  [['x'.repeat(100_001)], 'The arguments are longer than 100,000 characters.'],
])('bad usage is named (%#)', async (argv, message) => {
  expect(await read(...argv)).toBe(message)
})

test('any arguments give an invocation or a line that says what is wrong', async () => {
  const word = fc.oneof(
    fc.constantFrom('solve', 'simulate', '--json', '--set', '--', '-', '-d', '--__proto__', '--config='),
    textLike('-', '=', 'd', '\n'),
  )
  const property = fc.asyncProperty(fc.array(word, { maxLength: 6 }), async (argv) => {
    const result = await read(...argv)
    if (typeof result !== 'object') expect(result).toMatch(/^.+$|^Usage:/)
  })
  await fc.assert(property, SEEDED)
})
