/** Notes, hints that argue, and Mastermind's puzzles. */
import { NO_NOTES } from '@core/games/shared/code-game/notes'
import { expect, test, type Parlour } from './support/app'
import { expectAccessible } from './support/axe'
import { run } from './support/cli'
import { CODE_GAMES, enterCode, peekAtSecret } from './support/code-games'

const options = {
  mode: 'breaker',
  positions: 4,
  attempts: 12,
  cheating: true,
  ...CODE_GAMES[0].options,
  colours: 6,
}

const panel = ({ page }: Parlour, name: string) => page.getByRole('region', { name, exact: true })
const note = (parlour: Parlour, name: string) =>
  panel(parlour, 'Notes').getByRole('button', { name, exact: true })
const place = ({ board }: Parlour, position: number) =>
  board.getByRole('button', { name: `Position ${position}:` })

/** The secret is 6546. */
async function openGame(parlour: Parlour, ...guesses: string[]) {
  const moves = guesses.map((code) => ({ type: 'guess', code }))
  parlour.save({ game: 'mastermind', options, seats: ['person'], seed: 7, moves })
  await parlour.launch()
  await parlour.press('Control+1')
  await expect(place(parlour, 1)).toBeVisible()
}

test('notes go by key and mouse, show on the board, are saved and are no assistance', async ({ parlour }) => {
  await openGame(parlour, '1234')
  await parlour.press('n', '1', 'ArrowRight', 'ArrowRight', '3', '3', 'Escape')
  await note(parlour, '2 yellow, position 1').click()
  await expect(parlour.board.getByRole('button', { name: '1 red, crossed out' })).toBeVisible()
  await expect(parlour.board.getByRole('button', { name: '2 yellow, crossed out' })).toBeVisible()
  await expect(place(parlour, 2).locator('[data-mark=confirmed]')).toBeVisible()

  await parlour.board.getByRole('button', { name: 'Copy row 1' }).click()
  await expect(place(parlour, 1).locator('[data-mark=crossed]')).toBeVisible()
  await place(parlour, 1).dragTo(place(parlour, 4))
  await parlour.board.getByRole('button', { name: '6 purple' }).dragTo(place(parlour, 3))
  await parlour.press('Enter', 'c', '5', 'Enter')
  await expect(parlour.log).toContainText(/Row 2, 4261.*Row 3, 5261/)

  await parlour.restart()
  await expect(note(parlour, '3 green, position 2, confirmed')).toBeVisible()
  expect(parlour.saved('mastermind').assisted).toBe(false)
})

test(
  'a hint lights up what it cites and goes into the notes, and Enter plays its move',
  { tag: '@soak' },
  async ({ parlour }) => {
    await openGame(parlour, '1122', '1345')
    const steps = panel(parlour, 'Coach').getByRole('listitem')
    await parlour.press('h', 'h')
    await expect(steps.last()).toContainText('Row 1 scored nothing. So the secret has no')
    await expect(parlour.board.locator('.cited .lit')).toHaveCount(4)
    await expectAccessible(parlour)
    await parlour.press('w', 'h', 'h', 'h')
    await expect(steps).toHaveCount(3)
    await expect(steps.nth(1)).not.toContainText('scored nothing')
    const [, move] = /Guess (\d+)/.exec(await steps.last().innerText()) ?? []
    await parlour.press('Enter')
    await expect(parlour.log).toContainText(`Row 3, ${move}`)
  },
)

