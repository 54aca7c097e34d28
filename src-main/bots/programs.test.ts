import { execFileSync, spawn } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import type { Entrant } from '@core/contract/entrant'
import { scratchFolder } from '../testing/scratch'
import { computer, play } from './testing/games'
import { program } from './testing/programs'

const isRunning = (path: string) => execFileSync('ps', ['-A', '-ww', '-o', 'args']).toString().includes(path)
const posix = process.platform !== 'win32'

test.each([
  [
    'a syntax error',
    'let = = 1',
    { cause: 'exit', log: expect.arrayContaining([expect.stringContaining('SyntaxError')]) },
  ],
  [
    'an exception',
    'throw new Error("oh no")',
    { cause: 'exit', detail: '1', log: expect.arrayContaining(['Error: oh no']) },
  ],
  ['an exit', 'if (asked === 2) process.exit(3)', { cause: 'exit', detail: '3', match: { cursor: 2 } }],
  ['an illegal move', 'return console.log(10)', { cause: 'illegal', detail: '10' }],
  ['an answer that is not JSON', 'console.log("thinking")', { cause: 'not-a-move', detail: 'thinking' }],
  ['too much output', 'return process.stdout.write("x".repeat(1e6))', { cause: 'output' }],
  ['too much logging', 'return process.stderr.write("x".repeat(2e6))', { cause: 'output' }],
  [
    'too much memory',
    'for (const all = []; ; ) all.push(new Array(1e6).fill(1))',
    { cause: 'exit' },
    { flags: '--max-old-space-size=32' },
  ],
  ['silence', 'if (asked > 1) return', { cause: 'silence', detail: '1500' }, { moveTime: 1500 }],
  [
    'an answer with no line break',
    'return process.stdout.write(answer)',
    { cause: 'unsent', detail: '1' },
    { moveTime: 1 },
  ],
  [
    'output that is never flushed',
    'return lines.on("close", () => console.log(answer))',
    { cause: 'unsent', detail: '1' },
    { moveTime: 1 },
  ],
  [
    'a busy loop that ignores signals',
    'process.on("SIGTERM", () => {}); for (;;);',
    { cause: 'slow-start', detail: '2050' },
    { moveTime: 50 },
  ],
])('%s stops the run, and leaves no process', async (_, body, expected, options = {}) => {
  const { entrant, path } = program(body, options)
  const { fault } = await play('tic-tac-toe', [entrant, computer('a')])
  expect(fault).toMatchObject({ bot: 'mine', ...expected })
  if (posix) await expect.poll(() => isRunning(path), { timeout: 10_000 }).toBe(false)
})

test('a command that does not exist says so', async () => {
  const entrant: Entrant = {
    kind: 'program',
    name: 'mine',
    command: join(scratchFolder(), 'nothing'),
    moveTime: 20_000,
  }
  const { fault } = await play('tic-tac-toe', [entrant, computer('a')])
  expect(fault).toMatchObject({
    cause: 'exit',
    log: expect.arrayContaining([expect.stringContaining('nothing')]),
  })
})

test('it starts once for each seat, and is sent the fields of the protocol', async () => {
  const { entrant, sent } = program('process.stdout.write("\\r\\n")')
  expect((await play('tic-tac-toe', [entrant, entrant], { games: 3 })).fault).toBeUndefined()
  const lines = sent()
  expect(new Set(lines.map(({ pid }) => pid)).size).toBe(2)
  expect(lines[1].turn).toEqual({
    protocol: 1,
    game: 'tic-tac-toe',
    first: true,
    seed: expect.any(Number),
    options: { first: 'x', variant: 'plain' },
    view: { seat: 1, cells: [0, ...Array(8).fill(null)], marks: [[1], []] },
    legal: [2, 3, 4, 5, 6, 7, 8, 9],
    events: [{ type: 'marked', seat: 0, cell: 1 }],
  })
  expect(lines.filter(({ turn }) => turn.first)).toHaveLength(6)
  expect(new Set(lines.map(({ turn }) => turn.seed)).size).toBe(6)
})

test.runIf(posix)('a stuck program and its children end when their host is killed outright', async () => {
  const folder = scratchFolder()
  const stuck = join(folder, 'stuck.cjs')
  writeFileSync(stuck, 'console.log("up"); setInterval(() => {}, 1000)')
  const host = join(folder, 'host.mts')
  const command = `"${process.execPath}" "${stuck}" & "${process.execPath}" "${stuck}"`
  writeFileSync(
    host,
    `import { launch } from ${JSON.stringify(join(import.meta.dirname, 'launch.ts'))}\nlaunch(${JSON.stringify(command)}).child.stdout.pipe(process.stdout)`,
  )
  const child = spawn(process.execPath, ['--import', 'tsx', host])
  await new Promise((resolve) => child.stdout.once('data', resolve))
  expect(isRunning(stuck)).toBe(true)
  child.kill('SIGKILL')
  await expect.poll(() => isRunning(stuck), { timeout: 10_000 }).toBe(false)
})
