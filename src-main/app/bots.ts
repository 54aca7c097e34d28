import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { app, shell } from 'electron'
import type { BOT_REQUESTS } from '@core/api/bots'
import type { GameId } from '@core/games'
import { readBotFile } from '../bots/read-file'
import { Shelf } from '../bots/shelf'
import { watchFolder } from '../bots/watch-folder'
import type { Handlers } from './handler'
import type { Services } from './services'

const shelves = new Map<GameId, Shelf>()

/** From the first time that it is asked for, the page hears of changes to it. */
export function shelfOf({ page, writer }: Pick<Services, 'page' | 'writer'>, game: GameId): Shelf {
  let shelf = shelves.get(game)
  if (!shelf) {
    const onChange = (): void => page.send({ type: 'bots-changed', game })
    shelf = new Shelf(join(app.getPath('userData'), 'bots', game), writer, onChange)
    shelves.set(game, shelf)
    watchFolder(shelf.folder, onChange)
  }
  return shelf
}

/** A file does not say which game it plays, so the page settles that. */
export async function openBotFile({ page }: Services, path: string): Promise<void> {
  const bot = await readBotFile(path)
  page.deliver(() => ({ type: 'bot-file', bot }))
}

export function botHandlers(services: Services): Handlers<keyof typeof BOT_REQUESTS> {
  const { pool, profile } = services
  const shelf = (game: GameId): Shelf => shelfOf(services, game)

  return {
    'bots:list': async (game) =>
      (await shelf(game).list()).map((file) =>
        'problem' in file ? { ...file, problem: file.problem.phrase(profile.t) } : file,
      ),
    async 'bots:add'({ game, name, source }) {
      const { types, starters } = await pool.background('botKit', game)
      services.writer.replace(join(shelf(game).folder, 'parlour.d.ts'), types)
      return shelf(game).add(name, source ?? starters.js)
    },
    'bots:save': ({ game, name, ...edit }) => shelf(game).save(name, edit),
    'bots:keep': ({ game, ...bot }) => shelf(game).keepVersion(bot),
    'bots:remove': ({ game, name }) => shelf(game).remove(name),
    'bots:versions': ({ game, name }) => shelf(game).versions(name),
    'bots:types': async (game) => (await pool.background('botKit', game)).types,
    async 'bots:reveal'(game) {
      await mkdir(shelf(game).folder, { recursive: true })
      void shell.openPath(shelf(game).folder)
    },
  }
}
