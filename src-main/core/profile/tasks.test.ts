import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { loadBook } from '@core/practice/puzzles'
import { addDays } from './daily'
import { dailyTask, TASK_GAMES } from './tasks'

const MONDAY = '2026-12-21'
const days = (count: number) => Array.from({ length: count }, (_, day) => addDays(MONDAY, day))

test.each(TASK_GAMES)(
  'the tasks of %s grow harder through the week, and none comes again within nine weeks',
  async (game) => {
    const book = await loadBook(game)
    expect(days(8).map((date) => dailyTask(book, date).taskLevel)).toEqual([1, 2, 2, 3, 4, 4, 5, 1])
    expect(new Set(days(63).map((date) => dailyTask(book, date))).size).toBe(63)
    expect(dailyTask(book, '1969-07-20')).toBeDefined()
  },
)

test('a book that grows, or is put in another order, gives each date the same task', async () => {
  const book = await loadBook('uno')
  const added = book.puzzles.map((puzzle) => ({ ...puzzle, taskLevel: undefined }))
  const later = { ...book, puzzles: [...book.puzzles, ...added].reverse() }
  for (const date of days(30)) expect(dailyTask(later, date)).toBe(dailyTask(book, date))
})

test('a date’s tasks never change', async () => {
  const digests = {}
  for (const game of TASK_GAMES) {
    const book = await loadBook(game)
    const year = days(365).map((date) => dailyTask(book, date))
    const posed = year.map(({ deal: { seed, options, seats, rulesVersion }, moves }) => [
      seed,
      options,
      seats,
      rulesVersion,
      moves,
    ])
    digests[game] = createHash('sha256').update(JSON.stringify(posed)).digest('hex').slice(0, 12)
  }
  expect(digests).toMatchInlineSnapshot(`
    {
      "plus-minus": "18a0f1f98d82",
      "poker": "fdb656ccf7f6",
      "snake": "9fc1aaf307a6",
      "tic-tac-toe": "69518250839b",
      "uno": "e89dd6c495d0",
    }
  `)
})
