/** The one way out to the disk. Whatever fails, a file holds either all that it held or all that was written. */
import { constants, createWriteStream, existsSync, renameSync } from 'node:fs'
import { access, mkdir, readdir, rm, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { Readable } from 'node:stream'
import { finished } from 'node:stream/promises'
import { Refusal } from '@core/contract/refusal'
import { errorCode, isMissing, writeFailure } from './errors'

/** Awaiting each `write` keeps memory flat when the disk is slow. If it throws, the file stays as it was. */
export type Producer<Result> = (write: (piece: string | Uint8Array) => Promise<void>) => Promise<Result>

/** For how long a refusal may be a passing one, as when a virus scanner holds the file. */
export const PATIENCE_MS = 2000

/** The library's, and those of release 1.0. */
const SCRATCH_NAME = /\.tmp-\d{10}[\da-f]{6}$|\.(json|rebuilt)\.tmp$/
const sweptFolders = new Set<string>()

function fill<Result>(file: NodeJS.WritableStream, produce: Producer<Result>): Promise<Result> {
  // Each write hears of its own failure.
  file.on('error', () => undefined)
  return produce(
    (piece) =>
      new Promise((resolve, reject) => file.write(piece, (error) => (error ? reject(error) : resolve()))),
  )
}

/** The library takes a short write of a string for a whole one, and waits for ever on a stream that fails. */
class Source<Result> extends Readable {
  result!: Result

  constructor(private readonly produce: Producer<Result>) {
    super()
  }

  override pipe<File extends NodeJS.WritableStream>(file: File): File {
    fill(file, this.produce).then(
      (result) => {
        this.result = result
        file.end()
      },
      (error: unknown) => file.emit('error', error),
    )
    return file
  }
}

async function writeAtomically<Result>(path: string, produce: Producer<Result>): Promise<Result> {
  const { writeFile } = await import('atomically')
  const source = new Source(produce)
  let scratch: string | undefined
  try {
    await writeFile(path, source, { timeout: PATIENCE_MS, tmpCreated: (created) => (scratch = created) })
    return source.result
  } catch (error) {
    // The library removes it too, but a command may have ended by then.
    if (scratch) await rm(scratch, { force: true }).catch(() => undefined)
    throw error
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
export async function replaceFile(path: string, content: string | Producer<void>): Promise<void> {
  // The library would make it too, but hides why it cannot.
  await mkdir(dirname(path), { recursive: true })
  await sweep(dirname(path)).catch(() => undefined)
  await writeAtomically(path, typeof content === 'string' ? (write) => write(content) : content)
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
  const file = createWriteStream(path)
  const closed = finished(file)
  const [result] = await Promise.all([fill(file, produce).finally(() => file.end()), closed])
  return result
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
