import { snake } from '@core/games/snake/rules'
import { expect, test, type Parlour } from './support/app'
import { expectAccessible } from './support/axe'
import { run } from './support/cli'
import { storeHistory } from './support/history'
import { recordMessages } from './support/messages'
import { finishedRun, runTo } from './support/snake'

const topTen = ({ page }: Parlour) => page.getByRole('region', { name: 'Top ten' }).getByRole('listitem')

test(
  'a maze’s target opens the next, in the chooser and under the result',
  { tag: '@soak' },
  async ({ parlour }) => {
    parlour.save(runTo(10, { maze: 'orchard', framesPerCell: 2 }))
    const page = await parlour.launch()
    await parlour.press('Control+6', 'o')
    const mazes = page.getByRole('radiogroup', { name: 'Maze' })
    await expect(mazes.getByRole('radio', { disabled: false })).toHaveCount(0)
    await page.getByRole('switch', { name: 'Mazes' }).click()
    await expect(mazes.getByRole('radio', { disabled: true })).toHaveCount(14)
    await expectAccessible(parlour)
    await parlour.press('Escape')
    await expect(parlour.board.getByRole('img', { name: 'Target' })).toBeVisible()
    await expect(parlour.board.locator('[data-goal]')).toHaveText('25')

    await parlour.press('Space')
    await expect(parlour.result).toContainText(/The snake (hit the wall|ran into itself)/)
    await expect(topTen(parlour)).toHaveText([/^1\s*You/])
    await expect(page.getByRole('button', { name: 'Next maze' })).toBeVisible()
    await expectAccessible(parlour)
    await parlour.press('x')
    await expect.poll(() => parlour.saved('snake').options.maze).toBe('hedges')
    await parlour.press('ArrowUp')
    await expect(parlour.result).toContainText(/hit the wall.+ in 3 steps/)
    await expect(page.getByText('End a game with 10 fruit')).toBeVisible()

    await parlour.press('o')
    await expect(mazes.getByRole('radio', { disabled: false })).toHaveCount(2)
    await mazes.getByRole('radio', { name: 'Orchard Target' }).check()
    await parlour.press('Enter')
    await expect.poll(() => parlour.saved('snake').options.maze).toBe('orchard')
  },
)

test('the player’s own best run races as a ghost, with no seed in the window, and all share a top ten', async ({
  parlour,
}) => {
  const race = { ghost: true, framesPerCell: 2 }
  const people = [{ id: 'ada', name: '<i>Ada</i>' }]
  storeHistory(
    parlour,
    finishedRun('best', 6, race) +
      finishedRun('worse', 1, race) +
      finishedRun('helped', 12, race, { assisted: true }) +
      finishedRun('hers', 9, race, { owner: 'ada', people }) +
      finishedRun('slower', 15, { ...race, framesPerCell: 9 }),
  )
  parlour.save({ ...runTo(3, race), seed: 987_654_321 })
  const page = await parlour.launch()
  const drain = await recordMessages(parlour)
  await parlour.press('Control+6')
  // So far it has gone step for step as the best run did.
  await expect(parlour.board.locator('[data-ghost]')).toHaveText('3')
  await expect(parlour.board.locator('[data-best]')).toHaveText('6')
  const told = (await drain()).join()
  expect(told).toContain('"trail"')
  expect(told).not.toMatch(/"seed"|987654321/)

  await parlour.press('Space')
  await expect(topTen(parlour)).toHaveText([/<i>Ada<\/i>.+9$/, /You.+6$/, /You.+3$/, /You.+1$/])
  await expect(page.locator('li[aria-current=true]')).toHaveText(/^3/)
})

test('simulate plays a maze with bonus fruit', ({ parlour }) => {
  const { stdout } = run(
    parlour,
    'simulate snake --games 2 --seed 1 --set maze=labyrinth --set bonus=true --json'.split(' '),
  )
  const { options, players } = JSON.parse(stdout)
  expect(options).toEqual({ ...snake.defaults.options, maze: 'labyrinth', bonus: true })
  expect(players[0].score).toBeGreaterThan(36)
})

test('in a window so small that the options scroll, the keys still go to the first of them', async ({
  parlour,
}) => {
  const page = await parlour.launch()
  await parlour.resize(900, 600)
  await parlour.press('Control+6', 'o')
  await expect(page.getByRole('radio', { name: 'Snake', exact: true })).toBeFocused()
  await parlour.press('Enter')
  await expect(page.getByRole('dialog')).toBeHidden()
})
