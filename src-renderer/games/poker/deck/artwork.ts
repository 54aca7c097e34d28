/** The geometry of the deck. A card is 100 × 140, and a suit sign is 20 across, centred on 0, 0. */
import type { Rank } from '@core/games/poker/cards/card'

/** By suit: clubs, diamonds, hearts, spades. */
export const SUIT_PATHS = [
  'M0-10a4.7 4.7 0 0 1 3.9 7.3A4.7 4.7 0 1 1 1.1 3.6C1.3 6.6 2.1 8.6 3.8 10h-7.6C-2.1 8.6-1.3 6.6-1.1 3.6A4.7 4.7 0 1 1-3.9-2.7A4.7 4.7 0 0 1 0-10z',
  'M0-10.5Q3.5-4.7 8.2 0Q3.5 4.7 0 10.5Q-3.5 4.7-8.2 0Q-3.5-4.7 0-10.5z',
  'M0 10C-3 5-9.5 1-9.5-4.4C-9.5-10.5-1.8-11.3 0-5.3C1.8-11.3 9.5-10.5 9.5-4.4C9.5 1 3 5 0 10z',
  'M0-10.3C3-5.5 9.2-2.5 9.2 2.3C9.2 7 3.5 8 1 4.3C1.3 7 2.1 8.8 3.8 10h-7.6C-2.1 8.8-1.3 7-1 4.3C-3.5 8-9.2 7-9.2 2.3C-9.2-2.5-3-5.5 0-10.3z',
]

type Point = [x: number, y: number]

const [LEFT, MIDDLE, RIGHT] = [36, 50, 64]
const [TOP, CENTRE, BOTTOM] = [30, 70, 110]

const sides = (...rows: number[]): Point[] =>
  rows.flatMap((y): Point[] => [
    [LEFT, y],
    [RIGHT, y],
  ])
const middle = (...rows: number[]): Point[] => rows.map((y) => [MIDDLE, y])

const SIX = sides(TOP, CENTRE, BOTTOM)
const TWO_FOURS = sides(TOP, 56.7, 83.3, BOTTOM)

/** Where the pips of each number card go. Those below the centre are drawn upside down. */
export const PIPS: Record<Rank, Point[]> = {
  2: middle(TOP, BOTTOM),
  3: middle(TOP, CENTRE, BOTTOM),
  4: sides(TOP, BOTTOM),
  5: [...sides(TOP, BOTTOM), ...middle(CENTRE)],
  6: SIX,
  7: [...SIX, ...middle(50)],
  8: [...SIX, ...middle(50, 90)],
  9: [...TWO_FOURS, ...middle(CENTRE)],
  10: [...TWO_FOURS, ...middle(43.3, 96.7)],
}

/** What tells the jack, the queen and the king apart. Each is half a card, mirrored for the other half. */
export const COURTS: Record<Rank, { hat: string; hair: string; beard?: string }> = {
  11: { hat: 'M38 37q0-12 14-12l11-6-3 9q3 3 2 9z', hair: 'M39 36h22v12h-22z' },
  12: { hat: 'M41 35l-2-9 7 4 4-9 4 9 7-4-2 9z', hair: 'M50 31q12 0 12 13t4 14h-32q4-1 4-14t12-13z' },
  13: {
    hat: 'M40 36l-2-15 6 7 6-9 6 9 6-7-2 15z',
    hair: 'M39 35h22l2 16h-26z',
    beard: 'M42 45q4 3 8 1q4 2 8-1q0 9-8 14q-8-5-8-14z',
  },
}
