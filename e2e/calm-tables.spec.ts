/** What a table leaves unsaid, and what it keeps still. */
import { PERSON } from '@core/contract/seats'
import { mastermind } from '@core/games/mastermind/rules'
import { uno } from '@core/games/uno/rules'
import { expect, test } from './support/app'
import { historyLine, storeHistory } from './support/history'

test(
  'Mastermind’s palette stays under the mouse from guess to guess',
  { tag: '@soak' },
  async ({ parlour }) => {
    await parlour.launch()
    const red = parlour.board.getByRole('button', { name: '1 red', exact: true })
    for (const [width, positions] of [
      [1280, 4],
      [900, 4],
      [900, 8],
    ]) {
      await parlour.resize(width, 700)
      const options = { ...mastermind.defaults.options, positions }
      await parlour.deal({ game: 'mastermind', options, seats: [PERSON], seed: width + positions })
      const before = await red.boundingBox()
      for (const digit of '12345') await parlour.press(...digit.repeat(positions), 'Enter')
      await expect(parlour.log).toContainText('Row 5')
      expect(await red.boundingBox(), `${width} ${positions}`).toEqual(before)
    }
  },
)

test('at one keyboard, a look at the hands stays on the table', { tag: '@soak' }, async ({ parlour }) => {
  await parlour.launch()
  await parlour.deal({ game: 'uno', options: uno.defaults.options, seats: [PERSON, PERSON], seed: 1 })
  const note = () => parlour.page.getByText('Developer mode has shown')
  await expect(note()).toHaveCount(0)
  await parlour.press('Control+Shift+D')
  await expect(parlour.page.getByText('Seed 1')).toBeVisible()
  await parlour.press('Control+Shift+D')
  await expect(note()).toBeVisible()
  await parlour.restart()
  await expect(note()).toBeVisible()
})

test('the history tells an empty choice from an empty history, and lists all games', async ({ parlour }) => {
  storeHistory(parlour, historyLine('one') + historyLine('two', { result: 'loss' }))
  const page = await parlour.launch()
  await parlour.press('Control+4', 'Control+y')
  await expect(page.getByText('You have not finished a game of Uno yet.')).toBeVisible()
  await page.getByRole('combobox', { name: 'Game' }).selectOption({ label: 'All games' })
  await expect(page.getByRole('table', { name: 'All games' })).toContainText(/Plus\/Minus\s*2\s*1\s*0\s*1/)
  await expect(page.getByRole('button', { name: 'Review the game of' })).toHaveCount(2)
})
