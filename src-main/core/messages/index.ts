import { PERSON, type GameId } from '../game'
import { en } from './en'
import type { GameMessages } from './game-messages'
import type { Language } from './languages'

/** English is the model: a message that another language lacks is a type error. */
export type Messages = typeof en

export const CATALOGUES: Record<Language, Messages> = { en }

export function gameWords(say: Messages, id: GameId): GameMessages {
  return say.games[id]
}

/** A name for each seat. Namesakes are numbered, so that every sentence points at one player. */
export function seatNames(say: Messages, id: GameId, seats: readonly string[]): string[] {
  return seats.map((seat, index) => {
    const alone = seats.indexOf(seat) === seats.lastIndexOf(seat)
    const ordinal = seats.slice(0, index + 1).filter((other) => other === seat).length
    if (seat === PERSON) return alone ? say.table.you : say.table.player(ordinal)
    const { name } = gameWords(say, id).computers[seat]
    return alone ? name : `${name} ${ordinal}`
  })
}
