/** Profiles whose players play, and trade histories. */
import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { gameById } from '@core/games'
import { newMatch } from '@core/match/match'
import { newEntry, type GameSummary } from '@core/profile/history/entry'
import { newPlayer, peopleFor, withChange } from '@core/profile/players'
import { RELEASE_1 } from '../../e2e/support/releases'
import { MemoryStore } from '../storage/memory-store'
import { scratchFolder } from './scratch'
import { openStorage } from './storage'

/** Release 2.0 wrote it: North, the first player there, beat South three times and lost a daily challenge. */
export const OTHER_EXPORT = join(RELEASE_1, '../imports/export-from-another-profile.jsonl')

/** `old` is the memory that release 2.0 left in the settings. */
export function openHousehold(folder = scratchFolder(), old?: Record<string, unknown>) {
  const storage = openStorage(folder, (writer) => new MemoryStore(folder, writer, old))
  const { memory, history, writer } = storage
  const list = () => memory.current.players
  const named = (name: string) => list().find((player) => player.name === name)
  const edit = (player) => memory.change({ players: withChange(list(), player) })
  return {
    ...storage,
    folder,
    list,
    named,
    edit,
    names: () => list().map(({ name }) => name),

    add(name: string) {
      edit(newPlayer(memory.current, name, randomUUID()))
      return named(name).id
    },

    /** A game of tic-tac-toe that the first of them wins. */
    play(player: string, rival?: string) {
      memory.change({ playerId: player, ...(rival && { company: [rival] }) })
      const [game, seats] = [gameById('tic-tac-toe'), ['person', rival ? 'person' : 'tactical']]
      const deal = { game: game.id, rulesVersion: 1, options: game.defaults.options, seats, seed: 1 }
      const match = newMatch(deal, { id: randomUUID(), startedAt: 0 })
      const played = { ...match, ...peopleFor(memory.current, seats), moves: [1, 4, 2, 5, 3], cursor: 5 }
      history.add(newEntry(played, { results: ['win', 'loss'], scores: [1, 0] }, 1))
      return played
    },

    gamesOf(player: string) {
      const playing = history.playerId
      history.playerId = player
      const games = history.ask('askHistory', {
        name: 'history:games',
        question: { skip: 0, count: Infinity },
      })
      history.playerId = playing
      return games as Promise<GameSummary[]>
    },

    async resultsOf(name: string) {
      return (await this.gamesOf(named(name).id)).map(({ result }) => result).sort()
    },

    async exportFile() {
      const file = join(scratchFolder(), 'export.jsonl')
      await history.exportTo(file)
      return file
    },

    async restart() {
      await writer.flush()
      return openHousehold(folder)
    },
  }
}
