/** A bot's files as the JavaScript modules that its sandbox loads. */
import type { BotCode } from '@core/contract/entrant'
import { pathsFor } from './imports'
import { BotError, type SourceLine } from './runner'

const LONE_FILE = 'bot.js'
const TYPESCRIPT = /\.ts$/i

/** What is left of an arrow function's head, from where the parser gives it up. */
const ARROW = /^(?::[^=;]*|,>\([^=;]*)?=>/

type Sucrase = typeof import('sucrase')

function withoutTypes(sucrase: Sucrase, text: string): string {
  try {
    return sucrase.transform(text, { transforms: ['typescript'], disableESTransforms: true }).code
  } catch (error) {
    // A slip in an arrow function's body is blamed on its head. Under a plain head, the slip itself is found.
    const { pos = text.length } = error as { pos?: number }
    const head = ARROW.exec(text.slice(pos))?.[0]
    if (head && pos > 1) {
      const end = pos + head.length
      withoutTypes(
        sucrase,
        `_=>${text.slice(0, end).replace(/./g, ' ').replace('   ', '')}${text.slice(end)}`,
      )
    }
    throw error
  }
}

export class Modules {
  readonly entry: string
  private readonly texts: Map<string, string>
  private sucrase: Sucrase | undefined

  constructor(private readonly code: BotCode) {
    this.entry = code.file ?? LONE_FILE
    this.texts = new Map(Object.entries({ ...code.modules, [this.entry]: code.source }))
  }

  async prepare(): Promise<void> {
    if ([...this.texts.keys()].some((path) => TYPESCRIPT.test(path))) this.sucrase = await import('sucrase')
  }

  resolve(importer: string, specifier: string): string {
    const path = pathsFor(importer, specifier).find((each) => this.texts.has(each))
    if (path !== undefined) return path
    const lines = this.texts.get(importer)?.split('\n') ?? []
    const at = lines.findIndex((line) => ["'", '"'].some((quote) => line.includes(quote + specifier + quote)))
    throw new BotError('import', specifier, this.at(importer, at + 1))
  }

  /** Each line stays where it was. */
  load(path: string): string {
    const text = this.texts.get(path) ?? ''
    try {
      if (path.endsWith('.json'))
        return `export default JSON.parse(${JSON.stringify(JSON.stringify(JSON.parse(text)))})`
      if (!this.sucrase || !TYPESCRIPT.test(path)) return text
      return withoutTypes(this.sucrase, text)
    } catch (error) {
      const { message, loc } = error as Error & { loc?: { line: number } }
      throw new BotError('syntax', message, this.at(path, loc?.line))
    }
  }

  /** The innermost place in a stack trace that is in the bot's own files. */
  placeIn(stack: string): SourceLine {
    for (const frame of stack.split('\n')) {
      const [, before = '', line] = /^(.*?):(\d+)(?::\d+)?\)?$/.exec(frame.trim()) ?? []
      const path = [...this.texts.keys()].find(
        (each) => before === `at ${each}` || before.endsWith(`(${each}`),
      )
      if (path !== undefined) return this.at(path, Number(line))
    }
    return {}
  }

  private at(path: string, line: number | undefined): SourceLine {
    return { file: this.code.file && path, line: line || undefined }
  }
}
