import { clamp } from '@core/contract/arithmetic'
import { callCost } from '@core/games/poker/betting/round'
import { actionFor, raiseRange, usualRaises } from '@core/games/poker/holdem/rules/betting'
import type { Bet, View } from '@core/games/poker/holdem/rules/types'

const MOST_DIGITS = 9

/** A decision in the making. */
export class Wager {
  /** One of the usual sizes, by its place, or an amount as typed. Until there is either, it is the least. */
  size = $state<number | string>()
  /** An all-in that waits for its confirmation. */
  unconfirmed = $state.raw<Bet>()
  /** What to do once the turn comes. A call holds only at its price. */
  ahead = $state.raw<{ kind: 'fold' | 'call'; price: number }>()
  /** On a phone, whether the sizes are showing. */
  isOpen = $state(false)
  /** Whether the next digit goes on from those before it. */
  private isTyping = false

  /** The total to raise to. More than the stack is all of it, and too little is for the rules to refuse. */
  amount(view: View): number | undefined {
    const range = raiseRange(view, view.seat)
    const { size = 0 } = this
    if (!range) return undefined
    return typeof size === 'string'
      ? Math.min(Number(size), range.max)
      : usualRaises(view, view.seat, range)[size]
  }

  choose(size: number | string | undefined): void {
    this.size = typeof size === 'string' ? size.replace(/\D/g, '').slice(0, MOST_DIGITS) : size
    this.unconfirmed = undefined
    this.isTyping = false
  }

  /** A digit, or `Backspace`. */
  type(key: string): void {
    const typed = this.isTyping ? String(this.size) : ''
    this.choose((key === 'Backspace' ? typed.slice(0, -1) : typed + key) || undefined)
    this.isTyping = this.size !== undefined
  }

  /** By so many big blinds. */
  adjust(view: View, steps: number): void {
    const [range, amount = 0] = [raiseRange(view, view.seat), this.amount(view)]
    if (range) this.choose(String(clamp(amount + steps * view.bigBlind, range.min, range.max)))
  }

  /** Plays it, unless it is all in and has yet to be confirmed. */
  offer(view: View, bet: Bet, play: (bet: Bet) => unknown): void {
    if (bet.kind !== 'fold' && actionFor(view, view.seat, bet).allIn) this.unconfirmed = bet
    else play(bet)
  }

  /** The move that was chosen ahead, if it still holds. */
  takeAhead(view: View): Bet | undefined {
    const [{ ahead }, price] = [this, callCost(view, view.seat)]
    this.ahead = undefined
    if (ahead?.kind === 'fold') return { kind: price > 0 ? 'fold' : 'call' }
    return ahead?.price === price ? { kind: 'call' } : undefined
  }
}
