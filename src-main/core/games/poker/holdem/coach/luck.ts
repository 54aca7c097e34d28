/**
 * What the cards did: at each new street, the pot times the change in the hand's chance; at a showdown, what it won less
 * what it could expect. Each is zero on average, however well the coach foresaw the betting.
 */
import { sum } from '@core/contract/arithmetic'
import { Random } from '@core/contract/random'
import type { Seat } from '@core/contract/seats'
import { potWithin } from '../../betting/pots'
import { rivalsOf } from '../../betting/seats'
import { chanceOf, sampleProspects } from '../odds/prospects'
import { inOrder } from '../odds/ranges'
import { deadMoney } from '../rules/betting'
import { BOARD_SIZES, STREETS, type View } from '../rules/types'
import { readingOf, type Reading } from '../strategy/reading'
import { readerFor } from './outlook'

const DEALS = 2000

export function luckBetween(before: View, after: View): number {
  const { seat, board, result } = after
  if (before.result || after.players[seat].status === 'folded') return 0

  function atEndOf(street: number): Reading {
    const actions = after.actions.filter((action) => STREETS.indexOf(action.street) <= street)
    return readingOf({ ...before, actions, board, phase: STREETS[street] }, readerFor(after, after.seats))
  }

  function chanceOn(street: number, { ranges }: Reading, rivals: Seat[]): number {
    const view = { ...after, board: board.slice(0, BOARD_SIZES[street]) }
    const theirs = rivals.map((rival) => ranges[rival])
    return chanceOf(sampleProspects(view, rivals, DEALS, new Random(street), inOrder(view, theirs)))
  }

  const [from, to] = [before, after].map((view) => BOARD_SIZES.indexOf(view.board.length))
  let luck = 0
  for (let street = from; street < to; street++) {
    const reading = atEndOf(street)
    const [{ players }, rivals] = [reading.table, rivalsOf(reading.table, seat)]
    const matched = Math.min(players[seat].paid, Math.max(...rivals.map((rival) => players[rival].paid)))
    const pot = deadMoney(reading.table) + potWithin(players, matched)
    luck += pot * (chanceOn(street + 1, reading, rivals) - chanceOn(street, reading, rivals))
  }

  const shownDown = result?.pots.filter(
    ({ contenders }) => contenders.length > 1 && contenders.includes(seat),
  )
  const surprises = (shownDown ?? []).map(({ amount, contenders, winners }) => {
    const rivals = contenders.filter((other) => other !== seat)
    return amount * (Number(winners.includes(seat)) / winners.length - chanceOn(to, atEndOf(to), rivals))
  })
  return luck + sum(surprises)
}
