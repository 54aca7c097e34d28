import type { Messages } from '@core/messages'
import type { Language } from '@core/messages/languages'

/** The jobs by name. `jobs/jobs.ts` fills this in, so that calls are typed though the pool imports no job. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Jobs {}

export type JobName = keyof Jobs
export type JobInput<Name extends JobName> = Parameters<Jobs[Name]>[0]
export type JobOutput<Name extends JobName> = Awaited<ReturnType<Jobs[Name]>>

export interface JobContext {
  t: Messages
  /** From 0 to 1. */
  progress: (share: number) => void
}

export interface JobRequest {
  id: number
  name: JobName
  input: unknown
  language: Language
}

export type JobMessage =
  | { type: 'started' }
  | { type: 'progress'; id: number; share: number }
  | { type: 'done'; id: number; output: unknown }
  | { type: 'failed'; id: number; message: string }
