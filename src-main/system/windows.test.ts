/** What is done on Windows, with the system's calls stood in for. */
import { spawn, spawnSync } from 'node:child_process'
import { EventEmitter } from 'node:events'
import { utilityProcess } from 'electron'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { foreground } from '../../scripts/setup/shell.mjs'
import { launch } from '../bots/launch'
import { spawnUtility } from '../pool/spawn'

vi.mock('node:child_process', () => ({ spawn: vi.fn(), spawnSync: vi.fn() }))
vi.mock('electron', () => ({
  app: { getAppPath: () => '', getPath: () => '' },
  utilityProcess: { fork: vi.fn() },
}))

const { platform } = process
let calls: string[]
let child

beforeEach(() => {
  Object.defineProperty(process, 'platform', { value: 'win32' })
  calls = []
  child = Object.assign(new EventEmitter(), { pid: 77, exitCode: null, kill: () => calls.push('kill') })
  for (const start of [spawn, utilityProcess.fork]) start.mockReturnValue(child)
  spawnSync.mockImplementation((program, args) => calls.push([program, ...args].join(' ')))
})
afterEach(() => Object.defineProperty(process, 'platform', { value: platform }))

const TASKKILL = 'taskkill /pid 77 /t /f'

test('a program’s whole tree has ended by the time that it is closed', () => {
  launch('python bot.py').end()
  expect(calls).toEqual([TASKKILL])
})

test('so has that of a process with bots in it, while they can still be found', () => {
  spawnUtility('bots').kill()
  expect(calls).toEqual([TASKKILL, 'kill'])
})

test('Ctrl+C ends the launcher’s whole tree, with the status of an interruption', async () => {
  const on = vi.spyOn(process, 'on').mockReturnThis()
  const status = foreground('electron', [])
  on.mock.calls.find(([signal]) => signal === 'SIGINT')[1]()
  on.mockRestore()
  child.emit('exit', 1, null)
  expect([calls, await status]).toEqual([[TASKKILL], 130])
})
