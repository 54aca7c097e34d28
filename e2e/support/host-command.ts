import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { ROOT, type Parlour } from './app'

/** Gives `use` the first line that the command prints, then interrupts it and gives its exit status. */
export async function hosting(parlour: Parlour, args: string[], use: (line: string) => Promise<void>) {
  const { DISPLAY: _x11, WAYLAND_DISPLAY: _wayland, npm_lifecycle_event: _script, ...env } = process.env
  const all = ['host', ...args, '--address', '127.0.0.1', `--user-data-dir=${parlour.profile}`]
  const child = spawn(process.execPath, [join(ROOT, 'scripts/parlour.mjs'), ...all], {
    cwd: parlour.folder,
    env,
  })
  const exited = once(child, 'exit')
  try {
    await use((await once(createInterface(child.stdout), 'line'))[0])
  } finally {
    child.kill('SIGINT')
  }
  return (await exited)[0]
}
