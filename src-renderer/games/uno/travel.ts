import { cubicOut } from 'svelte/easing'
import type { TransitionConfig } from 'svelte/transition'
import { duration } from '../../ui/motion'

interface Journey {
  /** The `data-spot` that the card comes from; without one it is simply there. */
  from: string | undefined
  /** Cards that travel together set off one after another. */
  order?: number
}

const LONGEST_QUEUE = 6

/** Brings a new card in from another spot on the felt. */
export function travel(card: Element, { from, order = 0 }: Journey): TransitionConfig {
  const source = from && card.closest('[data-felt]')?.querySelector(`[data-spot="${from}"]`)
  if (!source) return { duration: 0 }
  const start = source.getBoundingClientRect()
  const end = card.getBoundingClientRect()
  const across = start.x + start.width / 2 - (end.x + end.width / 2)
  const down = start.y + start.height / 2 - (end.y + end.height / 2)
  const growth = Math.min(start.height / end.height, 3) - 1
  return {
    delay: (Math.min(order, LONGEST_QUEUE) * duration('place')) / 2,
    duration: duration('travel'),
    easing: cubicOut,
    css: (_, left) =>
      `transform: translate(${left * across}px, ${left * down}px) scale(${1 + left * growth})`,
  }
}
