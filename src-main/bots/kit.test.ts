import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import ts from 'typescript'
import { afterAll, expect, test } from 'vitest'
import { GAME_IDS, loadEngine } from '@core/games'
import { checkBot } from './check'
import { wholeKit } from './kit'
import { file, play } from './testing/games'

const folder = mkdtempSync(join(tmpdir(), 'parlour-kits-'))
const hasPython = spawnSync('python3', ['--version']).status === 0
afterAll(() => {
  rmSync(folder, { recursive: true })
})

test.each(GAME_IDS)('the starter for %s passes the check', async (id) => {
  const engine = await loadEngine(id)
  const { games, fault } = await checkBot(engine, file(wholeKit(engine).starters.js))
  expect(fault).toBeUndefined()
  expect(games).toBeGreaterThanOrEqual(6)
})

test.each(GAME_IDS)('the starter for %s in TypeScript has its types, and plays', async (id) => {
  const source = wholeKit(await loadEngine(id)).starters.ts
  expect([source.includes(': Turn)'), /@param|: undefined/.test(source)]).toEqual([true, false])
  const { min } = (await loadEngine(id)).experiment.playerRange
  expect((await play(id, Array(min).fill({ ...file(source), file: 'mine.ts' }))).fault).toBeUndefined()
})

test.runIf(hasPython).each(GAME_IDS)('and so does the one for %s in Python', async (id) => {
  const engine = await loadEngine(id)
  const path = join(folder, `${id}.py`)
  writeFileSync(path, wholeKit(engine).starters.python)
  const { games, fault } = await checkBot(engine, {
    kind: 'program',
    name: 'mine',
    command: `python3 "${path}"`,
    moveTime: 20_000,
  })
  expect(fault).toBeUndefined()
  expect(games).toBeGreaterThanOrEqual(6)
})

test('the shipped types stand alone, fit the starters, and catch a slip', async () => {
  const slip = "/** @param {import('./parlour').Turn} turn */\nexport default ({ view }) => view.secret"
  const roots: string[] = []
  for (const id of GAME_IDS) {
    const { types, starters } = wholeKit(await loadEngine(id))
    mkdirSync(join(folder, id))
    for (const [name, text] of Object.entries({
      'parlour.d.ts': types,
      'starter.js': starters.js,
      'slip.js': slip,
    })) {
      const path = join(folder, id, name)
      roots.push(path)
      writeFileSync(path, text)
    }
  }
  const program = ts.createProgram(roots, {
    checkJs: true,
    noEmit: true,
    strict: false,
    lib: ['lib.es2023.d.ts'],
    types: [],
  })
  const problems = roots.flatMap((path) => program.getSemanticDiagnostics(program.getSourceFile(path)))
  expect(problems.map(({ messageText }) => messageText)).toEqual(
    GAME_IDS.map(() => "Property 'secret' does not exist on type 'View'."),
  )
})
