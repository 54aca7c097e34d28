import type { Hint } from '@core/contract/coach'
import { latest } from '../state/latest'
import { announce } from '../state/notices.svelte'
import { profile, t } from '../state/profile.svelte'

/** The nudge, the reason and the answer. */
const MOST_STEPS = 3

/** The hint for the person's next decision, revealed a step at a time. */
export class Hints {
  /** How many steps were asked for. */
  asked = $state(0)
  hint = $state.raw<Hint>()
  /** Why there is no hint. */
  excuse = $state<string>()
  private language = profile.language
  private stop: (() => void) | undefined

  constructor(private readonly request: (signal: AbortSignal) => Promise<Hint | undefined>) {}

  get shown(): string[] {
    const { hint } = this
    return hint ? [hint.nudge, hint.reason, hint.answer ?? []].flat().slice(0, this.asked) : []
  }

  get isComplete(): boolean {
    return this.hint !== undefined && this.asked >= (this.hint.answer ? MOST_STEPS : MOST_STEPS - 1)
  }

  get suggestion(): unknown {
    return this.isComplete ? this.hint?.move : undefined
  }

  /** The hint, once its reason has been shown. */
  get explained(): Hint | undefined {
    return this.asked > 1 ? this.hint : undefined
  }

  /** What asking again would do. */
  get nextLabel(): string {
    if (this.isComplete) return this.suggestion === undefined ? t.coach.hint : t.coach.playIt
    return [t.coach.hint, t.coach.why, t.coach.showMove][Math.min(this.asked, MOST_STEPS - 1)]
  }

  next(): void {
    this.asked = Math.min(MOST_STEPS, this.asked + 1)
    this.excuse = undefined
    if (this.hint) announce(this.shown[this.asked - 1])
  }

  /** Sets the coach to work, if a hint was asked for and it has not begun on one in this language. */
  consult(): void {
    if (this.asked === 0 || (this.stop && this.language === profile.language)) return
    this.stop?.()
    this.language = profile.language
    this.stop = latest(this.request, {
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
