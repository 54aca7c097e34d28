/** The one way out to the disk. Whatever fails, a file holds either all that it held or all that was written. */
import { randomBytes } from 'node:crypto'
import { constants, existsSync, renameSync, rmSync } from 'node:fs'
import { access, mkdir, open, readdir, realpath, rename, rm, stat, type FileHandle } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { Refusal } from '@core/contract/refusal'
import { errorCode, isMissing, writeFailure } from './errors'

/** Awaiting each `write` keeps memory flat when the disk is slow. If it throws, the file stays as it was. */
export type Producer<Result> = (write: (piece: string | Uint8Array) => Promise<void>) => Promise<Result>

const PATIENCE_MS = 2000

/** Also as release 1.0 named them. */
const SCRATCH_NAME = /\.tmp-[\da-f]{16}$|\.(json|rebuilt)\.tmp$/
const sweptFolders = new Set<string>()
/** Writes to one file take turns, so that the last one asked for is the one that stays. */
const lastWrites = new Map<string, Promise<void>>()
const unfinished = new Set<string>()

process.on('exit', () => unfinished.forEach((scratch) => rmSync(scratch, { force: true })))

/** On Windows, a virus scanner makes a file refuse everything for a moment. */
export async function patiently<Result>(work: () => Promise<Result>): Promise<Result> {
  for (const until = Date.now() + PATIENCE_MS; ; await pause(PATIENCE_MS / 40)) {
    try {
      return await work()
    } catch (error) {
      if (Date.now() >= until || !['EPERM', 'EBUSY'].includes(errorCode(error) ?? '')) throw error
    }
  }
}

function fill<Result>(file: FileHandle, produce: Producer<Result>): Promise<Result> {
  return produce((piece) => file.appendFile(piece))
}

/** The libraries for this take a short write for a whole one, or wait for ever on a source that fails. */
async function writeAtomically<Result>(path: string, produce: Producer<Result>): Promise<Result> {
  const [target, found] = await Promise.all([
    realpath(path).catch(() => path),
    stat(path).catch(() => undefined),
  ])
  const scratch = `${target}.tmp-${randomBytes(8).toString('hex')}`
  const file = await patiently(() => open(scratch, 'w', found?.mode))
  unfinished.add(scratch)
  try {
    const result = await fill(file, produce)
    await file.sync()
    await file.close()
    await patiently(() => rename(scratch, target))
    return result
  } catch (error) {
    await file
      .close()
      .then(() => rm(scratch))
      .catch(() => undefined)
    throw error
  } finally {
    unfinished.delete(scratch)
  }
}

/** Removes the scratch files that a crash of an earlier run left. */
async function sweep(folder: string): Promise<void> {
  if (sweptFolders.has(folder)) return
  sweptFolders.add(folder)
  for (const name of await readdir(folder)) {
    const path = join(folder, name)
    if (SCRATCH_NAME.test(name) && (await stat(path)).mtimeMs < performance.timeOrigin) await rm(path)
  }
}

/** For a file of the profile, whose folder is made if need be. It is synced, and fails with the system's error. */
export function replaceFile(path: string, content: string | Producer<void>): Promise<void> {
  async function replace(): Promise<void> {
    await mkdir(dirname(path), { recursive: true })
    await sweep(dirname(path)).catch(() => undefined)
    await writeAtomically(path, typeof content === 'string' ? (write) => write(content) : content)
  }
  const replaced = (lastWrites.get(path) ?? Promise.resolve()).then(replace, replace)
  lastWrites.set(path, replaced)
  return replaced
}

type Reason = 'damaged' | 'newer' | 'waiting'

export function freePath(path: string, why: Reason): string {
  let copy = 1
  while (existsSync(`${path}.${why}-${copy}`)) copy++
  return `${path}.${why}-${copy}`
}

/**
 * Moves a file that cannot be used to a name that is free, which a full disk allows too. Gives that name, or
 * nothing if there was no such file after all.
 */
export function keepAside(path: string, why: Reason): string | undefined {
  const free = freePath(path, why)
  try {
    renameSync(path, free)
    return basename(free)
  } catch (error) {
    if (isMissing(error)) return undefined
    throw error
  }
}

/** A device or a pipe holds nothing to lose, and must not be replaced. */
async function writeThrough<Result>(path: string, produce: Producer<Result>): Promise<Result> {
  const file = await open(path, 'w')
  return fill(file, produce).finally(() => file.close())
}

/** For a file that a person named, so failure is theirs to hear of, and a mistyped folder is not made. */
export async function writePieces<Result>(path: string, produce: Producer<Result>): Promise<Result> {
  try {
    const found = await stat(path).catch((error: unknown) =>
      errorCode(error) === 'ENOENT' ? undefined : Promise.reject(error),
    )
    if (found && !found.isFile()) return await writeThrough(path, produce)
    await access(found ? path : dirname(path), constants.W_OK)
    return await writeAtomically(path, produce)
  } catch (error) {
    throw error instanceof Refusal || errorCode(error) === undefined ? error : writeFailure(path, error)
  }
}

export function writeText(path: string, text: string): Promise<void> {
  return writePieces(path, (write) => write(text))
}
