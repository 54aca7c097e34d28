/** The fault suite for bots' files: a morning in the editor, with each file operation failed in turn. */
import { carriesData, disk, FAULTS, MARK, needsRoom, type Fault } from './faulty-disk'
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Refusal } from '@core/contract/refusal'
import { BotFolder } from '../bots/bot-folder'
import { Writer } from '../storage/writer'

/** As Latin-1, so that only their very bytes will do. */
const FIRST = { mine: '// café\n', old: '// olé\n', shared: '// from the other editor\n' }

async function morning(folder: string, told: string[]) {
  const writer = new Writer({ notice() {}, canWriteAgain() {}, cannotWrite: (path) => told.push(path) })
  const bots = new BotFolder(folder, writer, () => undefined)
  bots.save('mine', { from: '// caf\ufffd\n', source: '// ran' })
  bots.keepVersion({ name: 'mine', source: '// ran' })
  await writer.flush()
  bots.save('mine', { from: '// ran', source: '// typ' })
  bots.save('mine', { from: '// typ', source: '// typed' })
  bots.save('shared', { from: '// what the window had', source: '// typed too late' })
  const refused = (error) => void expect(error).toBeInstanceOf(Refusal)
  await bots.remove('old').catch(refused)
  const added = await bots.add('new', { source: '// added' }).catch(refused)
  await writer.flush()
  return { writer, added }
}

async function runWith(plan?: { at: number; fault: Fault }) {
  const root = mkdtempSync(join(tmpdir(), 'parlour-'))
  const [prepared, folder, after] = ['prepared', MARK, 'after'].map((name) => join(root, name))
  try {
    mkdirSync(prepared)
    for (const [name, text] of Object.entries(FIRST))
      writeFileSync(join(prepared, `${name}.js`), text, 'latin1')
    renameSync(prepared, folder)
    disk.use(folder, plan)
    const told = []
    const { writer, added } = await morning(folder, told)
    const { log, state } = disk
    if (state !== 'sound' && !(await writer.flush())) expect(told).not.toEqual([])
    // The disk is freed, and the app quits. After a crash, nothing more is written.
    disk.use(folder)
    if (state !== 'dead') expect(await writer.flush()).toBe(true)
    renameSync(folder, after)

    const read = (name: string) => readFileSync(join(after, name), 'latin1')
    const names = readdirSync(after, { recursive: true }).map(String)
    const texts = names.filter((name) => name.endsWith('.js')).map(read)
    const typed = ['// ran', '// typed', '// typed too late']
    expect(texts).toEqual(
      expect.arrayContaining([...Object.values(FIRST), ...(state === 'dead' ? [] : typed)]),
    )
    expect([...Object.values(FIRST), ...typed, '// added']).toEqual(expect.arrayContaining(texts))
    expect(read('shared.js')).toBe(FIRST.shared)
    if (state !== 'dead') expect(read('mine.js')).toBe('// typed')
    if (added) expect(read('new.js')).toBe('// added')
    return log
  } catch (error) {
    throw new Error(`With ${JSON.stringify(plan)}`, { cause: error })
  } finally {
    disk.use(root)
    rmSync(root, { recursive: true, force: true, maxRetries: 3 })
  }
}

/** Of the operations that a fault can strike, all are failed, or else `most` that are evenly spread. */
export function testBotFaults(most = Infinity): void {
  test.each(FAULTS)('%s at any operation loses no text of a bot', async (fault) => {
    const strikes = { ENOSPC: needsRoom, 'short write': carriesData }[fault as string] ?? (() => true)
    const places = (await runWith()).flatMap(({ name }, at) => (strikes(name) ? at : []))
    expect(places.length).toBeGreaterThan(5)
    const step = Math.max(1, Math.ceil(places.length / most))
    for (let next = 0; next < places.length; next += step) await runWith({ at: places[next], fault })
  })
}
