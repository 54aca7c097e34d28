import { expect, test, vi } from 'vitest'
import { feedbackPicture } from '@core/games/mastermind/picture'
import { startGame } from '@core/testing/start'
import { calendarDate, dailyDeal, dailyStreak, firstTries, guessSpread, practiceDate } from './daily'
import { mastermind } from '@core/games/mastermind/rules'

const tried = (daily, result = 'win', assisted = false) => ({ daily, result, assisted })
const streakOn = (today, ...games) => dailyStreak(firstTries(games), today)

test('a date always has the same secret', () => {
  const secrets = ['2026-12-25', '2026-12-26', '2030-01-01'].map((date) => {
    const { options, seed } = dailyDeal(date)
    return startGame(mastermind, options, 1, seed).puzzles[0].secret
  })
  expect(secrets.join()).toMatchInlineSnapshot(`"7343,5862,1287"`)
})

test('the date is the one on the player’s own calendar', () => {
  const moment = new Date('2026-12-25T23:30:00Z')
  vi.spyOn(moment, 'getTimezoneOffset').mockReturnValue(-120)
  expect(calendarDate(moment)).toBe('2026-12-26')
})

test('a streak runs over a month’s end, waits for today, and ends at a gap', () => {
  const days = [tried('2027-02-26'), tried('2027-02-28'), tried('2027-03-01')]
  expect(['2027-03-01', '2027-03-02', '2027-03-03'].map((today) => streakOn(today, ...days))).toEqual([
    2, 2, 0,
  ])
})

test('only an unassisted first try counts', () => {
  expect(streakOn('2027-01-01', tried('2027-01-01', 'loss'), tried('2027-01-01'))).toBe(0)
  expect(streakOn('2027-01-01', tried('2027-01-01', 'win', true))).toBe(0)
})

test('a past day played late mends no streak, and is left out of the spread like an assisted one', () => {
  const days = [
    { ...tried('2027-01-01'), score: 4 },
    { ...tried('2027-01-03'), score: 4 },
    { ...tried('2027-01-02'), score: 2, late: true },
    { ...tried('2026-12-30', 'win', true), score: 1 },
    { ...tried('2026-12-29', 'loss'), score: 10 },
  ]
  expect(streakOn('2027-01-03', ...days)).toBe(1)
  expect(guessSpread(firstTries(days))).toEqual([0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 1])
})

test('a practice day turns at four in the morning', () => {
  const dates = ['T00:00', 'T03:59', 'T04:00', 'T23:59'].map((time) =>
    practiceDate(new Date(`2027-01-01${time}`)),
  )
  expect(dates).toEqual(['2026-12-31', '2026-12-31', '2027-01-01', '2027-01-01'])
})

test('the shared picture holds no colours', () => {
  const rows = [
    { guess: '1234', feedback: { exact: 1, misplaced: 2 } },
    { guess: '1325', feedback: { exact: 4, misplaced: 0 } },
  ]
  expect(feedbackPicture(rows)).toBe('●○○·\n●●●●')
})
