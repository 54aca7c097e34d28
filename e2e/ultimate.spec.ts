import { expect, test, type Parlour } from './support/app'
import { sums } from './support/coach'
import { expectAccessible } from './support/axe'
import { run } from './support/cli'
import { takeThreeHints } from './support/coach'

/** X has won boards 4 and 5, and is sent to board 6, where cell 3 wins the game. */
const NEARLY_WON = [57, 75, 58, 85, 59, 94, 47, 74, 48, 84, 49, 96, 61, 16, 62, 26]

async function open(parlour: Parlour, opponent: string, moves: number[] = [], first = 'x') {
  parlour.save({ game: 'ultimate', options: { first }, seats: ['person', opponent], seed: 1, moves })
  await parlour.launch()
  await parlour.open('ultimate')
}

function square({ board }: Parlour, number: number) {
  return board.getByRole('button', { name: `Board ${Math.floor(number / 10)}, cell ${number % 10},` })
}

test('it is chosen in tic-tac-toe’s options, and then has that place until the plain game is resumed', async ({
  parlour,
}) => {
  parlour.save({
    game: 'tic-tac-toe',
    options: { first: 'x' },
    seats: ['person', 'b'],
    seed: 1,
    moves: [1, 5],
  })
  let page = await parlour.launch()
  await parlour.press('Control+5', 'o')
  await page.getByRole('radio', { name: 'Ultimate' }).check()
  await page.getByRole('combobox', { name: 'Opponent' }).selectOption('Expert')
  await page.getByRole('button', { name: 'Start' }).click()
  await expect(page).toHaveTitle('Ultimate tic-tac-toe – Parlour')
  await parlour.press('5', '3')
  await expect(parlour.log).toContainText('O takes board 3')

  page = await parlour.restart()
  await parlour.press('Alt+Home', '5')
  await expect(square(parlour, 53)).toHaveAccessibleName('Board 5, cell 3, X')
  await parlour.press('o')
  await page.getByRole('radio', { name: 'Tic-tac-toe' }).check()
  await page.getByRole('button', { name: 'Resume' }).click()
  await parlour.press('Alt+Home', '5')
  await expect(parlour.board.getByRole('button', { name: 'Cell 5, O' })).toBeVisible()
})

test(
  'two people play by digits, the keypad, arrows and the mouse, and are told where they must',
  { tag: '@soak' },
  async ({ parlour }) => {
    await open(parlour, 'person')
    await parlour.press('1', 'Backspace', '5', '3')
    await expect(parlour.board.getByRole('group', { name: 'Board 3, in play' })).toBeVisible()
    await square(parlour, 11).click()
    await expect(parlour.refusal).toContainText('The last move sent you to board 3.')
    await parlour.press('Numpad7', 'Enter', 'ArrowDown', 'Space')
    await square(parlour, 85).click()
    await parlour.press('3')
    await expect(parlour.refusal).toContainText('That cell is taken.')
    await expect.poll(() => parlour.saved('ultimate').moves).toEqual([53, 31, 15, 58, 85])
    await expectAccessible(parlour)
  },
)

test('a digit typed on the computer’s turn is a cell of the board that it sends you to', async ({
  parlour,
}) => {
  parlour.store({ preferences: { pace: 2000 } })
  await open(parlour, 'expert')
  await parlour.press('5', '3', '7')
  await expect.poll(() => parlour.saved('ultimate').moves[2] % 10).toBe(7)
})

test('a hint finds the win, and the review goes over the game', async ({ parlour }) => {
  await open(parlour, 'tactical', NEARLY_WON)
  await expect(parlour.board.getByRole('group', { name: 'Board 5, won by X' })).toBeVisible()
  const [, reason] = await takeThreeHints(parlour)
  expect(reason).toContain('wins a third board in a row')
  await parlour.press('Enter')
  await expect(parlour.result).toContainText(/You win.*X has three boards in a row: 4, 5 and 6/)
  await parlour.press('Control+r')
  await expect(sums(parlour)).toBeVisible({ timeout: 60_000 })
})

test('simulate finds that Tactical beats A', ({ parlour }) => {
  const { players } = JSON.parse(
    run(parlour, 'simulate ultimate --games 200 --seed 1 --json'.split(' ')).stdout,
  )
  expect(players.map(({ name }) => name)).toEqual(['tactical', 'a'])
  expect(players[0].wins).toBeGreaterThan(150)
})
