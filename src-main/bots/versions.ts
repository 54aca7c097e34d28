/**
 * One bot's earlier texts: `1.js`, `2.js` and so on, byte for byte. Where the bot was TypeScript or several files,
 * `1.json` has the name of its own file, and all that it imported.
 */
import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import * as v from 'valibot'
import type { BotVersion } from '@core/api/bots'
import { type BotCode, botCodeEntries, SOURCE_LIMIT } from '@core/contract/entrant'
import { isMissing } from '../files/errors'
import { readText } from '../files/read'
import { replaceFile } from '../files/write'

const VERSIONS_OFFERED = 30
const PROJECT_FORMAT = 1

const projectSchema = v.object({
  format: v.literal(PROJECT_FORMAT),
  file: botCodeEntries.file,
  modules: botCodeEntries.modules,
})

export function unlessMissing(error: unknown): undefined {
  if (!isMissing(error)) throw error
}

export class Versions {
  constructor(readonly path: string) {}

  /** Newest first. */
  async list(): Promise<BotVersion[]> {
    const numbers = (await this.numbers()).slice(0, VERSIONS_OFFERED)
    const read = await Promise.allSettled(numbers.map((number) => this.read(number)))
    return read.flatMap((each) => (each.status === 'fulfilled' ? each.value : []))
  }

  /** Gives the number of the version that holds these bytes, with these other files. */
  async keep(bytes: Buffer, { file, modules }: Omit<BotCode, 'source'>): Promise<number> {
    const project = file && JSON.stringify({ format: PROJECT_FORMAT, file, modules })
    const numbers = await this.numbers()
    for (const number of numbers.slice(0, VERSIONS_OFFERED)) {
      const held = await readFile(this.pathOf(number, 'js')).catch(unlessMissing)
      if (held?.equals(bytes) && (await this.projectOf(number)) === project) return number
    }
    const next = (numbers.at(0) ?? 0) + 1
    if (project) await replaceFile(this.pathOf(next, 'json'), project)
    await replaceFile(this.pathOf(next, 'js'), (write) => write(bytes))
    return next
  }

  private async read(number: number): Promise<BotVersion> {
    const [source, project] = [
      await readText(this.pathOf(number, 'js'), SOURCE_LIMIT),
      await this.projectOf(number),
    ]
    if (project === undefined) return { number, source }
    const { file, modules } = v.parse(projectSchema, JSON.parse(project))
    return { number, source, file, modules }
  }

  private projectOf(number: number): Promise<string | undefined> {
    return readFile(this.pathOf(number, 'json'), 'utf8').catch(unlessMissing)
  }

  /** A number is taken even if only half of its version was written. */
  private async numbers(): Promise<number[]> {
    const files = (await readdir(this.path).catch(unlessMissing)) ?? []
    const numbers = files.flatMap((file) => /^([1-9]\d{0,8})\.js(?:on)?$/.exec(file)?.[1] ?? []).map(Number)
    return [...new Set(numbers)].sort((one, other) => other - one)
  }

  private pathOf(number: number, extension: 'js' | 'json'): string {
    return join(this.path, `${number}.${extension}`)
  }
}
