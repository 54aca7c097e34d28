import { randomUUID } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { loadEngine } from '@core/games'
import { conclude } from '@core/lab/conclusion'
import { readRun } from '@core/lab/run'
import { SEEDED } from '@core/testing/arbitraries'
import { en } from '@core/testing/english'
import { ask } from '../testing/lab'
import { scratchFolder } from '../testing/scratch'
import { listRuns, readRunFile } from './lab-runs'

const { plan, results } = await ask('uno', { question: 'tournament', games: 60 })
const run = { format: 2, id: randomUUID(), title: 'First', startedAt: 1, plan, ending: 'finished', results }
const stored = (changes = {}) => JSON.parse(JSON.stringify({ ...run, ...changes }))
const withTrial = (changes) => stored({ plan: { ...plan, trial: { ...plan.trial, ...changes } } })

test('runs are listed latest first and read back whole; damaged and newer ones are named', async () => {
  const folder = scratchFolder()
  const [later, newer] = [stored({ id: randomUUID(), startedAt: 2 }), stored({ id: randomUUID(), format: 3 })]
  for (const each of [run, later, newer]) writeFileSync(join(folder, `${each.id}.json`), JSON.stringify(each))
  writeFileSync(join(folder, 'cut.json'), JSON.stringify(run).slice(0, 99))
  const { runs, unreadable } = await listRuns(folder)
  expect(runs).toMatchObject([{ id: later.id }, { id: run.id, title: 'First', games: 60 }])
  expect(new Set(unreadable)).toEqual(new Set([`${newer.id}.json`, 'cut.json']))
  expect(await readRunFile({ folder, name: `${run.id}.json` })).toEqual(run)
})

test('a run from before an option was added means what it meant', () => {
  const { stacking: _added, ...options } = plan.trial.options
  expect(readRun(withTrial({ options }))).toEqual(run)
})

test('a run holds the text of a bot file, but never a program', () => {
  const seat = (bot) =>
    readRun(withTrial({ players: ['bot:mine', 'dumb'], bots: [{ name: 'mine', ...bot }] }))
  expect(seat({ kind: 'file', source: 'text' }).plan.trial.bots[0].source).toBe('text')
  expect(seat({ kind: 'program', command: 'true', moveTime: 1 })).toBe('damaged')
})

test('with any one value changed, a run is refused or can still be concluded', async () => {
  const { experiment } = await loadEngine('uno')
  const places = (node, path = []) => [
    path,
    ...(node && typeof node === 'object'
      ? Object.keys(node).flatMap((key) => places(node[key], [...path, key]))
      : []),
  ]
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.integer({ min: -1, max: 3 }),
    fc.constant('toString'),
  )
  const property = fc.property(fc.constantFrom(...places(stored()).slice(1)), value, (path, changed) => {
    const data = stored()
    path.slice(0, -1).reduce((node, key) => node[key], data)[path.at(-1)] = changed
    const read = readRun(data)
    if (typeof read !== 'string')
      expect(conclude(experiment, read.plan, read.results, en).verdict.headline).toMatch(/\.$/)
  })
  fc.assert(property, { ...SEEDED, numRuns: 500 })
})
