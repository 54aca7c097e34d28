import { expect, test } from './support/app'
import { expectAccessible } from './support/axe'
import { reviewAndRetry, takeThreeHints } from './support/coach'
import {
  CODE_GAMES,
  enterCode,
  guessToScore,
  miss,
  peekAtSecret,
  scoreHonestly,
  startMode,
} from './support/code-games'

for (const game of CODE_GAMES) {
  test.describe(game.name, () => {
    test('Breaker is won and lost by keyboard', async ({ parlour }) => {
      parlour.store({ settings: { attempts: 4 } })
      const page = await parlour.launch()
      await parlour.press(game.shortcut)
      await expect(page).toHaveTitle(`${game.name} – Parlour`)
      const first = await peekAtSecret(parlour)
      await parlour.press('1', '2', 'Enter')
      await expect(parlour.refusal).toHaveText('A code has 4 positions.')
      await parlour.press('Escape')
      await enterCode(parlour, miss(first))
      await expectAccessible(parlour)

      // Enter is held on the winning guess, and the result must stay.
      await parlour.press(...first)
      for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('Enter')
      await page.keyboard.up('Enter')
      await expect(parlour.result).toContainText('You win You found the secret in 2 guesses.')
      await expect(parlour.announcements).toContainText('You win')
      await expectAccessible(parlour)

      await parlour.press('Enter')
      const second = await peekAtSecret(parlour)
      for (const last of '1234') await enterCode(parlour, miss(second).slice(0, 3) + last)
      await expect(parlour.result).toContainText(`You lose The secret was ${second}.`)
    })

    test('a half-typed guess outlasts a visit to another screen', async ({ parlour }) => {
      await parlour.launch()
      await parlour.press(game.shortcut, '1', '2')
      await parlour.visitSettings()
      await enterCode(parlour, '34')
      await expect(parlour.log).toContainText('1234')
    })

    test(
      'Maker is scored with a typed secret and with one kept in the head',
      { tag: '@soak' },
      async ({ parlour }) => {
        await parlour.launch()
        await parlour.press(game.shortcut)
        await startMode(parlour, 'Maker')
        await enterCode(parlour, '3909')
        await guessToScore(parlour, 1)
        await expectAccessible(parlour)
        await scoreHonestly(parlour, game, '3909')
        await expect(parlour.result).toContainText(/Held out for \d guesses Expert found your secret/)

        await parlour.press('Enter', 'k')
        await scoreHonestly(parlour, game, '7741')
        await expect(parlour.result).toContainText(/Held out for \d guesses Expert found your secret/)
        await expect(parlour.log).toContainText('7741')
      },
    )

    test('a Duel is won, drawn and lost by keyboard', async ({ parlour }) => {
      await parlour.launch()
      await parlour.press(game.shortcut)
      await startMode(parlour, 'Duel')
      await enterCode(parlour, '9039')
      await enterCode(parlour, await peekAtSecret(parlour))
      await expect(parlour.result).toContainText('You win')

      // The computer always opens alike, so its first guess as a secret is found in the first round.
      const opening = /Expert, row 1, (\d+)/.exec(await parlour.log.innerText())?.[1] ?? ''
      await parlour.press('Enter')
      await enterCode(parlour, opening)
      await enterCode(parlour, await peekAtSecret(parlour))
      await expect(parlour.result).toContainText('A draw You both found the secret in 1 guess.')

      await parlour.press('Enter')
      await enterCode(parlour, opening)
      await enterCode(parlour, miss(await peekAtSecret(parlour)))
      await expect(parlour.result).toContainText('You lose')
    })

    test('without cheating, wrong feedback is refused and the right one shown', async ({ parlour }) => {
      parlour.store({ settings: { cheating: false } })
      await parlour.launch()
      await parlour.press(game.shortcut)
      await startMode(parlour, 'Maker')
      await expect(parlour.board.getByRole('button', { name: 'Keep it in my head' })).toHaveCount(0)
      await enterCode(parlour, '9999')
      const guess = (await guessToScore(parlour, 1)) ?? ''
      await parlour.press(...game.feedbackKeys(guess, guess), 'Enter')
      await expect(parlour.refusal).toContainText(
        /Your secret gives (0 exact, 0 misplaced|higher, higher, higher, higher)/,
      )
      await parlour.press('Escape')
      await scoreHonestly(parlour, game, '9999')
      await expect(parlour.result).toContainText('Held out for')
    })

    test('the mouse alone plays Maker and Breaker', { tag: '@soak' }, async ({ parlour }) => {
      const page = await parlour.launch()
      const click = (name: string | RegExp) =>
        page.getByRole('main').getByRole('button', { name, exact: true }).click()
      const clickCode = async (code: string) => {
        for (const symbol of code) await click(new RegExp(`^${symbol}( [a-z ]+)?$`))
      }
      await click(new RegExp(`^${game.name}`))
      const secret = await peekAtSecret(parlour)
      await clickCode(miss(secret))
      await click(/^Position 1/)
      await clickCode(secret[0])
      await click('Guess')
      await expect(parlour.result).toContainText('You found the secret in 1 guess.')

      await click('Options')
      await page.getByRole('radio', { name: 'Maker' }).click()
      await click('Start')
      await clickCode('2468')
      await click('Set secret')
      for (let row = 1, guess; (guess = await guessToScore(parlour, row)); row++) {
        for (const [at, key] of game.feedbackKeys('2468', guess).entries()) {
          if (game.id === 'plus-minus') await click({ '+': 'Higher', '-': 'Lower', '=': 'Right' }[key])
          else
            await page
              .getByRole('group', { name: ['Exact', 'Misplaced'][at] })
              .getByRole('button', { name: key })
              .click()
        }
        await click('Confirm')
      }
      await expect(parlour.result).toContainText('Expert found your secret')
    })

    test('three hints, finish, review and retry', { tag: '@soak' }, async ({ parlour }) => {
      const options = { mode: 'breaker', positions: 4, attempts: 7, cheating: true, ...game.options }
      parlour.save({ game: game.id, options, seats: ['person'], seed: 7 })
      await parlour.launch()
      await parlour.press(game.shortcut)
      await enterCode(parlour, '1111')
      await takeThreeHints(parlour)
      for (const code of ['1112', '1121', '1211', '2111', '1122', '2211']) await enterCode(parlour, code)
      await expect(parlour.result).toContainText('Assisted')
      await reviewAndRetry(parlour)
      await expectAccessible(parlour)
      await parlour.press('q', 'ArrowUp')
      await expectAccessible(parlour)
    })
  })
}

