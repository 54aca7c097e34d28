/** The main process's line to the window's page. What is sent before the page listens waits for it. */
import type { WebContents } from 'electron'
import type { AppEvent, Notice } from '@core/api'
import type { Phrase } from '@core/contract/words'
import type { Messages } from '@core/messages'
import { describeError } from '@core/contract/refusal'
import { writeFailure } from '../files/errors'
import type { StorageReport } from '../storage/writer'
import { IPC } from './ipc-names'
import { log } from './log'

const PROGRESS_MS = 1000

export class Page implements StorageReport {
  isDrawn = false
  private contents: WebContents | undefined
  private waiting: ((t: Messages) => AppEvent)[] = []
  private warnedOfDisk = false

  constructor(private readonly t: () => Messages) {}

  attach(contents: WebContents): void {
    this.contents = contents
  }

  /** The page has drawn its first screen, so what has waited can be shown. */
  release(): void {
    this.isDrawn = true
    for (const event of this.waiting.splice(0)) this.send(event(this.t()))
  }

  detach(): void {
    this.contents = undefined
    this.isDrawn = false
  }

  /** Dropped if no page is listening. */
  send(event: AppEvent): void {
    if (this.contents?.isDestroyed() === false) this.contents.send(IPC.event, event)
  }

  /** Kept until a page is drawn. */
  deliver(event: (t: Messages) => AppEvent): void {
    if (this.isDrawn) this.send(event(this.t()))
    else this.waiting.push(event)
  }

  notice(phrase: Phrase, tone: Notice['tone'] = 'warning'): void {
    this.deliver((t) => ({ type: 'notice', notice: { tone, message: phrase(t) } }))
  }

  /** Gives a function that shows how far some work has got, if it lasts long enough to be wondered about. */
  progress(phrase: (t: Messages, share: number) => string): (share: number) => void {
    let due = performance.now() + PROGRESS_MS / 4
    return (share) => {
      if (performance.now() < due) return
      due = performance.now() + PROGRESS_MS
      this.notice((t) => phrase(t, share), 'info')
    }
  }

  failure(error: unknown): void {
    log('error', error)
    this.notice((t) => describeError(error, t))
  }

  cannotWrite(path: string, error: unknown): void {
    if (this.warnedOfDisk) return
    this.warnedOfDisk = true
    this.notice((t) => t.notices.cannotSave(writeFailure(path, error).phrase(t)))
  }

  canWriteAgain(): void {
    this.warnedOfDisk = false
    this.notice((t) => t.notices.savedAgain, 'info')
  }
}
