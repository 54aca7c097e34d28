import { join } from 'node:path'
import { newDeal } from '@core/contract/game'
import { holdem } from '@core/games/poker/holdem/rules'
import { expect, test, type Parlour } from './support/app'
import { expectAccessible } from './support/axe'

/** Deals until the person is first to act. */
async function sitDown(parlour: Parlour, chosen: object, rivals: string[]) {
  const setup = { options: { ...holdem.defaults.options, ...chosen }, seats: ['person', ...rivals] }
  let seed = 1
  while (holdem.start(newDeal(holdem, setup, seed)).turn !== 0) seed++
  parlour.save({ game: 'holdem', ...setup, seed })
  await parlour.launch()
  await parlour.open('holdem')
}

const button = (parlour: Parlour, name: string | RegExp) =>
  parlour.board.getByRole('button', { name, disabled: false })

test('a bet is sized by key and by mouse, and going all in takes a confirmation', async ({ parlour }) => {
  await sitDown(parlour, { mode: 'cash' }, ['novice', 'novice'])
  for (const [keys, offer] of [
    [[], 'Raise to 20'],
    [['p'], 'Raise to 35'],
    [['ArrowRight'], 'Raise to 45'],
    [['1', '2', '5', 'Backspace'], 'Raise to 12'],
  ] as const) {
    await parlour.press(...keys)
    await expect(button(parlour, offer)).toBeVisible()
  }
  await parlour.press('Enter')
  await expect(parlour.refusal).toContainText('the least is 20')
  await expectAccessible(parlour)

  await button(parlour, /^All in$/).click()
  await parlour.press('r')
  await expect(button(parlour, 'Go all in?')).toBeVisible()
  await parlour.press('Escape')
  await parlour.board.getByRole('textbox').fill('77')
  await parlour.press('Enter')
  await expect.poll(() => parlour.saved('holdem').moves[0]).toEqual({ kind: 'raise', to: 77 })
})

test('a fold skips to the next hand, and the last one can be looked at', async ({ parlour }) => {
  await sitDown(parlour, { mode: 'cash' }, ['novice', 'novice'])
  await parlour.press('f', 'Enter')
  await expect(parlour.board).toContainText('Hand 2')
  await parlour.press('PageUp')
  await expect(parlour.page.getByRole('dialog', { name: 'The last hand' })).toContainText(/wins? \d+ chips/)
})

test('against Expert, a hint shows its likely hands and what each move is worth, and plays the best', async ({
  parlour,
}) => {
  await sitDown(parlour, { mode: 'cash' }, ['expert'])
  const coach = parlour.page.getByRole('region', { name: 'Coach', exact: true })
  await parlour.press('h', 'h')
  await expect(coach.getByRole('img', { name: /Expert plays those in colour/ })).toBeVisible()
  await parlour.press('c')
  await expect.poll(() => parlour.saved('holdem').moves.length).toBeGreaterThan(1)
  await parlour.press('h', 'h', 'h')
  await expect(coach).toContainText(/your chance is.*Likely hands.*Chips to expect/s)
  await expect(coach.getByRole('img', { name: /the likelier/ }).locator('text')).toHaveCount(169)
  await expectAccessible(parlour)
  await coach.getByRole('button', { name: /the likelier/ }).click()
  await expect(parlour.page.getByRole('dialog').getByRole('img', { name: /the likelier/ })).toBeVisible()
  await parlour.press('Escape')
  await expect(parlour.page.getByRole('dialog')).toBeHidden()
  const { length } = parlour.saved('holdem').moves
  await parlour.press('h')
  await expect.poll(() => parlour.saved('holdem').moves.length).toBeGreaterThan(length)
})

test('a cash game is cashed out, and its hands are exported, opened and reviewed', async ({ parlour }) => {
  await sitDown(parlour, { mode: 'cash' }, ['steady'])
  await parlour.press('f', 't')
  await parlour.page.getByRole('dialog').getByRole('button', { name: 'Cash out' }).click()
  await expect(parlour.result).toContainText('You lose 5 chips')

  await parlour.press('Control+r')
  await parlour.chooseFile(join(parlour.folder, 'mine.phhs'))
  await parlour.page.getByRole('button', { name: 'Export hands' }).click()
  await expect(parlour.notices).toContainText('mine.phhs')
  expect(parlour.read('mine.phhs')).toMatch(/"d dh p1 \?{4}", "d dh p2 \w{4}", "p2 f"/)

  await parlour.drop(join(parlour.folder, 'mine.phhs'))
  await expect(parlour.page.getByRole('heading', { name: 'mine.phhs' })).toBeVisible()
  await parlour.page.getByRole('radio', { name: 'You' }).check()
  await expect(parlour.page.getByRole('main')).toContainText(/accuracy|too little/i)
})
