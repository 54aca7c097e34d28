import { gameWords } from '@core/games'
import { mastermind } from '@core/games/mastermind/rules'
import { digitRange } from '@core/games/plus-minus/signs'
import { PUZZLE_GAMES } from '@core/practice/puzzles'
import { addDays, calendarDate, dailyDeal } from '@core/profile/daily'
import { newEntry } from '@core/profile/history/entry'
import { carelessMatch } from '@core/testing/careless'
import { en } from '@core/testing/english'
import { startGame } from '@core/testing/start'
import { expect, test, type Parlour } from './support/app'
import { expectAccessible } from './support/axe'
import { takeThreeHints } from './support/coach'
import { historyIds, storeHistory } from './support/history'
import { openUno } from './support/uno'

const region = ({ page }: Parlour, name: string) => page.getByRole('region', { name, exact: true })
const secretOf = (date: string) =>
  startGame(mastermind, dailyDeal(date).options, 1, dailyDeal(date).seed).puzzles[0].secret

test(
  'a mistake becomes a card on the home page, comes back spaced, and neither it nor a retry is a game',
  { tag: '@soak' },
  async ({ parlour }) => {
    // The person has answered the centre with an edge, which loses.
    parlour.save({
      game: 'tic-tac-toe',
      options: { first: 'o' },
      seats: ['person', 'perfect'],
      seed: 1,
      moves: [5, 2, 1],
    })
    const page = await parlour.launch()
    await parlour.press('Control+5', '3')
    await expect(parlour.result).toContainText('You lose')
    await parlour.press('Control+r')
    await expect(page.getByRole('list', { name: 'Moments that mattered' }).getByRole('listitem')).toHaveCount(
      1,
    )
    await parlour.press('r')
    await expect(async () => {
      await parlour.press(...'246813579')
      expect(await parlour.result.isVisible()).toBe(true)
    }).toPass()

    await parlour.press('Alt+Home')
    await expect(region(parlour, 'Practice')).toContainText('1 position due')
    await page.getByRole('button', { name: 'Practise' }).click()
    await expect(region(parlour, 'Your move')).toContainText('From your game of')
    await parlour.press('5')
    await expect(parlour.refusal).toBeVisible()
    await parlour.press('1')
    await expect(parlour.result).toContainText(/Right.*Allowing a fork\. This one comes back in 2 days\./)
    await expectAccessible(parlour)
    await parlour.press('Enter')
    await expect(parlour.board).toContainText('Nothing is due today')
    expect(await historyIds(parlour)).toHaveLength(1)

    await parlour.restart()
    await parlour.page.clock.setFixedTime(Date.now() + 2 * 86_400_000)
    await parlour.press('Control+p')
    await expect(region(parlour, 'Practice')).toContainText('1 position due')
    await expect(region(parlour, 'Your mistakes over time')).toContainText('Allowing a fork')
    await expectAccessible(parlour)
  },
)

test('a card of Mastermind takes a guess, and the secret of its game is nowhere in it', async ({
  parlour,
}) => {
  const match = carelessMatch('mastermind', 3)
  const { secret } = mastermind.start(match).puzzles[0]
  storeHistory(parlour, `${JSON.stringify(newEntry(match, undefined, 0))}\n`)
  await parlour.launch()
  await parlour.press('Control+p')
  await expect(region(parlour, 'Practice')).toContainText('due')
  await parlour.press('Enter')
  await expect(region(parlour, 'Your move')).toContainText('The secret is new')
  expect(await parlour.board.ariaSnapshot()).not.toContain(secret)
  await parlour.press(...secret, 'Enter')
  await expect(parlour.result).toContainText('There was a better move')
})

test(
  'each game’s puzzles have a level, and tell their theme with their answer',
  { tag: '@soak' },
  async ({ parlour }) => {
    const page = await parlour.launch()
    await parlour.press('Control+p')
    for (const game of PUZZLE_GAMES) {
      const name = new RegExp(`^${gameWords(en, game).name} Level 1`)
      await region(parlour, 'Puzzles').getByRole('button', { name }).click()
      await expect(region(parlour, 'Your move')).toBeVisible()
      await expect(page.getByRole('main')).toContainText(/Level \d/)
      await page.getByRole('button', { name: 'Show the move' }).click()
      await expect(parlour.result).toContainText(/The answer.*The usual trap here: \w/)
      await parlour.press('Escape')
    }
    expect(await historyIds(parlour)).toEqual([])
  },
)

