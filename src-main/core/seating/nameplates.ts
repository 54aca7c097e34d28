/** The players of a match as its table shows them. */
import { EMBLEMS, type Doll, type Emblem, type Face } from '@core/contract/emblems'
import { isHuman, kindOf, type Player } from '@core/contract/seats'
import { gameById, gameWords } from '@core/games'
import type { Messages } from '@core/messages'
import type { Person } from '../match/people'
import { seatNames } from './seat-names'

export interface Nameplate {
  name: string
  emblem: Face
  /** Of a computer player: from 1, among those of its game. */
  level?: { rank: number; of: number }
  style?: string
}

/** Of a computer player or a bot: the same in every game, and at every table. */
export function faceOf(player: Player): Doll | 'robot' {
  return kindOf(player) === 'bot' ? 'robot' : (player as Doll)
}

/** People keep what they chose, the first to choose it first. The others take what is left. */
function facesFor(seats: readonly Player[], chosen: readonly (Emblem | undefined)[]): Face[] {
  const spare = EMBLEMS.filter((emblem) => !chosen.includes(emblem))
  const dolls: Face[] = chosen.filter((emblem) => emblem !== undefined)
  return seats.map((player, seat): Face => {
    if (isHuman(player))
      return (chosen.indexOf(chosen[seat]) === seat && chosen[seat]) || spare.splice(0, 1)[0]
    const face = faceOf(player)
    const before = dolls.filter((other) => other === face).length
    dolls.push(face)
    return before > 0 ? `${face} ${before + 1}` : face
  })
}

/** No two have the same name or face. `people` has, by seat, the names and emblems that people have chosen. */
export function nameplatesAt(
  t: Messages,
  game: string,
  seats: readonly Player[],
  people: readonly (Person | null | undefined)[] = [],
): Nameplate[] {
  const { computers } = gameById(game)
  const names = seatNames(t, game, seats)
  const faces = facesFor(
    seats,
    seats.map((player, seat) => (isHuman(player) ? people[seat]?.emblem : undefined)),
  )
  return seats.map((player, seat) => {
    const emblem = faces[seat]
    const { name, number } = people[seat] ?? {}
    if (isHuman(player)) return { name: name ?? (number ? t.table.player(number) : names[seat]), emblem }
    if (kindOf(player) === 'bot') return { name: names[seat], emblem }
    const level = { rank: computers.indexOf(player) + 1, of: computers.length }
    return { name: names[seat], emblem, level, style: gameWords(t, game).computers[player].style }
  })
}
