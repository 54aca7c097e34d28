/** The solved strategy: the tables, applied to a real table, where stacks do run out. */
import { textbookThrow } from './textbook'
import { callCost } from '../betting/round'
import { raiseRefusal, MAX_BETS } from '../rules/betting'
import { bigBlind } from '../rules/stakes'
import { dealtSeats, rivalsOf } from '../betting/seats'
import { WAGERS } from '../betting/types'
import type { Public } from '../rules/types'
import { endingGroups, startGroups } from './groups'
import { starts } from './holdings'
import { readMix, type Mix, type Table } from './rows'
import { outlineOf, situationOf } from './situation'
import { CALL, Spot, Stage } from './spot'
import { only, type Strategy } from './strategy'
import { headsUpRows, ringRows, shortRows } from './tables'
import { DRAW_CHOICES } from './throws'

const STAGES: Partial<Record<Public['phase'], Stage>> = {
  'first-round': Stage.FIRST_ROUND,
  draw: Stage.DRAW,
  'second-round': Stage.SECOND_ROUND,
}

/**
 * The hand so far, as the solver would have seen it: a player who is all in calls everything, and a short
 * raise counts as a whole one. So its round can close before the real one, and then there is no spot.
 */
export function spotOf(table: Public): Spot | undefined {
  const seats = dealtSeats(table)
  const spot = Spot.dealt(seats.length)
  function reach(stage: Stage, seat: number): boolean {
    while (spot.stage < stage || (spot.stage === stage && seats[spot.turn] !== seat)) {
      spot.play(spot.stage === Stage.DRAW ? (table.players[seats[spot.turn]].drew ?? 0) : CALL)
    }
    return spot.stage === stage
  }
  for (const { seat, wager, afterDraw } of table.actions) {
    if (!reach(afterDraw ? Stage.SECOND_ROUND : Stage.FIRST_ROUND, seat)) continue
    spot.play(wager === 'raise' && spot.bets === MAX_BETS ? CALL : WAGERS.indexOf(wager))
  }
  return reach(STAGES[table.phase] ?? Stage.OVER, table.turn) ? spot : undefined
}

/** Nobody can bet against the player whose turn it is, so only the cards matter from here. */
export function isPlainShowdown(table: Public): boolean {
  const { options, players, turn } = table
  if (options.mode === 'showdown' || players[turn].chips === 0) return true
  return rivalsOf(table, turn).every((rival) => players[rival].chips === 0)
}

/** For a hand between two in which the shorter stack can run out. */
export function shortRowsAt(table: Public): Table | undefined {
  const seats = dealtSeats(table)
  if (seats.length > 2 || table.options.mode === 'showdown') return undefined
  const stack = Math.min(...seats.map((seat) => table.players[seat].paid + table.players[seat].chips))
  return shortRows(Math.ceil((2 * stack) / bigBlind(table)))
}

const textbookCounts: number[] = []

function textbookDraw(start: number): Mix {
  return only((textbookCounts[start] ??= textbookThrow(starts()[start].example).length))
}

/** A fold or a raise that the rules do not allow becomes a call. */
function withinRules(table: Public): (mix: Mix) => Mix {
  const mayFold = callCost(table, table.turn) > 0
  const mayRaise = !raiseRefusal(table, table.turn)
  return ([fold, call, raise]) => [
    mayFold ? fold : 0,
    call + (mayFold ? 0 : fold) + (mayRaise ? 0 : raise),
    mayRaise ? raise : 0,
  ]
}

export const solved: Strategy = (table) => {
  const drawing = table.phase === 'draw'
  const short = shortRowsAt(table)
  const spot = drawing && !short && isPlainShowdown(table) ? undefined : spotOf(table)
  const rows = short ?? (spot?.size === 2 ? headsUpRows() : ringRows())
  const row = spot && (rows[situationOf(spot)] ?? rows[outlineOf(spot)])
  if (!row) return drawing ? textbookDraw : () => only(CALL)
  const groups = spot.size === 2 ? undefined : table.phase === 'second-round' ? endingGroups() : startGroups()
  const allowed = withinRules(table)
  const known: Mix[] = []
  return (holding) => {
    const at = groups?.[holding] ?? holding
    return (known[at] ??= drawing ? readMix(row, at, DRAW_CHOICES) : allowed(readMix(row, at, WAGERS.length)))
  }
}
