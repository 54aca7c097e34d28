/** What the set-up steps share. They use only Node itself, since they run before anything is installed. */
import { spawn, spawnSync } from 'node:child_process'
import { constants } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { relay } from './relay.mjs'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))
export const IS_ROOT_USER = process.getuid?.() === 0

/** A problem that the person can solve, shown without a stack trace. */
export class SetupError extends Error {}

/** Standard output is kept for a command's results. @param {string} message */
export function tell(message) {
  process.stderr.write(`parlour: ${message}\n`)
}

/** @param {string} program */
export function isInstalled(program) {
  return spawnSync('sh', ['-c', 'command -v "$0"', program]).status === 0
}

/**
 * Runs a step of the set-up, and shows its output only if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {string} Its standard output.
 */
export function step(program, args, options = {}) {
  const result = spawnSync(program, args, {
    cwd: ROOT,
    maxBuffer: Infinity,
    stdio: ['ignore', 'pipe', 'pipe'],
    ...options,
  })
  if (result.status === 0) return String(result.stdout)
  const output = result.error?.message ?? `${result.stdout}${result.stderr}`
  throw new SetupError(`${[program, ...args].join(' ')} failed:\n${output.trim()}`)
}

/** The path of a file in an installed package. @param {string} path */
export function tool(path) {
  return join(ROOT, 'node_modules', path)
}

/**
 * Runs a program in the foreground, and passes on the signals that would end this one.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @param {NodeJS.WritableStream[]} [relayTo] Where to pass its output and errors on to, if it is not to write there itself.
 * @returns {Promise<number>} Its exit status.
 */
export async function foreground(program, args, options = {}, relayTo) {
  const child = spawn(program, args, { stdio: relayTo ? ['inherit', 'pipe', 'pipe'] : 'inherit', ...options })
  /** @type {number | undefined} */
  let forcedStatus
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) {
    process.on(signal, () => {
      if (process.platform !== 'win32') return child.kill(signal)
      // There a signal ends the child on the spot, and would leave what it has started.
      forcedStatus = 128 + constants.signals[signal]
      return spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f'], { windowsHide: true })
    })
  }
  const relayed = [child.stdout, child.stderr].map((from, at) => from && relayTo && relay(from, relayTo[at]))
  const status = await new Promise((resolve, reject) => {
    child.on('error', (error) => reject(new SetupError(`cannot run ${program}: ${error.message}`)))
    child.on('exit', (code, signal) => resolve(signal ? 128 + constants.signals[signal] : (code ?? 1)))
  })
  await Promise.all(relayed)
  return forcedStatus ?? status
}

/** Runs a script's work, and exits with the status that it gives. @param {() => Promise<number>} work */
export async function main(work) {
  try {
    process.exit(await work())
  } catch (error) {
    if (!(error instanceof SetupError)) throw error
    tell(error.message)
    process.exit(1)
  }
}
