import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { plusMinus } from '@core/games/plus-minus/rules'
import { newMatch } from '@core/match/match'
import * as entries from '@core/profile/history/entry'
import { SEEDED, textLike } from '@core/testing/arbitraries'
import { resultOrMessage, scratchFile, scratchFolder } from '../testing/scratch'
import { openStorage } from '../testing/storage'
import * as cache from './history-cache'
import { historyPaths } from './history-file'

const matchOf = (id) =>
  newMatch({ game: 'plus-minus', rulesVersion: 1, ...plusMinus.defaults, seed: 77 }, { id, startedAt: 0 })
const entry = (id, result = 'win') => entries.newEntry(matchOf(id), { results: [result], scores: [3] }, 1)
const line = (...args) => `${JSON.stringify(entry(...args))}\n`
const many = (count) => Array.from({ length: count }, (_, game) => line(`g${game}`)).join('')
const read = (path) => readFileSync(path, 'utf8')

function profileWith(main, copy = main) {
  const folder = scratchFolder()
  const paths = historyPaths(folder)
  mkdirSync(dirname(paths.main))
  writeFileSync(paths.main, main)
  writeFileSync(paths.copy, copy)
  return { folder, paths, ...openStorage(folder) }
}

test('a game counts as it first ended, and its summary has no seed', async () => {
  const { history, told } = profileWith(line('a', 'loss') + line('a', 'win'))
  await history.check()
  const games = await history.ask('askHistory', { name: 'history:games', question: { skip: 0, count: 9 } })
  expect([games, told]).toMatchObject([[{ id: 'a', result: 'loss' }], []])
  expect(JSON.stringify(games)).not.toMatch(/seed|77/)
  expect([await history.hasPlayed(matchOf('b'), 'b'), await history.hasPlayed(matchOf('a'), 'a')]).toEqual([
    true,
    false,
  ])
})

test('a damaged entry costs only itself, even when both files have it', async () => {
  const { history, paths, told } = profileWith(
    `${line('a')}${line('b').slice(0, 50)}\n${line('c')}{"format":2}\n`,
  )
  await history.check()
  expect([read(paths.main), read(paths.copy)]).toEqual(
    Array(2).fill(`${line('a')}${line('c')}{"format":2}\n`),
  )
  expect(told.join()).toMatch(
    /1 game in the history needs a newer.*rebuilt with 2 games.*games.jsonl.damaged-1/,
  )
})

test('a line cut short does not take the next game with it', async () => {
  const { folder, history, writer } = profileWith(line('a') + line('b').slice(0, 50))
  history.add(entry('c'))
  await writer.flush()
  expect(await openStorage(folder).ids()).toEqual(['a', 'c'])
})

test.each([
  ['games that it lacks', line('a')],
  ['a line whose moves alone are spoilt', line('a').replace('"moves":[]', '"moves":[7]') + line('b')],
  ['all of it', ''],
])('the copy makes up for what the main file has lost: %s', async (_, main) => {
  const { history, paths, ids } = profileWith(main, line('a') + line('b'))
  expect([await ids(), await history.ask('findMatch', 'a')]).toMatchObject([['a', 'b'], matchOf('a')])
  await history.check()
  expect(read(paths.main)).toBe(line('a') + line('b'))
})

test('a game that cannot be written is shown meanwhile, holds back its save, and is written later', async () => {
  const folder = scratchFolder()
  const { history, saves, writer, told, ids } = openStorage(folder)
  writeFileSync(join(folder, 'history'), 'a file where the folder should be')
  history.add(entry('a'))
  saves.save('plus-minus', matchOf('next'))
  expect([await writer.flush(), await ids(), existsSync(join(folder, 'saves'))]).toEqual([
    false,
    ['a'],
    false,
  ])
  rmSync(join(folder, 'history'))
  expect([await writer.flush(), told.at(-1)]).toEqual([true, 'saved again'])
  const again = openStorage(folder)
  expect([await again.ids(), again.saves.get('plus-minus').id]).toEqual([['a'], 'next'])
})