test(
  'the clock keeps a best time, and the helpers count as assistance',
  { tag: '@soak' },
  async ({ parlour }) => {
    parlour.store({ preferences: { clock: true } })
    await openGame(parlour)
    await enterCode(parlour, '1122')
    await expect(parlour.page.getByRole('timer')).not.toHaveText('0:00')
    await enterCode(parlour, '6546')
    await expect(parlour.page.getByText('Best time!')).toBeVisible()

    await parlour.deal({
      game: 'mastermind',
      options: { ...options, eachPeg: true },
      seats: ['person'],
      seed: 8,
    })
    await expect(parlour.page.getByText(/^Best 0:\d\d$/)).toBeHidden()
    await enterCode(parlour, '1111')
    await expect(parlour.log).toContainText(/Row 1, 1111: (exact|no match), /)
    await parlour.page.getByText('Helpers').click()
    await parlour.page.getByRole('switch', { name: 'Fill in plain deductions' }).check()
    await parlour.page.getByRole('switch', { name: 'Warn of contradictions' }).check()
    await expect(
      panel(parlour, 'Notes')
        .getByRole('button', { name: /^1 red, .+, crossed out/ })
        .first(),
    ).toBeVisible()
    await expect.poll(() => parlour.saved('mastermind').assisted).toBe(true)
    await enterCode(parlour, '1112')
    await expect(parlour.refusal).toContainText('This guess cannot be the secret: row 1')
  },
)

test(
  'sizes have names, and Plus/Minus has a size and a par of its own',
  { tag: '@soak' },
  async ({ parlour }) => {
    const page = await parlour.launch()
    await parlour.press('Control+1', 'o')
    await page.getByRole('combobox', { name: 'Size' }).selectOption('Large, 5 × 8')
    await page.getByRole('button', { name: 'Start' }).click()
    await expect(page.getByText('Breaker · 5 × 8')).toBeVisible()
    await parlour.press('Control+2')
    await expect(page.getByText('Breaker · 4 digits')).toBeVisible()
    await enterCode(parlour, await peekAtSecret(parlour))
    await expect(parlour.result).toContainText(/Par for this secret, which is what Expert needs, is [1-4]/)
  },
)

test('puzzle prints the same puzzles for a seed, as JSON or to hand out', ({ parlour }) => {
  const args = 'puzzle --level 4 --count 2 --seed 9'.split(' ')
  const lines = run(parlour, [...args, '--json'])
    .stdout.trim()
    .split('\n')
  const [first, second] = lines.map((line) => JSON.parse(line))
  expect(first).toMatchObject({ level: 4, positions: 4, colours: 6 })
  expect(first.steps.at(-1)).toContain(first.answer)
  for (const { guess, exact, misplaced } of first.rows)
    expect(CODE_GAMES[0].feedbackKeys(first.answer, guess)).toEqual([`${exact}`, `${misplaced}`])
  expect(run(parlour, args).stdout).toMatch(
    new RegExp(`Puzzle 2, level 4[^]+1\\. ${first.answer}\\s+2\\. ${second.answer}\\n$`),
  )
  expect(run(parlour, ['puzzle', '--level', '6'])).toMatchObject({ status: 2, stdout: '' })
})

test(
  'a puzzle refuses a wrong code, outlasts a restart, and is solved by its hints alone',
  { tag: '@soak' },
  async ({ parlour }) => {
    const deal = { positions: 4, colours: 6, level: 4, seed: 12 }
    parlour.store({
      memory: { kept: { 'first mastermind puzzle': { deal, notes: NO_NOTES, assisted: false } } },
    })
    await parlour.launch()
    await parlour.press('Control+p', '1')
    await expect(place(parlour, 1)).toBeVisible()
    await parlour.press('c', 'Enter')
    await expect(parlour.refusal).toContainText(/Not \d{4}: row/)
    // The row starts again.
    await parlour.press('6', '6', '6', '6')
    await expect(place(parlour, 1)).toHaveAccessibleName(/6 purple/)
    await parlour.press('Escape')
    await note(parlour, '6 purple, anywhere').click()

    await parlour.restart()
    await parlour.press('Control+p', '1')
    await expect(note(parlour, '6 purple, anywhere, crossed out')).toBeVisible()
    const steps = panel(parlour, 'Coach').getByRole('listitem')
    const reasons = []
    while (!reasons.at(-1)?.includes('The answer is')) {
      for (const count of [1, 2]) {
        await parlour.press('h')
        await expect(steps).toHaveCount(count)
      }
      reasons.push(await steps.last().innerText())
    }
    expect(reasons.join()).toContain('differ only at')
    await expectAccessible(parlour)
    await parlour.press('Enter')
    await expect(parlour.result).toContainText('You found it, with hints.')
  },
)
