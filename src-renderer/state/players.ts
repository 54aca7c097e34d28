/** The profile's players, as the window shows and changes them. */
import type { Person } from '@core/match/people'
import { nameProblem, tidyName } from '@core/seating/names'
import { newPlayer, presentPlayers, withChange, type NamedPlayer } from '@core/profile/players'
import { changeProfile, profile, t } from './profile.svelte'

export function nameOf({ name, number = 1 }: Person): string {
  return name ?? t.table.player(number)
}

export function savePlayer(player: NamedPlayer): void {
  changeProfile({ memory: { players: withChange(profile.memory.players, player) } })
}

/** Why a player, or a new one, cannot be called that. */
export function problemWith(typed: string, player?: NamedPlayer): string | undefined {
  const others = presentPlayers(profile.memory).filter(({ id }) => id !== player?.id)
  const problem = nameProblem(tidyName(typed), others)
  return problem && t.players.problems[problem]
}

/** Gives the new player's id. */
export function addPlayer(typed: string): string {
  const player = newPlayer(profile.memory, tidyName(typed), crypto.randomUUID())
  savePlayer(player)
  return player.id
}
