import { expect, test, type Parlour } from './support/app'
import { expectAccessible } from './support/axe'
import { reviewAndRetry, sums, takeThreeHints } from './support/coach'
import { expectApart } from './support/layout'

const SHOWDOWN = { mode: 'showdown', hands: 2, knockout: true }
const KNOCKOUT = { mode: 'limit', hands: 10, knockout: true }

/** K♦ Q♦ J♦ 7♦ 2♥ for the person, who draws first of two. */
const FOUR_DIAMONDS = 232
/** With three seats: J♠ J♦ 10♠ 5♦ 3♠ for the person, on the button, and a pair of fours on their left. */
const PAIR_OF_JACKS = 1

async function sitDown(parlour: Parlour, options: object, rivals: string[], seed: number) {
  parlour.save({ game: 'poker', options, seats: ['person', ...rivals], seed })
  await parlour.launch()
  await parlour.press('Control+3')
  await expect(parlour.board.getByRole('region', { name: 'Your hand' })).toBeVisible()
}

function button(parlour: Parlour, name: string | RegExp) {
  return parlour.board.getByRole('button', { name, disabled: false })
}

/** Waits for the person's turn, as a screen reader would find it, and gives the names of the moves on offer. */
async function offers(parlour: Parlour) {
  const moves = button(parlour, /^(Fold|Check|Call|Bet|Raise|Keep all|Next hand)/)
  await moves.or(parlour.result).first().waitFor()
  return (await moves.allTextContents()).join()
}

test('Showdown by keyboard, with live odds, to the end of the match', async ({ parlour }) => {
  await sitDown(parlour, SHOWDOWN, ['steady'], FOUR_DIAMONDS)
  const { board, announcements } = parlour
  await expect(board.getByRole('heading', { name: 'King high' })).toBeVisible()
  await expect(announcements).toContainText('You hold king high: King of diamonds, Queen of diamonds')

  await parlour.press('5')
  await expect(board.getByRole('row', { name: /^Flush/ })).toContainText(/9 in 47\s*19.1%/)
  await parlour.press('1', '2', '3', '4')
  await expect(parlour.refusal).toContainText('At least one card must stay')
  await expect(board.getByRole('button', { pressed: true })).toHaveCount(4)
  await expect(board.getByRole('row', { name: /^One pair/ })).toContainText('in 178,365')

  await parlour.press('Escape', 'ArrowRight', 'Space')
  await expect(board.getByRole('button', { pressed: true })).toHaveAccessibleName('Two of hearts')
  await expectAccessible(parlour)
  await parlour.visitSettings()
  await parlour.press('Enter')
  await expect(button(parlour, 'Next hand')).toBeVisible()
  await expect(board.getByRole('button', { name: 'Two of hearts' })).toHaveCount(0)
  await expect(announcements).toContainText(/Steady shows [^]+ (beats?|decides it)/)
  await expect(board.getByRole('img', { name: /^Place/ })).toHaveCount(2)
  await expectAccessible(parlour)

  await parlour.press('Enter')
  await expect(button(parlour, 'Keep all five')).toBeVisible()
  await parlour.press('Enter')
  await expect(parlour.result).toContainText('The match lasted 2 hands.')
})

test(
  'Limit draw by keyboard, played recklessly until the chips are gone',
  { tag: '@soak' },
  async ({ parlour }) => {
    test.slow()
    await sitDown(parlour, KNOCKOUT, ['expert', 'steady', 'steady'], 18)
    for (let offered = await offers(parlour); offered !== ''; offered = await offers(parlour)) {
      if (offered.includes('Keep all')) await parlour.press('1', '2', '3', '4', 'Enter')
      else if (offered.includes('Next hand')) await parlour.press('Enter')
      else await parlour.press(/Bet|Raise/.test(offered) ? 'r' : 'c')
    }
    await expect(parlour.result).toContainText('You lose 200 chips.')
    const stacks = await parlour.board.getByText(/^\d+ chips?$/).allTextContents()
    expect(stacks.reduce((sum, text) => sum + parseInt(text), 0)).toBe(800)
    // The badges are the standings, whoever had the best cards in the last hand.
    await expect(parlour.board.getByRole('img', { name: /in the match$/ })).toHaveCount(4)
    const place = Number(
      await parlour.board
        .getByRole('region', { name: 'You', exact: true })
        .getByRole('img')
        .first()
        .textContent(),
    )
    expect(place).toBe(1 + stacks.filter((text) => parseInt(text) > 0).length)
  },
)

