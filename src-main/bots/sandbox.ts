/** A bot file. Each game starts from the file as just loaded, so no game depends on those before it. */
import { type Listener, Machine, MEMORY_LIMIT } from './machine'
import { ANSWER_LIMIT, BotError, type GameStart, type Question, type Runner } from './runner'
import { type Task, wait } from './task'

/** Characters logged in one move. */
const LOG_LIMIT = 64_000
const REASON_LIMIT = 1000
const FIRST_ROOM = 256 * 1024

export class Sandbox implements Runner {
  readonly kind = 'file'
  readonly unasked = ''
  reason = ''
  log: string[] = []
  private logged = 0
  private machine: Machine | undefined

  private readonly listener: Listener = {
    log: (text) => {
      this.logged += text.length + 1
      if (this.logged <= LOG_LIMIT) this.log.push(text)
      return this.logged <= LOG_LIMIT
    },
    reason: (text) => (this.reason = text.slice(0, REASON_LIMIT)),
  }

  constructor(private readonly source: string) {}

  *begin(start: GameStart): Task<void> {
    this.forgetWords()
    if (!this.machine?.rewind()) {
      const room = Math.min(MEMORY_LIMIT / 2, this.machine ? 1.5 * this.machine.heapSize : FIRST_ROOM)
      this.machine = new Machine()
      yield* wait(this.machine.start())
      this.machine.load(this.source, room, this.listener)
    }
    this.machine.begin(JSON.stringify(start))
  }

  *ask({ view, legal, events }: Question): Task<string> {
    yield
    this.forgetWords()
    const text = `${JSON.stringify(view)}\n${JSON.stringify(legal) ?? ''}\n${JSON.stringify(events)}`
    const answer = this.machine?.ask(text) ?? ''
    if (answer.length > ANSWER_LIMIT) throw new BotError('output')
    return answer
  }

  close(): void {
    this.machine = undefined
  }

  private forgetWords(): void {
    this.reason = ''
    this.log = []
    this.logged = 0
  }
}
