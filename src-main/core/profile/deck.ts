/** One player's practice: their cards, the games that were searched for them, and their puzzles. */
import * as v from 'valibot'
import { sum } from '@core/contract/arithmetic'
import type { Theme } from '@core/contract/tutor'
import { GAME_IDS, type GameId } from '@core/games'
import { tallySchema, type Findings } from '@core/practice/mistakes'
import { BEST_FORM } from '@core/practice/puzzles'
import { isoDate, matchId, timestamp, wholeNumber } from '@core/match/match'

const DECK_FORMAT = 1
/** The latest games of each kind that are searched, however long the history. */
export const GAMES_SEARCHED = 40
const NEW_CARDS_A_DAY = 10
const CARDS_A_GAME = 3
const MOST_CARDS = 500
/** Of each kind, for the trends and the chart of accuracy. */
export const GAMES_KEPT = 200
const MOST_PERIODS = 8

const theme = v.string()
const playedGame = { match: matchId, game: v.picklist(GAME_IDS), endedAt: timestamp }
const positive = v.pipe(v.number(), v.finite(), v.gtValue(0))

/** What FSRS knows of a card, with the dates of its first, last and next sitting. */
const memorySchema = v.object({
  stability: positive,
  difficulty: v.pipe(v.number(), v.minValue(1), v.maxValue(10)),
  first: isoDate,
  last: isoDate,
  due: isoDate,
})

/** The position is in the history: move `index` of that match. */
const cardSchema = v.object({ ...playedGame, index: wholeNumber, theme, memory: v.optional(memorySchema) })
const searchedSchema = v.object({
  ...playedGame,
  decisions: wholeNumber,
  mistakes: v.array(theme),
  /** Absent for a game that was searched before there were grades. */
  accuracy: v.optional(v.nullable(v.pipe(wholeNumber, v.maxValue(100)))),
})

const puzzleRecordSchema = v.object({
  tried: wholeNumber,
  solved: wholeNumber,
  form: v.optional(v.pipe(wholeNumber, v.maxValue(BEST_FORM)), 0),
  recent: v.optional(v.array(v.tuple([wholeNumber, theme])), []),
})

export const deckSchema = v.object({
  format: v.literal(DECK_FORMAT),
  cards: v.array(cardSchema),
  searched: v.array(searchedSchema),
  /** By match: how far the search of a long one has got. */
  unfinished: v.optional(v.record(matchId, tallySchema), {}),
  /** By game. */
  puzzles: v.record(v.string(), puzzleRecordSchema),
  /** By date, then game: whether the first answer to that day's task was right. */
  tasks: v.optional(v.record(isoDate, v.record(v.string(), v.boolean())), {}),
  /** The dates whose Mastermind puzzle was solved, which release 2.0 set in place of tasks. */
  dailyPuzzles: v.array(isoDate),
})

export type Deck = v.InferOutput<typeof deckSchema>
export type Card = v.InferOutput<typeof cardSchema>
export type CardMemory = v.InferOutput<typeof memorySchema>
type Searched = v.InferOutput<typeof searchedSchema>

export const EMPTY_DECK: Deck = {
  format: DECK_FORMAT,
  cards: [],
  searched: [],
  unfinished: {},
  puzzles: {},
  tasks: {},
  dailyPuzzles: [],
}

const newestFirst = (one: { endedAt: number }, other: { endedAt: number }): number =>
  other.endedAt - one.endedAt

export function isSameCard(one: Card, other: Card): boolean {
  return one.match === other.match && one.index === other.index
}

/** The costliest few become cards. A full deck drops its oldest cards that were never sat, then its best known. */
export function withFindings(
  deck: Deck,
  played: Pick<Searched, keyof typeof playedGame>,
  { decisions, accuracy, mistakes }: Findings,
): Deck {
  const others = deck.searched.filter(({ match }) => match !== played.match)
  // A game that is searched again has had its cards.
  const fresh = (others.length < deck.searched.length ? [] : mistakes)
    .toSorted((one, other) => other.cost - one.cost)
    .slice(0, CARDS_A_GAME)
    .map(({ index, theme }): Card => ({ ...played, index, theme }))
  const all = [...deck.cards, ...fresh].sort(newestFirst)
  const sat = all
    .filter(({ memory }) => memory)
    .sort((a, b) => (a.memory?.stability ?? 0) - (b.memory?.stability ?? 0))
  const kept = sat.slice(0, MOST_CARDS - NEW_CARDS_A_DAY)
  const searched = [
    ...others,
    { ...played, decisions, accuracy, mistakes: mistakes.map(({ theme }) => theme) },
  ]
  searched.sort(newestFirst)
  return {
    ...deck,
    cards: [...kept, ...all.filter(({ memory }) => !memory)].slice(0, MOST_CARDS),
    searched: GAME_IDS.flatMap((id) => searched.filter(({ game }) => game === id).slice(0, GAMES_KEPT)),
  }
}

/** The longest overdue first, then as many new ones as today still allows, from the latest games. */
export function dueCards({ cards }: Deck, today: string): Card[] {
  const dueOf = ({ memory }: Card): string => memory?.due ?? ''
  const begunToday = cards.filter(({ memory }) => memory?.first === today).length
  return [
    ...cards
      .filter((card) => card.memory && dueOf(card) <= today)
      .sort((a, b) => dueOf(a).localeCompare(dueOf(b))),
    ...cards
      .filter(({ memory }) => !memory)
      .sort(newestFirst)
      .slice(0, Math.max(0, NEW_CARDS_A_DAY - begunToday)),
  ]
}

/** By match, where there is one. */
export function accuraciesOf({ searched }: Deck, game: GameId): Record<string, number> {
  return Object.fromEntries(
    searched.flatMap((each) =>
      each.game === game && typeof each.accuracy === 'number' ? [[each.match, each.accuracy]] : [],
    ),
  )
}

export interface Trend {
  game: GameId
  theme: Theme
  mistakes: number
  /** Runs of games of about equal length, oldest first, each with the share of its decisions that were this mistake. */
  periods: { endedAt: number; rate: number }[]
}

/** The commonest first. */
export function trendsOf({ searched }: Deck): Trend[] {
  return GAME_IDS.flatMap((game) => {
    const games = searched
      .filter((each) => each.game === game && each.decisions > 0)
      .sort(newestFirst)
      .reverse()
    const count = Math.min(MOST_PERIODS, games.length)
    const runs = Array.from({ length: count }, (_, run) =>
      games.slice(Math.floor((run * games.length) / count), Math.floor(((run + 1) * games.length) / count)),
    )
    return [...new Set(games.flatMap(({ mistakes }) => mistakes))].map((theme) => {
      const timesIn = (run: Searched[]): number =>
        run.flatMap(({ mistakes }) => mistakes).filter((each) => each === theme).length
      const periods = runs.map((run) => ({
        endedAt: run[run.length - 1].endedAt,
        rate: timesIn(run) / sum(run.map(({ decisions }) => decisions)),
      }))
      return { game, theme, mistakes: timesIn(games), periods }
    })
  }).sort((one, other) => other.mistakes - one.mistakes)
}