test('after a fold one key skips to the next hand, however slow the computers are', async ({ parlour }) => {
  parlour.store({ preferences: { pace: 2000 } })
  await sitDown(parlour, KNOCKOUT, ['novice', 'novice'], PAIR_OF_JACKS)
  await parlour.press('f')
  await expect(button(parlour, 'Skip to next hand')).toBeVisible()
  await parlour.press('Enter')
  await expect(parlour.log).toContainText('Hand 2 is dealt.')

  await parlour.press('Control+z')
  await expect(button(parlour, 'Next hand')).toBeVisible()
  await parlour.press('Control+z')
  await expect(button(parlour, 'Call 2')).toBeVisible()
})

test('a hand by mouse alone, which survives a restart', { tag: '@soak' }, async ({ parlour }) => {
  await sitDown(parlour, KNOCKOUT, ['novice', 'novice'], PAIR_OF_JACKS)
  await expectAccessible(parlour)
  await button(parlour, 'Raise to 4').click()
  for (const card of ['Ten of spades', 'Five of diamonds', 'Three of spades'])
    await button(parlour, card).click()
  await button(parlour, 'Change 3 cards').click()
  await expect(button(parlour, 'Bet 4')).toBeVisible()

  await parlour.restart()
  await expect(parlour.board.getByRole('region', { name: 'Novice 1' })).toContainText(/Checked\s*Drew 3/)
  await expect(parlour.board).toContainText('Pot 12')
  await button(parlour, 'Bet 4').click()
  await expect(parlour.board).toContainText(/wins? 16 chips/)
  await button(parlour, 'Next hand').click()
  await expect(parlour.board).toContainText('Hand 2')
})

test('the options start a six-seat Showdown that fits the smallest window', async ({ parlour }) => {
  await sitDown(parlour, KNOCKOUT, ['novice'], 1)
  await parlour.resize(900, 600)
  const { page, board } = parlour
  await parlour.press('o')
  await page.getByRole('radio', { name: 'Showdown' }).click()
  const add = page.getByRole('button', { name: 'Add a player' })
  while (await add.isVisible()) await add.click()
  await page.getByRole('button', { name: 'Start' }).click()
  await expect(board).toContainText('Hand 1 of 10')
  await expect(button(parlour, 'Keep all five')).toBeInViewport({ ratio: 1 })

  await expect(board.getByRole('table')).toBeVisible()
  await expectApart(board.getByRole('region').or(board.getByRole('table')), 8)
})

test('other hands are in the page only in developer mode', async ({ parlour }) => {
  await sitDown(parlour, KNOCKOUT, ['novice', 'novice'], PAIR_OF_JACKS)
  const rival = parlour.board.getByRole('region', { name: 'Novice 1' })
  await expect(rival.locator('text')).toHaveCount(0)
  expect(await parlour.page.content()).not.toContain('Four of spades')

  await parlour.press('Control+Shift+d')
  await expect(rival.getByRole('img', { name: /^Four of spades, Four of diamonds/ })).toBeVisible()
  await parlour.press('c')
  await expect(parlour.log).toContainText('It calls whatever it holds.')
  await parlour.press('Control+Shift+d')
  await expect(rival.locator('text')).toHaveCount(0)
})

test('odds are refused for cards that are not a draw', async ({ parlour }) => {
  await parlour.launch()
  const hand = [0, 1, 2, 3, 4]
  const { key } = (await parlour.request('table:open', 'poker')).value
  for (const draw of [
    { hand, thrown: hand },
    { hand, thrown: [9] },
    { hand: [0, 0, 1, 2, 3], thrown: [] },
  ]) {
    expect(await parlour.request('seat:query', { key, name: 'odds', question: draw })).toMatchObject({
      ok: false,
    })
  }
  expect(
    await parlour.request('seat:query', { key, name: 'odds', question: { hand, thrown: [4] } }),
  ).toMatchObject({ value: { total: 47 } })
})

