/** Beside its Mastermind, a day has a task from each other game: a puzzle from its book, the same for everyone. */
import { Random } from '@core/contract/random'
import type { Book, Puzzle } from '@core/practice/puzzles'
import { daysBetween, weekdayOf } from './daily'

export const TASK_GAMES = ['plus-minus', 'poker', 'uno', 'tic-tac-toe', 'snake'] as const
export type TaskGame = (typeof TASK_GAMES)[number]

/** By game: whether the first answer to a day's task was right. */
export type TaskResults = Partial<Record<TaskGame, boolean>>

/** From Monday. */
const TASK_LEVELS = [1, 2, 2, 3, 4, 4, 5]
const FIRST_MONDAY = '1970-01-05'
const SHUFFLE_SEED = 0x51de_77a1

export function taskLevel(date: string): number {
  return TASK_LEVELS[weekdayOf(date)]
}

/**
 * The days of a level go through all its tasks, in a fixed shuffle, before one comes again. Neither a book's other
 * puzzles nor its order count, so it can grow and be graded anew.
 */
export function dailyTask(book: Book, date: string): Puzzle {
  const level = taskLevel(date)
  const tasks = book.puzzles.filter((puzzle) => puzzle.taskLevel === level)
  const puzzles = new Random(SHUFFLE_SEED).shuffle(
    tasks.sort((one, other) => one.deal.seed - other.deal.seed),
  )
  const week = Math.floor(daysBetween(FIRST_MONDAY, date) / TASK_LEVELS.length)
  const daysAWeek = TASK_LEVELS.filter((each) => each === level).length
  const turn = week * daysAWeek + weekdayOf(date) - TASK_LEVELS.indexOf(level)
  return puzzles.at(turn % puzzles.length) as Puzzle
}
