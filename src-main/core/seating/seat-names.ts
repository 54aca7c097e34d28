import { botName, isHuman, kindOf, type Player } from '@core/contract/seats'
import { gameWords } from '@core/games'
import type { Messages } from '@core/messages'

/** Of a computer player or a user's bot. */
export function playerName(t: Messages, game: string, player: Player): string {
  return kindOf(player) === 'bot' ? botName(player) : gameWords(t, game).computers[player].name
}

/** A name for each seat. Namesakes are numbered, so that every sentence points at one player. */
export function seatNames(t: Messages, game: string, seats: readonly Player[]): string[] {
  const names = seats.map((player) => (isHuman(player) ? undefined : playerName(t, game, player)))
  return names.map((name, seat) => {
    const alone = names.indexOf(name) === names.lastIndexOf(name)
    const ordinal = names.slice(0, seat + 1).filter((other) => other === name).length
    if (name === undefined) return alone ? t.table.you : t.table.player(ordinal)
    return alone ? name : `${name} ${ordinal}`
  })
}
