/** Whole process trees, as Linux reports them. */
import { readdirSync, readFileSync } from 'node:fs'

function read(path: string): string {
  try {
    return readFileSync(path, 'utf8')
  } catch {
    return ''
  }
}

function family(root: number): number[] {
  const parents = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((pid) => [Number(pid), Number(/^PPid:\s+(\d+)/m.exec(read(`/proc/${pid}/status`))?.[1])])
  const below = (parent: number): number[] => [
    parent,
    ...parents.flatMap(([pid, of]) => (of === parent ? below(pid) : [])),
  ]
  return below(root)
}

/** The proportional set size of a process and all below it, which counts shared pages once. */
export function megabytesOf(root: number): number {
  const kilobytes = family(root).map((pid) =>
    Number(/^Pss:\s+(\d+)/m.exec(read(`/proc/${pid}/smaps_rollup`))?.[1] ?? 0),
  )
  return kilobytes.reduce((sum, each) => sum + each) / 1024
}

/** The most that any one utility process below `root` has had resident, shared pages included. */
export function largestUtilityOf(root: number): number {
  const kilobytes = family(root)
    .filter((pid) => read(`/proc/${pid}/cmdline`).includes('NodeService'))
    .map((pid) => Number(/^VmHWM:\s+(\d+)/m.exec(read(`/proc/${pid}/status`))?.[1] ?? 0))
  return Math.max(0, ...kilobytes) / 1024
}

/** The processor time that a process and all below it have had, over all their threads. */
export function cpuMillisecondsOf(root: number): number {
  const ticks = family(root).flatMap((pid) =>
    read(`/proc/${pid}/stat`).split(') ').at(-1).split(' ').slice(11, 13),
  )
  return 10 * ticks.reduce((sum, each) => sum + Number(each), 0)
}

export function median(values: number[]): number {
  return values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)]
}

export const SANDBOX_SWITCH = process.getuid?.() === 0 ? ['--no-sandbox'] : []
