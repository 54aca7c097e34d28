import type { Language } from '@core/messages/languages'
import type { JobName } from './jobs'

/** A process does one job at a time. */
export interface JobRequest {
  id: number
  name: JobName
  input: unknown
  language: Language
}

export type JobMessage = { id: number } & (
  | { type: 'progress'; share: number }
  | { type: 'done'; output: unknown }
  | { type: 'failed'; message: string }
)
