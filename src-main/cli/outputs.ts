/** Keeps a command from writing over what it reads. */
import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { simulateWords as words } from '@core/messages/commands/simulate'
import { STANDARD_INPUT } from '../files/errors'
import { badUsage } from './usage'

/** The same for every name and link that a file has. A device has nothing to lose. */
function identityOf(path: string): string | undefined {
  try {
    const found = statSync(path, { bigint: true })
    return found.isFile() ? `${found.dev} ${found.ino}` : undefined
  } catch {
    return resolve(path)
  }
}

/** Each word of each `NAME=COMMAND`, since any may name the program's script. */
export function wordsOfPrograms(programs: readonly string[] = []): string[] {
  const commands = programs.map((text) => text.slice(text.indexOf('=') + 1))
  const parts = commands.flatMap((command) => [...command.split(/["']/), ...command.split(/[\s"'=<;&|]+/)])
  return parts.map((part) => part.trim())
}

/** `outputs` are by flag. */
export function checkOutputs(outputs: Record<string, string | undefined>, inputs: readonly string[]): void {
  const taken = new Set(inputs.map(identityOf))
  for (const [flag, path] of Object.entries(outputs)) {
    if (path === STANDARD_INPUT) throw badUsage(words.needsFile(flag))
    const identity = path && identityOf(path)
    if (identity && taken.has(identity)) throw badUsage(words.inUse(flag, path))
    taken.add(identity)
  }
}
