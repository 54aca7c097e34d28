/** Holds a match and all its secrets. Moves come in through `submit`, and nothing goes out to a player but a frame. */
import * as v from 'valibot'
import type { Game, GameTypes, Outcome, Pacing, Setup } from '@core/contract/game'
import { isHuman, type Player, type Seat } from '@core/contract/seats'
import type { GameId } from '@core/games'
import { copyState, isForced, MOVE_LIMIT, replay, type Match, type Replay, type Step } from './match'
import { publicPerson, type Person } from './people'

/** Keeps a frame small however long the match. */
const STEPS_IN_A_FRAME = 120
/** What a move with no events counts for, so that many of them do not crowd out the rest. */
const SILENT_STEP = 1 / 4

/** All that one seat may know. It is whole, so a client that has missed any number needs only the latest. */
export interface Frame<T extends GameTypes = GameTypes> extends Setup<T['options']> {
  game: GameId
  seat: Seat
  /** By seat, where the match records them. */
  people: (Person | null)[] | undefined
  view: T['view']
  /** How many moves have been made, which is the number that the next must carry. */
  moveNumber: number
  /** `undefined` once no move can be made. */
  turn: Seat | undefined
  /** With neither a turn nor an outcome, the match has reached the limit on moves. */
  outcome: Outcome | undefined
  /** The events of the deal itself. */
  opening: T['event'][]
  /** The latest moves, oldest first. */
  steps: Step<T>[]
}

export type Refused<T extends GameTypes = GameTypes> =
  { why: 'stale' | 'out-of-turn' | 'malformed' } | { why: 'illegal'; rejection: T['rejection'] }

function latestOf<T extends GameTypes>(steps: Step<T>[]): Step<T>[] {
  let first = steps.length
  for (let room = STEPS_IN_A_FRAME; first > 0 && room > 0;)
    room -= steps[--first].events.length > 0 ? 1 : SILENT_STEP
  return steps.slice(first)
}

export class Referee<T extends GameTypes = GameTypes> {
  #match: Match<T>
  #played: Replay<T>

  /** Throws if the match holds an illegal move. */
  constructor(
    readonly game: Game<T>,
    match: Match<T>,
    played = replay(game, match),
  ) {
    this.#match = match
    this.#played = played
  }

  /** For saving and for thinking; never for a player. Each change makes a new one. */
  get match(): Match<T> {
    return this.#match
  }

  get turn(): Seat | undefined {
    return this.#match.cursor < MOVE_LIMIT ? this.game.turn(this.#played.state) : undefined
  }

