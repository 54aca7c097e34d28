import { newEntry } from '@core/profile/history/entry'
import { carelessMatch } from '@core/testing/careless'
import { expect, test, type Parlour } from './support/app'
import { expectAccessible } from './support/axe'
import { jsonOf } from './support/cli'
import { CODE_GAMES, enterCode, miss, peekAtSecret, scoreHonestly, startMode } from './support/code-games'
import { historyIds, historyLine, storeHistory } from './support/history'

const clipboard = (parlour: Parlour) => parlour.app.evaluate(({ clipboard }) => clipboard.readText())
const statistic = (parlour: Parlour, name: string) =>
  parlour.page.getByRole('region', { name: 'Statistics' }).getByRole('row', { name }).getByRole('cell')

test('results are kept, assisted ones apart, and any game can be reviewed', async ({ parlour }) => {
  const page = await parlour.launch()
  await parlour.press('Control+y')
  await expect(page.getByText('No games yet.')).toBeVisible()
  await expectAccessible(parlour)

  await parlour.press('Control+2')
  await enterCode(parlour, await peekAtSecret(parlour))
  await parlour.press('Enter')
  await enterCode(parlour, '0000')
  await parlour.press('Control+n', 'Control+n')
  await enterCode(parlour, '0000')

  await parlour.restart()
  await parlour.press('Control+y')
  await expect(statistic(parlour, 'Played')).toHaveText(['1', '1'])
  await expect(statistic(parlour, 'Won')).toHaveText(['0', '1'])
  await expect(statistic(parlour, 'Abandoned')).toHaveText(['1', '0'])
  await expect(parlour.page.getByRole('button', { name: 'Review the game of' })).toHaveCount(2)
  await parlour.press('ArrowDown', 'Enter')
  await expect(parlour.page.getByRole('heading', { name: 'Review' })).toBeVisible()
  await expect(parlour.log).toContainText('Row 1, 0000')
  await parlour.press('Escape')
  await expect(parlour.page.getByRole('heading', { name: 'History' })).toBeVisible()
})

test('the history charts the accuracy of each game, as its review gives it', async ({ parlour }) => {
  const lines = [1, 2, 3].map(
    (seed) => `${JSON.stringify(newEntry(carelessMatch('plus-minus', seed, {}, 2), undefined, seed))}\n`,
  )
  storeHistory(parlour, lines.join(''))
  const [{ matches }] = jsonOf(parlour, ['review', '-', '--json'], lines.join(''))
  const page = await parlour.launch()
  await parlour.press('Control+y')
  const chart = page.getByRole('figure', { name: 'Accuracy, game by game' })
  await chart.locator('summary').click()
  await expect(chart.getByRole('cell')).toHaveText(matches.map(({ accuracy }) => String(accuracy)))
  expect(matches).toHaveLength(3)
})

test(
  'Maker and Snake have scores and end no streak, and the history opens on the game in view',
  { tag: '@soak' },
  async ({ parlour }) => {
    storeHistory(parlour, historyLine('breaker'))
    const page = await parlour.launch()
    await parlour.press('Control+2')
    await startMode(parlour, 'Maker')
    for (const secret of ['5550', '9999']) {
      await enterCode(parlour, secret)
      await scoreHonestly(parlour, CODE_GAMES[1], secret)
      await expect(parlour.result.getByRole('heading')).toHaveText(/^Held out for \d guess/)
      await parlour.press('Enter')
    }
    await expect(parlour.announcements).toContainText('Held out for')
    await parlour.press('Control+y')
    await expect(page.getByRole('region', { name: 'Records', exact: true })).toContainText(
      /Current streak\s*1/,
    )
    await expect(page.getByRole('region', { name: 'Statistics · Maker' })).toContainText(
      /Played\s*2.*Mean score/,
    )
    await expectAccessible(parlour)

    await parlour.press('Control+6', 'ArrowUp')
    await expect(parlour.result.getByRole('heading')).toHaveText(/^\d+ fruit$/)
    await parlour.press('Control+y')
    await expect(statistic(parlour, 'Played')).toHaveText(['1', '0'])
    await expect(page.getByRole('main')).not.toContainText(/Win rate|Lost|Current streak/)

    await parlour.press('Control+5', '5', 'Control+y')
    await expect(page.getByRole('main').getByRole('button', { name: 'Tic-tac-toe' })).toBeVisible()
  },
)

