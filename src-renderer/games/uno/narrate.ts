/** Every event in words, for the running log and for announcements. */
import type { Seat } from '@core/game'
import { isBlack } from '@core/games/uno/cards'
import type { UnoEvent } from '@core/games/uno/types'
import { cardNames } from '@core/games/uno/words'
import type { Messages } from '@core/messages'

/** A seat's name, or `undefined` for the one that is called "you". */
export type Naming = (seat: Seat) => string | undefined

function sentence(event: UnoEvent, nameOf: Naming, say: Messages): string {
  const { events, moves } = say.games.uno
  if (event.type === 'reshuffled' || event.type === 'unfinished') return events[event.type]
  if (event.type === 'reversed') return events.reversed(event.direction > 0)
  const who = nameOf(event.seat)
  switch (event.type) {
    case 'dealt':
      return events.dealt(who, cardNames(event.cards, say))
    case 'named':
      return events.named(who, event.colour)
    case 'played': {
      const names = cardNames(event.cards, say)
      return events.played(who, isBlack(event.cards[0]) ? moves.black(names, event.colour) : names)
    }
    case 'drew':
    case 'threatened':
      return events[event.type](who, event.count)
    case 'penalised':
      return events.penalised[event.cause](who, event.count)
    case 'went-out':
      return events.wentOut(who, event.placing)
    default:
      return events[event.type](who)
  }
}

/** The events of one move, as one paragraph. */
export function narrate(events: readonly UnoEvent[], nameOf: Naming, say: Messages): string {
  const words = say.games.uno.events
  const forgotCall = events.some((event) => event.type === 'penalised' && event.cause === 'no-call')
  return events
    .flatMap((event) => {
      const said = [sentence(event, nameOf, say)]
      if (event.type === 'played' && event.left === 1 && !forgotCall) said.push(words.uno)
      if (event.type === 'won' && event.points > 0) said.push(words.scored(event.points))
      return said
    })
    .join(' ')
}
