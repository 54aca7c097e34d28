/** A player's habits over time, beside those of the strongest computer when it is given the same seats and deals. */
import type { Engine } from '@core/contract/engine'
import { strongestOf } from '@core/contract/game'
import type { Habits, Rate } from '@core/contract/habits'
import { Playout } from '@core/contract/play-out'
import { isHuman, type Seat } from '@core/contract/seats'
import { IllegalMove, replay, type Match } from '@core/match/match'
import { FIRST_PLAYER, seatOf } from '@core/match/people'
import type { HistoryEntry } from './entry'

/** Only so many of the latest matches are looked at. */
export const HABIT_MATCHES = 200

const MOST_PERIODS = 12
/** The computer stands in for the player in so many of the matches, evenly spread. */
const MOST_STAND_INS = 20
/** The computer's match may go on far longer than the player's did, so it stops here. */
const MOST_MOVES = 1000

interface Habit {
  own: Rate
  /** The computer's. */
  theirs: Rate
  /** Oldest first; `endedAt` is that of a period's last match. */
  periods: { endedAt: number; share: number }[]
}

export interface HabitReport {
  /** The computer's name in the rules. */
  strongest: string
  /** In the order of the game's names for them. */
  habits: Habit[]
}

function total(rates: Rate[]): Rate {
  return rates.reduce(
    (sum, { times, chances }) => ({ times: sum.times + times, chances: sum.chances + chances }),
    { times: 0, chances: 0 },
  )
}

/** The match with `computer` in the player's seat, and in any other that no computer had. */
function eventsWith(computer: string, { game, computers }: Engine, match: Match, seat: Seat): unknown[] {
  const seats = match.seats.map((player, at) =>
    at !== seat && game.computers.includes(player) ? player : computer,
  )
  const playout = new Playout(game, match)
  for (const turn of playout.turns()) {
    if (playout.played.moves.length === MOST_MOVES) break
    playout.play(playout.ask(computers[seats[turn]], turn))
  }
  return playout.played.events
}

/** `undefined` for a match that does not replay: its result is in the history, but it shows no habits. */
function ownRates({ game }: Engine, habits: Habits, match: Match, seat: Seat): Rate[] | undefined {
  try {
    return habits.count(
      replay(game, match).steps.flatMap(({ events }) => events),
      seat,
    )
  } catch (error) {
    if (error instanceof IllegalMove) return undefined
    throw error
  }
}

/** At most `count` runs of equal length. */
function runsOf<Item>(items: Item[], count: number): Item[][] {
  const size = Math.ceil(items.length / count)
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
    items.slice(at * size, (at + 1) * size),
  )
}

/** `entries` are oldest first. `undefined` if the game measures no habits, or these matches show none. */
export function habitsOverTime(
  engine: Engine,
  entries: readonly HistoryEntry[],
  playerId = FIRST_PLAYER,
): HabitReport | undefined {
  const { habits } = engine.game
  if (!habits) return undefined
  const strongest = strongestOf(engine.game)
  const matches = entries.flatMap(({ endedAt, match }) => {
    const seat = seatOf(match, playerId)
    const rates = isHuman(match.seats[seat]) ? ownRates(engine, habits, match, seat) : undefined
    return rates?.some(({ chances }) => chances > 0) ? { endedAt, match, seat, rates } : []
  })
  if (matches.length === 0) return undefined
  const standIns = runsOf(matches, MOST_STAND_INS).map(([{ match, seat }]) =>
    habits.count(eventsWith(strongest, engine, match, seat), seat),
  )
  return {
    strongest,
    habits: matches[0].rates.map((_, habit) => ({
      own: total(matches.map(({ rates }) => rates[habit])),
      theirs: total(standIns.map((rates) => rates[habit])),
      periods: runsOf(matches, MOST_PERIODS).flatMap((run) => {
        const { times, chances } = total(run.map(({ rates }) => rates[habit]))
        return chances > 0 ? { endedAt: run[run.length - 1].endedAt, share: times / chances } : []
      }),
    })),
  }
}