test(
  'ten thousand games are summed and paged, and travel to another profile without duplicates',
  { tag: '@soak' },
  async ({ parlour }) => {
    const lines = Array.from({ length: 10_000 }, (_, game) =>
      historyLine(`g${game}`, {
        result: game % 4 === 0 ? 'loss' : 'win',
        assisted: game < 1000,
        endedAt: Date.UTC(2026, 0) + game * 3e6,
      }),
    )
    storeHistory(parlour, lines.join(''))
    const page = await parlour.launch()
    await parlour.press('Control+y')
    await expect(statistic(parlour, 'Played')).toHaveText(['9,000', '1,000'])
    await expect(statistic(parlour, 'Win rate')).toHaveText(['75%', '75%'])
    await expect(page.getByRole('region', { name: 'Records' })).toContainText(/Current streak\s*3.*4 guesses/)
    await parlour.press('ArrowRight')
    await expect(page.getByText('21–40 of 10,000')).toBeVisible()
    await expectAccessible(parlour)

    const file = parlour.write('all.jsonl', '')
    await parlour.chooseFile(file)
    await page.getByRole('button', { name: 'Export…' }).click()
    await expect(parlour.notices).toContainText('Saved')

    await parlour.quit()
    storeHistory(parlour, lines[5] + historyLine('own'))
    await parlour.launch()
    await parlour.press('Control+y')
    await parlour.drop(file)
    await expect(parlour.notices).toContainText('New games: 9,999. Already here: 1.')
    await expect(statistic(parlour, 'Played')).toHaveText(['9,001', '1,000'])
    await parlour.restart()
    expect(await historyIds(parlour)).toHaveLength(10_001)
  },
)

test('a game code deals the same game, however it is pasted', async ({ parlour }) => {
  const page = await parlour.launch()
  await parlour.press('Control+1')
  const secret = await peekAtSecret(parlour)
  await parlour.press('Control+Shift+C')
  await expect.poll(() => clipboard(parlour)).toMatch(/^[\dA-Z-]{12,30}$/)
  const code = await clipboard(parlour)

  await enterCode(parlour, miss(secret))
  await parlour.request('profile:change', { settings: { positions: 6 } })
  await parlour.press('Control+n', 'Control+Shift+V')
  const box = page.getByRole('textbox', { name: 'Game code' })
  await expect(box).toHaveValue(code)
  await box.fill(code.slice(0, -1) + (code.endsWith('2') ? '3' : '2'))
  await parlour.press('Enter')
  await expect(page.getByRole('dialog')).toContainText('That code has a mistake in it.')
  await expectAccessible(parlour)
  await box.fill(` ${code.toLowerCase().replace('-', ' \n')} `)
  await parlour.press('Enter')
  // Its secret has been seen here, so it can set no record.
  await expect.poll(() => parlour.saved('mastermind')).toMatchObject({ fromCode: true, assisted: true })
  expect(await peekAtSecret(parlour)).toBe(secret)
})

test('the daily challenge keeps a streak, counts the first try only, and is shared without its secret', async ({
  parlour,
}) => {
  const page = await parlour.launch()
  const playOn = async (date: string, ...guesses: string[]) => {
    await page.clock.setFixedTime(new Date(`${date}T12:00`))
    await parlour.press('Alt+Home', 'Control+d', '1')
    for (const guess of guesses) await enterCode(parlour, guess)
    await expect(parlour.result).toContainText('You win')
  }
  await parlour.press('Control+1')
  await enterCode(parlour, '0009')
  // The secrets of these two dates, as they are for everyone.
  await playOn('2026-12-25', '7343')
  await playOn('2026-12-26', miss('5862'), '5862')
  await expect(parlour.result).not.toContainText('Assisted')
  await parlour.press('Control+z', 'Control+z')
  await enterCode(parlour, '5862')

  // Going on from the challenge leads back to the game that was left, and does not abandon it.
  await parlour.press('Enter')
  await expect(parlour.log).toContainText('Row 1, 0009')

  await parlour.press('Alt+Home')
  await expect(page.getByRole('region', { name: 'Today' })).toContainText(/Solved: 1 of 6\.\s*Streak: 2 days/)
  await parlour.press('Control+d')
  await page.getByRole('button', { name: 'Copy result' }).click()
  await expect.poll(() => clipboard(parlour)).toMatch(/^Parlour daily 2026-12-26: 2\/10\n●●●[○·]\n●●●●$/)
})

test('a daily challenge that was rehearsed through its code is assisted', async ({ parlour }) => {
  const page = await parlour.launch()
  await page.clock.setFixedTime(new Date('2026-12-25T12:00'))
  await parlour.press('Control+d', '1', 'Control+Shift+C')
  await expect.poll(() => clipboard(parlour)).toMatch(/^\w{4}-/)
  await parlour.press('Control+Shift+V')
  await expect(page.getByRole('textbox', { name: 'Game code' })).not.toBeEmpty()
  await parlour.press('Enter')
  await enterCode(parlour, '7343')
  await expect(parlour.result).not.toContainText('Assisted')
  await parlour.press('Control+d', '1')
  await enterCode(parlour, '7343')
  await expect(parlour.result).toContainText(/You win.*Assisted/)
})
