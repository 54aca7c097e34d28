import type { Phrase } from '@core/game'
import type { Messages } from '@core/messages'
import { Refusal } from '@core/refusal'

/** As a path, this is standard input. */
export const STANDARD_INPUT = '-'

export function fileName(path: string, say: Messages): string {
  return path === STANDARD_INPUT ? say.files.standardInput : path
}

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined
}

function reasonFor(error: unknown, say: Messages): string {
  const code = errorCode(error)
  const synonyms: Record<string, string> = { EPERM: 'EACCES', EEXIST: 'ENOTDIR' }
  const reasons: Record<string, string> = say.files.reasons
  return code === undefined ? String(error) : (reasons[synonyms[code] ?? code] ?? code)
}

export function readFailure(path: string, error: unknown): Refusal {
  if (error instanceof Refusal) return error
  return new Refusal((say) => say.files.cannotRead(fileName(path, say), reasonFor(error, say)))
}

export function writeFailure(path: string, error: unknown): Refusal {
  return new Refusal((say) => say.files.cannotWrite(path, reasonFor(error, say)))
}

/** `line` counts from 1. */
export function badLine(path: string, line: number, problem: Phrase): Refusal {
  return new Refusal((say) => say.files.atLine(fileName(path, say), line, problem(say)))
}
