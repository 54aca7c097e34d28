/** What the window may ask of the history. Each answer is small, however many games there are. */
import type { Setup } from '@core/contract/game'
import { SPECTATOR } from '@core/contract/seats'
import { GAME_IDS, gameById, type GameId } from '@core/games'
import { pathOf } from '@core/games/paths'
import { dailyStreak, firstTries, guessSpread } from '../daily'
import { standingsOn, type Standing } from '../path'
import type { GameSummary } from './entry'
import {
  countResults,
  opponentsKey,
  recordKey,
  records,
  statistics,
  type Counts,
  type Statistics,
} from './statistics'

type Games = readonly GameSummary[]

interface Selection {
  game?: GameId
  /** An `opponentsKey`. */
  opponents?: string
}

export interface Overview extends Selection {
  /** By `opponentsKey`, the latest game against each. */
  lineups: [string, GameSummary][]
  played: number
  /** Whether the player has a game of any kind. */
  hasAny: boolean
  /** Of the contests, then of the games that were played for a score, as far as there are any. */
  statistics: Statistics[]
}

function select(games: Games, { game, opponents }: Selection): Games {
  return games.filter(
    (each) => (game ?? each.game) === each.game && (!opponents || opponentsKey(each) === opponents),
  )
}

export type Question = keyof typeof QUESTIONS

/** Each takes the games oldest first. */
export const QUESTIONS = {
  /** Of the game last played, unless one is named; against anyone, unless there are games against those named. */
  'history:overview'(games: Games, asked: Selection): Overview {
    const game = asked.game ?? games.at(-1)?.game
    const ofGame = select(games, { game })
    const lineups = new Map(ofGame.map((each) => [opponentsKey(each), each]))
    const opponents = lineups.has(asked.opponents ?? '') ? asked.opponents : undefined
    const chosen = select(ofGame, { opponents })
    const seated = chosen.filter(({ seat, retry }) => seat !== SPECTATOR && !retry)
    const parts = [false, true].map((forScore) => seated.filter((each) => each.forScore === forScore))
    return {
      game,
      opponents,
      lineups: [...lineups],
      played: chosen.length,
      hasAny: games.length > 0,
      statistics: parts.filter((part) => part.length > 0).map(statistics),
    }
  },

  /** For each game that has been played, in the order of the games. */
  'history:totals': (games: Games): { game: GameId; counts: Counts; latest: number }[] =>
    GAME_IDS.flatMap((game) => {
      const own = select(games, { game })
      return own.length > 0 ? { game, counts: countResults(own), latest: own[own.length - 1].endedAt } : []
    }),

  /** Newest first. */
  'history:games': (
    games: Games,
    { skip, count, ...asked }: Selection & { skip: number; count: number },
  ): Games =>
    select(games, asked)
      .toReversed()
      .slice(skip, skip + count),

  'history:daily'(games: Games, date: string): { first: GameSummary | undefined; streak: number } {
    const tries = firstTries(games)
    return { first: tries.get(date), streak: dailyStreak(tries, date) }
  },

  /** The first try at each day of a month, written `2026-12`, and the spread of all there have been. */
  'history:calendar'(games: Games, month: string): { tries: GameSummary[]; spread: number[] } {
    const tries = firstTries(games)
    return {
      tries: [...tries.values()].filter(({ daily }) => daily?.startsWith(month)),
      spread: guessSpread(tries),
    }
  },

  'history:path': (games: Games, game: GameId): Standing[] => standingsOn(pathOf(game), games),

  /** The results so far with these very seats, and the record under these options. */
  'history:setup'(
    games: Games,
    setup: Setup & { game: GameId },
  ): { counts: Counts; best: number | undefined } {
    const [game, ofGame] = [gameById(setup.game), select(games, setup)]
    return {
      counts: countResults(
        ofGame.filter(
          ({ seats, options, retry }) =>
            !retry && seats.join() === setup.seats.join() && options.variant === setup.options.variant,
        ),
      ),
      best: records(game, ofGame).get(recordKey(game, setup))?.score,
    }
  },

  /** The highest record for each value of one option, whatever the others were. */
  'history:bestBy'(games: Games, { game, option }: { game: GameId; option: string }): Record<string, number> {
    const rising = [...records(gameById(game), games).values()].sort((one, other) => one.score - other.score)
    return Object.fromEntries(rising.map(({ options, score }) => [options[option], score]))
  },

  /** The first score of all beats nothing. */
  'history:isRecord'(games: Games, id: string): boolean {
    const own = games.findLast((each) => each.id === id)
    if (!own) return false
    const game = gameById(own.game)
    const holder = (among: Games): string | undefined => records(game, among).get(recordKey(game, own))?.id
    return holder(games) === id && holder(games.filter((each) => each !== own)) !== undefined
  },
}
