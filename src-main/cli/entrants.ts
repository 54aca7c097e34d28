/** Players as the command line names them: computer players, bots' files and programs. */
import { join } from 'node:path'
import type { Command } from 'commander'
import { BOT_NAME_LIMIT, type Entrant, type ProgramEntrant, START_MS } from '@core/contract/entrant'
import type { Game } from '@core/contract/game'
import { excerpt, Refusal } from '@core/contract/refusal'
import { gameById } from '@core/games'
import { type BotFault, describeFault } from '@core/lab/bot-fault'
import { cli } from '@core/messages/cli'
import { botWords as words } from '@core/messages/commands/bot'
import { BOT_EXTENSION, readBotFile } from '../bots/read-file'
import { writeFailure } from '../files/errors'
import { replaceFile } from '../files/write'
import { en } from './english'
import { badUsage, repeatable, wholeNumberIn } from './usage'

const MOVE_TIME = { min: 1, max: 3_600_000, usual: '5000' }

export interface BotFlags {
  bot?: string[]
  moveTime?: string
}

export function withBotOptions(command: Command): Command {
  return command
    .option('--bot <NAME=COMMAND>', words.help.bot, repeatable)
    .option('--move-time <MS>', words.help.moveTime)
}

/** By name in lower case. */
function readPrograms(game: Game, flags: BotFlags): Map<string, ProgramEntrant> {
  const moveTime = wholeNumberIn('--move-time', flags.moveTime ?? MOVE_TIME.usual, MOVE_TIME)
  const programs = new Map<string, ProgramEntrant>()
  for (const text of flags.bot ?? []) {
    const [, name, command] = /^\s*([^=\s][^=]*?)\s*=\s*(\S.*)$/s.exec(text) ?? []
    if (name === undefined) throw badUsage(words.badProgram(excerpt(text)))
    const key = name.toLowerCase()
    const isTaken = programs.has(key) || game.computers.includes(key)
    if (isTaken || name.includes(',') || BOT_EXTENSION.test(name) || name.length > BOT_NAME_LIMIT) {
      throw badUsage(words.badName(excerpt(name)))
    }
    programs.set(key, { kind: 'program', name, command, moveTime })
  }
  return programs
}

/** `alsoOffered` are names that the caller reads itself, for the complaint about one that is unknown. */
export async function readEntrants(
  id: string,
  names: readonly string[],
  flags: BotFlags,
  alsoOffered: readonly string[] = [],
): Promise<Entrant[]> {
  const game = gameById(id)
  const programs = readPrograms(game, flags)
  async function read(name: string): Promise<Entrant> {
    if (BOT_EXTENSION.test(name)) return readBotFile(name)
    const key = name.toLowerCase()
    if (game.computers.includes(key)) return { kind: 'computer', name: key }
    const program = programs.get(key)
    if (program) return program
    throw badUsage(
      cli.notOneOf(cli.nouns.player, excerpt(name), [
        ...alsoOffered,
        ...game.computers,
        ...programs.keys(),
        words.aFile,
      ]),
    )
  }
  return Promise.all(names.map((name) => read(name.trim())))
}

function adviceOn({ kind, cause, detail }: BotFault): string[] {
  const { advice } = words
  if (cause === 'not-a-move') {
    if (kind === 'program') return [advice.json, advice.types]
    return [detail === '[object Promise]' ? advice.promise : advice.types]
  }
  if (cause === 'silence') return [kind === 'file' ? advice.fileTime : advice.moveTime]
  if (cause === 'slow-start') return [advice.start(START_MS)]
  if (cause === 'unsent') return [advice.flush]
  return cause === 'unasked' ? [advice.unasked] : []
}

/** Saves the game up to the fault, where the window can open it. Options that are not the `usual` are named. */
export async function faultRefusal(
  fault: BotFault,
  profileDirectory: string,
  usual = gameById(fault.match.game).defaults.options,
): Promise<Refusal> {
  const { match, log } = fault
  const changes = Object.entries(match.options).flatMap(([name, value]) =>
    value === usual[name] ? [] : `${name}=${value}`,
  )
  const path = join(profileDirectory, 'bots', match.game, 'last-fault.json')
  const saved = await replaceFile(path, JSON.stringify(match)).then(
    () => words.savedAs(path),
    (error: unknown) => words.notSaved(writeFailure(path, error).phrase(en)),
  )
  const lines = [
    describeFault(en, fault),
    ...adviceOn(fault),
    words.where(match.game, match.cursor + 1, match.seed, changes),
    saved,
    ...(log.length > 0 ? [words.lastLogged, ...log.map((line) => `  ${line}`)] : []),
  ]
  return new Refusal(() => lines.join('\n'))
}
