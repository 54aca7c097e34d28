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

test('a nine-seat tournament by keyboard, in the smallest window', { tag: '@soak' }, async ({ parlour }) => {
  test.setTimeout(400_000)
  await sitDown(
    parlour,
    { blinds: 'fast', stack: 250 },
    [...'snsnsnsn'].map((each) => (each === 's' ? 'steady' : 'novice')),
  )
  await parlour.resize(900, 600)
  const { board, result, page } = parlour
  const seen = new Set()
  const moment = async (name: string) => {
    if (process.env.HOLDEM_PICTURES && !seen.has(name)) {
      await page.waitForTimeout(700)
      await page.screenshot({ path: join(process.env.HOLDEM_PICTURES, `${name}.png`) })
    }
    seen.add(name)
  }
  const [turn, next, finish] = [/^(Raise|Bet|All in for)/, 'Next hand', 'Finish'].map((name) =>
    board.getByRole('button', { name }),
  )
  const chance = board.getByRole('img', { name: /of the pot/ })
  while (!(await result.isVisible())) {
    await result.or(turn).or(next).or(finish).or(chance).first().waitFor()
    if (await chance.count())
      await moment('run-out').then(() => chance.first().waitFor({ state: 'detached' }))
    else if (await finish.isVisible()) await moment('out').then(() => parlour.press('Enter'))
    else if (await next.isVisible())
      await moment(`result-${seen.size % 3}`).then(() => parlour.press('Enter'))
    else if (await board.getByRole('button', { name: 'Fold', pressed: undefined }).first().isVisible()) {
      await parlour.press('h', 'h', 'h')
      await board.locator('button.primary').waitFor()
      await moment((await board.getByRole('img', { name: /^The board: / }).count()) ? 'flop' : 'preflop')
      await parlour.press('Enter')
      if (await button(parlour, 'Go all in?').isVisible())
        await moment('confirm').then(() => parlour.press('Enter'))
    }
  }
  await moment('end')
  await expect(result).toContainText(/Place \d in the match/)
  expect([...seen]).toEqual(expect.arrayContaining(['preflop', 'run-out', 'confirm']))
})
