import { mkdtempSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { en } from '@core/testing/english'
import { Refusal } from '@core/contract/refusal'

/** A folder that lasts for one test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-'))
  // A store may still be writing in the background.
  onTestFinished(() => rm(folder, { recursive: true, maxRetries: 5 }))
  return folder
}

export function scratchFile(content: string | Uint8Array, folder = scratchFolder()) {
  const path = join(folder, 'file')
  writeFileSync(path, content)
  return path
}

/** The result, or the message of a refusal. Any other error is a fault, and fails the test. */
export async function resultOrMessage<Result>(work: () => Result | Promise<Result>) {
  try {
    return await work()
  } catch (error) {
    if (error instanceof Refusal) return error.phrase(en)
    throw error
  }
}
