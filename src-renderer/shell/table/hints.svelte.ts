import type { Hint } from '@core/coach'
import { ask } from '../../state/bridge'
import { announce } from '../../state/notices.svelte'
import { t } from '../../state/profile.svelte'
import type { Table } from './table.svelte'

const HINT_STEPS = ['nudge', 'reason', 'answer'] as const

/** The hint for one position, revealed a step at a time. */
export class Hints {
  /** How many steps were asked for. */
  asked = $state(0)
  hint = $state.raw<Hint>()
  /** Why there is no hint. */
  excuse = $state<string>()
  private stop: (() => void) | undefined

  constructor(private readonly table: Table) {}

  get shown(): string[] {
    const { hint } = this
    return hint ? HINT_STEPS.slice(0, this.asked).map((step) => hint[step]) : []
  }

  get suggestion(): unknown {
    return this.asked === HINT_STEPS.length ? this.hint?.move : undefined
  }

  next(): void {
    this.asked = Math.min(HINT_STEPS.length, this.asked + 1)
    if (this.hint) announce(this.shown[this.asked - 1])
    else if (!this.stop) this.fetch()
  }

  cancel(): void {
    this.stop?.()
  }

  private fetch(): void {
    this.excuse = undefined
    this.stop = ask('think:hint', this.table.match, {
      done: (hint) => {
        if (!hint) return this.decline(t.coach.nothing)
        this.hint = hint
        this.table.markAssisted()
        announce(this.shown.join(' '))
      },
      failed: (message) => this.decline(message),
    })
  }

  private decline(excuse: string): void {
    this.excuse = excuse
    this.asked = 0
    this.stop = undefined
    announce(excuse)
  }
}
