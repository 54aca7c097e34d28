import { expect, test } from 'vitest'
import { PERSON } from '@core/contract/seats'
import { en } from '@core/testing/english'
import { nameplatesAt } from './nameplates'

test('computers of one kind go by their emblems, and one alone by its own name', () => {
  const nameplates = nameplatesAt(en, 'uno', [PERSON, 'dumb', 'dumb', 'expert'])
  expect(nameplates.map(({ name, kind }) => [name, kind])).toEqual([
    ['You', undefined],
    ['Frog', 'Dumb'],
    ['Fox', 'Dumb'],
    ['Expert', undefined],
  ])
  expect(nameplates[3]).toMatchObject({ emblem: 'owl', level: { rank: 3, of: 3 } })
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
