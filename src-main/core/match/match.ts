/** One record is the save, the undo stack, the replay and the bug report. */
import * as v from 'valibot'
import type { Deal, Game, GameTypes, Setup } from '@core/contract/game'
import { optionsSchema } from '@core/contract/options'
import { kindOf, type Seat } from '@core/contract/seats'
import { GAME_IDS, gameById, type GameId } from '@core/games'
import { personSchema, playerIdSchema, type Peopled } from './people'

export const MATCH_FORMAT = 1
export const MOVE_LIMIT = 200_000

/** A deal of a named game, which is what a game code holds. */
export type GameDeal<T extends GameTypes = GameTypes> = Deal<T['options']> & { game: GameId }

export interface Match<T extends GameTypes = GameTypes>
  extends GameDeal<T>, Pick<Peopled, 'owner' | 'people'> {
  format: typeof MATCH_FORMAT
  id: string
  moves: T['move'][]
  /** How many of `moves` are in force; the rest can be redone. */
  cursor: number
  /** Set by a hint, an undo, a retry or developer mode, and never cleared. */
  assisted: boolean
  /** Between people at one keyboard: developer mode has shown what they hide from each other. */
  exposed?: boolean
  /** Milliseconds since 1970. */
  startedAt: number
  /** The date of the daily challenge that this is a try at. */
  daily?: string
  /** A daily challenge that was played after its day, which does nothing for a streak. */
  late?: boolean
  /** By seat: what a player has pencilled in. It is checked by whoever reads it. */
  notes?: Record<Seat, unknown>
  /** A second look at a decision in an earlier match, which release 1.0 kept in the history. */
  retry?: boolean
  /** Dealt from a game code, so it keeps its own options whatever the settings say. */
  fromCode?: boolean
  /** In a rematch, how many of the games before it each seat's player won. */
  wins?: number[]
  /** Where an exercise starts, in place of the deal. It is never stored. */
  position?: T['state']
}

export const wholeNumber = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
export const timestamp = v.pipe(wholeNumber, v.maxValue(Date.UTC(9999, 0)))
export const isoDate = v.pipe(v.string(), v.isoDate())

export const matchId = v.pipe(v.string(), v.nonEmpty(), v.maxLength(64))

export const setupEntries = {
  options: v.record(v.string(), v.union([v.boolean(), v.number(), v.string()])),
  seats: v.array(v.pipe(v.string(), v.nonEmpty(), v.maxLength(200))),
}

/** The shape of a match of any game, known to this version or not. The moves are not looked into. */
export const matchEntries = {
  format: v.literal(MATCH_FORMAT),
  id: matchId,
  game: v.string(),
  rulesVersion: v.pipe(wholeNumber, v.minValue(1)),
  ...setupEntries,
  seed: wholeNumber,
  moves: v.custom<unknown[]>((moves) => Array.isArray(moves) && moves.length <= MOVE_LIMIT),
  cursor: wholeNumber,
  assisted: v.boolean(),
  startedAt: timestamp,
  daily: v.optional(isoDate),
  exposed: v.optional(v.boolean()),
  late: v.optional(v.boolean()),
  notes: v.optional(v.record(v.string(), v.unknown())),
  retry: v.optional(v.boolean()),
  fromCode: v.optional(v.boolean()),
  owner: v.optional(playerIdSchema),
  people: v.optional(v.array(v.nullable(personSchema))),
  wins: v.optional(v.array(v.pipe(v.number(), v.safeInteger()))),
}

/** A user's bot is never looked for, so a match opens after the bot is gone. */
export function isKnownPlayer(game: Game, player: string): boolean {
  return kindOf(player) !== 'computer' || game.computers.includes(player)
}

export function isValidSetup(game: Game, { options, seats }: Setup): boolean {
  return (
    v.is(optionsSchema(game.fields), options) &&
    seats.length >= game.seatRange.min &&
    seats.length <= game.seatRange.max &&
    seats.every((player) => isKnownPlayer(game, player)) &&
    !game.checkSetup?.({ options, seats })
  )
}

/** A well-formed match, as this version writes it. Whether its moves are legal shows only when it is replayed. */
export const matchSchema: v.GenericSchema<Match> = v.pipe(
  v.object({ ...matchEntries, game: v.picklist(GAME_IDS) }),
  v.check((match) => {
    const game = gameById(match.game)
    return (
      match.rulesVersion <= game.rulesVersion &&
      match.cursor <= match.moves.length &&
      isValidSetup(game, match) &&
      match.moves.every((move) => v.is(game.moveSchema, move))
    )
  }),
)

export function newMatch(
  { game, rulesVersion, options, seats, seed }: GameDeal,
  { id, startedAt }: Pick<Match, 'id' | 'startedAt'>,
): Match {
  return {
    format: MATCH_FORMAT,
    id,
    game,
    rulesVersion,
    options,
    seats,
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
  /** The events of the deal itself. */
  opening: T['event'][]
  steps: Step<T>[]
  /** The numbers of the moves that left nothing to choose, which is a secret of whoever made them. */
  forced: Set<number>
}

export class IllegalMove extends Error {
  /** `number` counts from 1. */
  constructor(readonly number: number) {
    super(`Move ${number} is illegal`)
  }
}

export function copyState<State>(state: State): State {
  return JSON.parse(JSON.stringify(state))
}

/** Whether the next move leaves nothing to choose. */
export function isForced<T extends GameTypes>({ pacing }: Game<T>, state: T['state']): boolean {
  return (pacing.forcedMove?.(state) ?? pacing.dealersMove?.(state)) !== undefined
}

/** Plays the first `count` moves from the deal, and throws at one that is illegal. */
export function replay<T extends GameTypes>(game: Game<T>, match: Match<T>, count = match.cursor): Replay<T> {
  const state = match.position ? copyState(match.position) : game.start(match)
  const opening = (!match.position && game.opening?.(state)) || []
  const forced = new Set<number>()
  const steps = match.moves.slice(0, count).map((move, index) => {
    const seat = game.turn(state)
    if (seat === undefined || !v.is(game.moveSchema, move) || game.check(state, move))
      throw new IllegalMove(index + 1)
    if (isForced(game, state)) forced.add(index)
    return { seat, events: game.play(state, move) }
  })
  return { state, opening, steps, forced }
}
