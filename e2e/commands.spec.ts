import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, ROOT, test } from './support/app'
import { run } from './support/cli'

const CLASSIC = ['solve', 'mastermind', '--colours', '6']
const DEFAULTS = {
  positions: 4,
  attempts: 12,
  colours: 10,
  repeats: true,
  cheating: true,
  maxRandomDraws: 100,
  developerMode: false,
}

test('solve --all gives the known totals', ({ parlour }) => {
  const totals = (args: string[]) =>
    run(parlour, [...args, '--all'])
      .stdout.trimEnd()
      .split('\n')
      .at(-1)
  expect(totals([...CLASSIC, '--strategy', 'simple'])).toBe(
    'Secrets 1296, total guesses 7471, mean 5.7647, worst 9',
  )
  expect(totals([...CLASSIC, '--strategy', 'knuth'])).toBe(
    'Secrets 1296, total guesses 5801, mean 4.4761, worst 5',
  )
  expect(totals(CLASSIC)).toContain('total guesses 5625,')
  expect(totals(['solve', 'plus-minus'])).toBe('Secrets 10000, total guesses 37517, mean 3.7517, worst 4')
})

test('solve plays secrets in order, from a file as Windows saves it or from standard input', ({
  parlour,
}) => {
  const knuth = [...CLASSIC, '--strategy', 'knuth', '--json']
  const lines =
    '{"secret":"3632","guesses":["1122","1344","3526","1462","3632"]}\n{"secret":"1122","guesses":["1122"]}\n'
  parlour.write('secrets.txt', Buffer.from('\uFEFF3632\r\n\r\n"1122" \r\n', 'utf16le'))
  expect(run(parlour, [...knuth, '--secrets', 'secrets.txt'])).toEqual({
    status: 0,
    stdout: lines,
    stderr: '',
  })
  expect(run(parlour, [...knuth, '--secrets', '-'], '3632\n1122').stdout).toBe(lines)
  expect(JSON.parse(run(parlour, [...knuth, '--history', '1122:1,0 1344:0,1']).stdout)).toEqual({
    next: '3526',
    remaining: 44,
    exact: true,
  })
  expect(
    JSON.parse(run(parlour, ['--json', 'solve', 'plus-minus', '--history', '5555:-=++']).stdout),
  ).toEqual({ next: '2577', remaining: 80, exact: true })
})

test(
  'bad input exits with 1 and bad usage with 2, each with one line that names the cause',
  { tag: '@soak' },
  ({ parlour }) => {
    parlour.write('secrets.txt', '1234\n\n1237\n')
    const cases: [string[], number, string][] = [
      [
        [...CLASSIC, '--secrets', 'secrets.txt'],
        1,
        'secrets.txt, line 3: “1237”: “7” is not used in this game.',
      ],
      [[...CLASSIC, '--secrets', 'missing.txt'], 1, 'Cannot read missing.txt: no such file or folder.'],
      [[...CLASSIC, '--history', '1122:0,0 1111:1,0'], 1, 'No code fits the history, from row 2 on.'],
      [['solve', 'plus-minus', '--history', '5555:=+++ 5777:+==='], 1, 'digit 1 in row 2 contradicts row 1'],
      [
        ['solve', 'mastermind', '--positions', '5', '--strategy', 'knuth', '--secret', '12345'],
        2,
        'Knuth plays up to 10,000 codes',
      ],
      [['solve', 'mastermind', '--positions', '7', '--all'], 2, '--all plays up to 1,000,000 secrets'],
      [['solve', 'mastermind'], 2, 'Give exactly one of'],
      [['solve', 'chess', '--all'], 2, 'Unknown game “chess”'],
      [['simulate', 'mastermind', '--set', 'colours=11'], 2, 'colours must be a whole number from 6 to 10'],
      [['settings', '--colour'], 2, 'Unknown option --colour'],
      [[], 2, 'There is no display to open a window on. These commands need none: settings, solve'],
    ]
    for (const [args, status, message] of cases) {
      const result = run(parlour, args)
      expect(result, args.join(' ')).toMatchObject({
        status,
        stdout: '',
        stderr: expect.stringContaining(message),
      })
      expect(result.stderr).toMatch(/^parlour: .+\n$/)
    }
  },
)

test('settings prints what is in force, also while the app is open', async ({ parlour }) => {
  parlour.store({ settings: { positions: 6, attempts: 'many' } })
  const stored = JSON.parse(run(parlour, ['settings', '--json']).stdout)
  expect(stored).toEqual({
    settings: { ...DEFAULTS, positions: 6 },
    notices: [{ key: 'attempts', message: expect.stringContaining('“many”') }],
  })

  await parlour.launch()
  await parlour.request('profile:change', { settings: { colours: 8 } })
  await expect
    .poll(() => run(parlour, ['settings']))
    .toMatchObject({ status: 0, stdout: expect.stringMatching(/colours +8\n/), stderr: '' })

  const created = JSON.parse(run(parlour, ['settings', '--config', 'new.properties', '--json']).stdout)
  expect(created.settings).toEqual(DEFAULTS)
  expect(parlour.read('new.properties')).toContain('NOMBRE_D_ESSAIS=12\n')
  const refused = JSON.parse(run(parlour, ['settings', '--config', 'no/folder.properties', '--json']).stdout)
  expect(refused).toEqual({
    settings: DEFAULTS,
    notices: [{ key: 'no/folder.properties', message: expect.stringContaining('The defaults apply.') }],
  })
})

test('--help and --version work in any position', ({ parlour }) => {
  expect(run(parlour, ['--help']).stdout).toContain('solve')
  expect(run(parlour, ['solve', 'mastermind', '--help']).stdout).toContain('--strategy <NAME>')
  expect(run(parlour, ['settings', '--version'])).toEqual({
    status: 0,
    stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/),
    stderr: '',
  })
})

test(
  'long output arrives whole through a slow pipe, and a reader may stop early',
  { tag: '@linux' },
  ({ parlour }) => {
    const piped = (reader: string) => {
      const script = `set -o pipefail; "$0" "$1" solve plus-minus --positions 5 --all --json --user-data-dir="$2" | (${reader})`
      const args = ['-c', script, process.execPath, join(ROOT, 'scripts/parlour.mjs'), parlour.profile]
      const { status, stdout, stderr } = spawnSync('bash', args, { encoding: 'utf8' })
      return { status, stdout, stderr }
    }
    expect(piped('sleep 2; wc -l')).toEqual({ status: 0, stdout: '100000\n', stderr: '' })
    expect(piped('head -n 1 | wc -l')).toEqual({ status: 0, stdout: '1\n', stderr: '' })
  },
)
