/** What a whole command costs, start-up included. */
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { type Parlour, ROOT } from '../support/app'
import { cpuMillisecondsOf, largestUtilityOf, megabytesOf } from './processes'

const SAMPLE_MS = 500

export interface Cost {
  seconds: number
  /** Processor time in all of its processes, up to the last sample. */
  busy: number
  /** Megabytes in all of its processes, and in the largest utility process. */
  peak: number
  largest: number
}

export async function costOf(
  { profile, folder }: Parlour,
  args: string[],
  expectedStatus = 0,
): Promise<Cost> {
  const started = performance.now()
  const child = spawn(
    process.execPath,
    [join(ROOT, 'scripts/parlour.mjs'), ...args, `--user-data-dir=${profile}`],
    { stdio: 'ignore', cwd: folder },
  )
  let busy = 0
  let peak = 0
  let largest = 0
  const sampler = setInterval(() => {
    peak = Math.max(peak, megabytesOf(child.pid ?? 0))
    largest = Math.max(largest, largestUtilityOf(child.pid ?? 0))
    busy = Math.max(busy, cpuMillisecondsOf(child.pid ?? 0) / 1000)
  }, SAMPLE_MS)
  const [status] = await once(child, 'exit')
  clearInterval(sampler)
  if (status !== expectedStatus) throw new Error(`${args[0]} exited with ${status}`)
  const seconds = (performance.now() - started) / 1000
  return { seconds, busy, peak, largest }
}

export function ratio(top: number, bottom: number, unit: string): string {
  return `${(top / bottom).toFixed(2)} × (${top.toFixed(1)} against ${bottom.toFixed(1)} ${unit})`
}
