/** Each game's book of puzzles, made ahead so that none is waited for, and which of them comes next. */
import { clamp } from '@core/contract/arithmetic'
import type { Deal } from '@core/contract/game'
import { withAbsent } from '@core/contract/options'
import type { Random } from '@core/contract/random'
import type { Theme } from '@core/contract/tutor'
import { gameById, type GameId } from '@core/games'
import { newMatch, type Match } from '../match/match'

export const LEVELS = 5

export interface Puzzle {
  deal: Deal
  /** Up to the position to solve. */
  moves: unknown[]
  /** The mistake that it invites. */
  theme: Theme
  /** It compares only with others of its game. */
  hardness: number
  /** Its level among Today's tasks, if it is one. Those are never added to, changed or dropped. */
  taskLevel?: number
}

/** Easiest first, so that each fifth is a level. */
export interface Book {
  /** Whether an answer is played on the board. */
  playsAnswer: boolean
  puzzles: Puzzle[]
}

/** Those whose books have themes enough for one puzzle after another. */
export const PUZZLE_GAMES: readonly GameId[] = [
  'poker',
  'holdem',
  'uno',
  'tic-tac-toe',
  'ultimate',
  'snake',
  'snake-duel',
]

/** How a player stands in one game's puzzles. */
export interface PuzzleRecord {
  tried: number
  solved: number
  /** From 0. It rises by one with a right answer, and falls by two with a wrong one. */
  form: number
  /** Those that were posed last, oldest first, each as its seed and theme. */
  recent: [number, Theme][]
}

const FORM_A_LEVEL = 3
export const BEST_FORM = LEVELS * FORM_A_LEVEL - 1
/** The share of a book that must go by before one of its puzzles comes again. */
const UNREPEATED = 0.7
/** A theme that has not come in so many puzzles is the next, even if its own have all been seen lately. */
const THEME_WAIT = 12

export const NO_PUZZLES: PuzzleRecord = { tried: 0, solved: 0, form: 0, recent: [] }

export async function loadBook(game: GameId): Promise<Book> {
  const { default: stored } = await import(`./books/${game}.generated.json`)
  const puzzles = stored.puzzles.map(
    ({ setup, seed, ...rest }: Puzzle & { setup: number; seed: number }) => ({
      ...rest,
      deal: { ...stored.setups[setup], seed },
    }),
  )
  return { playsAnswer: stored.playsAnswer, puzzles }
}

export function levelIn({ puzzles }: Book, puzzle: Puzzle): number {
  const place = puzzles.includes(puzzle)
    ? puzzles.indexOf(puzzle)
    : puzzles.filter(({ hardness }) => hardness < puzzle.hardness).length
  return Math.min(LEVELS, 1 + Math.floor((LEVELS * place) / puzzles.length))
}

export function levelOf({ form }: Pick<PuzzleRecord, 'form'>): number {
  return 1 + Math.floor(form / FORM_A_LEVEL)
}

export function afterAnswer(record: PuzzleRecord, isRight: boolean): PuzzleRecord {
  const form = clamp(record.form + (isRight ? 1 : -2), 0, BEST_FORM)
  return { ...record, form, tried: record.tried + 1, solved: record.solved + Number(isRight) }
}

const unrepeated = ({ puzzles }: Book): number => Math.floor(UNREPEATED * puzzles.length)

export function afterPosing(book: Book, record: PuzzleRecord, { deal, theme }: Puzzle): PuzzleRecord {
  return {
    ...record,
    recent: [...record.recent, [deal.seed, theme] as [number, Theme]].slice(-unrepeated(book)),
  }
}

/** Whether the book's puzzles have begun to come again. */
export function isWellRead(book: Book, { recent }: PuzzleRecord): boolean {
  return recent.length >= unrepeated(book)
}

/** Near the player's level, and of a theme that has not come lately. A `fresh` one goes before the book's. */
export function choosePuzzle(book: Book, record: PuzzleRecord, random: Random, fresh?: Puzzle): Puzzle {
  const [seeds, themes] = [record.recent.map(([seed]) => seed), record.recent.map(([, theme]) => theme)]
  function unfitness(puzzle: Puzzle): number {
    const place = themes.lastIndexOf(puzzle.theme)
    const waited = themes.length - 1 - place
    const isOverdue = waited >= THEME_WAIT
    const repeats = place >= 0 && waited < 2 ? 1.5 - waited : 0
    const distance = Math.abs(levelIn(book, puzzle) - levelOf(record))
    const seenAt = seeds.lastIndexOf(puzzle.deal.seed)
    const staleness = seenAt < 0 ? 0 : 10 + (10 * seenAt) / seeds.length
    return distance + repeats + staleness - 30 * Number(isOverdue) - 2 * Number(puzzle === fresh)
  }
  const all = fresh ? [...book.puzzles, fresh] : [...book.puzzles]
  return random.shuffle(all).reduce((best, each) => (unfitness(each) < unfitness(best) ? each : best))
}

export function matchOf(game: GameId, { deal, moves }: Puzzle): Match {
  const options = withAbsent(gameById(game).fields, deal.options)
  const match = newMatch({ ...deal, game, options }, { id: 'puzzle', startedAt: 0 })
  return { ...match, moves: [...moves], cursor: moves.length }
}
