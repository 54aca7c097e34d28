import { constants, setPriority } from 'node:os'
import { join } from 'node:path'
import { app, utilityProcess } from 'electron'
import { COMPILE_CACHE } from '../system/compile-cache'
import { endTree } from '../system/end-tree'
import type { Role } from './pool'
import type { Child } from './worker'

/** Left alone, V8 doubles its young heap again and again, and a long run takes more memory than a short one. */
const YOUNG_HEAP = '--max-semi-space-size=4'
/** In kB, of the thread's 8 MB. A bot must meet its engine's limit first, as V8's comes sooner or later with its compiler. */
const STACK = '--stack-size=3900'

const { PRIORITY_BELOW_NORMAL, PRIORITY_LOW } = constants.priority

/** Moves and hints come first, even on one core. */
const PRIORITIES = { history: PRIORITY_BELOW_NORMAL, background: PRIORITY_LOW, bots: PRIORITY_LOW }

function lowerPriority(pid: number, priority: number): void {
  try {
    setPriority(pid, priority)
  } catch {
    // The process may be gone already, and it works at any priority.
  }
}

/** A command has no moves and hints to give way to, and a bot's time should not depend on what else runs. */
export function spawnUtility(role: Role, { givesWay = true } = {}): Child {
  const cache = join(app.getPath('userData'), COMPILE_CACHE)
  const child = utilityProcess.fork(join(app.getAppPath(), 'out/main/utility.js'), [cache], {
    serviceName: `Parlour ${role}`,
    stdio: 'ignore',
    execArgv: [`--js-flags=${YOUNG_HEAP} ${STACK}`],
  })
  // A fatal error is followed by an exit, which the pool hears of.
  child.on('error', () => undefined)
  let killed = false
  child.once('spawn', () => {
    // `kill` does nothing before this event.
    if (killed) child.kill()
    else if (givesWay && role !== 'warm' && child.pid) lowerPriority(child.pid, PRIORITIES[role])
  })
  return {
    postMessage: (request) => child.postMessage(request),
    on: child.on.bind(child),
    kill() {
      killed = true
      if (role === 'bots') endTree(child.pid)
      child.kill()
    },
  }
}
