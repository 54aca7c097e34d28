/** Positions with one move to find: a player's own mistakes, and puzzles from simulated games. */
import { isMistake, type Judgement } from '@core/contract/coach'
import type { Engine } from '@core/contract/engine'
import { newDeal } from '@core/contract/game'
import { botRandom } from '@core/contract/play-out'
import { deriveSeed, Random, type Seed } from '@core/contract/random'
import { GUEST, isHuman, PERSON, type Seat } from '@core/contract/seats'
import type { Theme } from '@core/contract/tutor'
import type { GameId } from '@core/games'
import type { Messages } from '@core/messages'
import { copyState, newMatch, replay, type Match } from '../match/match'

export interface Exercise {
  /** At the position to solve. The seat whose turn it is is the only person's. */
  match: Match
  /** Whether the answer is played on the board. */
  playsAnswer?: boolean
  /** Whether it has a secret other than the game's. */
  isDisguised?: boolean
}

export interface Mistake {
  /** Its place among the match's moves. */
  index: number
  theme: Theme
  cost: number
}

export interface Marked {
  isRight: boolean
  /** `undefined` for a move that the coach has nothing to say about. */
  judgement: Judgement | undefined
}

/** Of a very long match, only the end is looked at. */
const MOST_MOVES = 4000
/** A card's mistake must stand this many times clear of the noise. */
const CLEAR_MARGIN = 1.5

function viewAfter({ game, tutor }: Engine, state: unknown, seat: Seat, move: unknown): unknown {
  if (!tutor.playsAnswer) return game.view(state, seat)
  const after = copyState(state)
  game.play(after, move)
  return game.view(after, seat)
}

/** Each `opinion` of a coach that samples rests on other samples. */
function judge(
  engine: Engine,
  state: unknown,
  move: unknown,
  t: Messages,
  opinion = 0,
): Judgement | undefined {
  const seat = engine.game.turn(state) as Seat
  const decision = { view: engine.game.view(state, seat), move, next: viewAfter(engine, state, seat, move) }
  return engine.coach.judge(decision, { t, random: new Random(opinion) })
}

/** A move is wrong only if two opinions both put it beyond the noise. */
function verdictOn(engine: Engine, state: unknown, move: unknown, t: Messages): Judgement | undefined {
  const first = judge(engine, state, move, t)
  if (!first || !isMistake(first) || first.noise === 0) return first
  const second = judge(engine, state, move, t, 1)
  return second && !isMistake(second) ? second : first
}

function isRight(judgement: Judgement | undefined): boolean {
  return !judgement || !isMistake(judgement)
}

function isClear({ tutor }: Engine, view: unknown, judgement: Judgement): boolean {
  return (
    isMistake(judgement) && judgement.cost >= Math.max(tutor.leastCost(view), CLEAR_MARGIN * judgement.noise)
  )
}

/** One seat's clear mistakes, and how many of its decisions were judged. */
export function findMistakes(
  engine: Engine,
  match: Match,
  seat: Seat,
  t: Messages,
): { decisions: number; mistakes: Mistake[] } {
  const { game, tutor } = engine
  const from = Math.max(0, match.cursor - MOST_MOVES)
  const { state } = replay(game, match, from)
  const found = { decisions: 0, mistakes: [] as Mistake[] }
  for (let index = from; index < match.cursor; game.play(state, match.moves[index++])) {
    const move = match.moves[index]
    const judgement = game.turn(state) === seat ? verdictOn(engine, state, move, t) : undefined
    if (!judgement) continue
    found.decisions++
    const view = game.view(state, seat)
    const theme = isClear(engine, view, judgement) && tutor.themeOf(view, move, judgement.bestMove)
    if (theme) found.mistakes.push({ index, theme, cost: judgement.cost })
  }
  return found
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
    judge: (state, move) => verdictOn(engine, state, move, t),
  })
  // The moves would tell of the position as it was.
  return position
    ? { match: { ...card, position, moves: [], cursor: 0 }, playsAnswer, isDisguised: playsAnswer }
    : undefined
}

/** Plays games from `seed` until the first seat errs where exactly one move is right. */
export function findPuzzle(engine: Engine, seed: Seed, t: Messages): Exercise | undefined {
  const { game, bots, tutor } = engine
  if (!tutor.puzzles) return undefined
  const { setup, plainPlayer, isPromising } = tutor.puzzles

  function isPuzzle(state: unknown, view: unknown, plainMove: unknown): boolean {
    const judgement = isPromising(view) ? verdictOn(engine, state, plainMove, t) : undefined
    if (!judgement || !isClear(engine, view, judgement)) return false
    return game.legal?.(view).filter((move) => isRight(verdictOn(engine, state, move, t))).length === 1
  }

  for (let round = 0; ; round++) {
    const deal = { game: game.id as GameId, ...newDeal(game, setup, deriveSeed(seed, round)) }
    const state = game.start(deal)
    const moves: unknown[] = []
    for (let seat = game.turn(state); seat !== undefined; seat = game.turn(state)) {
      const view = game.view(state, seat)
      const move = bots[seat === 0 ? plainPlayer : deal.seats[seat]](
        view,
        botRandom(deal.seed, seat, moves.length),
      )
      if (seat === 0 && isPuzzle(state, view, move)) {
        const match = { ...newMatch(deal, { id: 'puzzle', startedAt: 0 }), moves, cursor: moves.length }
        return { match, playsAnswer: tutor.playsAnswer }
      }
      moves.push(move)
      game.play(state, move)
    }
  }
}

/** `move` is a legal one, in the position at which `match` stands. */
export function markAnswer(engine: Engine, match: Match, move: unknown, t: Messages): Marked {
  const judgement = verdictOn(engine, replay(engine.game, match).state, move, t)
  return { isRight: isRight(judgement), judgement }
}

export function resumePuzzle({ game, ownPuzzle }: Engine, progress: unknown): Match {
  if (!ownPuzzle) throw new Error(`${game.id} has no puzzles of its own`)
  const { setup, ...begun } = ownPuzzle(progress)
  const deal = { game: game.id as GameId, ...newDeal(game, setup, 0) }
  return { ...newMatch(deal, { id: 'puzzle', startedAt: 0 }), ...begun, cursor: begun.moves.length }
}