test('a start reads only the games that the cache lacks, unless anything under it has changed', async () => {
  const { folder, paths, ids } = profileWith(many(1500))
  await ids()
  await ids()
  for (const path of [paths.main, paths.copy]) appendFileSync(path, line('late'))
  async function linesRead(games) {
    const upgrade = vi.spyOn(entries, 'upgradeEntry').mockClear()
    expect(await openStorage(folder).ids()).toHaveLength(games)
    return upgrade.mock.calls.length
  }
  expect(await linesRead(1501)).toBe(1)
  const cache = read(paths.index)
  writeFileSync(paths.index, cache.replace('"win"', '"won"'))
  expect(await linesRead(1501)).toBe(1501)
  await vi.waitFor(() => expect(read(paths.index)).not.toContain('"won"'))
  writeFileSync(paths.main, read(paths.main).replace('"g7"', '"g7?'))
  expect(await linesRead(1501)).toBeGreaterThan(1500)
})

test('a day that was played is found, wherever it is, and a new day needs no index', async () => {
  const daily = line('daily').replace('"seed"', '"daily":"2026-12-25","seed"')
  // The date lies across two of the pieces in which a file is read.
  const padded = ' '.repeat(2 ** 20 - daily.indexOf('12-25')) + daily
  for (const { history } of [profileWith(padded), profileWith('', daily)]) {
    const ask = vi.spyOn(history, 'ask')
    expect([await history.finishedDaily('2026-12-26'), ask.mock.calls]).toEqual([undefined, []])
    expect((await history.finishedDaily('2026-12-25')).id).toBe('daily')
  }
})

test('an export, even re-saved on Windows, imports without duplicates', async () => {
  const [from, file] = [profileWith(line('a') + line('b')), scratchFile('')]
  from.history.add(entry('c'))
  await from.history.exportTo(file)
  await from.writer.flush()
  writeFileSync(file, `\uFEFF${read(file).replaceAll('\n', '\r\n')}{"cut`, 'utf16le')
  const { importFile, ids } = profileWith(line('b'))
  expect(await importFile(file)).toMatchObject({ added: 2, known: 1, unreadable: 1 })
  expect(await importFile(file)).toMatchObject({ added: 0, known: 3 })
  expect(await ids()).toEqual(['a', 'b', 'c'])
})

test('a long export shows its progress, and is noticed to be cut off, between lines or in one', async () => {
  const [file, shares] = [scratchFile(''), []]
  await profileWith(many(4000)).history.exportTo(file, (share) => shares.push(share))
  expect(shares).toEqual([expect.closeTo(0.7, 0), 1])
  const [whole, { importFile, ids }] = [read(file), profileWith('')]
  const cutAt = (length) => importFile(scratchFile(whole.slice(0, length)))
  expect((await cutAt(whole.lastIndexOf('\n', whole.indexOf('"g10"')) + 1)).cutOff).toEqual({
    found: 10,
    promised: 4000,
  })
  expect((await cutAt(-9)).cutOff).toEqual({ found: 3999, promised: 4000 })
  expect(await importFile(file)).toMatchObject({ added: 1, known: 3999, unreadable: 0 })
  expect(await ids()).toHaveLength(4000)
})

test('importing any text gives a count or a reason, and spoils nothing', async () => {
  const [{ folder, importFile }, files] = [profileWith(line('a')), scratchFolder()]
  const attempt = (text) => resultOrMessage(() => importFile(scratchFile(text, files)))
  expect(await attempt('name,score\n')).toContain('is not a Parlour history')
  expect(await attempt('{"parlour":"history","format":2}')).toContain('comes from a newer version')
  const text = textLike(
    '{"parlour":"history","format":1}\n',
    line('b'),
    line('c').slice(0, 99),
    '\n',
    '{',
    'null',
  )
  await fc.assert(
    fc.asyncProperty(text, async (each) => void (await attempt(each))),
    { ...SEEDED, numRuns: 200 },
  )
  const again = openStorage(folder)
  await again.history.check()
  expect([await again.ids(), again.told]).toEqual([['a', 'b'], []])
})

test('a long import writes the index once, and not after each batch', async () => {
  const [{ importFile, ids }, save] = [profileWith(''), vi.spyOn(cache, 'saveIndexCache')]
  await importFile(scratchFile(many(7000)))
  expect(await ids()).toHaveLength(7000)
  await ids()
  expect(save).toHaveBeenCalledOnce()
})