const [mastermind, plusMinus] = CODE_GAMES

test('Mastermind: Maker is won when the computer runs out of attempts, at 8 × 10', async ({ parlour }) => {
  parlour.store({ settings: { positions: 8, attempts: 4 } })
  await parlour.launch()
  await parlour.press('Control+1')
  await startMode(parlour, 'Maker')
  await enterCode(parlour, '90817263')
  await scoreHonestly(parlour, mastermind, '90817263')
  await expect(parlour.result).toContainText('You win Expert did not find your secret in 4 guesses.')
})

// The solver needs four guesses at most, so only a slip that wastes one can beat it.
test('Plus/Minus: Maker is won when a correction leaves the computer out of attempts', async ({
  parlour,
}) => {
  parlour.store({ settings: { attempts: 4 } })
  await parlour.launch()
  await parlour.press('Control+2')
  await startMode(parlour, 'Maker')
  await parlour.press('k')
  for (const [row, signs] of ['++++', '++++', '++++', '-==='].entries()) {
    await guessToScore(parlour, row + 1)
    await parlour.press(...signs, 'Enter')
  }
  await expect(parlour.board).toContainText('digit 1 in row 4 contradicts row 3')
  await parlour.press('r', '=', 'Enter')
  await expect(parlour.result).toContainText('You win Expert did not find your secret in 4 guesses.')
})

