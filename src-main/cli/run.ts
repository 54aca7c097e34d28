/** Runs what needs no window, and exits. */
import { app } from 'electron'
import { describeError, Refusal } from '@core/contract/refusal'
import { errorCode } from '../files/errors'
import { Pool } from '../pool/pool'
import { spawnUtility } from '../pool/spawn'
import { compileCache } from '../system/compile-cache'
import { onLauncherGone } from '../system/launcher'
import { COMMANDS } from './commands'
import { clearProgress, print, tell } from './output'
import { runProgram } from './program'

const EXIT = { done: 0, input: 1, usage: 2, interrupted: 130 }

export async function exitWith(error: unknown): Promise<void> {
  // A reader such as `head` that has seen enough is no failure.
  if (errorCode(error) === 'EPIPE') return app.exit(EXIT.done)
  const { en } = await import('./english')
  await tell(`parlour: ${describeError(error, en)}`)
  app.exit(error instanceof Refusal ? EXIT[error.kind] : EXIT.input)
}

export async function runWithoutWindow(args: readonly string[]): Promise<void> {
  // Failed writes are heard of through their callbacks.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined)
  const pool = new Pool(
    (role) => spawnUtility(role, { givesWay: false }),
    () => 'en',
  )
  // Chromium turns Ctrl+C into a quit, which would otherwise look like success.
  app.on('before-quit', () => {
    pool.close()
    app.exit(EXIT.interrupted)
  })
  onLauncherGone(() => app.quit())
  try {
    await app.whenReady()
    const context = { pool, profileDirectory: app.getPath('userData'), version: app.getVersion() }
    const text = await runProgram(args, COMMANDS, context)
    if (text) await print(text)
    clearProgress()
    pool.close()
    compileCache.flushCompileCache()
    app.exit(EXIT.done)
  } catch (error) {
    pool.close()
    await exitWith(error)
  }
}
