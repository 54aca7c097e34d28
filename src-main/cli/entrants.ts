/** Players as the command line names them: computer players, bots' files and programs. */
import { dirname, join } from 'node:path'
import type { Command } from 'commander'
import { BOT_NAME_LIMIT, type Entrant, type ProgramEntrant, START_MS } from '@core/contract/entrant'
import type { Game } from '@core/contract/game'
import { excerpt, Refusal } from '@core/contract/refusal'
import { gameById } from '@core/games'
import { type BotFault, describeFault, type Fault } from '@core/lab/bot-fault'
import { cli } from '@core/messages/cli'
import { botWords as words } from '@core/messages/commands/bot'
import { entriesIn, type Entry, isFolder, nameAmong, passedOverIn, readEntry } from '../bots/entries'
import { BOT_EXTENSION, botNameOf, readBotFile } from '../bots/read-file'
import { readFailure, writeFailure } from '../files/errors'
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

/** A bot's file that is yet to be read. One that was found in a folder may be broken in any way. */
export type Listed = Entrant | (Entry & { kind: 'path'; isFound: boolean })

interface Offered {
  /** Names that the caller reads itself, for the complaint about one that is unknown. */
  others?: readonly string[]
  folders?: boolean
  onPassedOver?: (paths: string[]) => Promise<void>
}

async function listFolder(folder: string, onPassedOver: Offered['onPassedOver']): Promise<Listed[]> {
  const entries = await entriesIn(folder).catch((error: unknown) =>
    Promise.reject(readFailure(folder, error)),
  )
  if (entries.length === 0) throw new Refusal((t) => t.tournament.noEntries(folder))
  const passedOver = await passedOverIn(folder, entries)
  if (passedOver.length > 0) await onPassedOver?.(passedOver.map((name) => join(folder, name)))
  return entries.map((entry) => ({ ...entry, kind: 'path', isFound: true }))
}

export async function listEntrants(
  id: string,
  names: readonly string[],
  flags: BotFlags,
  { others = [], folders = false, onPassedOver }: Offered = {},
): Promise<Listed[]> {
  const game = gameById(id)
  const programs = readPrograms(game, flags)
  async function list(name: string): Promise<Listed[]> {
    const key = name.toLowerCase()
    if (game.computers.includes(key)) return [{ kind: 'computer', name: key }]
    const program = programs.get(key)
    if (program) return [program]
    if (folders && (await isFolder(name))) return listFolder(name, onPassedOver)
    if (BOT_EXTENSION.test(name)) return [{ kind: 'path', name: botNameOf(name), path: name, isFound: false }]
    const kinds = [words.aFile, ...(folders ? [words.aFolder] : [])]
    throw badUsage(
      cli.notOneOf(cli.nouns.player, excerpt(name), [
        ...others,
        ...game.computers,
        ...programs.keys(),
        ...kinds,
      ]),
    )
  }
  return (await Promise.all(names.map((name) => list(name.trim())))).flat()
}

export function readListed(listed: readonly Listed[]): Promise<Entrant[]> {
  const files = listed.filter((each) => each.kind === 'path')
  return Promise.all(
    listed.map(async (each) => {
      if (each.kind !== 'path') return each
      const name = nameAmong(files, each)
      return each.isFound ? readEntry({ ...each, name }, en) : readBotFile(each.path, name)
    }),
  )
}

/** One for each name. */
export async function readEntrants(
  id: string,
  names: readonly string[],
  flags: BotFlags,
  others?: readonly string[],
): Promise<Entrant[]> {
  return readListed(await listEntrants(id, names, flags, { others }))
}

/** Every file that the players were read from, and what those import. */
export async function filesOfBots(id: string, flags: BotFlags & { players?: string }): Promise<string[]> {
  const listed = await listEntrants(id, flags.players?.split(',') ?? [], flags, { folders: true })
  const files = listed
    .filter((each) => each.kind === 'path')
    .map(async (entry) => {
      const { modules = {} } = await readEntry(entry, en)
      return [entry.path, ...Object.keys(modules).map((path) => join(dirname(entry.path), path))]
    })
  return (await Promise.all(files)).flat()
}

export function adviceOn({ kind, cause, detail }: Fault): string[] {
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