test('Mastermind: a slip is named once no code fits, and can be corrected', async ({ parlour }) => {
  await parlour.launch()
  await parlour.press('Control+1')
  await startMode(parlour, 'Maker')
  await parlour.press('k')
  await guessToScore(parlour, 1)
  await parlour.press('3', '1', 'Enter')
  await expect(parlour.refusal).toHaveText('No code could ever give that feedback.')
  await parlour.press('0', '4', 'Enter')
  await scoreHonestly(parlour, mastermind, '9090', 2)

  await expect(parlour.board).toContainText('Type your secret to find the wrong row.')
  await parlour.press(...'9090', 'Enter')
  await expect(parlour.board).toContainText('row 1 is wrong. It should be 0 exact, 0 misplaced.')
  await expectAccessible(parlour)
  const rows = await parlour.log.getByText(/^Expert, row/).count()
  await parlour.press('Enter')
  await expect(parlour.log).toContainText('Row 1 corrected')
  await scoreHonestly(parlour, mastermind, '9090', rows + 1)
  await expect(parlour.result).toContainText('Expert found your secret')
})

test('Plus/Minus: a contradiction is reported at its digit and row, and can be corrected', async ({
  parlour,
}) => {
  await parlour.launch()
  await parlour.press('Control+2')
  await startMode(parlour, 'Maker')
  await parlour.press('k')
  await guessToScore(parlour, 1)
  await parlour.press('+', '=', 'Enter')
  await expect(parlour.refusal).toHaveText('Give each digit a sign.')
  await parlour.press('+', '+', 'Enter')
  expect(await guessToScore(parlour, 2)).toBe('7577')
  await parlour.press('=', '+', '=', '=', 'Enter')
  await expect(parlour.board).toContainText('digit 2 in row 2 contradicts row 1')
  await parlour.press('r', '+', 'Enter')
  await expect(parlour.log).toContainText('Row 1 corrected: higher, higher, higher, higher.')
  await scoreHonestly(parlour, plusMinus, '7877', 3)
  await expect(parlour.result).toContainText('Expert found your secret')
})

test('a secret that is the computer’s opening guess is explained', async ({ parlour }) => {
  await parlour.launch()
  await parlour.press('Control+1')
  await startMode(parlour, 'Duel')
  await enterCode(parlour, '1234')
  await enterCode(parlour, miss(await peekAtSecret(parlour)))
  await expect(parlour.result).toContainText('in 1 guess. It did not peek')
})

test('held pegs carry over, and undo and redo walk the same record', async ({ parlour }) => {
  const options = { mode: 'breaker', positions: 4, attempts: 12, cheating: true, ...mastermind.options }
  parlour.save({ game: 'mastermind', options, seats: ['person'], seed: 7 })
  await parlour.launch()
  await parlour.press('Control+1', ...'1234', 'ArrowLeft', 'Space', 'Enter', ...'567', 'Enter')
  await expect(parlour.log).toContainText('Row 2, 5637')
  await parlour.press('Control+z')
  await expect(parlour.log).not.toContainText('Row 2')
  await expect.poll(() => parlour.saved('mastermind')).toMatchObject({ cursor: 1, assisted: true })
  await parlour.press('Control+Shift+Z')
  await expect(parlour.log).toContainText('Row 2, 5637')
  await expect.poll(() => parlour.saved('mastermind')).toMatchObject({ cursor: 2, assisted: true })
})

test('the home page’s picture of Mastermind has the pins that its rows earn', async ({ parlour }) => {
  const page = await parlour.launch()
  // 1142 and 5183, against 1824, have two misplaced pegs each.
  await expect(page.locator('svg circle[fill="var(--pin-misplaced)"]')).toHaveCount(4)
})
