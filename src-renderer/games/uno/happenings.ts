/** What the table makes of the latest events. */
import type { Seat } from '@core/contract/seats'
import { unoWords } from '@core/games/uno/messages'
import { exchange, rotation } from '@core/games/uno/rules/seven-zero'
import type { PublicState, UnoEvent } from '@core/games/uno/rules/types'
import { t } from '../../state/profile.svelte'
import type { Flight } from '../shared/table/travel'
import { cardsTaken } from './narrate'

export function handFlights(table: PublicState, events: readonly UnoEvent[]): (Flight & { cards: number })[] {
  return events
    .flatMap((event) => {
      if (event.type === 'swapped') return exchange(event.seat, event.other)
      return event.type === 'rotated' ? rotation(table, event.direction) : []
    })
    .map(([from, to]) => ({ from: String(from), to: String(to), cards: table.counts[to] }))
}

/** A word or two over a seat, on what has just happened there. `isBrief` keeps to cards taken and the call. */
export function badgeOf(
  table: PublicState & { uncalled?: Seat },
  events: readonly UnoEvent[],
  seat: Seat,
  isBrief = false,
): string | undefined {
  const { table: words, felt } = unoWords(t)
  const taken = cardsTaken(events, seat)
  if (!isBrief && events.some((event) => event.type === 'caught' && event.victim === seat))
    return `${felt.caught} ${t.formats.signed(taken)}`
  if (taken > 0) return t.formats.signed(taken)
  for (const event of isBrief ? [] : events) {
    if (event.type === 'swapped' && [event.seat, event.other].includes(seat)) return felt.swapped
    if (!('seat' in event) || event.seat !== seat) continue
    if (event.type === 'played' && event.jumped) return felt.jumped
    if (event.type === 'caught') return felt.catches
    if (event.type === 'skipped') return words.skipped
  }
  const isUncalled = seat === (table.chance?.uncalled ? table.chance.player : table.uncalled)
  return table.counts[seat] === 1 && !isUncalled ? words.uno : undefined
}
