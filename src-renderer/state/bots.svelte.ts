/** The bots in the profile. A game's are read when they are first asked for, and again when their folder changes. */
import { SvelteMap } from 'svelte/reactivity'
import type { UnusableFile } from '@core/api/bots'
import type { ComputerEntrant, FileEntrant } from '@core/contract/entrant'
import { botName, botPlayer, kindOf, PERSON, type Player } from '@core/contract/seats'
import { gameById, gameWords, type GameId } from '@core/games'
import { listen, request } from './bridge'
import { send, warnOf } from './notices.svelte'
import { t } from './profile.svelte'

export interface PlayerChoice {
  value: Player
  label: string
  style: string
}

const byGame = new SvelteMap<GameId, (FileEntrant | UnusableFile)[]>()
const asked: GameId[] = []
let edits = 0

export function personChoice(): PlayerChoice {
  return { value: PERSON, label: t.players.person, style: t.players.personStyle }
}

export const bots = {
  /** `undefined` until they have been read. */
  of(game: GameId): FileEntrant[] | undefined {
    if (!asked.includes(game)) void bots.load(game)
    return byGame.get(game)?.filter((file) => 'source' in file)
  },

  unusable(game: GameId): UnusableFile[] {
    return byGame.get(game)?.filter((file) => 'problem' in file) ?? []
  },

  /** Main has it at once, and sees it safely to the disk. */
  edit(game: GameId, bot: FileEntrant, source: string): void {
    edits++
    byGame.set(
      game,
      byGame.get(game)?.map((file) => (file.name === bot.name ? { ...bot, source } : file)) ?? [],
    )
    send('bots:save', { game, name: bot.name, from: bot.source, source })
  },

  async load(game: GameId): Promise<void> {
    if (!asked.includes(game)) asked.push(game)
    const before = edits
    const found = await request('bots:list', game).catch(warnOf)
    // A list from before the last key would take it back.
    if (edits !== before) return bots.load(game)
    if (found) byGame.set(game, found)
  },

  entrant(game: GameId, player: Player): ComputerEntrant | FileEntrant | undefined {
    if (kindOf(player) !== 'bot') return { kind: 'computer', name: player }
    return bots.of(game)?.find(({ name }) => name === botName(player))
  },

  /** The computer players, then the bots. A bot that is `seated` stays among them after it has gone. */
  choices(game: GameId, seated: readonly Player[]): PlayerChoice[] {
    const { computers } = gameWords(t, game)
    const present = bots.of(game)?.map(({ name }) => botPlayer(name))
    const gone = seated.filter(
      (player, at) => kindOf(player) === 'bot' && !present?.includes(player) && seated.indexOf(player) === at,
    )
    const whyGone = (bot: string): string =>
      bots.unusable(game).find(({ name }) => name === bot)?.problem ?? t.botFaults.gone(bot)
    return [
      ...gameById(game).computers.map((value) => ({
        value,
        label: computers[value].name,
        style: computers[value].style,
      })),
      ...[...(present ?? []), ...gone].map((value) => ({
        value,
        label: botName(value),
        style: present && gone.includes(value) ? whyGone(botName(value)) : t.bots.ownStyle,
      })),
    ]
  },
}

listen('bots-changed', ({ game }) => bots.load(game))
