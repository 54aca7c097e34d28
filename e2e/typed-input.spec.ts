/** Hands, histories and guesses as people really type them. */
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, ROOT, test } from './support/app'
import { expectAccessible } from './support/axe'
import { run } from './support/cli'
import { guessToScore, startMode } from './support/code-games'

const pathOf = (name: string) => join(ROOT, 'e2e/fixtures/typed', `${name}.txt`)
const textOf = (name: string) => readFileSync(pathOf(name), 'utf8')

test('rank reads other notations, and names a letter of another alphabet', ({ parlour }) => {
  const input = ['pipe', 'brackets', 'no-spaces', 'labels', 'french', 'cyrillic-c'].map((name) =>
    textOf(`rank-${name}`),
  )
  expect(run(parlour, ['rank'], input.join(''))).toEqual({
    status: 1,
    stdout: 'ONE_PAIR ONE_PAIR 2\nONE_PAIR FLUSH 2\nFULL_HOUSE\nHIGH_CARD ONE_PAIR 2\nSTRAIGHT_FLUSH\n',
    stderr: expect.stringMatching(/line 6: .*Cyrillic letter/),
  })
})

test(
  'solve reads histories in other notations, and answers in their symbols',
  { tag: '@soak' },
  ({ parlour }) => {
    for (const [name, options, next] of [
      ['zero-based', '--colours 6', '3051'],
      ['AB', '--colours 10', '7294'],
      ['letters', '--colours 6 --symbols RGBYOP', 'GYRB'],
      ['words', '--colours 6', '2514'],
      ['three-digits', '--positions 3', '517'],
      ['five-colours', '--colours 5', '2514'],
    ]) {
      const args = ['solve', 'mastermind', ...options.split(' '), '--json', '--history', '-']
      expect(JSON.parse(run(parlour, args, textOf(`history-${name}`)).stdout), name).toMatchObject({ next })
    }
    expect(run(parlour, ['solve', 'mastermind', '--history', textOf('history-letters')])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Use --symbols'),
    })
    expect(
      run(parlour, ['solve', 'mastermind', '--secrets', pathOf('secrets-trailing-comment')]).stdout,
    ).toMatch(/^1234: .*\n5678: /)
    expect(run(parlour, ['solve', 'mastermind', '--symbols', 'r,g,b', '--secret', 'bbgr']).stdout).toMatch(
      /^BBGR: ([RGB]{4} )*BBGR\n/,
    )
  },
)

test('what is typed is what is played, or the player is warned', async ({ parlour }) => {
  await parlour.launch()
  await parlour.deal({ game: 'plus-minus', options: {}, seats: ['person'], seed: 7 })
  const played = () => expect.poll(() => parlour.saved('plus-minus').moves.map(({ code }) => code))
  await parlour.press(...'1234', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Space', 'Enter', ...'1567', 'Enter')
  // The held digit may also be left out, or typed over.
  await parlour.press(...'890', 'Enter', ...'2345', 'Enter')
  await played().toEqual(['1234', '1567', '1890', '2345'])

  await parlour.press(...'1567', 'Enter')
  await expect(parlour.refusal).toHaveText('Row 2 was this very guess. Guess it again to play it anyway.')
  await parlour.press('Enter', ...'98765')
  await expect(parlour.refusal).toHaveText('The row is full, so 5 was not placed.')
  await parlour.press('Enter')
  await expect(parlour.refusal).toContainText('Press Enter again to play 9876.')
  await parlour.press('Enter')
  await played().toEqual(['1234', '1567', '1890', '2345', '1567', '9876'])
})

test('Maker has its own first lesson, and a refusal does not outlast the visit', async ({ parlour }) => {
  parlour.store({ memory: { guided: true, introduced: ['mastermind'] } })
  const page = await parlour.launch()
  await parlour.press('Control+1')
  await startMode(parlour, 'Maker')
  await expect(page.getByRole('region', { name: 'Lesson' })).toContainText('New to this game?')
  await parlour.press('1', '2', 'Enter')
  await expect(parlour.refusal).toBeVisible()
  await parlour.visitSettings()
  await expect(parlour.refusal).toBeHidden()
})

test('Maker takes a pasted history, suggests the next guess, and plays on from it', async ({ parlour }) => {
  const page = await parlour.launch()
  await parlour.deal({
    game: 'mastermind',
    options: { mode: 'maker', colours: 6 },
    seats: ['person', 'expert'],
    seed: 1,
  })
  await parlour.press('k')
  await guessToScore(parlour, 1)
  await parlour.press('p')
  const status = page.getByRole('dialog').getByRole('status')
  await page.getByRole('textbox', { name: 'Rows so far' }).fill('1122:0,0 1122:1,0')
  await expect(status).toHaveText('No code fits the history, from row 2 on.')
  await page.getByRole('textbox', { name: 'Rows so far' }).fill(textOf('history-letters'))
  await page.getByRole('textbox', { name: 'Symbols, in order' }).fill('RGBYOP')
  await expect(status).toHaveText('Next guess: GYRB. 1 code fits.')
  await expectAccessible(parlour)
  await parlour.press('Enter')
  expect(await guessToScore(parlour, 6)).toBe('2413')
})

test('riddles, colours by name and hand histories read as they are pasted', ({ parlour }) => {
  const solve = (name: string, ...flags: string[]) =>
    run(parlour, ['solve', 'mastermind', ...flags, '--history', '-'], textOf(`history-${name}`)).stdout
  expect(solve('lock-riddle')).toBe('Next guess: 079. 1 code fits.\n')
  expect(solve('colour-names', '--colours', '6')).toBe('Next guess: Green Orange Green Blue. 1 code fits.\n')
  expect(run(parlour, ['rank', pathOf('rank-pasted')]).stdout).toBe('HIGH_CARD\nONE_PAIR\n')
})
