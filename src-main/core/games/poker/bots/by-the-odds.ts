/**
 * Where Expert leaves its tables. They were solved for rivals who can be made to fold, and but for two short stacks,
 * for chips that never run out. Against an all-in, or someone who calls everything, it reads the table and goes by the odds.
 */
import type { Seat } from '@core/contract/seats'
import { lazy } from '../odds/lazy'
import { callCost } from '../betting/round'
import { raiseRefusal } from '../rules/betting'
import { potWithin } from '../betting/pots'
import { rivalsOf } from '../betting/seats'
import type { Public } from '../rules/types'
import { bestDraw } from '../strategy/prospects'
import {
  atShowdown,
  chancesAgainst,
  readRivals,
  scoresAgainst,
  USUAL_DRAW,
  withSlips,
} from '../strategy/reading'
import { isPlainShowdown, shortRowsAt, solved } from '../strategy/solved'
import { CALL, FOLD, RAISE } from '../strategy/spot'
import { only, strategyOf, type Strategy } from '../strategy/strategy'
import { novice } from './novice'

/** Making so many calls running costs far more than one surprise afterwards can win back. */
export const CALLS_OF_A_STATION = 10
/** With less of a chance than this, a bet is a bluff. */
const BLUFF = 0.2
/** Bluff-catchers break even at the full price, so the odds must be clearly better to overrule a fold. */
const CLEARLY = 1.25

const callingEverything = strategyOf(novice)

/** A calling station: one fold or raise, in this hand too, ends that. */
function isStation({ players, actions }: Public, seat: Seat): boolean {
  return (
    players[seat].callsRunning >= CALLS_OF_A_STATION &&
    !actions.some((each) => each.seat === seat && each.wager === 'raise')
  )
}

/** By ending: its score in Showdown, or else its chance of being best. */
function showdownWorths(table: Public): Float64Array {
  const ranges = readRivals(table, table.turn, (seat) =>
    isStation(table, seat) ? callingEverything : withSlips(solved),
  )
  const shown = atShowdown(
    table,
    ranges,
    (seat) => (isStation(table, seat) ? callingEverything : solved),
    USUAL_DRAW,
  )
  return table.options.mode === 'showdown' ? scoresAgainst(shown) : chancesAgainst(shown)
}

function chanceByHolding(table: Public): (holding: number) => number {
  const chances = lazy(() => showdownWorths(table))
  return (holding) =>
    table.phase === 'second-round' ? chances()[holding] : bestDraw(holding, chances()).worth
}

const drawForShowdown: Strategy = (table) => {
  const worths = showdownWorths(table)
  return (start) => only(bestDraw(start, worths).count)
}

/** Every chip will be matched by every rival, so it raises with more than its share of the chances. */
const wagerAmongStations: Strategy = (table) => {
  const chanceWith = chanceByHolding(table)
  const players = 1 + rivalsOf(table, table.turn).length
  const price = callCost(table, table.turn)
  const pot = players * (table.players[table.turn].paid + price)
  const mayRaise = !raiseRefusal(table, table.turn)
  return (holding) => {
    const chance = chanceWith(holding)
    if (mayRaise && chance * players > 1) return only(RAISE)
    return only(CLEARLY * chance * pot >= price ? CALL : FOLD)
  }
}

/** As solved, but with no bluff at someone who cannot fold, and no fold at a price that is too good. */
const wagerWithCare: Strategy = (table) => {
  const { players, turn, phase } = table
  const mixOf = solved(table)
  const chanceWith = chanceByHolding(table)
  const price = callCost(table, turn)
  const pot = potWithin(players, players[turn].paid + price) + price
  const isLastRound = phase === 'second-round'
  const isLastCall = isLastRound || price === players[turn].chips || isPlainShowdown(table)
  return (holding) => {
    const [fold, call, raise] = mixOf(holding)
    if (isLastRound && raise > 0 && chanceWith(holding) < BLUFF) {
      return only(chanceWith(holding) * pot >= price ? CALL : FOLD)
    }
    const isPricedIn = fold > 0 && isLastCall && chanceWith(holding) * pot > CLEARLY * price
    return isPricedIn ? [0, fold + call, raise] : [fold, call, raise]
  }
}

/** `undefined` where the tables hold. */
export function byTheOdds(table: Public): Strategy | undefined {
  const { players, turn } = table
  const rivals = rivalsOf(table, turn)
  const stations = rivals.filter((rival) => isStation(table, rival)).length
  if (stations === 0 && shortRowsAt(table)) return undefined
  if (table.phase === 'draw') return stations > 0 || isPlainShowdown(table) ? drawForShowdown : undefined
  if (stations === rivals.length) return wagerAmongStations
  const isShort =
    callCost(table, turn) === players[turn].chips || rivals.some((rival) => players[rival].chips === 0)
  return isShort || stations > 0 ? wagerWithCare : undefined
}
