import { expect, test } from 'vitest'
import { EMBLEMS } from '@core/contract/emblems'
import { PERSON } from '@core/contract/seats'
import { GAMES } from '@core/games'
import { en } from '@core/testing/english'
import { nameplatesAt } from './nameplates'

test('a computer player has one name and one face, and those of one kind are numbered', () => {
  const nameplates = nameplatesAt(en, 'uno', [PERSON, 'dumb', 'dumb', 'expert', PERSON])
  expect(nameplates.map(({ name, emblem }) => [name, emblem])).toEqual([
    ['Player 1', 'lion'],
    ['Dumb 1', 'dumb'],
    ['Dumb 2', 'dumb 2'],
    ['Expert', 'expert'],
    ['Player 2', 'frog'],
  ])
  expect(nameplates[3].level).toEqual({ rank: 3, of: 3 })
})

test('no face goes with two names, in any game, and a person can have none of them', () => {
  const plates = GAMES.flatMap(({ id, computers }) =>
    computers.flatMap((each) => nameplatesAt(en, id, [each])),
  )
  const pairs = new Set(plates.map(({ name, emblem }) => `${name} ${emblem}`))
  expect(new Set(plates.map(({ name }) => name)).size).toBe(pairs.size)
  expect(new Set(plates.map(({ emblem }) => emblem)).size).toBe(pairs.size)
  expect(plates.filter(({ emblem }) => EMBLEMS.includes(emblem as never))).toEqual([])
})

test('ten seats have ten emblems and ten names, and a person keeps the emblem that they chose', () => {
  const seats = [...Array<string>(6).fill('expert'), 'bot:mine', 'bot:mine', PERSON, PERSON]
  const nameplates = nameplatesAt(
    en,
    'uno',
    seats,
    Object.assign([], { 8: { emblem: 'owl' }, 9: { emblem: 'owl' } }),
  )
  expect(new Set(nameplates.map(({ emblem }) => emblem)).size).toBe(10)
  expect(new Set(nameplates.map(({ name }) => name)).size).toBe(10)
  expect(nameplates[8].emblem).toBe('owl')
})
