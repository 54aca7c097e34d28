/** Where a utility process starts. */
import { CATALOGUES } from '@core/messages'
import { describeError } from '@core/refusal'
import { JOBS, type JobContext } from './jobs'
import type { JobMessage, JobRequest } from './protocol'

function send(message: JobMessage): void {
  process.parentPort.postMessage(message)
}

async function run({ id, name, input, language }: JobRequest): Promise<void> {
  const say = CATALOGUES[language]
  const job = JOBS[name] as (input: unknown, context: JobContext) => unknown
  try {
    const output = await job(input, { say, progress: (share) => send({ id, type: 'progress', share }) })
    send({ id, type: 'done', output })
  } catch (error) {
    send({ id, type: 'failed', message: describeError(error, say) })
  }
}

// Electron would only warn, and the job would hang; a dead process is noticed and replaced.
process.on('unhandledRejection', () => process.exit(1))
process.parentPort.on('message', ({ data }) => void run(data))
