import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, ROOT, test, type Parlour } from './support/app'
import { run } from './support/cli'
import { isAlive } from './support/processes'

const json = (parlour: Parlour, line: string) =>
  JSON.parse(run(parlour, [...line.split(' '), '--json']).stdout)

test('simulate gives the same bytes with one worker and with two', ({ parlour }) => {
  const outputs = ['1', '2'].map((workers) => {
    const args = [
      'simulate',
      'uno',
      '--players',
      'wise,dumb,dumb',
      '--games',
      '4000',
      '--seed',
      '3',
      '--set',
      'stacking=true',
    ]
    return {
      ...run(parlour, [...args, '--workers', workers, '--log', 'games.log']),
      log: parlour.read('games.log'),
    }
  })
  expect(outputs[0]).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('uno: 4,000 games, seed 3'),
    stderr: '',
  })
  expect(outputs[1].stdout).toBe(outputs[0].stdout)
  expect(outputs[1].log === outputs[0].log).toBe(true)
})

test('compare and tournament print the JSON that the manual shows', ({ parlour }) => {
  const interval = [expect.any(Number), expect.any(Number)]
  expect(json(parlour, 'compare uno --vary drawlimit=1,5 --games 500 --seed 1')).toMatchObject({
    baseline: json(parlour, 'simulate uno --games 500 --seed 1'),
    variants: [1, 5].map((drawLimit) => ({
      set: { drawLimit },
      report: { games: 500, options: { drawLimit } },
      differences: ['turnsToWin', 'wins'].map((measure) => ({
        measure,
        interval,
        real: expect.any(Boolean),
      })),
    })),
  })
  expect(json(parlour, 'tournament uno --players dumb,wise --until-clear --seed 1')).toMatchObject({
    game: 'uno',
    seed: 1,
    measure: 'wins',
    players: ['wise', 'dumb'].map((name) => ({ name, rating: expect.any(Number), ratingInterval: interval })),
    pairs: [{ players: ['dumb', 'wise'], interval, better: 'wise' }],
  })
})

test('bad usage of compare and tournament is named', ({ parlour }) => {
  for (const [line, message] of [
    ['compare uno', 'Say what to change with --vary'],
    ['compare uno --vary drawLimit=1,11', 'drawLimit must be a whole number from 0 to 10'],
    ['compare plus-minus --vary all', 'plus-minus has no switches.'],
    ['tournament uno --players wise', 'A tournament takes 2 to 100 --players.'],
  ])
    expect(run(parlour, line.split(' '))).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    })
})

test('a maze, which nobody fills, is judged by its fruit', ({ parlour }) => {
  const { stdout } = run(parlour, 'simulate snake --games 2 --seed 1 --set maze=labyrinth'.split(' '))
  expect(stdout).toMatch(/Fruit a game for Autopilot: \d+/)
  expect(stdout).not.toContain('of its games')
})

test(
  'a bot’s fault says what to do about it, and its file is never an output',
  { tag: '@soak' },
  ({ parlour }) => {
    const source = 'export default async () => 1'
    parlour.write('mine.js', source)
    const errorOf = (...args: string[]) => run(parlour, ['simulate', ...args]).stderr
    expect(errorOf('uno', '--players', 'mine.js,wise', '--log', './mine.js')).toContain('would write over')
    expect(parlour.read('mine.js')).toBe(source)
    parlour.write('profile/bots', 'a file, where the folder should be')
    expect(errorOf('uno', '--players', 'mine.js,wise')).toMatch(
      /not as a promise[^]*The profile cannot be written/,
    )
    expect(errorOf('snake', '--players', 'up', '--bot', 'up=echo up')).toMatch(
      /An answer is JSON.*standard error/,
    )
  },
)

test('a command and its programs end when their launcher is killed outright', async ({ parlour }) => {
  test.skip(process.platform === 'win32', 'There the system ends them.')
  parlour.write(
    'stuck.cjs',
    "require('fs').writeFileSync('pid', `${process.pid}`); setInterval(() => {}, 1000)",
  )
  const args = [
    'simulate',
    'snake',
    '--players',
    'stuck',
    '--bot',
    'stuck=node stuck.cjs',
    '--move-time',
    '600000',
  ]
  const launcher = spawn(
    process.execPath,
    [join(ROOT, 'scripts/parlour.mjs'), ...args, '--workers', '1', `--user-data-dir=${parlour.profile}`],
    { cwd: parlour.folder },
  )
  const pid = () => Number(existsSync(join(parlour.folder, 'pid')) && parlour.read('pid'))
  await expect.poll(pid).toBeGreaterThan(0)
  const closed = once(launcher.stdout.resume(), 'close')
  launcher.kill('SIGKILL')
  await closed
  await expect.poll(() => isAlive(pid())).toBe(false)
})
