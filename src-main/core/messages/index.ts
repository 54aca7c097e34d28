import { PERSON, type GameId } from '../game'
import { en } from './en'
import { fi } from './fi'
import { fr } from './fr'
import type { GameMessages } from './game-messages'
import { it } from './it'
import type { Language } from './languages'
import { ptBR } from './pt-BR'

/** English sets the shape: a message that another language lacks is a type error. The others are model-translated. */
export type Messages = typeof en

export const CATALOGUES: Record<Language, Messages> = { en, fr, it, 'pt-BR': ptBR, fi }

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
