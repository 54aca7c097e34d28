/** Sets up the table for a card, a puzzle or a day's task, and writes what came of it into the player's deck. */
import type { Posed } from '@core/api/practice'
import type { Marking } from '@core/api/seat'
import { Random } from '@core/contract/random'
import type { GameId } from '@core/games'
import type { Match } from '@core/match/match'
import { turnAt } from '@core/match/thinking'
import type { Exercise } from '@core/practice/exercises'
import {
  afterAnswer,
  afterPosing,
  choosePuzzle,
  isWellRead,
  levelIn,
  loadBook,
  matchOf,
  NO_PUZZLES,
  type Book,
  type Puzzle,
  type PuzzleRecord,
} from '@core/practice/puzzles'
import { addDays, daysBetween } from '@core/profile/daily'
import { dueCards, isSameCard, type Card } from '@core/profile/deck'
import { dailyTask, TASK_GAMES, taskLevel, type TaskGame } from '@core/profile/tasks'
import { windowFrame } from '../tables/frames'
import { oneMove, PUZZLE } from '../tables/policy'
import { randomSeed } from '../tables/random-seed'
import type { Tables } from '../tables/tables'
import type { PracticeServices } from './search'

type Recorded = Pick<Marking, 'theme' | 'backInDays'>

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
  /** By game, once its book is well read: a new puzzle, which was looked for while the player thought. */
  private readonly fresh = new Map<GameId, Puzzle | undefined>()
  /** The cards that wait for another try, and whose sitting of which day that is. */
  private missed = { sitting: '', cards: [] as Card[] }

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
    const sitting = `${history.playerId} ${today}`
    if (this.missed.sitting !== sitting) this.missed = { sitting, cards: [] }
    return [...dueCards(decks.get(history.playerId), today), ...this.missed.cards]
  }

  /** A card whose game is gone, or that cannot be dealt afresh, is dropped. */
  async nextCard(today: string): Promise<Posed | undefined> {
    const { history, pool } = this.services
    const { playerId } = history
    for (let due; (due = this.due(today)).length > 0;) {
      const [card] = due
      const match = await history.ask('matchIfSound', card.match)
      const exercise =
        match && (await pool.quick('poseCard', { match, index: card.index, seed: randomSeed() }))
      if (exercise) {
        const posed = this.pose(exercise, (isRight) => this.reschedule(playerId, card, isRight, today))
        return { ...posed, card: { due: due.length, endedAt: card.endedAt } }
      }
      this.replaceCard(playerId, card, [])
    }
    return undefined
  }

  async nextPuzzle(game: GameId): Promise<Posed> {
    const { history, decks } = this.services
    const [{ playerId }, book] = [history, await loadBook(game)]
    const recordNow = (): PuzzleRecord => decks.get(playerId).puzzles[game] ?? NO_PUZZLES
    const keep = (record: PuzzleRecord): void =>
      decks.change(playerId, (deck) => ({ ...deck, puzzles: { ...deck.puzzles, [game]: record } }))
    const puzzle = choosePuzzle(book, recordNow(), new Random(randomSeed()), this.fresh.get(game))
    keep(afterPosing(book, recordNow(), puzzle))
    // One that did not suit makes way for another.
    if (this.fresh.get(game)) this.fresh.delete(game)
    if (isWellRead(book, recordNow()) && !this.fresh.has(game)) void this.findFresh(game)
    return this.posePuzzle(game, book, puzzle, (isRight) => keep(afterAnswer(recordNow(), isRight)))
  }

  /** Only the first answer counts. */
  async task(game: TaskGame, date: string): Promise<Posed> {
    const { history, decks } = this.services
    const [{ playerId }, book] = [history, await loadBook(game)]
    const posed = this.posePuzzle(game, book, dailyTask(book, date), (isRight) =>
      decks.change(playerId, (deck) => ({
        ...deck,
        tasks: { ...deck.tasks, [date]: { [game]: isRight, ...deck.tasks[date] } },
      })),
    )
    const answered = decks.get(playerId).tasks[date] ?? {}
    const nextTask = TASK_GAMES.find((other) => other !== game && !(other in answered))
    return { ...posed, level: taskLevel(date), nextTask }
  }

  /** A puzzle of a game's own kind, which its engine makes from `progress`. */
  async resumePuzzle(game: GameId, progress: unknown): Promise<Posed> {
    const match = await this.services.pool.quick('makePuzzle', { game, progress })
    return { frame: windowFrame(this.tables.openExercise(match, PUZZLE)) }
  }

  private async findFresh(game: GameId): Promise<void> {
    this.fresh.set(game, undefined)
    try {
      this.fresh.set(game, await this.services.pool.background('findPuzzle', { game, seed: randomSeed() }))
    } catch (error) {
      this.fresh.delete(game)
      this.services.failed(error)
    }
  }

  private posePuzzle(game: GameId, book: Book, puzzle: Puzzle, record: (isRight: boolean) => void): Posed {
    const posed = this.pose(
      { match: matchOf(game, puzzle), playsAnswer: book.playsAnswer },
      async (isRight) => {
        record(isRight)
        return { theme: puzzle.theme }
      },
    )
    return { ...posed, level: levelIn(book, puzzle) }
  }

  private pose(
    { match, playsAnswer, isDisguised }: Exercise,
    record: (isRight: boolean) => Promise<Recorded>,
  ): Posed {
    const { pool } = this.services
    async function mark(match: Match, move?: unknown): Promise<Marking> {
      const marked =
        move === undefined
          ? { isRight: false, judgement: undefined, hint: await pool.quick('hint', turnAt(match)) }
          : await pool.quick('markAnswer', { match, move })
      return { ...marked, ...(await record(marked.isRight)) }
    }
    const table = this.tables.openExercise(match, oneMove({ answer: playsAnswer ? 'shown' : 'judged', mark }))
    return { frame: windowFrame(table), isDisguised }
  }

  private async reschedule(playerId: string, card: Card, isRight: boolean, today: string): Promise<Recorded> {
    const { afterSitting } = await import('./spacing')
    // Its day was settled by the first answer.
    const settled = this.missed.cards.includes(card) ? card.memory : undefined
    const memory = settled ?? afterSitting(card.memory, isRight, today)
    this.replaceCard(playerId, card, [{ ...card, memory }])
    if (!isRight) this.missed.cards.push({ ...card, memory })
    return { theme: card.theme, backInDays: daysBetween(today, memory.due) }
  }

  private replaceCard(playerId: string, card: Card, replacement: Card[]): void {
    this.missed.cards = this.missed.cards.filter((each) => !isSameCard(each, card))
    this.services.decks.change(playerId, (deck) => ({
      ...deck,
      cards: deck.cards.flatMap((each) => (isSameCard(each, card) ? replacement : each)),
    }))
  }
}
