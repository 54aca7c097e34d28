/** One record is the save, the undo stack, the replay and the bug report. */
import * as v from 'valibot'
import { GAME_IDS, PERSON, type Game, type GameId, type GameTypes, type Seat, type Setup } from './game'
import { GAMES } from './games'
import { optionsSchema } from './options'
import type { Seed } from './random'

const MATCH_FORMAT = 1
const MOVE_LIMIT = 200_000

export interface Match<T extends GameTypes = GameTypes> extends Setup<T['options']> {
  format: typeof MATCH_FORMAT
  id: string
  game: GameId
  rulesVersion: number
  seed: Seed
  moves: T['move'][]
  /** How many of `moves` are in force; the rest can be redone. */
  cursor: number
  /** Set by a hint, an undo, a retry or developer mode, and never cleared. */
  assisted: boolean
  /** Milliseconds since 1970. */
  startedAt: number
  /** The date of the daily challenge that this is a try at. */
  daily?: string
  /** A second look at a decision in an earlier match. */
  retry?: boolean
  /** Dealt from a game code, so it keeps its own options whatever the settings say. */
  fromCode?: boolean
}

/** Everything that decides a deal. */
export type Deal = Pick<Match, 'game' | 'options' | 'seats' | 'seed'>

export const wholeNumber = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
export const timestamp = v.pipe(wholeNumber, v.maxValue(Date.UTC(9999, 0)))

export const matchHeadEntries = {
  id: v.pipe(v.string(), v.nonEmpty(), v.maxLength(64)),
  game: v.picklist(GAME_IDS),
  options: v.record(v.string(), v.union([v.boolean(), v.number(), v.string()])),
  seats: v.array(v.string()),
  seed: wholeNumber,
  assisted: v.boolean(),
  retry: v.optional(v.boolean()),
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
}

export function isValidSetup(game: Game, { options, seats }: Setup): boolean {
  return (
    v.is(optionsSchema(game.fields), options) &&
    seats.length >= game.seatRange.min &&
    seats.length <= game.seatRange.max &&
    seats.every((seat) => seat === PERSON || game.computers.includes(seat)) &&
    !game.checkSetup?.({ options, seats })
  )
}

/** A well-formed match. Whether its moves are legal shows only when it is replayed. */
export const matchSchema: v.GenericSchema<Match> = v.pipe(
  v.object({
    format: v.literal(MATCH_FORMAT),
    ...matchHeadEntries,
    rulesVersion: wholeNumber,
    moves: v.pipe(v.array(v.unknown()), v.maxLength(MOVE_LIMIT)),
    cursor: wholeNumber,
    startedAt: timestamp,
    fromCode: v.optional(v.boolean()),
  }),
  v.check((match) => {
    const game = GAMES.find(({ id }) => id === match.game)
    return (
      game?.rulesVersion === match.rulesVersion &&
      match.cursor <= match.moves.length &&
      isValidSetup(game, match) &&
      match.moves.every((move) => v.is(game.moveSchema, move))
    )
  }),
)

export function newMatch<T extends GameTypes>(
  game: Game<T>,
  { options, seats }: Setup<T['options']>,
  { id, seed, startedAt }: Pick<Match, 'id' | 'seed' | 'startedAt'>,
): Match<T> {
  return {
    format: MATCH_FORMAT,
    id,
    game: game.id,
    rulesVersion: game.rulesVersion,
    options: { ...options },
    seats: [...seats],
    seed,
    moves: [],
    cursor: 0,
    assisted: false,
    startedAt,
  }
}

/** One move as it was played. */
export interface Step<T extends GameTypes = GameTypes> {
  seat: Seat
  events: T['event'][]
}

export interface Replay<T extends GameTypes = GameTypes> {
  state: T['state']
  steps: Step<T>[]
}

/** Plays the first `count` moves from the deal, and throws at one that is illegal. */
export function replay<T extends GameTypes>(game: Game<T>, match: Match<T>, count = match.cursor): Replay<T> {
  const state = game.start(match.options, match.seats.length, match.seed)
  const steps = match.moves.slice(0, count).map((move, index) => {
    const seat = game.turn(state)
    if (seat === undefined || game.check(state, move)) throw new Error(`Move ${index + 1} is illegal`)
    return { seat, events: game.play(state, move) }
  })
  return { state, steps }
}

/** Where undo goes: to just before the last move that a person made. */
export function undoCursor({ seats }: Setup, steps: readonly Step[]): number | undefined {
  const cursor = steps.findLastIndex(({ seat }) => seats[seat] === PERSON)
  return cursor < 0 ? undefined : cursor
}

/** Where redo goes: past one move and the computers' answers to it. */
export function redoCursor<T extends GameTypes>(game: Game<T>, match: Match<T>): number {
  const { steps } = replay(game, match, match.moves.length)
  const next = steps.findIndex(({ seat }, index) => index > match.cursor && match.seats[seat] === PERSON)
  return next < 0 ? steps.length : next
}

export type Unreadable = 'damaged' | 'newer'

/** Whether stored data was written by a later Parlour, as far as its version numbers tell. */
export function isNewerMatch(data: unknown): boolean {
  if (v.is(v.object({ format: v.pipe(v.number(), v.gtValue(MATCH_FORMAT)) }), data)) return true
  if (!v.is(v.object({ game: v.string(), rulesVersion: v.number() }), data)) return false
  return data.rulesVersion > (GAMES.find(({ id }) => id === data.game)?.rulesVersion ?? 0)
}

/** Checks a stored match in full, down to the legality of each move. */
export function readMatch(data: unknown): Match | Unreadable {
  if (isNewerMatch(data)) return 'newer'
  const { success, output: match } = v.safeParse(matchSchema, data)
  const game = success && GAMES.find(({ id }) => id === match.game)
  if (!game) return 'damaged'
  try {
    replay(game, match, match.moves.length)
    return match
  } catch {
    return 'damaged'
  }
}
