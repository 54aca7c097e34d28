import { expect, test } from 'vitest'
import { levelIn, loadBook, ofLevel } from '@core/practice/puzzles'
import { addDays } from './daily'
import { dailyTask, TASK_GAMES } from './tasks'

const MONDAY = '2026-12-21'
const days = (count: number) => Array.from({ length: count }, (_, day) => addDays(MONDAY, day))

test.each(TASK_GAMES)(
  'the tasks of %s grow harder through the week, and do not soon come again',
  async (game) => {
    const book = await loadBook(game)
    expect(days(8).map((date) => levelIn(book, dailyTask(book, date)))).toEqual([1, 2, 2, 3, 4, 4, 5, 1])
    const span = days(7 * Math.floor(ofLevel(book, 5).length / 2))
    expect(span.length).toBeGreaterThanOrEqual(28)
    expect(new Set(span.map((date) => dailyTask(book, date))).size).toBe(span.length)
    expect(dailyTask(book, '1969-07-20')).toBeDefined()
  },
)

test('a date’s tasks never change', async () => {
  const books = await Promise.all(TASK_GAMES.map(loadBook))
  const tasks = books.map((book) => days(7).map((date) => dailyTask(book, date)))
  expect(tasks.map((week) => week.map(({ deal, moves }) => `${deal.seed}/${moves.length}`).join(' ')))
    .toMatchInlineSnapshot(`
    [
      "221/5 26/5 241/5 37/6 127/6 139/6 217/11",
      "45/1 88/20 79/1 135/23 62/8 91/0 84/9",
      "338/155 379/11 104/22 874/4 547/47 162/32 222/5",
      "708/5 638/3 874/4 6/1 152/5 2440/9 12/2",
      "550/42 761/41 45/20 260/43 470/31 253/16 288/33",
    ]
  `)
})
