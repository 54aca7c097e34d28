import { mkdir } from 'node:fs/promises'
import { basename, join, resolve } from 'node:path'
import { app, shell } from 'electron'
import type { BOT_REQUESTS } from '@core/api/bots'
import { Refusal } from '@core/contract/refusal'
import type { GameId } from '@core/games'
import { TOURNAMENT_PLAYERS } from '@core/lab/plan'
import { entriesIn, nameAmong, passedOverIn, readEntry } from '../bots/entries'
import { readBotFile } from '../bots/read-file'
import { BotFolder } from '../bots/bot-folder'
import { watchFolder } from '../bots/watch-folder'
import { readFailure } from '../files/errors'
import type { Handlers } from './handler'
import type { Services } from './services'

const botFolders = new Map<GameId, BotFolder>()

/** From the first time that it is asked for, the page hears of changes to it. */
export function botFolderOf({ page, writer }: Pick<Services, 'page' | 'writer'>, game: GameId): BotFolder {
  let bots = botFolders.get(game)
  if (!bots) {
    const onChange = (): void => page.send({ type: 'bots-changed', game })
    bots = new BotFolder(join(app.getPath('userData'), 'bots', game), writer, onChange)
    botFolders.set(game, bots)
    watchFolder(bots.path, onChange)
  }
  return bots
}

/** A file does not say which game it plays, so the page settles that. */
export async function openBotFile({ page }: Services, path: string): Promise<void> {
  const bot = await readBotFile(path)
  page.deliver(() => ({ type: 'bot-file', bot }))
}

/** They are entrants for a tournament, and do not join the profile's bots. */
export async function openEntries({ page, profile }: Services, folder: string): Promise<void> {
  const entries = await entriesIn(folder).catch((error: unknown) =>
    Promise.reject(readFailure(folder, error)),
  )
  if (entries.length === 0) throw new Refusal((t) => t.tournament.noEntries(folder))
  if (entries.length > TOURNAMENT_PLAYERS.max)
    throw new Refusal((t) => t.tournament.tooMany(TOURNAMENT_PLAYERS.max))
  const bots = await Promise.all(
    entries.map((entry) => readEntry({ ...entry, name: nameAmong(entries, entry) }, profile.t)),
  )
  const passedOver = await passedOverIn(folder, entries)
  page.deliver(() => ({ type: 'bot-folder', folder: { name: basename(resolve(folder)), bots, passedOver } }))
}

export function botHandlers(services: Services): Handlers<keyof typeof BOT_REQUESTS> {
  const { pool, profile } = services
  const botsOf = (game: GameId): BotFolder => botFolderOf(services, game)

  return {
    'bots:list': async (game) =>
      (await botsOf(game).list()).map((file) =>
        'problem' in file ? { ...file, problem: file.problem.phrase(profile.t) } : file,
      ),
    async 'bots:add'({ game, name, code }) {
      const { types, starters } = await pool.background('botKit', game)
      services.writer.replace(join(botsOf(game).path, 'parlour.d.ts'), types)
      return botsOf(game).add(name, code ?? { source: starters.js })
    },
    'bots:save': ({ game, name, ...edit }) => botsOf(game).save(name, edit),
    'bots:keep': ({ game, ...bot }) => botsOf(game).keepVersion(bot),
    'bots:remove': ({ game, name }) => botsOf(game).remove(name),
    'bots:versions': ({ game, name }) => botsOf(game).versions(name),
    'bots:types': async (game) => (await pool.background('botKit', game)).types,
    async 'bots:reveal'(game) {
      await mkdir(botsOf(game).path, { recursive: true })
      void shell.openPath(botsOf(game).path)
    },
  }
}
