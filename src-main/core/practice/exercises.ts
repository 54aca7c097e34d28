/** Positions with one move to find, and the marking of an answer. */
import type { Judgement } from '@core/contract/coach'
import type { Engine } from '@core/contract/engine'
import { newDeal } from '@core/contract/game'
import { isFault } from '@core/contract/grades'
import { Random, type Seed } from '@core/contract/random'
import { GUEST, isHuman, PERSON, type Player, type Seat } from '@core/contract/seats'
import type { GameId } from '@core/games'
import type { Messages } from '@core/messages'
import { newMatch, replay, type Match } from '../match/match'

export interface Exercise {
  /** At the position to solve. The seat whose turn it is is the only person's. */
  match: Match
  /** Whether the answer is played on the board. */
  playsAnswer?: boolean
  /** Whether it has a secret other than the game's. */
  isDisguised?: boolean
}

export interface Marked {
  isRight: boolean
  /** `undefined` for a move that the coach has nothing to say about. */
  judgement: Judgement | undefined
}

/** A move is wrong only if two opinions, on different samples, both find fault with it. */
export function judge(
  { game, coach }: Engine,
  players: readonly Player[],
  state: unknown,
  move: unknown,
  t: Messages,
): Judgement | undefined {
  const decision = { view: game.view(state, game.turn(state) as Seat), move }
  const opinion = (seed: Seed): Judgement | undefined =>
    coach.judge(decision, { t, random: new Random(seed), players })
  const first = opinion(0)
  if (!first || !isFault(first) || first.noise === 0) return first
  const second = opinion(1)
  return second && !isFault(second) ? second : first
}

export function isRight(judgement: Judgement | undefined): boolean {
  return !judgement || !isFault(judgement)
}

/** The position before move `index`, dealt anew for each `seed`; `undefined` if it cannot be. */
export function poseCard(
  engine: Engine,
  match: Match,
  index: number,
  seed: Seed,
  t: Messages,
): Exercise | undefined {
  const { game, tutor } = engine
  const { state } = replay(game, match, index)
  const seat = game.turn(state)
  if (seat === undefined) return undefined
  // Whoever practises is "you", wherever they sat.
  const seats = match.seats.map((player, at) => (at === seat ? PERSON : isHuman(player) ? GUEST : player))
  const { playsAnswer } = tutor
  const card = { ...match, seats, daily: undefined, moves: match.moves.slice(0, index), cursor: index }
  if (!tutor.pose) return { match: card, playsAnswer }
  const position = tutor.pose({
    state,
    seat,
    played: match.moves[index],
    random: new Random(seed),
    judge: (state, move) => judge(engine, seats, state, move, t),
  })
  // The moves would tell of the position as it was.
  return position
    ? { match: { ...card, position, moves: [], cursor: 0 }, playsAnswer, isDisguised: playsAnswer }
    : undefined
}

/** `move` is a legal one, in the position at which `match` stands. */
export function markAnswer(engine: Engine, match: Match, move: unknown, t: Messages): Marked {
  const judgement = judge(engine, match.seats, replay(engine.game, match).state, move, t)
  return { isRight: isRight(judgement), judgement }
}

export function resumePuzzle({ game, ownPuzzle }: Engine, progress: unknown): Match {
  if (!ownPuzzle) throw new Error(`${game.id} has no puzzles of its own`)
  const { setup, ...begun } = ownPuzzle(progress)
  const deal = { game: game.id as GameId, ...newDeal(game, setup, 0) }
  return { ...newMatch(deal, { id: 'puzzle', startedAt: 0 }), ...begun, cursor: begun.moves.length }
}
