import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { BOT_LANGUAGES } from '@core/contract/bot-protocol'
import { Refusal } from '@core/contract/refusal'
import { GAME_IDS, type GameId } from '@core/games'
import { cli } from '@core/messages/cli'
import { botWords as words } from '@core/messages/commands/bot'
import { or } from '@core/messages/en/formats'
import { STANDARD_INPUT, writeFailure } from '../files/errors'
import { extensionOf } from '../files/paths'
import { replaceFile } from '../files/write'
import type { DefineCommand } from './command'
import { type BotFlags, faultRefusal, readEntrants, withBotOptions } from './entrants'
import { print } from './output'
import { badUsage, oneOf } from './usage'

const LANGUAGE_BY_EXTENSION = new Map([
  ['ts', 'ts'],
  ['py', 'python'],
])

/** Gives whether it was written, as a file that is there may be someone's work. */
async function writeNew(path: string, text: string): Promise<boolean> {
  if (existsSync(path)) return false
  await replaceFile(path, text).catch((error: unknown) => Promise.reject(writeFailure(path, error)))
  return true
}

function readGame(name: string | undefined): GameId {
  return oneOf(cli.nouns.game, name, GAME_IDS)
}

export const define: DefineCommand = (command, { pool, profileDirectory }) => {
  const action = (name: 'new' | 'types' | 'check'): typeof command =>
    command.command(name).description(words.help[name]).argument('[GAME]', or(GAME_IDS))

  action('new')
    .option('--language <NAME>', words.help.language)
    .option('--output <FILE>', words.help.output)
    .action(
      async (game: string | undefined, { output, ...flags }: { language?: string; output?: string }) => {
        const usual = LANGUAGE_BY_EXTENSION.get(extensionOf(output ?? '')) ?? 'js'
        const language = oneOf(words.language, flags.language ?? usual, BOT_LANGUAGES)
        const { starters, types } = await pool.quick('botKit', readGame(game))
        if (output === undefined || output === STANDARD_INPUT) return print(starters[language])
        if (!(await writeNew(output, starters[language]))) throw new Refusal(() => words.exists(output))
        if (language !== 'python') await writeNew(join(dirname(output), 'parlour.d.ts'), types)
      },
    )

  action('types').action(async (game?: string) => print((await pool.quick('botKit', readGame(game))).types))

  withBotOptions(action('check'))
    .argument('[PLAYER]', words.help.player)
    .option('--json', words.help.json)
    .action(
      async (named: string | undefined, player: string | undefined, flags: BotFlags & { json?: true }) => {
        const game = readGame(named)
        if (player === undefined) throw badUsage(words.needsPlayer)
        const [entrant] = await readEntrants(game, [player], flags)
        const { games, unfinished, fault } = await pool.isolated('checkBot', { game, entrant })
        if (flags.json)
          await print(
            `${JSON.stringify({ game, bot: entrant.name, games, unfinished, fault: fault ?? null })}\n`,
          )
        if (fault) throw await faultRefusal(fault, profileDirectory)
        if (!flags.json) await print(`${words.sound(entrant.name, games, unfinished)}\n`)
      },
    )

  return command.description(words.summary)
}
