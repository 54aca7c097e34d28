/** Where the seats go round a table. */
import { clamp } from '@core/contract/arithmetic'
import type { Seat } from '@core/contract/seats'

/** Of the room that a table has: a window, a phone held upright, or one held sideways. */
export type Shape = 'wide' | 'tall' | 'flat'

/** What a game needs in a wide room. */
export interface Plan {
  /** The least room, in ems. The font is as large as leaves that much. */
  width: number
  height: number
  /** How many sit at each side, by the number of other players. The rest sit along the top. */
  eachSide: readonly number[]
}

export function shapeOf(width: number, height: number, isPhone: boolean): Shape {
  if (isPhone) return width > 1.4 * height ? 'flat' : 'tall'
  if (width < 0.85 * height) return 'tall'
  return width > 1.75 * height && height < 400 ? 'flat' : 'wide'
}

/** In ems: the room that every game fits into on a phone, and the narrowest seat that holds an ordinary name. */
const PHONE = { tall: { width: 25.5, height: 33.5 }, flat: { width: 45.5, height: 16.8 }, seat: 8.45 }
const PHONE_FONT = { least: 14, most: 22 }

/** On a phone the font has a floor, and the other seats fill even rows along the top. */
export function phonePlan(
  shape: 'tall' | 'flat',
  width: number,
  height: number,
  others: number,
): { font: number; perRow: number } {
  const needs = PHONE[shape]
  const font = clamp(Math.min(width / needs.width, height / needs.height), PHONE_FONT.least, PHONE_FONT.most)
  const rows = Math.ceil(others / Math.max(1, Math.floor(width / font / PHONE.seat)))
  return { font, perRow: Math.ceil(others / rows) }
}

/** The other seats in clockwise order from the nearest: up the left, along the top, down the right. */
export function seatsRound(
  count: number,
  nearest: Seat,
  sides: Plan['eachSide'],
): Record<'left' | 'top' | 'right', Seat[]> {
  const others = Array.from({ length: count - 1 }, (_, step) => (nearest + 1 + step) % count)
  const eachSide = sides.at(others.length) ?? 0
  return {
    left: others.slice(0, eachSide),
    top: others.slice(eachSide, others.length - eachSide),
    right: others.slice(others.length - eachSide),
  }
}
