/** Reads the runs that are kept in the profile, a file each. One that cannot be used is left as it is. */
import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { Refusal } from '@core/contract/refusal'
import { readRun, runFileName, summariseRun, type LabRun, type RunList } from '@core/lab/run'
import { readStored } from '../storage/stored-file'

export async function readRunFile({ folder, name }: { folder: string; name: string }): Promise<LabRun> {
  const run = readStored(join(folder, name), readRun)
  if (typeof run !== 'object' || runFileName(run.id) !== name)
    throw new Refusal((t) => t.lab.runs.unreadable([name]))
  return run
}

export async function listRuns(folder: string): Promise<RunList> {
  const list: RunList = { runs: [], unreadable: [] }
  const names = await readdir(folder).catch(() => [])
  for (const name of names.filter((each) => each.endsWith('.json'))) {
    await readRunFile({ folder, name }).then(
      (run) => list.runs.push(summariseRun(run)),
      () => list.unreadable.push(name),
    )
  }
  list.runs.sort((one, other) => other.startedAt - one.startedAt)
  return list
}
