import { describe, expect, test } from 'vitest'
import { listedValues } from '@core/contract/options'
import type { GameRung, Rung } from '@core/contract/path'
import { PERSON } from '@core/contract/seats'
import { familyOf, GAME_IDS, gameById, PLACE_IDS } from '@core/games'
import { pathOf } from '@core/games/paths'
import { LESSONS } from '@core/lessons/list'
import { isValidSetup } from '@core/match/match'
import { dailyDeal } from './daily'
import type { GameSummary } from './history/entry'
import { allowsHelp, firstSetup, isGameRung, isPlayedOn, nextRung, setupOf, standingsOn } from './path'

describe.each(PLACE_IDS)('the path of %s', (place) => {
  const rungs = pathOf(place).filter(isGameRung)

  test('deals each rung a game that counts for it', () => {
    for (const rung of rungs) {
      expect(isValidSetup(gameById(rung.game), setupOf(rung)), JSON.stringify(rung)).toBe(true)
      expect(isPlayedOn(rung, { game: rung.game, ...setupOf(rung) })).toBe(true)
    }
  })

  test.each(familyOf(place))(
    'has every lesson, mode, variant and preset of %s, and its best player',
    (id) => {
      const { fields, presets = {}, computers, seatRange } = gameById(id)
      const own = rungs.filter(({ game }) => game === id)
      const lessons = pathOf(place).flatMap((rung) =>
        'lesson' in rung && rung.game === id ? rung.lesson : [],
      )
      expect(lessons.toSorted()).toEqual(LESSONS[id].toSorted())
      const kinds = ['mode', 'variant'].flatMap((name) => {
        const field = fields[name]
        return field?.kind === 'choice' ? listedValues(field).map((value) => ({ [name]: value })) : []
      })
      for (const options of [...kinds, ...Object.values(presets)])
        expect(own.map((rung) => rung.options)).toContainEqual(expect.objectContaining(options))
      if (seatRange.max > 1) expect(own.flatMap(({ opponents }) => opponents)).toContain(computers.at(-1))
    },
  )
})

test('a first game is a kind one', () => {
  expect(firstSetup('mastermind').options).toMatchObject({ positions: 4, colours: 6 })
  expect(firstSetup('poker').seats).toEqual([PERSON, 'novice'])
  for (const id of GAME_IDS) expect(firstSetup(id).seats).not.toContain('expert')
})

const rung = (opponent: string, goal: GameRung['goal'], more = {}): GameRung => ({
  game: 'tic-tac-toe',
  kind: 'plain',
  options: { variant: 'plain' },
  opponents: [opponent],
  goal,
  ...more,
})

/** W, L, D and A for each result, and a small w for a win with help. */
function games(opponent: string, results: string, more = {}): GameSummary[] {
  return [...results].map((letter, at) => ({
    id: `${opponent}${at}`,
    game: 'tic-tac-toe',
    options: { first: 'x', variant: 'plain' },
    seats: [PERSON, opponent],
    playerId: 'own',
    seat: 0,
    endedAt: at,
    forScore: false,
    score: 1,
    assisted: letter === 'w',
    result: ({ W: 'win', w: 'win', L: 'loss', D: 'draw', A: 'abandoned' } as const)[letter] ?? 'loss',
    ...more,
  }))
}

test.each([
  [{ times: 3, outOf: 3 }, 'WWLWW', undefined, 2],
  [{ times: 3, outOf: 3 }, 'WWAW', undefined, 1],
  [{ times: 3, outOf: 3 }, 'LWwWWL', 'b4', 3],
  [{ times: 2, outOf: 3 }, 'WLLW', undefined, 1],
  [{ times: 2, outOf: 3 }, 'WLL', undefined, 0],
  [{ times: 2, outOf: 3 }, 'LWDW', 'b3', 2],
  [{}, 'wD', undefined, 0],
  [{ needs: 'hold' }, 'LAD', 'b2', 1],
] as const)('the goal %o after %s', (goal, results, climbedIn, tally) => {
  const path = [rung('a', { needs: 'win' }), rung('b', { needs: 'win', ...goal })]
  expect(standingsOn(path, games('b', results))[1]).toMatchObject({ climbedIn, tally })
})

test('help is allowed on the first rung, and a retry, another variant or a watched game counts for none', () => {
  const climbs = (played: GameSummary[]) => standingsOn([rung('a', { needs: 'win' })], played)[0].climbedIn
  expect(climbs(games('a', 'w'))).toBe('a0')
  expect(climbs(games('a', 'W', { seats: ['a', PERSON], seat: 1 }))).toBe('a0')
  for (const other of [{ retry: true }, { options: { variant: 'misere' } }, { seats: ['perfect', 'a'] }])
    expect(climbs(games('a', 'W', other))).toBeUndefined()
})

test('help is allowed on the first rung of a variant, and not on its second', () => {
  const path = pathOf('poker')
  const holdem = path.filter(isGameRung).filter(({ game }) => game === 'holdem')
  expect(holdem.slice(0, 2).map((each) => allowsHelp(path, each))).toEqual([true, false])
})

test('a rung climbs those of its kind before it, and opens a gated one after it', () => {
  const win = { needs: 'win' } as const
  const path = [
    rung('a', win),
    rung('c', win, { kind: 'other' }),
    rung('b', win),
    rung('tactical', win, { isGated: true }),
  ]
  expect(standingsOn(path, []).map(({ isLocked }) => isLocked)).toEqual([false, false, false, true])
  const standings = standingsOn(path, games('b', 'W'))
  expect(standings.map(({ climbedIn }) => climbedIn)).toEqual(['b0', undefined, 'b0', undefined])
  expect(standings[3].isLocked).toBe(false)
})

test('a streak of daily challenges counts', () => {
  const days = games('', 'WWW', { ...dailyDeal('2026-12-25'), score: 7 })
  expect(standingsOn(pathOf('mastermind'), days).filter(({ climbedIn }) => climbedIn)).toHaveLength(1)
})

test('the next rung passes over a lesson whose game is climbed, and comes round to what was left out', () => {
  const [lesson, game] = [{ game: 'tic-tac-toe', lesson: 'first' }, rung('a', { needs: 'win' })]
  const path: Rung[] = [lesson, game, lesson, game]
  expect(nextRung(path, [false, true, false, false])).toBe(2)
  expect(nextRung(path, [true, false, false, true], 4)).toBe(1)
  expect(nextRung(path, [false, true, false, true])).toBeUndefined()
})