  get outcome(): Outcome | undefined {
    return this.game.outcome(this.#played.state)
  }

  get forcedMove(): T['move'] | undefined {
    return this.turn === undefined ? undefined : this.game.pacing.forcedMove?.(this.#played.state)
  }

  get dealersMove(): T['move'] | undefined {
    return this.turn === undefined ? undefined : this.game.pacing.dealersMove?.(this.#played.state)
  }

  get sealsMove(): boolean {
    return this.game.pacing.sealsMove?.(this.#played.state) ?? false
  }

  get chance(): ReturnType<Required<Pacing<T>>['chance']> {
    return this.turn === undefined ? undefined : this.game.pacing.chance?.(this.#played.state)
  }

  /** Only where the rules wait for a human to go on. */
  get intermission(): ReturnType<Required<Pacing<T>>['intermission']> {
    const waits = this.turn !== undefined && isHuman(this.#match.seats[this.turn])
    return waits ? this.game.pacing.intermission?.(this.#played.state) : undefined
  }

  asides(seat: Seat): T['move'][] {
    return (this.intermission && this.game.pacing.asides?.(this.#played.state, seat)) || []
  }

  /** Adds an empty seat at the end, for that player to join, if the rules have room for one. */
  addSeat(player: Player, person: Person | null): Seat | undefined {
    const { options: before, seats, people, wins, cursor } = this.#match
    const options = this.game.pacing.openSeats?.withLateSeat(before)
    if (!options || seats.length >= this.game.seatRange.max) return undefined
    const company = {
      seats: [...seats, player],
      people: people && [...people, person],
      wins: wins && [...wins, 0],
    }
    this.#match = { ...this.#match, ...company, options }
    this.#goTo(cursor)
    return seats.length
  }

  /** The number of the last move that a human made. */
  get lastDecision(): number | undefined {
    const number = this.#played.steps.findLastIndex((_, number) => this.#isDecision(this.#played, number))
    return number < 0 ? undefined : number
  }

  /** How many moves the hands or rounds that are over took. */
  get finishedMoves(): number {
    const { endsRound } = this.game
    return endsRound ? this.#played.steps.findLastIndex(({ events }) => events.some(endsRound)) + 1 : 0
  }

  get canRedo(): boolean {
    return this.#match.cursor < this.#match.moves.length
  }

  /** Whether the moves that can be redone lead to the end of the game. */
  get hasUndoneEnding(): boolean {
    return this.canRedo && this.game.outcome(this.#replayAll().state) !== undefined
  }

  /** A copy to try moves on. */
  fork(): Referee<T> {
    const { opening, steps, forced } = this.#played
    const played = { state: this.reveal(), opening, steps: [...steps], forced: new Set(forced) }
    return new Referee(this.game, this.#match, played)
  }

  eventsSince(moveNumber: number): T['event'][] {
    return this.#played.steps.slice(moveNumber).flatMap(({ events }) => events)
  }

  check(seat: Seat, move: unknown): Refused<T> | undefined {
    if (seat !== this.turn) return { why: 'out-of-turn' }
    if (!v.is(this.game.moveSchema, move)) return { why: 'malformed' }
    const rejection = this.game.check(this.#played.state, move)
    return rejection && { why: 'illegal', rejection }
  }

  /** A refused move changes nothing. An accepted one discards whatever could have been redone. */
  submit(seat: Seat, moveNumber: number, move: unknown): Refused<T> | undefined {
    const { cursor, moves } = this.#match
    const { state, steps } = this.#played
    const refused = moveNumber === cursor ? this.check(seat, move) : ({ why: 'stale' } as const)
    if (refused) return refused
    const output = v.parse(this.game.moveSchema, move)
    if (isForced(this.game, state)) this.#played.forced.add(cursor)
    steps.push({ seat, events: this.game.play(state, output) })
    this.#match = { ...this.#match, moves: [...moves.slice(0, cursor), output], cursor: cursor + 1 }
    return undefined
  }

  /** `seat` may be `SPECTATOR`. */
  frame(seat: Seat): Frame<T> {
    const { game, options, seats, people, cursor } = this.#match
    const { state, opening, steps } = this.#played
    return {
      game,
      options,
      seats,
      seat,
      people: people?.map(publicPerson),
      view: this.game.view(state, seat),
      moveNumber: cursor,
      turn: this.turn,
      outcome: this.outcome,
      opening,
      steps: latestOf(steps),
    }
  }

  /** Back to just before the last decision, which takes the computers' answers to it back too. */
  undo(): void {
    const cursor = this.lastDecision
    if (cursor === undefined) return
    this.amend({ assisted: true })
    this.#goTo(cursor)
  }

  /** Past one decision and the computers' answers to it. */
  redo(): void {
    const all = this.#replayAll()
    const next = all.steps.findIndex(
      (_, number) => number > this.#match.cursor && this.#isDecision(all, number),
    )
    this.#goTo(next < 0 ? all.steps.length : next)
  }

  amend(
    change: Partial<
      Pick<Match, 'notes' | 'id' | 'assisted' | 'exposed' | 'late' | 'wins' | 'owner' | 'people'>
    >,
  ): void {
    this.#match = { ...this.#match, ...change }
  }

  /** The whole state, secrets and all, for developer mode and for replays. */
  reveal(): T['state'] {
    return copyState(this.#played.state)
  }

  #isDecision({ steps, forced }: Replay<T>, number: number): boolean {
    return isHuman(this.#match.seats[steps[number].seat]) && !forced.has(number)
  }

  #replayAll(): Replay<T> {
    return replay(this.game, this.#match, this.#match.moves.length)
  }

  #goTo(cursor: number): void {
    this.#match = { ...this.#match, cursor }
    this.#played = replay(this.game, this.#match)
  }
}
