import { execFileSync } from 'node:child_process'
import {
  chmodSync,
  existsSync,
  mkdirSync,
  symlinkSync,
  readdirSync,
  readFileSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { resultOrMessage, scratchFile, scratchFolder } from '../testing/scratch'
import { replaceFile, writePieces, writeText } from './write'

test('a file keeps what it held until the last piece is written', async () => {
  const folder = scratchFolder()
  const path = scratchFile('old', folder)
  const result = await writePieces(path, async (write) => {
    await write('one ')
    await write('two')
    return readFileSync(path, 'utf8')
  })
  expect([result, readFileSync(path, 'utf8'), readdirSync(folder)]).toEqual(['old', 'one two', ['file']])
})

test('a write that is given up leaves the old file, and no other', async () => {
  const folder = scratchFolder()
  const path = scratchFile('old', folder)
  const givenUp = writePieces(path, async (write) => {
    await write('half')
    throw new Error('given up')
  })
  await expect(givenUp).rejects.toThrow('given up')
  expect([readFileSync(path, 'utf8'), readdirSync(folder)]).toEqual(['old', ['file']])
})

test('of several writes at once the last stays, and a link and the permissions are kept', async () => {
  const folder = scratchFolder()
  const [path, link] = [scratchFile('old', folder), join(folder, 'link')]
  chmodSync(path, 0o600)
  if (process.platform !== 'win32') symlinkSync(path, link)
  const [before, named] = [statSync(path).mode, existsSync(link) ? link : path]
  await Promise.all(['x'.repeat(5e6), 'last'].map((text) => replaceFile(named, text)))
  expect([readFileSync(path, 'utf8'), statSync(path).mode]).toEqual(['last', before])
})

test('a place that cannot be written is refused with its cause', async () => {
  const folder = scratchFolder()
  const attempt = (path) => resultOrMessage(() => writeText(path, 'x'))
  expect(await attempt(join(folder, 'mistyped', 'file'))).toContain('no such file or folder')
  expect(await attempt(folder)).toContain('it is a folder')
  expect(readdirSync(folder)).toEqual([])
})

test.skipIf(process.platform === 'win32')('a pipe is written to, not replaced', async () => {
  const pipe = join(scratchFolder(), 'pipe')
  execFileSync('mkfifo', [pipe])
  const [received] = await Promise.all([readFile(pipe, 'utf8'), writeText(pipe, 'text')])
  expect([received, statSync(pipe).isFIFO()]).toEqual(['text', true])
})

test('the scratch files of a run that crashed are removed', async () => {
  const folder = join(scratchFolder(), 'saves')
  mkdirSync(folder)
  for (const name of ['uno.json', 'uno.json.tmp', 'uno.json.tmp-1234567890abcdef']) {
    writeFileSync(join(folder, name), '')
    utimesSync(join(folder, name), 1, 1)
  }
  await replaceFile(join(folder, 'poker.json'), '{}')
  expect(readdirSync(folder)).toEqual(['poker.json', 'uno.json'])
})
