import { constants, copyFileSync, mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { open, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { errorCode, writeFailure } from './errors'

/** Either the old text or the new survives a crash. Synchronous, so that writes cannot overtake each other. */
export function replaceFile(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(`${path}.tmp`, text)
  renameSync(`${path}.tmp`, path)
}

/** Copies a file that cannot be used to a name that is free, and gives that name. */
export function keepAside(path: string, why: 'damaged' | 'newer'): string {
  for (let copy = 1; ; copy++) {
    const keptAs = `${path}.${why}-${copy}`
    try {
      copyFileSync(path, keptAs, constants.COPYFILE_EXCL)
      return keptAs
    } catch (error) {
      if (errorCode(error) !== 'EEXIST') throw error
    }
  }
}

/** For a file that a person named, so failure is theirs to hear of. */
export async function writeText(path: string, text: string): Promise<void> {
  await writeFile(path, text).catch((error: unknown) => Promise.reject(writeFailure(path, error)))
}

/** Writes a file piece by piece. Awaiting each piece keeps memory flat when the disk is slow. */
export async function writePieces<Result>(
  path: string,
  produce: (write: (text: string) => Promise<void>) => Promise<Result>,
): Promise<Result> {
  const refuse = (error: unknown): Promise<never> => Promise.reject(writeFailure(path, error))
  const file = await open(path, 'w').catch(refuse)
  try {
    return await produce((text) => file.writeFile(text).catch(refuse))
  } finally {
    await file.close()
  }
}
