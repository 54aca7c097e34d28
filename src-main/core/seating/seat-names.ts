import { botName, isHuman, kindOf, type Player } from '@core/contract/seats'
import { gameWords } from '@core/games'
import type { Messages } from '@core/messages'
import { numberNamesakes } from './namesakes'

/** Of a computer player or a user's bot. */
export function playerName(t: Messages, game: string, player: Player): string {
  return kindOf(player) === 'bot' ? botName(player) : gameWords(t, game).computers[player].name
}

/** A name for each seat. Namesakes are numbered, so that every sentence points at one player. */
export function seatNames(t: Messages, game: string, seats: readonly Player[]): string[] {
  const others = numberNamesakes(
    seats.flatMap((player) => (isHuman(player) ? [] : playerName(t, game, player))),
  )
  const people = seats.length - others.length
  let [person, other] = [0, 0]
  return seats.map((player) => {
    if (!isHuman(player)) return others[other++]
    return people === 1 ? t.table.you : t.table.player(++person)
  })
}
