/** Fails file operations one at a time, as a database is tested. */
import { carriesData, disk, FAULTS, MARK, needsRoom, type Fault } from './faulty-disk'
import { mkdtempSync, renameSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import { expect, test, vi } from 'vitest'
import { expectNothingLost, filesIn, layOut, live } from './fault-run'

vi.mock('electron', () => ({ default: {} }))
// A short history gets its cache too.
vi.mock('../storage/history-cache', async (original) => ({
  ...(await original<object>()),
  UNCACHED_LINES: 3,
}))

/** Gives the operations of the run. */
async function runWith(plan?: { at: number; fault: Fault }) {
  const root = mkdtempSync(join(tmpdir(), 'parlour-'))
  const [prepared, first, second] = ['prepared', `${MARK}first`, `${MARK}second`].map((name) =>
    join(root, name),
  )
  let struck
  try {
    layOut(prepared)
    renameSync(prepared, first)
    disk.use(first, plan)
    const { done, kept, told } = await live(first)
    const [log, { state }] = [disk.log.map(({ name, path }) => ({ name, file: relative(first, path) })), disk]
    struck = log[plan?.at]
    // Under another name, so that nothing of the first run can touch it.
    disk.use(first)
    renameSync(first, second)
    disk.use(second)
    if (state === 'sound') expect(kept).toEqual(done)
    else if (JSON.stringify(kept) !== JSON.stringify(done)) expect(told.join()).toMatch(/cannot write/i)
    if (state === 'full') expect(filesIn(second).filter((name) => /(?<!cache)\.tmp/.test(name))).toEqual([])
    await expectNothingLost(second, done, kept)
    return log
  } catch (error) {
    throw new Error(`With ${JSON.stringify({ ...plan, ...struck })}`, { cause: error })
  } finally {
    disk.use(root)
    rmSync(root, { recursive: true, force: true, maxRetries: 3 })
  }
}

/** Of the operations that a fault can strike, all are failed, or else `most` that are evenly spread. */
export function testFaults(most = Number.MAX_SAFE_INTEGER): void {
  test('the run writes every kind of stored file, and with no fault loses nothing', async () => {
    const written = (await runWith()).filter(({ name }) => carriesData(name))
    expect(
      [...new Set(written.map(({ file }) => file.replace(/\.tmp-.*/, '').replaceAll('\\', '/')))].sort(),
    ).toEqual([
      'files/export.jsonl',
      'files/params.properties',
      'profile/history/games.copy.jsonl',
      'profile/history/games.jsonl',
      'profile/history/index.cache',
      'profile/hosted.json',
      'profile/lab/00000000-0000-4000-8000-000000000000.json',
      'profile/memory.json',
      'profile/player.json',
      'profile/players.backup.json',
      'profile/players.json',
      'profile/players/east/player.json',
      'profile/players/west/player.json',
      'profile/practice.json',
      'profile/saves/daily-2026-12-26.json',
      'profile/saves/plus-minus-replaced.json',
      'profile/saves/plus-minus.json',
      'profile/settings.backup.json',
      'profile/settings.json',
    ])
  })

  test.each(FAULTS)('%s at any operation loses no finished game, player or setting', async (fault) => {
    const strikes = { ENOSPC: needsRoom, 'short write': carriesData }[fault as string] ?? (() => true)
    const places = (await runWith()).flatMap(({ name }, at) => (strikes(name) ? at : []))
    expect(places.length).toBeGreaterThan(20)
    const step = Math.ceil(places.length / most)
    for (let next = FAULTS.indexOf(fault) % step; next < places.length; next += step) {
      await runWith({ at: places[next], fault })
    }
  })
}
