/** How the trays and the pad share the room that a board is given. All lengths are in rem. */

const SMALLEST_ROW = 1.85
const SMALLEST_WORDED_ROW = 2
const LARGEST_ROW = 5.5
/** Pegs shrink as far as this if that lets every row, or both trays, be seen at once. */
const TIGHTEST = 1.55
/** Where the width limits the pegs, rows spread out by this much at most to fill the height. */
const MOST_SPREAD = 1.3
/** Feedback is put in words as well, if the pegs keep this share of their size. */
const WORTH_WORDS = 0.82

export const GAP = 0.8
export const PAD_WIDTH = 14.8
/** From this width, a pad under the row has its palette on one line. */
const ONE_LINE = 36
/** Beside pegs larger than this the pad grows too, as far as there is room. */
const PAD_GROWS_FROM = 2.6
const PAD_HEIGHT = { oneLine: 6.2, twoLines: 9.1 }

/** In units: what a tray needs above its rows, under them and beside them. */
export const TRAY = { head: 1.55, foot: 0.25, sides: 1.1 }

export interface Room {
  width: number
  height: number
  trays: number
  attempts: number
  withPad: boolean
  /** Of a row's cells and marks, in units. */
  rowWidth: (worded: boolean) => number
}

export interface Layout {
  /** The width of a peg's place. */
  unit: number
  /** The height of a row. */
  pitch: number
  /** How many rows there is room for. */
  rows: number
  /** How many trays there is room for. */
  trays: number
  worded: boolean
  /** The room kept for the pad under the rows; 0 where it stands beside them. */
  padHeight: number
  isPadWide: boolean
  padZoom: number
}

function arrange(room: Room, trays: number, beside: boolean, worded: boolean): Layout {
  const { width, height, attempts, withPad, rowWidth } = room
  const isPadWide = !beside && width >= ONE_LINE
  const padHeight = beside ? 0 : PAD_HEIGHT[isPadWide ? 'oneLine' : 'twoLines']
  const free = width - (beside && withPad ? PAD_WIDTH + GAP : 0) - GAP * (trays - 1)
  const across = free / trays / (rowWidth(worded) + TRAY.sides)
  const down = (height - padHeight) / (attempts + TRAY.head + TRAY.foot)
  const smallest = down >= TIGHTEST ? TIGHTEST : SMALLEST_ROW
  const unit = Math.min(across, Math.max(down, smallest), LARGEST_ROW)
  const forRows = height - padHeight - unit * (TRAY.head + TRAY.foot)
  const rows = Math.max(1, Math.min(attempts, Math.floor(forRows / unit + 1e-6)))
  const pitch = Math.max(unit, Math.min(forRows / rows, unit * MOST_SPREAD))
  const spare = beside ? (across - unit) * trays * (rowWidth(worded) + TRAY.sides) : 0
  const padZoom = Math.max(1, Math.min(unit / PAD_GROWS_FROM, 1 + spare / PAD_WIDTH))
  return { unit, pitch, rows, trays, worded, padHeight, isPadWide, padZoom }
}

function best(room: Room, trays: number): Layout {
  const [beside, under] = [true, false].map((side) => arrange(room, trays, side, false))
  const isBeside = !room.withPad || beside.unit >= under.unit
  const [plain, worded] = [isBeside ? beside : under, arrange(room, trays, isBeside, true)]
  return worded.unit >= Math.max(SMALLEST_WORDED_ROW, WORTH_WORDS * plain.unit) ? worded : plain
}

export function layOut(room: Room): Layout {
  const all = best(room, room.trays)
  return all.unit >= TIGHTEST ? all : best(room, 1)
}

/** In pixels. Rows are no taller than a finger needs, so that more are seen. `isCramped` if a place may be narrower than a finger. */
export function layOutForPhone(
  width: number,
  finger: number,
  rowWidth: Room['rowWidth'],
): { unit: number; worded: boolean; isCramped: boolean } {
  const unitFor = (worded: boolean): number => (width - 4) / (rowWidth(worded) + TRAY.sides)
  const worded = unitFor(true) >= 1.15 * finger
  const unit = Math.min(unitFor(worded), finger)
  return { unit, worded, isCramped: unit < finger }
}
