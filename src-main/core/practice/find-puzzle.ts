/** Puzzles come from simulated games: a position in which the coach finds fault with every answer but one. */
import type { Engine } from '@core/contract/engine'
import { newDeal, type GameTypes } from '@core/contract/game'
import { Playout } from '@core/contract/play-out'
import { deriveSeed, Random, type Seed } from '@core/contract/random'
import type { PuzzleSource, Theme } from '@core/contract/tutor'
import type { Messages } from '@core/messages'
import { isRight, judge } from './exercises'
import type { Puzzle } from './puzzles'

const PLAIN_TRIES = 6

type Found = Pick<Puzzle, 'theme' | 'hardness'>

function examine(
  engine: Engine,
  source: PuzzleSource<GameTypes>,
  { state, seats }: { state: unknown; seats: string[] },
  { random, t, isWanted }: { random: Random; t: Messages; isWanted: (theme: Theme) => boolean },
): Found | undefined {
  const view = engine.game.view(state, 0)
  if (!source.isPromising(view)) return undefined
  const choices = source.choices?.(view) ?? engine.game.legal?.(view) ?? []
  const answerOf = (move: unknown): string => JSON.stringify(source.answerOf?.(move) ?? move)
  const plain = source.plainPlayer(view, random)
  const other = random.shuffle([...choices]).find((move) => answerOf(move) !== answerOf(plain))
  const judgement = other === undefined ? undefined : judge(engine, seats, state, other, t)
  if (!judgement) return undefined
  const { bestMove } = judgement
  const answer = answerOf(bestMove)
  if (isRight(judgement) && answerOf(other) !== answer) return undefined
  // The plain player's own mistake is the more tempting.
  const wrong = answerOf(plain) === answer ? other : plain
  const theme = engine.tutor.themeOf(view, wrong, bestMove)
  if (!theme || !isWanted(theme)) return undefined

  const passes = (move: unknown): boolean => isRight(judge(engine, seats, state, move, t))
  const unjudged = choices.filter((move) => move !== other && answerOf(move) !== answer)
  if (unjudged.some(passes) || (bestMove !== other && !passes(bestMove))) return undefined

  const tries = Array.from({ length: PLAIN_TRIES }, () => answerOf(source.plainPlayer(view, random)))
  const failures = tries.filter((tried) => tried !== answer).length / PLAIN_TRIES
  const own = source.hardness?.(view, wrong) ?? 0.5 - 0.5 / choices.length + 0.25 / (1 + judgement.stake)
  return { theme, hardness: Number((failures + own).toFixed(3)) }
}

/** The first puzzle of a wanted theme in the game that `seed` deals, if it has one. */
export function puzzleIn(
  engine: Engine,
  seed: Seed,
  t: Messages,
  isWanted: (theme: Theme) => boolean = () => true,
): Puzzle | undefined {
  const { game, computers, tutor } = engine
  const source = tutor.puzzles
  if (!source) throw new Error(`No puzzles are found for ${game.id}`)
  const random = new Random(deriveSeed(seed, 1))
  const deal = newDeal(game, random.pick(source.setups), seed)
  const playout = new Playout(game, deal)
  const { state, moves } = playout.played
  for (const seat of playout.turns(deal.seats.map((name, at) => (at > 0 ? computers[name] : undefined)))) {
    // Or most would come from the first turn of a game.
    const isLookedAt = random.below(2) === 0
    const found = isLookedAt && examine(engine, source, { state, seats: deal.seats }, { random, t, isWanted })
    if (found) {
      const options = source.posedWith?.(game.view(state, 0)) ?? deal.options
      return { ...found, deal: { ...deal, options }, moves }
    }
    playout.play(playout.ask(source.plainPlayer, seat))
  }
  return undefined
}

export function findPuzzle(engine: Engine, seed: Seed, t: Messages): Puzzle {
  for (let round = 0; ; round++) {
    const puzzle = puzzleIn(engine, deriveSeed(seed, round), t)
    if (puzzle) return puzzle
  }
}
