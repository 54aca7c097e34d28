/** Named players, and several of them at one keyboard. */
import { expect, test, type Parlour } from './support/app'
import { expectAccessible } from './support/axe'
import { findGame, handOf } from './support/uno'

const PLAYERS = {
  players: [
    { id: 'first', name: 'Anna' },
    { id: 'ben', name: '<b>Ben</b>', emblem: 'frog' },
  ],
  company: ['ben'],
}

async function lift(parlour: Parlour, name: string) {
  await expect(parlour.page.locator('[data-curtain]').getByRole('heading')).toContainText(name)
  await expect(parlour.page.getByRole('button', { name: 'I’m ready' })).toBeEnabled()
  await parlour.press('Enter')
}

/** Runs in the page: the last player's Enter, once too often. */
async function pressEnterAsTheCurtainFalls() {
  while (!document.querySelector('[data-curtain]')) await new Promise((next) => setTimeout(next))
  document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', code: 'Enter', bubbles: true }))
}

const score = ({ page }: Parlour) => page.getByRole('region', { name: 'Score', exact: true })

test('behind the curtain no hand is in the page, and the next player is told what they missed', async ({
  parlour,
}) => {
  parlour.store({ memory: PLAYERS })
  const page = await parlour.launch()
  await parlour.press('Control+4', 'o')
  await page.getByRole('combobox', { name: 'Player 1' }).selectOption('Person')
  await expect(page.getByRole('radio', { name: '<b>Ben</b>' })).toBeChecked()
  await page.getByRole('button', { name: 'Start' }).click()
  await expect
    .poll(() => parlour.saved('uno').people?.map((person) => person?.id))
    .toEqual([expect.any(String), 'ben', undefined])
  const { options } = parlour.saved('uno')
  await parlour.deal({ game: 'uno', options, seats: ['person', 'person'], seed: 77 })

  await lift(parlour, 'Anna')
  await parlour.press('h', 'h', 'h')
  await expect(
    page.getByRole('region', { name: 'Coach', exact: true }).getByRole('listitem').first(),
  ).toBeVisible()
  const hint = await page
    .getByRole('region', { name: 'Coach', exact: true })
    .getByRole('paragraph')
    .first()
    .innerText()
  await expect(parlour.announcements).toContainText(hint)
  const bounced = page.evaluate(pressEnterAsTheCurtainFalls)
  await parlour.press('Enter')
  await bounced
  await parlour.settle()
  await expect(page.locator('[data-curtain]')).toContainText('Next: <b>Ben</b>')
  await expect(handOf(parlour)).toHaveCount(0)
  const everything = async () => (await page.content()) + (await page.locator('body').ariaSnapshot())
  expect(await everything()).not.toContain(hint)
  const { value: frame } = await parlour.request('table:open', 'uno')
  expect(frame).toMatchObject({ seat: -1, curtain: { seat: 1 }, view: { hand: [] } })
  const refused = await parlour.request('seat:move', {
    key: frame.key,
    moveNumber: frame.moveNumber,
    move: { kind: 'draw' },
  })
  expect(refused.value.refused).toEqual({ why: 'out-of-turn' })

  await lift(parlour, 'Ben')
  await expect(parlour.announcements).toContainText('Anna plays')
  await expect(handOf(parlour).getByRole('button')).toHaveCount(7)
  await parlour.visitSettings()
  await expect(handOf(parlour)).toHaveCount(0)
})

test(
  'one sets a masked secret for another, a rematch swaps them, and each has their own history',
  { tag: '@soak' },
  async ({ parlour }) => {
    parlour.store({ memory: PLAYERS })
    const page = await parlour.launch()
    await parlour.press('Control+2', 'o')
    await page.getByRole('radio', { name: 'Maker' }).check()
    await page.getByRole('radio', { name: 'Person' }).check()
    await page.getByRole('button', { name: 'Start' }).click()
    await lift(parlour, 'Anna')
    await parlour.press('7', '7', '7', '7')
    expect((await parlour.board.ariaSnapshot()) + (await parlour.announcements.innerText())).not.toMatch(
      /7\W+7/,
    )
    await parlour.press('Enter')
    await lift(parlour, 'Ben')
    await parlour.press('5', '5', '5', '5', 'Enter', '7', '7', '7', '7', 'Enter')
    await expect(parlour.result).toContainText('<b>Ben</b> found the secret in 2 guesses.')
    await expect(score(parlour)).toContainText(/Anna\s*0.*Ben<\/b>\s*1/s)

    await parlour.press('Enter')
    await lift(parlour, 'Ben')
    await expect(score(parlour)).toContainText(/Ben<\/b>\s*1.*Anna\s*0/s)
    await score(parlour).getByRole('button', { name: 'Reset' }).click()
    await expect(score(parlour)).toBeHidden()

    const games = page.getByRole('table', { name: 'Games' })
    await parlour.press('Control+y')
    await expect(games).toContainText(/<b>Ben<\/b>\s*Lost/)
    await page.getByRole('button', { name: 'Anna' }).click()
    await page.getByRole('radio', { name: '<b>Ben</b>' }).check()
    await parlour.press('Enter', 'Control+y')
    await expect(games).toContainText(/Anna\s*Won/)
  },
)

test(
  'a new player starts afresh, and a game code carries a secret to them',
  { tag: '@soak' },
  async ({ parlour }) => {
    const page = await parlour.launch()
    await parlour.press('Control+1', '1', '1', '2', '2', 'Enter', 'o')
    await page.getByText('Set a secret for a friend').click()
    await page.getByRole('dialog').getByLabel('Your secret').fill('9031')
    await parlour.press('Enter')
    await expect(page.getByRole('dialog')).toContainText(/Game code \S+ copied/)
    await parlour.press('Escape')
    await parlour.menu('players')
    await page.getByRole('textbox', { name: 'A new player’s name' }).fill('x'.repeat(25))
    await parlour.press('Enter')
    await expect(page.getByRole('alert')).toHaveText('A name can have 24 characters at most.')
    await page.getByRole('textbox', { name: 'A new player’s name' }).fill('小明')
    await parlour.press('Enter')
    await expectAccessible(parlour)
    await parlour.press('Enter')
    await expect(page.getByText('In progress')).toHaveCount(0)

    await parlour.press('Control+Shift+V')
    await expect(page.getByRole('dialog')).toContainText('A friend’s secret')
    await parlour.press('Enter', '9', '0', '3', '1', 'Enter')
    await expect(parlour.result).toContainText('You win')
    await parlour.restart()
    await parlour.menu('players')
    await parlour.page.getByRole('radio', { name: 'Player 1' }).check()
    await parlour.press('Enter')
    await expect(parlour.page.getByText('In progress')).toHaveCount(1)
    await parlour.press('Control+y')
    await expect(parlour.page.getByRole('main')).toContainText('No games yet')
  },
)

test(
  'behind the curtain a chance waits for its player, and then passes by itself',
  { tag: '@soak' },
  async ({ parlour }) => {
    parlour.store({ memory: PLAYERS })
    const until = ({ chance, hands, top }) => chance?.mayJump && hands[0].includes(top)
    const match = findGame({ rules: { jumpIn: true }, opponents: 2, until })
    parlour.save({ ...match, seats: ['person', 'person', 'wise'] })
    const page = await parlour.launch()
    await parlour.press('Control+4')
    await expect(page.locator('[data-curtain]')).toContainText('A chance')
    await expectAccessible(parlour)
    const { cursor } = parlour.saved('uno')
    await lift(parlour, 'A chance')
    await expect.poll(() => parlour.saved('uno').moves[cursor]).toEqual({ kind: 'wait' })
  },
)
