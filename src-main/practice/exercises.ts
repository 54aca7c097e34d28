/** Sets up the table for a card or a puzzle, and writes what came of it into the player's deck. */
import { randomInt } from 'node:crypto'
import type { Posed } from '@core/api/practice'
import type { Marking } from '@core/api/seat'
import type { GameId } from '@core/games'
import type { Match } from '@core/match/match'
import { turnAt } from '@core/match/thinking'
import type { Exercise } from '@core/practice/exercises'
import { addDays, daysBetween } from '@core/profile/daily'
import { dueCards, isSameCard, type Card } from '@core/profile/deck'
import { windowFrame } from '../tables/frames'
import { oneMove, PUZZLE } from '../tables/policy'
import type { Tables } from '../tables/tables'
import type { PracticeServices } from './search'

const freshSeed = (): number => randomInt(2 ** 47)

/** A sitting that a wrong clock put in the future counts as today's. */
function satBy(today: string, card: Card): Card {
  const { memory } = card
  if (!memory || memory.last <= today) return card
  const due = addDays(today, daysBetween(memory.last, memory.due))
  return {
    ...card,
    memory: { ...memory, first: memory.first < today ? memory.first : today, last: today, due },
  }
}

export class Exercises {
  /** By game: the next puzzle, which is looked for while the player thinks about this one. */
  private readonly ahead = new Map<GameId, Promise<Exercise | undefined>>()

  constructor(
    private readonly services: PracticeServices,
    private readonly tables: Pick<Tables, 'openExercise'>,
  ) {}

  due(today: string): Card[] {
    const { decks, history } = this.services
    if (decks.get(history.playerId).cards.some((card) => satBy(today, card) !== card))
      decks.change(history.playerId, (deck) => ({
        ...deck,
        cards: deck.cards.map((card) => satBy(today, card)),
      }))
    return dueCards(decks.get(history.playerId), today)
  }

  /** A card whose game is gone, or that cannot be dealt afresh, is dropped. */
  async nextCard(today: string): Promise<Posed | undefined> {
    const { history, pool } = this.services
    const { playerId } = history
    for (let due; (due = this.due(today)).length > 0;) {
      const [card] = due
      const match = await history.ask('matchIfSound', card.match)
      const exercise =
        match && (await pool.quick('poseCard', { match, index: card.index, seed: freshSeed() }))
      if (exercise) {
        const posed = this.pose(exercise, (isRight) => this.reschedule(playerId, card, isRight, today))
        return { ...posed, card: { due: due.length, endedAt: card.endedAt } }
      }
      this.replaceCard(playerId, card, [])
    }
    return undefined
  }

  async nextPuzzle(game: GameId): Promise<Posed | undefined> {
    const { pool, history, decks } = this.services
    const { playerId } = history
    const find = (): Promise<Exercise | undefined> =>
      pool.background('findPuzzle', { game, seed: freshSeed() })
    const found = this.ahead.get(game)
    this.ahead.delete(game)
    const exercise = (await found) ?? (await find())
    this.ahead.set(
      game,
      find().catch(() => undefined),
    )
    const count = async (isRight: boolean): Promise<undefined> =>
      void decks.change(playerId, (deck) => {
        const { tried, solved } = deck.puzzles[game] ?? { tried: 0, solved: 0 }
        const tally = { tried: tried + 1, solved: solved + Number(isRight) }
        return { ...deck, puzzles: { ...deck.puzzles, [game]: tally } }
      })
    return exercise && this.pose(exercise, count)
  }

  /** A puzzle of a game's own kind, which its engine makes from `progress`. */
  async resumePuzzle(game: GameId, progress: unknown): Promise<Posed> {
    const match = await this.services.pool.quick('makePuzzle', { game, progress })
    return { frame: windowFrame(this.tables.openExercise(match, PUZZLE)) }
  }

  private pose(
    { match, playsAnswer, isDisguised }: Exercise,
    record: (isRight: boolean) => Promise<Marking['card']>,
  ): Posed {
    const { pool } = this.services
    async function mark(match: Match, move?: unknown): Promise<Marking> {
      const marked =
        move === undefined
          ? { isRight: false, judgement: undefined, hint: await pool.quick('hint', turnAt(match)) }
          : await pool.quick('markAnswer', { match, move })
      return { ...marked, card: await record(marked.isRight) }
    }
    const table = this.tables.openExercise(match, oneMove({ answer: playsAnswer ? 'shown' : 'judged', mark }))
    return { frame: windowFrame(table), isDisguised }
  }

  private async reschedule(
    playerId: string,
    card: Card,
    isRight: boolean,
    today: string,
  ): Promise<Marking['card']> {
    const { afterSitting } = await import('./spacing')
    const memory = afterSitting(card.memory, isRight, today)
    this.replaceCard(playerId, card, [{ ...card, memory }])
    return { theme: card.theme, backInDays: daysBetween(today, memory.due) }
  }

  private replaceCard(playerId: string, card: Card, replacement: Card[]): void {
    this.services.decks.change(playerId, (deck) => ({
      ...deck,
      cards: deck.cards.flatMap((each) => (isSameCard(each, card) ? replacement : each)),
    }))
  }
}
