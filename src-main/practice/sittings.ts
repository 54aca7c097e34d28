/** The card or puzzle in front of the player, and what their answer does to their deck. */
import { randomInt } from 'node:crypto'
import type { Posed, PracticeAnswers, Sitting } from '@core/api/practice'
import { gameById, type GameId } from '@core/games'
import { Referee } from '@core/match/referee'
import type { Exercise } from '@core/practice/exercises'
import { daysBetween } from '@core/profile/daily'
import { dueCards, isSameCard, type Card } from '@core/profile/deck'
import { Cancelled } from '../pool/pool'
import type { Study } from './search'

interface Open {
  exercise: Exercise
  player: string
  card?: Card
  /** Only the first answer counts. */
  isAnswered?: boolean
}

/** Requests may overtake each other, so more than the latest is kept. */
const MOST_OPEN = 4
const freshSeed = (): number => randomInt(2 ** 47)

export class Sittings {
  private readonly open = new Map<number, Open>()
  private lastKey = 0
  /** By game: the next puzzle, which is looked for while the player thinks about this one. */
  private readonly ahead = new Map<GameId, Promise<Exercise | undefined>>()

  constructor(private readonly study: Study) {}

  /** A card whose game is gone, or that cannot be dealt afresh, is dropped. */
  async nextCard(today: string): Promise<Posed | undefined> {
    const { decks, history, pool } = this.study
    const { player } = history
    for (let due; (due = dueCards(decks.get(player), today)).length > 0;) {
      const [card] = due
      const match = await history.ask('matchIfSound', card.match)
      const exercise =
        match && (await pool.quick('poseCard', { match, index: card.index, seed: freshSeed() }))
      if (exercise)
        return { ...this.pose({ exercise, player, card }), card: { due: due.length, endedAt: card.endedAt } }
      decks.change(player, (deck) => ({
        ...deck,
        cards: deck.cards.filter((each) => !isSameCard(each, card)),
      }))
    }
    return undefined
  }

  async nextPuzzle(game: GameId): Promise<Posed | undefined> {
    const { pool, history } = this.study
    const find = (): Promise<Exercise | undefined> =>
      pool.background('findPuzzle', { game, seed: freshSeed() })
    const found = this.ahead.get(game)
    this.ahead.delete(game)
    const exercise = (await found) ?? (await find())
    this.ahead.set(
      game,
      find().catch(() => undefined),
    )
    return exercise && this.pose({ exercise, player: history.player })
  }

  async answer(key: number, move: unknown, today: string): Promise<PracticeAnswers['practice:answer']> {
    const open = this.withKey(key)
    const { match, playsAnswer } = open.exercise
    const referee = new Referee(gameById(match.game), match)
    const seat = referee.turn ?? 0
    const { view } = referee.frame(seat)
    const refused = referee.submit(seat, match.cursor, move)
    if (refused) return { rejection: refused.why === 'illegal' ? refused.rejection : { code: refused.why } }
    const marked = await this.study.pool.quick('markAnswer', { match, move })
    const sitting = await this.record(open, marked.isRight, today)
    return { ...marked, view: playsAnswer ? referee.frame(seat).view : view, sitting }
  }

  async giveUp(key: number, today: string): Promise<PracticeAnswers['practice:giveUp']> {
    const open = this.withKey(key)
    const hint = await this.study.pool.quick('hint', open.exercise.match)
    return { hint, sitting: await this.record(open, false, today) }
  }

  private pose(open: Open): Posed {
    this.open.set(++this.lastKey, open)
    this.open.delete(this.lastKey - MOST_OPEN)
    const { match, isDisguised } = open.exercise
    const frame = new Referee(gameById(match.game), match).frame(match.seats.indexOf('person'))
    return { key: this.lastKey, frame, isDisguised }
  }

  private withKey(key: number): Open {
    const open = this.open.get(key)
    if (!open) throw new Cancelled()
    return open
  }

  private async record(open: Open, isRight: boolean, today: string): Promise<Sitting | undefined> {
    if (open.isAnswered) return undefined
    open.isAnswered = true
    const { card, player, exercise } = open
    const { decks } = this.study
    if (!card) {
      const { game } = exercise.match
      decks.change(player, (deck) => {
        const { tried, solved } = deck.puzzles[game] ?? { tried: 0, solved: 0 }
        return {
          ...deck,
          puzzles: { ...deck.puzzles, [game]: { tried: tried + 1, solved: solved + Number(isRight) } },
        }
      })
      return undefined
    }
    const { afterSitting } = await import('./spacing')
    const memory = afterSitting(card.memory, isRight, today)
    decks.change(player, (deck) => ({
      ...deck,
      cards: deck.cards.map((each) => (isSameCard(each, card) ? { ...each, memory } : each)),
    }))
    return { theme: card.theme, days: daysBetween(today, memory.due) }
  }
}
