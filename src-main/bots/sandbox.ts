/** A bot file. Each game starts from the file as just loaded, so no game depends on those before it. */
import type { FileEntrant } from '@core/contract/entrant'
import { Modules } from './modules'
import { type Listener, QuickJsEngine, MEMORY_LIMIT } from './quickjs'
import { ANSWER_LIMIT, BotError, type GameStart, type Question, type Runner } from './runner'
import { type Task, wait } from './task'

/** Characters logged in one move. */
const LOG_LIMIT = 64_000
const REASON_LIMIT = 1000
const FIRST_ROOM = 256 * 1024
const PARTS = ['view', 'legal', 'events'] as const

export class Sandbox implements Runner {
  readonly kind = 'file'
  readonly unasked = ''
  reason = ''
  log: string[] = []
  took = 0
  private logged = 0
  private engine: QuickJsEngine | undefined

  private readonly listener: Listener = {
    log: (text) => {
      this.logged += text.length + 1
      if (this.logged <= LOG_LIMIT) this.log.push(text)
      return this.logged <= LOG_LIMIT
    },
    reason: (text) => (this.reason = text.slice(0, REASON_LIMIT)),
  }

  constructor(private readonly bot: FileEntrant) {}

  *begin(start: GameStart): Task<void> {
    this.forgetWords()
    if (this.bot.unreadable) throw new BotError('unreadable', this.bot.unreadable)
    if (!this.engine?.rewind()) {
      const room = Math.min(MEMORY_LIMIT / 2, this.engine ? 1.5 * this.engine.heapSize : FIRST_ROOM)
      this.engine = new QuickJsEngine(new Modules(this.bot))
      yield* wait(this.engine.start())
      this.engine.load(room, this.listener)
    }
    const { entropy, watched, options } = start
    const isNeeded = this.engine.named?.includes('options') ?? true
    this.engine.begin(JSON.stringify([...entropy.slice(0, 4), watched, isNeeded ? options : null]))
  }

  *ask(question: Question): Task<string> {
    yield
    this.forgetWords()
    const text = this.textOf(question)
    const asked = performance.now()
    const answer = this.engine?.ask(text) ?? ''
    this.took = performance.now() - asked
    if (answer.length > ANSWER_LIMIT) throw new BotError('output')
    return answer
  }

  close(): void {
    this.engine = undefined
  }

  private textOf(question: Question): string {
    const named = this.engine?.named
    if (!named) return PARTS.map((part) => JSON.stringify(question[part]()) ?? '').join('\n')
    return JSON.stringify(PARTS.map((part) => (named.includes(part) ? question[part]() : null)))
  }

  private forgetWords(): void {
    this.reason = ''
    this.log = []
    this.logged = 0
  }
}
