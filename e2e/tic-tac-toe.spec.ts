import { expect, test, type Parlour } from './support/app'
import { expectAccessible } from './support/axe'
import { run } from './support/cli'
import { reviewAndRetry, takeThreeHints } from './support/coach'

async function open(parlour: Parlour, opponent: string, moves: number[] = [], options = {}) {
  parlour.save({
    game: 'tic-tac-toe',
    options: { first: 'x', ...options },
    seats: ['person', opponent],
    seed: 1,
    moves,
  })
  await parlour.launch()
  await parlour.press('Control+5')
  await expect(cell(parlour, 5)).toBeVisible()
}

function cell({ board }: Parlour, number: number) {
  return board.getByRole('button', { name: `Cell ${number},` })
}

/** Plays the first free cell of `order` on each turn, going by the accessibility tree alone. */
async function playOut(parlour: Parlour, order: number[]) {
  for (const number of order) {
    await expect(parlour.board.getByText('X to play').or(parlour.result)).toBeVisible()
    if (await parlour.result.isVisible()) return
    if (!(await cell(parlour, number).getAttribute('aria-label'))?.endsWith('free')) continue
    await parlour.press(`Digit${number}`)
    await expect(cell(parlour, number)).toHaveAccessibleName(`Cell ${number}, X`)
  }
}

test('a win by keyboard counts in the running score', async ({ parlour }) => {
  // Cell 7 forks 4 and 8, and B, with no corner left, can take only one of them.
  await open(parlour, 'b', [1, 5, 9, 3])
  await playOut(parlour, [7, 4, 8])
  await expect(parlour.result).toContainText('You win')
  await expect(parlour.announcements).toContainText('X has three in a row')
  await expect(parlour.board.locator('[data-ending]')).toContainText('You win')
  await expectAccessible(parlour)

  await parlour.press('Enter')
  await expect(cell(parlour, 1)).toHaveAccessibleName('Cell 1, free')
  await expect(parlour.board.getByRole('group', { name: 'You' })).toContainText('1 win')
})

test('three hints, a loss to Perfect, a review and a retry', async ({ parlour }) => {
  await open(parlour, 'perfect', [1], { first: 'o' })
  const [, , answer] = await takeThreeHints(parlour)
  expect(answer).toContain('You draw with 5.')
  await expectAccessible(parlour)
  await playOut(parlour, [2, 6, 8, 4, 3, 7, 9, 5])
  await expect(parlour.result).toContainText('You lose')
  await reviewAndRetry(parlour)
})

test('two people draw, with digits, the keypad, arrows and the mouse', async ({ parlour }) => {
  await open(parlour, 'person')
  await parlour.press('Enter', 'Numpad7', 'ArrowRight', 'Space', 'Digit8', 'Numpad1', 'Digit3')
  for (const number of [6, 4, 9]) await cell(parlour, number).click()
  await expect(parlour.result).toContainText('A draw')
  await expect.poll(() => parlour.saved('tic-tac-toe').moves).toEqual([5, 1, 2, 8, 7, 3, 6, 4, 9])
})

test('a taken cell, a letter or a 0 gets a message, and the turn is kept', async ({ parlour }) => {
  await open(parlour, 'b', [1, 5])
  for (const [key, message] of [
    ['0', 'Cells are numbered 1 to 9.'],
    ['5', 'Cell 5 is taken.'],
    ['x', 'Cells are numbered 1 to 9.'],
  ]) {
    await parlour.press(key)
    await expect(parlour.refusal).toContainText(message)
  }
  await parlour.press('2')
  await expect(cell(parlour, 2)).toHaveAccessibleName('Cell 2, X')
})

test('the computer can start, and a game survives undo and a restart', async ({ parlour }) => {
  await open(parlour, 'b')
  await parlour.press('o')
  await parlour.page.getByRole('radio', { name: 'O', exact: true }).check()
  await parlour.press('Enter')
  await expect(cell(parlour, 5)).toHaveAccessibleName('Cell 5, O')
  await playOut(parlour, [2])
  await parlour.press('Control+z')
  await expect.poll(() => parlour.saved('tic-tac-toe').cursor).toBe(1)
  await parlour.restart()
  await expect(cell(parlour, 5)).toHaveAccessibleName('Cell 5, O')
  await expect(cell(parlour, 2)).toHaveAccessibleName('Cell 2, free')
})

test('misère is chosen in the options, where a line loses, and keeps a score of its own', async ({
  parlour,
}) => {
  await open(parlour, 'tactical', [1, 5, 2, 9], { variant: 'misere' })
  await expect(parlour.board).toContainText('Three in a row loses')
  await parlour.press('3')
  await expect(parlour.result).toContainText(/You lose.*X has three in a row, and so loses/)
  const tactical = parlour.board.getByRole('group', { name: 'Tactical' })
  await expect(tactical).toContainText('1 win')

  for (const [rules, wins] of [
    ['Plain', '0 wins'],
    ['Misère', '1 win'],
  ]) {
    await parlour.press('o')
    await parlour.page.getByRole('radio', { name: rules }).check()
    await parlour.page.getByRole('combobox', { name: 'Opponent' }).selectOption('Tactical')
    await parlour.page.getByRole('button', { name: 'Start' }).click()
    await expect(tactical).toContainText(wins)
  }
})

test(
  'where marks vanish the board says which is next, and the hints beat Perfect',
  { tag: '@soak' },
  async ({ parlour }) => {
    await open(parlour, 'perfect', [2, 7, 5, 8, 9, 1], { variant: 'vanishing' })
    await expect(cell(parlour, 2)).toHaveAccessibleName('Cell 2, X, next to vanish')
    await parlour.press('2')
    await expect(parlour.refusal).toContainText('vanishes only after this move')
    for (let moves = 0; moves < 4; moves++) {
      await expect.poll(() => parlour.saved('tic-tac-toe').cursor).toBe(6 + 2 * moves)
      await takeThreeHints(parlour)
      await parlour.press('Enter')
    }
    await expect(parlour.result).toContainText('You win')
    await expect(parlour.log).toContainText('X takes cell 3, and its mark in 2 vanishes.')
  },
)

test('simulate finds the exact rate at which Perfect beats A', ({ parlour }) => {
  const args = '--players perfect,a --games 20000 --seed 1 --fixed-seats --json'.split(' ')
  const [perfect, a] = JSON.parse(run(parlour, ['simulate', 'tic-tac-toe', ...args]).stdout).players
  expect(perfect.winRates.starting).toBeCloseTo(191 / 192, 2)
  expect(a.wins).toBe(0)
})