test('three hints, finish, review and retry', { tag: '@soak' }, async ({ parlour }) => {
  await sitDown(parlour, { ...SHOWDOWN, hands: 1 }, ['steady'], FOUR_DIAMONDS)
  const [, reason, answer] = await takeThreeHints(parlour)
  expect(reason).toContain('a flush 9 times in 47')
  expect(answer).toBe('Keep K♦ Q♦ J♦ 7♦ and change 2♥.')
  await expect(parlour.board.getByRole('button', { pressed: true })).toHaveAccessibleName('Two of hearts')
  await parlour.press('Escape', 'Enter')
  await reviewAndRetry(parlour, /^Too little was at stake/)
})

test(
  'a hint shows what the rival is likely to hold and what each move is worth, and so does a review',
  { tag: '@soak' },
  async ({ parlour }) => {
    await sitDown(parlour, { ...KNOCKOUT, knockout: false, hands: 1 }, ['steady', 'expert'], PAIR_OF_JACKS)
    const [, reason, answer] = await takeThreeHints(parlour)
    expect(reason).toMatch(/^Pressure wins two ways: everyone folds about \d\d% of the time/)
    expect(answer).toBe('Raise to 4.')
    const likely = parlour.page.getByRole('figure', { name: 'Likely hand' })
    await expect(likely.getByRole('term')).toHaveText(['No pair', 'Pair up to tens', 'Pair, jacks to aces'])
    await expect(likely.getByRole('definition').first()).toHaveText('50%')
    await likely.getByRole('button', { name: 'Show more' }).click()
    await expect(likely.getByRole('term')).toHaveCount(6)
    const worths = parlour.page.getByRole('figure', { name: 'Chips to expect from here' })
    await expect(worths.getByRole('term')).toHaveText(['Raise to 4', 'Call 2', 'Fold'])
    await expect(worths).toContainText(/Fold\s*0\s*Expert: 0% of the time/)
    await expectAccessible(parlour)

    await parlour.press('f')
    await expect(parlour.result).toBeVisible()
    await parlour.press('Control+r')
    await expect(sums(parlour)).toBeVisible()
    await parlour.press('ArrowUp')
    const decision = parlour.page.getByRole('region', { name: 'Decision' })
    await expect(decision).toContainText('The better move was to raise to 4.')
    await decision.getByText('What each move was worth').click()
    await expect(decision.getByRole('figure').getByRole('term')).toHaveCount(3)
  },
)

test('the stack and the pace of the blinds can be chosen', async ({ parlour }) => {
  await sitDown(parlour, KNOCKOUT, ['novice'], 1)
  const { page, board } = parlour
  await parlour.press('o')
  await page.getByRole('radio', { name: '50', exact: true }).click()
  await page.getByLabel('Blinds double').selectOption('Never')
  await expectAccessible(parlour)
  await page.getByRole('button', { name: 'Start' }).click()
  await expect(page.getByText('Knockout · 50 chips · Fixed blinds')).toBeVisible()
  await expect(board.getByRole('region', { name: 'You', exact: true })).toContainText(/(48|49|5\d) chips/)
})

test('a person in the second seat plays from the foot of the table', async ({ parlour }) => {
  parlour.save({
    game: 'poker',
    options: KNOCKOUT,
    seats: ['novice', 'person', 'novice'],
    seed: PAIR_OF_JACKS,
  })
  await parlour.launch()
  await parlour.press('Control+3')
  await expect(parlour.board.getByRole('heading', { name: 'A pair of fours' })).toBeVisible()
  await button(parlour, 'Fold').click()
  await button(parlour, 'Next hand').last().click()
  await expect(parlour.log).toContainText(/You lose 1 chip\.[^]*Hand 2 is dealt/)
})

test('the history sets the player’s habits beside Expert’s', { tag: '@soak' }, async ({ parlour }) => {
  await sitDown(parlour, { ...KNOCKOUT, knockout: false, hands: 1 }, ['novice', 'novice'], PAIR_OF_JACKS)
  for (const move of ['Raise to 4', 'Keep all five', 'Check']) await button(parlour, move).click()
  await expect(parlour.result).toBeVisible()
  await parlour.menu('history')
  const habit = (name) => parlour.page.getByRole('region', { name, exact: true })
  await expect(habit('Hands played')).toContainText(/You\s*100%\s*1 of 1\s*Expert\s*100%\s*1 of 1/)
  await expect(habit('Aggression')).toContainText(/You\s*100%\s*1 of 1/)
  await expect(habit('Showdowns won')).toContainText(/You\s*\d+%\s*\d of 1/)
  await expectAccessible(parlour)
})
