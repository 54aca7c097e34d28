/** A bot in any language: a program that is sent a line of JSON for each decision, and answers with one. */
import { setImmediate } from 'node:timers/promises'
import { PROTOCOL_VERSION } from '@core/contract/bot-protocol'
import { type ProgramEntrant, START_MS } from '@core/contract/entrant'
import { launch, type Launched } from './launch'
import { ANSWER_LIMIT, BotError, type GameEnd, type GameStart, type Question, type Runner } from './runner'
import { type Task, wait } from './task'

/** Characters on standard error in one move. */
const LOG_LIMIT = 1_000_000
/** For a program's last words to arrive in. */
const EXIT_MS = 200

export class Program implements Runner {
  readonly kind = 'program'
  readonly reason = ''
  took: number | undefined
  private launched: Launched | undefined
  private start: GameStart | undefined
  private first = true
  private previous: GameEnd | undefined
  /** What it has printed and we have not taken, less leading blank lines and any byte order mark. */
  private output = ''
  private errors = ''
  /** The longest that it has taken to answer, once started. */
  private slowest = 0
  private failure: BotError | undefined
  private onNews: (() => void) | undefined

  constructor(private readonly entrant: ProgramEntrant) {}

  get log(): string[] {
    return this.errors.split(/\r?\n/).filter((line) => line !== '')
  }

  get unasked(): string {
    return this.output.split('\n', 1)[0].trimEnd()
  }

  *begin(start: GameStart): Task<void> {
    this.start = start
    this.first = true
    yield
  }

  *ask({ view, legal, events }: Question): Task<string> {
    const { game, options, entropy } = this.start as GameStart
    const { first } = this
    const question = {
      protocol: PROTOCOL_VERSION,
      game,
      first,
      seed: entropy[4],
      options,
      view: view(),
      legal: legal(),
      events: events(),
      previous: first ? this.previous : undefined,
    }
    this.first = false
    if (!this.failure) this.errors = ''
    return yield* wait(this.answerTo(JSON.stringify(question)))
  }

  end(ending: GameEnd): void {
    this.previous = ending
  }

  /**
   * Answers carry no number, so after one stray line each is taken for the answer to the next question. Only
   * the count of lines at the end shows that, and the last of them may take as long as any answer.
   */
  async finish(): Promise<void> {
    if (!this.launched) return
    const { stdin, stdout } = this.launched.child
    const isOver = (): boolean => this.output.includes('\n') || stdout.readableEnded
    // Some programs drop what they are doing when their input ends.
    await this.until(isOver, 2 * this.slowest)
    stdin.end()
    await this.until(isOver, this.entrant.moveTime)
    this.close()
  }

  close(): void {
    this.launched?.end()
  }

  private async answerTo(question: string): Promise<string> {
    const isStarting = !this.launched
    const time = this.entrant.moveTime + (isStarting ? START_MS : 0)
    const { stdin } = (this.launched ??= this.open()).child
    const hasLine = (): boolean => this.output.includes('\n')
    const asked = performance.now()
    stdin.write(`${question}\n`)
    await this.until(hasLine, time)
    if (this.failure && (!hasLine() || this.failure.cause === 'output')) throw this.failure
    if (!hasLine()) {
      // Output that a program has not flushed comes out when its input ends.
      if (isStarting) stdin.end()
      if (isStarting) await this.until(hasLine, EXIT_MS)
      if (this.unasked) throw new BotError('unsent', this.unasked)
      throw new BotError(isStarting ? 'slow-start' : 'silence', String(time))
    }
    this.took = isStarting ? undefined : performance.now() - asked
    this.slowest = Math.max(this.slowest, this.took ?? 0)
    // What it logged first comes by another pipe, which may be read second.
    if (this.start?.watched) await setImmediate()
    const answer = this.unasked
    this.output = this.output.slice(this.output.indexOf('\n')).trimStart()
    return answer
  }

  private open(): Launched {
    const launched = launch(this.entrant.command)
    const { child } = launched
    const exited = (status: number | null, signal: string | null): void =>
      this.fail(new BotError('exit', String(status ?? signal)))
    child.on('error', ({ message }) => this.fail(new BotError('exit', message)))
    child.on('exit', (status, signal) => setTimeout(exited, EXIT_MS, status, signal))
    // A closed pipe shows as an exit, or as silence.
    child.stdin.on('error', () => undefined)
    child.stdout.on('end', () => this.onNews?.())
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      if (this.failure) return
      this.output = (this.output + text).trimStart()
      if (this.output.length > ANSWER_LIMIT) this.fail(new BotError('output'))
      this.onNews?.()
    })
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      if (this.errors.length + text.length > LOG_LIMIT) return this.fail(new BotError('output'))
      this.errors += text
    })
    return launched
  }

  private fail(failure: BotError): void {
    this.failure ??= failure
    this.close()
    this.onNews?.()
  }

  /** Or until the program fails, or `time` is up. */
  private until(isDone: () => boolean, time: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, time)
      this.onNews = () => {
        if (!isDone() && !this.failure) return
        clearTimeout(timer)
        resolve()
      }
      this.onNews()
    })
  }
}
