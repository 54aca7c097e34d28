import { cpSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { en } from '@core/testing/english'
import { scratchFolder } from '../testing/scratch'
import { openStorage } from '../testing/storage'
import { BotFolder } from './bot-folder'
import { watchFolder } from './watch-folder'

function folderWith(files: Record<string, string>) {
  const folder = scratchFolder()
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text)
  const { writer, told } = openStorage(scratchFolder())
  const bots = new BotFolder(folder, writer, () => undefined)
  const versions = async () => (await bots.versions('mine')).map(({ source }) => source).reverse()
  return { bots, told, versions, read: () => readFileSync(join(folder, 'mine.js'), 'utf8') }
}

test('typing is listed at once, and keeps only the text that it began from', async () => {
  const { bots, versions, read } = folderWith({ 'mine.js': '' })
  // A pasted byte order mark is not there when the file is read back.
  for (let text = ''; text.length < 30; await new Promise(setImmediate)) {
    bots.save('mine', { from: text, source: (text += text ? 'x' : '\ufeff') })
    if (text.length % 10 === 0) expect((await bots.list())[0].source).toMatch(text.slice(1))
  }
  expect([await versions(), read()]).toEqual([[''], `\ufeff${'x'.repeat(29)}`])
})

test('a text that the window has not seen stays, and what was typed is a version', async () => {
  const { bots, versions, read, told } = folderWith({ 'mine.js': 'outside' })
  bots.save('mine', { from: 'stale', source: 'stale!' })
  expect([await versions(), read()]).toEqual([['stale!'], 'outside'])
  expect(await bots.list()).toMatchObject([{ source: 'outside' }])
  expect(told).toEqual([expect.stringMatching(/^mine was changed in another editor.*version 1\.$/)])
})

test('a text that was run or played is kept when it is typed over', async () => {
  const { bots, versions } = folderWith({ 'mine.js': 'first' })
  bots.save('mine', { from: 'first', source: 'run' })
  await bots.keepVersions([{ kind: 'file', name: 'mine', source: 'run' }])
  bots.save('mine', { from: 'run', source: 'played' })
  await bots.toPlay('mine')
  bots.save('mine', { from: 'played', source: 'last' })
  expect(await versions()).toEqual(['first', 'run', 'played'])
})

test('a file that cannot be a bot is listed with the cause', async () => {
  const { bots } = folderWith({ 'big.js': 'é'.repeat(1_000_001), 'con.js': '', 'zip.js': 'PK\x03\x04\0\0' })
  expect((await bots.list()).map(({ problem }) => problem.phrase(en))).toEqual([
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
