/** How far a player has come on a path. It is all read from their history, so games of any age count. */
import type { Setup } from '@core/contract/game'
import type { GameRung, Goal, Rung } from '@core/contract/path'
import { isHuman, leadingSeat, PERSON, SPECTATOR, type Seat } from '@core/contract/seats'
import { gameById, type GameId } from '@core/games'
import { pathOf } from '@core/games/paths'
import type { GameSummary } from './history/entry'

export interface Standing {
  /** The id of the first game that climbed it, or a harder one of its kind. */
  climbedIn?: string
  /** Of the latest games, how many would still count along with the next. */
  tally: number
  isLocked: boolean
}

type Played = Setup & { game: string; seat?: Seat }
type Ended = Pick<GameSummary, 'result' | 'score'>

export function isGameRung<Each extends Rung>(rung: Each): rung is Each & GameRung {
  return 'goal' in rung
}

/** `own` are the options of the player's last game. */
export function setupOf(rung: GameRung, own: Setup['options'] = {}): Setup {
  const kept = Object.entries(own).filter(([name]) => rung.keeps?.includes(name))
  const { options } = gameById(rung.game).defaults
  return {
    options: { ...options, ...Object.fromEntries(kept), ...rung.dealt, ...rung.options },
    seats: [PERSON, ...rung.opponents],
  }
}

/** What a newcomer to a game is dealt. */
export function firstSetup(id: GameId): Setup {
  return setupOf(
    pathOf(id)
      .filter(isGameRung)
      .filter(({ game }) => game === id)[0],
  )
}

export function isPlayedOn(rung: GameRung, { game, options, seats, seat }: Played): boolean {
  if (game !== rung.game || seats.length !== rung.opponents.length + 1) return false
  const own = seat ?? leadingSeat(seats)
  const opponents = seats.flatMap((player, at) => (at === own ? [] : isHuman(player) ? PERSON : player))
  return (
    own !== SPECTATOR &&
    isHuman(seats[own]) &&
    Object.entries(rung.options).every(([name, value]) => options[name] === value) &&
    opponents.sort().join() === rung.opponents.toSorted().join()
  )
}

export function meets({ needs, score: wanted = 0 }: Goal, { result, score }: Ended): boolean {
  if (result === 'abandoned') return false
  return {
    win: result === 'win',
    hold: result !== 'loss',
    finish: true,
    within: result === 'win' && score <= wanted,
    reach: score >= wanted,
    outlast: score >= wanted,
  }[needs]
}

/** A newcomer's first game of each kind may have hints in it, and so may one with a friend. */
export function allowsHelp(path: readonly Rung[], rung: GameRung): boolean {
  return (
    rung === path.find((each) => isGameRung(each) && each.game === rung.game) || rung.goal.needs === 'finish'
  )
}

/** As with a streak, success with help neither counts nor spoils a run. */
function climb(
  rung: GameRung,
  games: readonly GameSummary[],
  mayHelp: boolean,
): { at: number; tally: number } {
  const { times = 1, outOf = 1 } = rung.goal
  let run: boolean[] = []
  for (const [at, game] of games.entries()) {
    if (game.retry || !isPlayedOn(rung, game)) continue
    const isMet = meets(rung.goal, game)
    if (isMet && game.assisted && !mayHelp) continue
    run = [...run, isMet].slice(-outOf)
    if (run.filter(Boolean).length >= times) return { at, tally: times }
  }
  const counting = run.length < outOf ? run : run.slice(1)
  const sinceFailure = counting.slice(counting.lastIndexOf(false) + 1)
  return { at: Infinity, tally: (times === outOf ? sinceFailure : counting).filter(Boolean).length }
}

/** By rung; a lesson's says nothing. `games` come oldest first. */
export function standingsOn(path: readonly Rung[], games: readonly GameSummary[]): Standing[] {
  const climbs = path.map((rung) =>
    isGameRung(rung) ? climb(rung, games, allowsHelp(path, rung)) : undefined,
  )
  const kinds = path.map((rung) => (isGameRung(rung) ? rung.kind : undefined))
  const firstClimbs = kinds.map((kind, place) =>
    Math.min(...climbs.flatMap((each, at) => (each && at >= place && kinds[at] === kind ? each.at : []))),
  )
  return path.map((rung, place) => {
    const before = kinds.slice(0, place).lastIndexOf(kinds[place])
    return {
      climbedIn: games[firstClimbs[place]]?.id,
      tally: climbs[place]?.tally ?? 0,
      isLocked: isGameRung(rung) && !!rung.isGated && firstClimbs[before] === Infinity,
    }
  })
}

/**
 * The first rung from `from` on that is still to do, or else the first of all. A lesson is passed over once the
 * game that it leads to is climbed.
 */
export function nextRung(path: readonly Rung[], done: readonly boolean[], from = 0): number | undefined {
  const leadsTo = (place: number): number => path.findIndex((rung, at) => at >= place && isGameRung(rung))
  const open = [...path.keys()].filter((place) => !done[place] && !done[leadsTo(place)])
  return open.find((place) => place >= from) ?? open.at(0)
}
