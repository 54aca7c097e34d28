/** The players of a match as its table shows them. */
import { EMBLEMS, type Emblem } from '@core/contract/emblems'
import { isHuman, kindOf, type Player } from '@core/contract/seats'
import { gameById, gameWords } from '@core/games'
import type { Messages } from '@core/messages'
import type { Person } from '../match/people'
import { playerName, seatNames } from './seat-names'

export interface Nameplate {
  name: string
  emblem: Emblem
  /** What kind of computer player or bot it is, where `name` does not say. */
  kind?: string
  /** Of a computer player: from 1, among those of its game. */
  level?: { rank: number; of: number }
  style?: string
}

/** The strongest computer player of every game is the owl, if no person has taken it. */
const BY_STRENGTH: readonly Emblem[] = ['owl', 'fox', 'frog']

function favourite(computers: readonly string[], player: Player): Emblem | undefined {
  if (isHuman(player)) return 'lion'
  if (kindOf(player) === 'bot') return 'robot'
  return BY_STRENGTH.at(computers.length - 1 - computers.indexOf(player))
}

function emblemsFor(
  wishes: readonly (Emblem | undefined)[],
  chosen: readonly (Emblem | undefined)[],
): Emblem[] {
  const emblems = wishes.map((_, seat) => (chosen.indexOf(chosen[seat]) === seat ? chosen[seat] : undefined))
  for (const [seat, wish] of wishes.entries()) if (!emblems.includes(wish)) emblems[seat] ??= wish
  const spare = EMBLEMS.filter((emblem) => !emblems.includes(emblem))
  return emblems.map((emblem) => emblem ?? spare.splice(0, 1)[0])
}

/**
 * No two have the same emblem, and computers of one kind go by theirs. `people` has, by seat, the names and emblems
 * that people have chosen.
 */
export function nameplatesAt(
  t: Messages,
  game: string,
  seats: readonly Player[],
  people: readonly (Person | null | undefined)[] = [],
): Nameplate[] {
  const { computers } = gameById(game)
  const names = seatNames(t, game, seats)
  const emblems = emblemsFor(
    seats.map((player) => favourite(computers, player)),
    seats.map((_, seat) => people[seat]?.emblem),
  )
  return seats.map((player, seat) => {
    const emblem = emblems[seat]
    const { name, number } = people[seat] ?? {}
    if (isHuman(player)) return { name: name ?? (number ? t.table.player(number) : names[seat]), emblem }
    const kind = playerName(t, game, player)
    const called = kind === names[seat] ? { name: kind } : { name: t.seats.emblems[emblem], kind }
    if (kindOf(player) === 'bot') return { ...called, emblem }
    const level = { rank: computers.indexOf(player) + 1, of: computers.length }
    return { ...called, emblem, level, style: gameWords(t, game).computers[player].style }
  })
}
