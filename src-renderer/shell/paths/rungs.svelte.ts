/** A game's path as the player stands on it, with each rung in words. */
import type { GameRung, Rung } from '@core/contract/path'
import { gameWords, placeOf, type GameId } from '@core/games'
import { pathOf } from '@core/games/paths'
import { isTaken, lessonTitle } from '@core/lessons/list'
import { isGameRung, setupOf, type Standing } from '@core/profile/path'
import { playerName, seatNames } from '@core/seating/seat-names'
import { GAME_UIS } from '../../games'
import { fromHistory } from '../../state/history.svelte'
import { profile, t } from '../../state/profile.svelte'
import { openLesson } from '../lessons/lessons.svelte'
import { setupOfNextGame, startGame } from '../table/tables.svelte'

export interface ShownRung extends Standing {
  rung: Rung
  isDone: boolean
  title: string
  /** Its set-up, in a few words. */
  detail: string
  begin: () => void
}

function describeGoal({ game, goal, opponents }: GameRung): string {
  const [words, { needs, score = 0, times = 1, outOf = 1 }] = [t.paths.goals, goal]
  const names = (): string => t.formats.and(opponents.map((player) => playerName(t, game, player)))
  const once = {
    win: () =>
      opponents.length > 2
        ? words.winTable(opponents.length + 1)
        : opponents.length > 0
          ? words.win(names())
          : words.solve,
    hold: () => words.hold(names()),
    finish: () => words.finish,
    within: () => words.within(score),
    reach: () => words.reach(gameWords(t, game).score(score)),
    outlast: () => words.outlast(names(), score),
  }[needs]()
  return times === 1 ? once : times === outOf ? words.inARow(once, times) : words.outOf(once, times, outOf)
}

function show(rung: Rung & { game: GameId }, standing: Standing): ShownRung {
  const { game } = rung
  const { name, shortName = name } = gameWords(t, game)
  const variant = placeOf(game) !== game && shortName
  const detail = (...rest: string[]): string => [variant, ...rest].filter(Boolean).join(' · ')
  if (isGameRung(rung)) {
    const setup = setupOf(rung, setupOfNextGame(game).options)
    const [title, isDone] = [describeGoal(rung), standing.climbedIn !== undefined]
    const begin = (): void => startGame(game, setup, true)
    // The goal has said who plays.
    const lineUp = seatNames(t, game, setup.seats).join(' – ')
    const parts = GAME_UIS[game]
      .summarise(setup)
      .split(' · ')
      .filter((part) => part !== lineUp)
    return { ...standing, rung, isDone, title, detail: detail(...parts), begin }
  }
  const lesson = { game, id: rung.lesson }
  const [title, isDone] = [lessonTitle(t, lesson), isTaken(profile.memory, lesson)]
  return { ...standing, rung, isDone, title, detail: detail(t.paths.lesson), begin: () => openLesson(lesson) }
}

/** Where a variant's own rungs begin on the path that it shares. */
export function firstRungOf(game: GameId): number {
  return Math.max(
    0,
    pathOf(game).findIndex((rung) => rung.game === game),
  )
}

/** For a component. It is empty until the history has answered. The screens of the game's family must have loaded. */
export function useRungs(game: GameId): { readonly current: ShownRung[] } {
  const standings = fromHistory('history:path', () => game)
  const current = $derived(standings.current?.map((standing, at) => show(pathOf(game)[at], standing)) ?? [])
  return {
    get current() {
      return current
    },
  }
}
