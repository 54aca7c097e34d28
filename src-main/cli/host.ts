/** A hosted table with no window. It leaves the profile alone, which a window may have open. */
import { once } from 'node:events'
import { networkInterfaces } from 'node:os'
import { join } from 'node:path'
import { app } from 'electron'
import { HOSTED_GAMES, TURN_SECONDS } from '@core/api/hosting'
import { playerOf, type Entrant } from '@core/contract/entrant'
import { excerpt, Refusal } from '@core/contract/refusal'
import { GUEST } from '@core/contract/seats'
import { findGame, gameById, type GameId } from '@core/games'
import { fittedOptions } from '@core/seating/line-up'
import { FIRST_PLAYER } from '@core/match/people'
import { cli } from '@core/messages/cli'
import { hostWords as words } from '@core/messages/commands/host'
import { simulateWords } from '@core/messages/commands/simulate'
import { or } from '@core/messages/en/formats'
import { DEFAULT_MEMORY, DEFAULT_PREFERENCES } from '@core/profile/preferences'
import { DEFAULT_SETTINGS } from '@core/profile/settings'
import { moveChooser } from '../tables/choose-move'
import { chooseNetwork, listNetworks } from '../guests/networks'
import { isBlockedPort } from '../guests/ports'
import type { Seating } from '../guests/record'
import type { Pool } from '../pool/pool'
import { whileAwake } from '../system/keep-awake'
import type { TableServices } from '../tables/services'
import type { DefineCommand } from './command'
import { en } from './english'
import { readEntrants, withBotOptions, type BotFlags } from './entrants'
import { print, tell } from './output'
import { readAssignments } from './plan-flags'
import { qrCode } from './qr-code'
import { badUsage, oneOf, repeatable, wholeNumberIn } from './usage'

interface Flags extends BotFlags {
  players?: string
  set?: string[]
  address?: string
  port?: string
  clock?: string
  json?: true
}

function readAddress(given: string | undefined): string {
  const networks = listNetworks(networkInterfaces())
  const addresses = networks.map(({ address }) => address)
  if (given !== undefined && !addresses.includes(given))
    throw badUsage(words.notOurs(excerpt(given), addresses))
  const network = chooseNetwork(networks, given ?? null)
  if (network && (given || network.kind === 'home')) return network.address
  throw new Refusal(() => words.noHomeNetwork(addresses))
}

async function readSeating(id: GameId, flags: Flags): Promise<{ seating: Seating; entrants: Entrant[] }> {
  const game = gameById(id)
  const names = (flags.players ?? `${GUEST},${GUEST}`).split(',')
  const isGuest = (name: string): boolean => name.trim().toLowerCase() === GUEST
  const { min, max } = game.seatRange
  if (names.length < min || names.length > max) throw badUsage(simulateWords.playerCount(id, min, max))
  const entrants = await readEntrants(
    id,
    names.filter((name) => !isGuest(name)),
    flags,
    [GUEST],
  )
  if (entrants.length === names.length) throw badUsage(words.needsGuest)
  const others = entrants.map(playerOf)
  const seats = names.map((name) => (isGuest(name) ? GUEST : (others.shift() as string)))
  const given = readAssignments(game, Object.keys(game.fields), flags.set)
  const options = { ...fittedOptions(game, { options: game.defaults.options, seats }), ...given }
  const problem = game.checkSetup?.({ options, seats })
  if (problem) throw badUsage(problem(en))
  const seated = seats.map((player) => ({ player }))
  const turnSeconds = flags.clock === undefined ? 0 : wholeNumberIn('--clock', flags.clock, TURN_SECONDS)
  return {
    entrants,
    seating: {
      owner: FIRST_PLAYER,
      game: id,
      options,
      allowsHints: false,
      turnSeconds,
      seated,
      waiting: [],
      isFixed: true,
    },
  }
}

function servicesOf(pool: Pool, entrants: Entrant[]): TableServices {
  const current = { settings: DEFAULT_SETTINGS, preferences: DEFAULT_PREFERENCES, memory: DEFAULT_MEMORY }
  const bots = entrants.filter((entrant) => entrant.kind !== 'computer')
  return {
    profile: { current, t: en },
    history: { add: () => undefined },
    chooseMove: moveChooser({
      pool,
      readBot: async (_game, name) => bots.find((bot) => bot.name === name),
      notice: (phrase) => void tell(phrase(en)),
    }),
    pool,
    send: () => undefined,
  }
}

async function host(name: string | undefined, flags: Flags, pool: Pool): Promise<void> {
  if (name && findGame(name)?.pacing.realTime) throw badUsage(words.realTime(name, HOSTED_GAMES))
  const { seating, entrants } = await readSeating(oneOf(cli.nouns.game, name, HOSTED_GAMES), flags)
  const port = flags.port === undefined ? 0 : wholeNumberIn('--port', flags.port, { min: 1, max: 65_535 })
  if (isBlockedPort(port)) throw badUsage(words.blockedPort(port))
  const address = readAddress(flags.address)
  // Every command is defined at each run, and the others have no use for a server.
  const [{ Party }, { Reception }, { serve }, { newCode }] = await Promise.all([
    import('../guests/party'),
    import('../guests/reception'),
    import('../guests/server'),
    import('../guests/credentials'),
  ])
  const party = new Party(seating, undefined, servicesOf(pool, entrants))
  const reception = new Reception(party, (name, code) => void tell(words.wayBack(name, `${url}#${code}`)))
  const { url, close } = await serve(
    { address, port, code: newCode() },
    join(app.getAppPath(), 'out/guest'),
    reception,
  )
  // Its goodbyes are written at once, ahead of the listener that exits.
  app.prependListener('before-quit', () => void close())
  if (flags.json) await print(`${JSON.stringify({ url })}\n`)
  else {
    const isTerminal = process.stdout.isTTY || process.env.PARLOUR_TERMINAL
    await print(`${isTerminal ? `${qrCode(url)}\n\n` : ''}${url}\n`)
    await tell(words.waiting(seating.seated.length - entrants.length))
  }
  await whileAwake(once(app, 'will-quit'))
}

export const define: DefineCommand = (command, { pool }) =>
  withBotOptions(
    command
      .description(words.summary)
      .argument('[GAME]', or(HOSTED_GAMES))
      .option('--players <A,B>', words.help.players)
      .option('--set <NAME=VALUE>', words.help.set, repeatable)
      .option('--address <IP>', words.help.address)
      .option('--port <N>', words.help.port)
      .option('--clock <SECONDS>', words.help.clock)
      .option('--json', words.help.json),
  ).action((game: string | undefined, flags: Flags) => host(game, flags, pool))
