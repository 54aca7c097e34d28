/** Runs the jobs that the pool sends. */
import { describeError } from '@core/contract/refusal'
import { loadMessages } from '@core/games'
import { JOBS } from './jobs'
import type { JobMessage, JobRequest, JobContext } from '../pool/protocol'
import { compileCache } from '../system/compile-cache'

function send(message: JobMessage): void {
  process.parentPort.postMessage(message)
}

async function run({ id, name, input, language }: JobRequest): Promise<void> {
  const t = await loadMessages(language)
  const job = JOBS[name] as (input: unknown, context: JobContext) => unknown
  try {
    const output = await job(input, {
      t,
      progress: (share, soFar) => send({ id, type: 'progress', share, soFar }),
    })
    // Once it has answered, the process may be ended at any moment.
    compileCache.flushCompileCache()
    send({ id, type: 'done', output })
  } catch (error) {
    send({ id, type: 'failed', message: describeError(error, t) })
  }
}

// Electron would only warn, and the job would hang; a dead process is noticed and replaced.
process.on('unhandledRejection', () => process.exit(1))
process.parentPort.on('message', ({ data }) => void run(data))
send({ type: 'started' })
