/** Where seats and cards go. */
import { clamp } from '@core/contract/arithmetic'
import type { Seat } from '@core/contract/seats'
import type { Card } from '@core/games/uno/rules/cards'
import type { Plan } from '../shared/table/seating'

/** A small table needs less room, and so is drawn larger. */
export function planFor(seats: number): Plan {
  return {
    width: seats > 4 ? 51 : 46,
    height: seats > 6 ? 41 : 39.5,
    eachSide: [0, 0, 0, 1, 1, 1, 2, 2, 2, 3],
  }
}

/** A player's number is their key, as the coach gives it. */
export function keyOfSeat(seat: Seat): string {
  return String((seat + 1) % 10)
}

export interface Held {
  card: Card
  /** Tells identical cards apart. */
  key: string
}

/** By colour, then symbol. */
export function sortHand(hand: readonly Card[]): Held[] {
  const sorted = hand.toSorted((a, b) => a - b)
  return sorted.map((card, index) => ({ card, key: `${card}.${index - sorted.indexOf(card)}` }))
}

/** The room for a hand, and the least of a card that must show for it to be picked, all in one unit. */
export interface HandRoom {
  width: number
  height: number
  reach: number
}

export interface Fan {
  rows: number
  perRow: number
  cardWidth: number
  /** From one card to the next, and from one row to the next. */
  step: number
  rowStep: number
}

const CARD_HEIGHT = 1.4
const MOST_ROWS = 6

/** The fewest rows in which every card is within reach, or else those that come nearest. */
export function fanOf(cards: number, { width, height, reach }: HandRoom): Fan {
  const fans = Array.from({ length: MOST_ROWS }, (_, gaps): Fan => {
    const perRow = Math.max(1, Math.ceil(cards / (gaps + 1)))
    const usual = Math.min(height / (CARD_HEIGHT + 0.72 * gaps), width / 4.5)
    // Cards shrink, down to the reach, so that the rows may part by as much.
    const cardWidth = Math.max(
      Math.min(reach, height / CARD_HEIGHT),
      Math.min(usual, (height - reach * gaps) / CARD_HEIGHT),
    )
    const step = Math.min(
      Math.max(0.68 * cardWidth, reach),
      cardWidth,
      (width - cardWidth) / Math.max(1, perRow - 1),
    )
    const rowStep = Math.min(cardWidth, (height - CARD_HEIGHT * cardWidth) / Math.max(1, gaps))
    return { rows: gaps + 1, perRow, cardWidth, step, rowStep }
  })
  const ease = ({ rows, step, rowStep }: Fan): number =>
    clamp(rows > 1 ? Math.min(step, rowStep) : step, 0, reach)
  return fans.reduce((best, fan) => (ease(fan) > ease(best) ? fan : best))
}

/** A card's row, and how many steps it lies from that row's middle. */
export function placeInFan(index: number, cards: number, { perRow }: Fan): { row: number; offset: number } {
  const row = Math.floor(index / perRow)
  const inRow = Math.min(perRow, cards - row * perRow)
  return { row, offset: (index % perRow) - (inRow - 1) / 2 }
}
