/** The flags that `simulate`, `compare` and `tournament` share, and the trial that they describe. */
import { randomInt } from 'node:crypto'
import type { Command } from 'commander'
import type { Game } from '@core/contract/game'
import type { Field, Options, OptionValue } from '@core/contract/options'
import { excerpt } from '@core/contract/refusal'
import { GAME_IDS, gameById } from '@core/games'
import { lineupOf } from '@core/lab/lineup'
import { GAMES_LIMIT, type LabOffer, type Trial } from '@core/lab/plan'
import { cli } from '@core/messages/cli'
import { simulateWords as words } from '@core/messages/commands/simulate'
import { or } from '@core/messages/en/formats'
import type { Pool } from '../pool/pool'
import { type BotFlags, listEntrants, readListed, withBotOptions } from './entrants'
import { en } from './english'
import { tell } from './output'
import { badUsage, oneOf, repeatable, wholeNumberIn } from './usage'

const SEEDS = { min: 0, max: Number.MAX_SAFE_INTEGER }
/** Too many for a bot to find the seed, and so the deals, by trying each. */
const CHOSEN_SEEDS = 2 ** 48 - 1

export interface PlanFlags extends BotFlags {
  players?: string
  games?: string
  seed?: string
  workers?: string
  rules?: string
  set?: string[]
  fixedSeats?: true
  log?: string
  rows?: string
  matches?: string
  report?: string
}

export function withPlanFlags(command: Command): Command {
  return withBotOptions(command)
    .argument('[GAME]', or(GAME_IDS))
    .option('--players <A,B>', words.help.players)
    .option('--games <N>', words.help.games)
    .option('--seed <N>', words.help.seed)
    .option('--workers <N>', words.help.workers)
    .option('--rules <NAME>', words.help.rules)
    .option('--set <NAME=VALUE>', words.help.set, repeatable)
    .option('--fixed-seats', words.help.fixedSeats)
    .option('--log <FILE>', words.help.log)
    .option('--rows <FILE>', words.help.rows)
    .option('--json', words.help.json)
    .option('--csv', words.help.csv)
    .option('--classic', words.help.classic)
}

export async function readOffer(pool: Pool, game: string | undefined): Promise<LabOffer> {
  const offers = await pool.quick('labOffers', undefined)
  const ids = offers.map((offer) => offer.game)
  return offers[ids.indexOf(oneOf(cli.nouns.game, game, ids))]
}

export function readGames({ games }: PlanFlags, usual = 1000, min = 1): number {
  return wholeNumberIn('--games', games ?? String(usual), { min, max: GAMES_LIMIT })
}

/** In any case of letters. */
export function readOptionName(written: string, names: readonly string[]): string {
  const name = names.find((candidate) => candidate.toLowerCase() === written.trim().toLowerCase())
  if (name === undefined) throw badUsage(cli.notOneOf(cli.nouns.option, excerpt(written), names))
  return name
}

export function readValue(name: string, field: Field, text: string): OptionValue {
  if (field.kind === 'number') return wholeNumberIn(name, text, field)
  if (field.kind === 'choice') return oneOf(cli.nouns.valueOf(name), text, field.values)
  return oneOf(cli.nouns.valueOf(name), text, ['true', 'false']) === 'true'
}

export function readPreset({ game }: LabOffer, name: string): Partial<Options> {
  const { presets = {} } = gameById(game)
  return presets[oneOf(cli.nouns.preset, name, Object.keys(presets))]
}

/** What `--set` gives, among the options that are `settable`. */
export function readAssignments(
  game: Game,
  settable: readonly string[],
  set: readonly string[] = [],
): Options {
  const options: Options = {}
  for (const assignment of set) {
    const [, written, text] = /^([^=]+)=(.*)$/s.exec(assignment) ?? []
    if (written === undefined) throw badUsage(words.badSet(excerpt(assignment)))
    const name = readOptionName(written, settable)
    options[name] = readValue(name, game.fields[name], text)
  }
  return options
}

export function checkHaveEffect(game: Game, options: Options, given: readonly string[]): void {
  const { names = [], by = '' } = game.overruled?.(options) ?? {}
  const idle = given.find((name) => names.includes(name))
  if (idle) throw badUsage(words.overruled(idle, `${by}=${String(options[by])}`))
}

function readOptions(offer: LabOffer, { rules, set }: PlanFlags): Options {
  const game = gameById(offer.game)
  const preset = rules === undefined ? {} : readPreset(offer, rules)
  const given = readAssignments(game, offer.settable, set)
  const options = Object.assign({ ...offer.options }, preset, given)
  checkHaveEffect(game, options, Object.keys(given))
  return options
}

/** `seating` says who plays if nobody is named, how many may, and what to call that in a complaint. */
export async function readTrial(
  offer: LabOffer,
  flags: PlanFlags,
  seating: Pick<LabOffer, 'players' | 'playerRange'> & { name: string } = { ...offer, name: offer.game },
): Promise<Trial> {
  const game = gameById(offer.game)
  const applies = { rules: game.presets !== undefined, log: offer.hasLog, classic: offer.hasClassicReport }
  for (const [flag, allowed] of Object.entries(applies)) {
    if (flag in flags && !allowed) throw badUsage(words.notForGame(`--${flag}`, game.id))
  }
  const named = await listEntrants(game.id, flags.players?.split(',') ?? seating.players, flags, {
    folders: true,
    onPassedOver: (paths) => tell(en.tournament.passedOver(paths)),
  })
  const { min, max } = seating.playerRange
  if (named.length < min || named.length > max) throw badUsage(words.playerCount(seating.name, min, max))
  return {
    game: game.id,
    options: readOptions(offer, flags),
    ...lineupOf(await readListed(named)),
    seed: wholeNumberIn('--seed', flags.seed ?? String(randomInt(CHOSEN_SEEDS)), SEEDS),
    fixedSeats: flags.fixedSeats ?? false,
  }
}
