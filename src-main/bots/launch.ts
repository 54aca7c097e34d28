/** Starts a user's command so that it, and all that it starts, ends when asked or when this process does. */
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process'
import { endTree } from '../system/end-tree'

/**
 * The command gets a process group of its own, in which a guard waits on a pipe that we never write to.
 * The pipe closes however this process ends, even by SIGKILL, and the guard then kills the group.
 */
const GUARDED = '(read _ <&3; kill -s KILL 0) </dev/null >/dev/null 2>&1 & exec /bin/sh -c "$1" 3<&-'

export interface Launched {
  child: ChildProcessWithoutNullStreams
  end(): void
}

export function launch(command: string): Launched {
  if (process.platform === 'win32') {
    const child = spawn(command, { shell: true, windowsHide: true })
    return { child, end: () => endTree(child.exitCode === null ? child.pid : undefined) }
  }
  const child = spawn('/bin/sh', ['-c', GUARDED, 'sh', command], {
    detached: true,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  })
  return { child: child as ChildProcessWithoutNullStreams, end: () => child.stdio[3]?.destroy() }
}
