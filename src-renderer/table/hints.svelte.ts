import type { Hint } from '@core/contract/coach'
import { ask } from '../state/bridge'
import { announce } from '../state/notices.svelte'
import { profile, t } from '../state/profile.svelte'

const HINT_STEPS = ['nudge', 'reason', 'answer'] as const

/** The hint for the person's next decision, revealed a step at a time. */
export class Hints {
  /** How many steps were asked for. */
  asked = $state(0)
  hint = $state.raw<Hint>()
  /** Why there is no hint. */
  excuse = $state<string>()
  private language = profile.language
  private stop: (() => void) | undefined

  get shown(): string[] {
    const { hint } = this
    return hint ? HINT_STEPS.slice(0, this.asked).map((step) => hint[step]) : []
  }

  get suggestion(): unknown {
    return this.asked === HINT_STEPS.length ? this.hint?.move : undefined
  }

  /** The hint, once its reason has been shown. */
  get argued(): Hint | undefined {
    return this.asked > HINT_STEPS.indexOf('reason') ? this.hint : undefined
  }

  next(): void {
    this.asked = Math.min(HINT_STEPS.length, this.asked + 1)
    this.excuse = undefined
    if (this.hint) announce(this.shown[this.asked - 1])
  }

  /** Sets the coach to work, if a hint was asked for and it has not begun on one in this language. */
  consult(tableKey: number): void {
    if (this.asked === 0 || (this.stop && this.language === profile.language)) return
    this.stop?.()
    this.language = profile.language
    this.stop = ask('table:hint', tableKey, {
      done: (hint) => {
        if (!hint) return this.decline(t.coach.nothing)
        this.hint = hint
        announce(this.shown.join(' '))
      },
      failed: (message) => this.decline(message),
    })
  }

  clear(): void {
    this.stop?.()
    this.stop = this.hint = this.excuse = undefined
    this.asked = 0
  }

  private decline(excuse: string): void {
    this.clear()
    this.excuse = excuse
    announce(excuse)
  }
}
