import { cpSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { en } from '@core/testing/english'
import { scratchFolder } from '../testing/scratch'
import { openStorage } from '../testing/storage'
import { Shelf } from './shelf'
import { watchFolder } from './watch-folder'

function shelfWith(files: Record<string, string>) {
  const folder = scratchFolder()
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text)
  const { writer, told } = openStorage(scratchFolder())
  const shelf = new Shelf(folder, writer, () => undefined)
  const versions = async () => (await shelf.versions('mine')).map(({ source }) => source).reverse()
  return { shelf, told, versions, read: () => readFileSync(join(folder, 'mine.js'), 'utf8') }
}

test('typing is listed at once, and keeps only the text that it began from', async () => {
  const { shelf, versions, read } = shelfWith({ 'mine.js': '' })
  // A pasted byte order mark is not there when the file is read back.
  for (let text = ''; text.length < 30; await new Promise(setImmediate)) {
    shelf.save('mine', { from: text, source: (text += text ? 'x' : '\ufeff') })
    if (text.length % 10 === 0) expect((await shelf.list())[0].source).toMatch(text.slice(1))
  }
  expect([await versions(), read()]).toEqual([[''], `\ufeff${'x'.repeat(29)}`])
})

test('a text that the window has not seen stays, and what was typed is a version', async () => {
  const { shelf, versions, read, told } = shelfWith({ 'mine.js': 'outside' })
  shelf.save('mine', { from: 'stale', source: 'stale!' })
  expect([await versions(), read()]).toEqual([['stale!'], 'outside'])
  expect(await shelf.list()).toMatchObject([{ source: 'outside' }])
  expect(told).toEqual([expect.stringMatching(/^mine was changed in another editor.*version 1\.$/)])
})

test('a text that was run or played is kept when it is typed over', async () => {
  const { shelf, versions } = shelfWith({ 'mine.js': 'first' })
  shelf.save('mine', { from: 'first', source: 'run' })
  await shelf.keepVersions([{ kind: 'file', name: 'mine', source: 'run' }])
  shelf.save('mine', { from: 'run', source: 'played' })
  await shelf.toPlay('mine')
  shelf.save('mine', { from: 'played', source: 'last' })
  expect(await versions()).toEqual(['first', 'run', 'played'])
})

test('a file that cannot be a bot is listed with the cause', async () => {
  const { shelf } = shelfWith({ 'big.js': 'é'.repeat(1_000_001), 'con.js': '', 'zip.js': 'PK\x03\x04\0\0' })
  expect((await shelf.list()).map(({ problem }) => problem.phrase(en))).toEqual([
    expect.stringMatching(/big\.js.* 2 MB/),
    expect.stringMatching(/^con\.js: A name/),
    expect.stringMatching(/zip\.js.*text/),
  ])
})

test('a folder is followed when it is made, and when a copy replaces it', async () => {
  const folder = join(scratchFolder(), 'uno')
  const onChange = vi.fn()
  const heard = async (change: () => void) => {
    onChange.mockClear()
    await expect
      .poll(() => (change(), onChange.mock.calls.length), { interval: 700, timeout: 20_000 })
      .not.toBe(0)
  }
  const edit = () => writeFileSync(join(folder, 'mine.js'), 'edited in place')
  watchFolder(folder, onChange)
  mkdirSync(folder)
  await heard(edit)
  renameSync(folder, `${folder}-old`)
  cpSync(`${folder}-old`, folder, { recursive: true })
  await heard(() => undefined)
  await heard(edit)
})
