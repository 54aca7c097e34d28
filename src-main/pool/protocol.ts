import type { Messages } from '@core/messages'
import type { Language } from '@core/messages/languages'

/** The jobs by name. `jobs/jobs.ts` fills this in, so that calls are typed though the pool imports no job. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Jobs {}

export type JobName = keyof Jobs
export type JobInput<Name extends JobName> = Parameters<Jobs[Name]>[0]
export type JobOutput<Name extends JobName> = Awaited<ReturnType<Jobs[Name]>>

/** `share` is from 0 to 1. A job whose output grows may send what it has so far. */
export type OnProgress = (share: number, soFar?: unknown) => void

export interface JobContext {
  t: Messages
  progress: OnProgress
}

export interface JobRequest {
  id: number
  name: JobName
  input: unknown
  language: Language
}

export type JobMessage =
  | { type: 'started' }
  | { type: 'progress'; id: number; share: number; soFar?: unknown }
  | { type: 'done'; id: number; output: unknown }
  | { type: 'failed'; id: number; message: string }
