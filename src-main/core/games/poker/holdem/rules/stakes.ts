import type { HoldemOptions } from './types'

/** A cash game with no set length stops here, well within the limit on a match's moves. */
export const MOST_HANDS = 5000

const HANDS_A_LEVEL = { slow: 20, normal: 10, fast: 5 }
/** After these come the same again, ten times as large. */
const BIG_BLINDS = [10, 20, 30, 40, 60]

export function bigBlindAt({ mode, blinds }: HoldemOptions, handNumber: number): number {
  const level = mode === 'cash' ? 0 : Math.floor((handNumber - 1) / HANDS_A_LEVEL[blinds])
  return BIG_BLINDS[level % BIG_BLINDS.length] * 10 ** Math.floor(level / BIG_BLINDS.length)
}

/** Counting this one, the hands that a tournament's blinds stay as they are. */
export function handsAtLevel({ blinds }: HoldemOptions, handNumber: number): number {
  return HANDS_A_LEVEL[blinds] - ((handNumber - 1) % HANDS_A_LEVEL[blinds])
}

export function anteOf({ ante }: HoldemOptions, bigBlind: number): number {
  return { none: 0, everyone: bigBlind / 10, 'big-blind': bigBlind }[ante]
}

/** `undefined` for a match with no set length. */
export function matchLength({ mode, hands }: HoldemOptions): number | undefined {
  return mode === 'cash' && hands < MOST_HANDS ? hands : undefined
}
