/** The main process's line to the window's page. What is sent before the page listens waits for it. */
import type { WebContents } from 'electron'
import type { AppEvent, Notice } from '@core/api'
import type { Phrase } from '@core/game'
import type { Messages } from '@core/messages'
import { describeError } from '@core/refusal'
import { writeFailure } from '../files/errors'
import type { StorageReport } from '../storage/report'
import { IPC } from './ipc-names'
import { log } from './log'

export class Page implements StorageReport {
  private contents: WebContents | undefined
  private waiting: ((say: Messages) => AppEvent)[] = []
  private warnedOfDisk = false

  constructor(private readonly say: () => Messages) {}

  attach(contents: WebContents): void {
    this.contents = contents
    for (const event of this.waiting.splice(0)) this.send(event(this.say()))
  }

  detach(): void {
    this.contents = undefined
  }

  /** Dropped if no page is listening. */
  send(event: AppEvent): void {
    if (this.contents?.isDestroyed() === false) this.contents.send(IPC.event, event)
  }

  /** Kept until a page is listening. */
  deliver(event: (say: Messages) => AppEvent): void {
    if (this.contents) this.send(event(this.say()))
    else this.waiting.push(event)
  }

  notice(phrase: Phrase, tone: Notice['tone'] = 'warning'): void {
    this.deliver((say) => ({ type: 'notice', notice: { tone, message: phrase(say) } }))
  }

  failure(error: unknown): void {
    log('error', error)
    this.notice((say) => describeError(error, say))
  }

  cannotWrite(path: string, error: unknown): void {
    if (this.warnedOfDisk) return
    this.warnedOfDisk = true
    this.notice((say) => say.notices.cannotSave(writeFailure(path, error).phrase(say)))
  }
}
