/** Who plays in a trial, and what they are called. */
import { playerOf, type BotEntrant, type Entrant } from '@core/contract/entrant'
import { botName, kindOf, type Player } from '@core/contract/seats'
import { numberNamesakes } from '@core/seating/namesakes'

export interface Lineup {
  players: Player[]
  /** The users' bots among them, in full. */
  bots?: BotEntrant[]
}

/** Two different bots of one name get a number, since a line-up knows a bot by its name. */
export function lineupOf(entrants: readonly Entrant[]): Lineup {
  const bots = new Map<string, BotEntrant>()
  const players = entrants.map((entrant) => {
    if (entrant.kind === 'computer') return entrant.name
    const key = JSON.stringify(entrant)
    const isTaken = (name: string): boolean => [...bots.values()].some((bot) => bot.name === name)
    let { name } = entrant
    for (let number = 2; isTaken(name); number++) name = `${entrant.name} (${number})`
    const bot = bots.get(key) ?? { ...entrant, name }
    bots.set(key, bot)
    return playerOf(bot)
  })
  return { players, bots: [...bots.values()] }
}

export function entrantsOf({ players, bots = [] }: Lineup): Entrant[] {
  return players.map((name) => bots.find((bot) => playerOf(bot) === name) ?? { kind: 'computer', name })
}

export function hasBots({ players }: Lineup): boolean {
  return players.some((player) => kindOf(player) === 'bot')
}

export function hasPrograms({ bots = [] }: Lineup): boolean {
  return bots.some(({ kind }) => kind === 'program')
}

/** As the command line names a player. */
export function plainName(player: Player): string {
  return kindOf(player) === 'bot' ? botName(player) : player
}

/** Plain names, with namesakes numbered. */
export function labelsOf(players: readonly Player[]): string[] {
  return numberNamesakes(players.map(plainName))
}