test(
  'finished hands are reviewed in mid-match, by hand, with the explanation in view',
  { tag: '@soak' },
  async ({ parlour }) => {
    const match = carelessMatch('poker', 1, {}, 80)
    parlour.save(match)
    const page = await parlour.launch()
    await parlour.resize(900, 600)
    await parlour.press('Control+3', 'Control+r')
    await expect(page.getByRole('list', { name: 'Moments that mattered' }).getByRole('listitem')).toHaveCount(
      3,
      { timeout: 120_000 },
    )
    await expect(page.getByRole('button', { name: /^Retry/ })).toHaveCount(0)
    const lines = page.getByRole('list', { name: /^Hand \d/ }).getByRole('button')
    await lines.first().waitFor({ timeout: 120_000 })
    const all = await lines.count()
    await page.getByRole('switch', { name: 'Only mistakes' }).click()
    expect(await lines.count()).toBeLessThan(all)
    await expect(lines.filter({ hasText: /Best|Good|Too close/ })).toHaveCount(0)
    await lines.last().click()
    await expect(region(parlour, 'Decision')).toContainText(/Inaccuracy|Mistake|Blunder/)
    await expect(region(parlour, 'Decision').getByRole('heading')).toBeInViewport()
    await expect(lines.last()).toBeInViewport()
    await expectAccessible(parlour)

    const { key, moveNumber } = (await parlour.request('table:open', 'poker')).value
    expect(await parlour.request('seat:pastFrame', { key, cursor: moveNumber + 1 })).toMatchObject({
      ok: false,
    })
    await parlour.press('Escape')
    await expect(page.getByRole('heading', { name: 'Poker' })).toBeVisible()
    expect(parlour.saved('poker').assisted).toBe(false)
  },
)

test('the daily warns before its first hint, shows par and the streak, and a past day does not count', async ({
  parlour,
}) => {
  const today = calendarDate(new Date())
  const page = await parlour.launch()
  await parlour.press('Control+d', '1', 'h')
  await expect(region(parlour, 'Coach')).toContainText('your streak ends')
  await parlour.press(...secretOf(today), 'Enter')
  await expect(region(parlour, 'Daily challenge')).toContainText(/Streak: 1 day\s*Par \d: /)

  const yesterday = addDays(today, -1)
  const day = page.getByRole('button', {
    name: new RegExp(
      `^${new Date(yesterday).toLocaleDateString('en', { dateStyle: 'long', timeZone: 'UTC' })}`,
    ),
  })
  async function showYesterday() {
    await parlour.press('Control+d')
    if (today.endsWith('-01')) await page.getByRole('button', { name: 'Earlier month' }).click()
  }
  await showYesterday()
  await day.click()
  await parlour.press('Enter')
  await expect(
    page.getByText('does not count towards the streak').and(page.locator('.panel *')),
  ).toBeVisible()
  await parlour.press(...secretOf(yesterday), 'Enter')
  await expect(parlour.result).toContainText('You win')
  await showYesterday()
  await expect(day).toHaveAccessibleName(/Solved in 1 guess/)
  await expect(region(parlour, 'Calendar')).toContainText('Streak: 1 day')
})

test('after a whole hint in Uno, Enter makes the coach’s move', async ({ parlour }) => {
  await openUno(parlour, { until: ({ turns, counts }) => turns > 4 && counts[0] > 5 })
  await takeThreeHints(parlour)
  const { key, moveNumber } = (await parlour.request('table:open', 'uno')).value
  const { move } = (await parlour.request('seat:hint', { key })).value
  await parlour.press('Enter')
  // With so many cards left, there is nothing to call.
  await expect.poll(() => parlour.saved('uno').moves[moveNumber]).toEqual({ ...move, call: false })
})

test(
  'Today’s tasks follow each other, count once, and make one result to copy',
  { tag: '@soak' },
  async ({ parlour }) => {
    const page = await parlour.launch()
    await page.clock.setFixedTime(new Date('2026-12-21T12:00'))
    const { frame } = (await parlour.request('practice:task', { game: 'plus-minus', date: '2026-12-21' }))
      .value
    const { options, puzzles } = frame.view
    const code = Array.from(
      { length: options.positions },
      (_, at) => `${digitRange(puzzles[0].rows, at).low}`,
    )
    await parlour.press('Control+d', '2')
    await expect(region(parlour, 'Your move')).toContainText('Just one code fits')
    await parlour.press(...code, 'Enter')
    await expect(parlour.result).toContainText('Right')
    await parlour.press('Enter')
    await expect(page.getByRole('main')).toContainText(/Poker.*Level 1/)
    await parlour.press('h')
    await expect(parlour.result).toContainText('The answer')
    await parlour.press('Escape')
    await expect(page.getByRole('button', { name: 'December 21, 2026. Solved: 1 of 6.' })).toBeVisible()
    await expectAccessible(parlour)
    await parlour.press('1', ...secretOf('2026-12-21'), 'Enter', 'Escape')
    await expect(page.getByRole('button', { name: /^Mastermind Solved in 1 guess/ })).toBeVisible()
    await parlour.press('c')
    await expect
      .poll(() => parlour.app.evaluate(({ clipboard }) => clipboard.readText()))
      .toBe('Parlour daily 2026-12-21: 1/10\n●●●●\n✓ Plus/Minus\n✗ Poker')
    await parlour.press('Escape')
    await expect(region(parlour, 'Today')).toContainText('Solved: 2 of 6.')
  },
)
