import { snakeDuel } from '@core/games/snake/duel/rules'
import { expect, test, type Parlour } from './support/app'
import { expectAccessible } from './support/axe'
import { run } from './support/cli'
import { reviewAndRetry } from './support/coach'
import { recordMessages } from './support/messages'

const OPTIONS = { ...snakeDuel.defaults.options, width: 12, height: 9, framesPerCell: 4 }

const banner = ({ board }: Parlour) => board.locator('[data-banner]')
const wins = ({ board }: Parlour, seat: number) => board.locator(`[data-duellist="${seat}"]`)

test(
  'two people duel by the arrows and, on AZERTY, the keys where WASD would be',
  { tag: '@soak' },
  async ({ parlour }) => {
    parlour.store({
      memory: {
        setups: { 'snake-duel': { options: { ...OPTIONS, rounds: 2 }, seats: ['person', 'greedy'] } },
      },
    })
    const page = await parlour.launch()
    await parlour.press('Control+6', 'o')
    await page.getByRole('radio', { name: 'Duel' }).check()
    await page.getByRole('radio', { name: 'A friend' }).check()
    await parlour.press('Enter')
    await expect(banner(parlour)).toContainText('to start')
    await expectAccessible(parlour)

    // Blue is three cells from the top wall, and Green has eight to go.
    const session = await page.context().newCDPSession(page)
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyW', key: 'z' })
    await expect(banner(parlour)).toHaveText('Green takes the round')
    await expect(wins(parlour, 0)).toHaveAttribute('data-wins', '1')
    await expect(banner(parlour)).toHaveText(/^[123]$/)
    await parlour.press('Space')
    await expect(banner(parlour)).toHaveText('Paused')
    await expect.poll(() => parlour.saved('snake-duel').moves.join('')).toBe('UL'.repeat(4))

    await parlour.restart()
    await expect(wins(parlour, 0)).toHaveAttribute('data-wins', '1')
    await parlour.press('ArrowUp', 'w')
    await expect(parlour.result).toContainText('Blue hit the wall. Rounds: 2–0.')
    await expect.poll(() => parlour.saved('snake-duel').moves.slice(8).join('')).toBe('UU'.repeat(4))
    await expectAccessible(parlour)
  },
)

test('expert’s step is kept from the window until it is made, and a lost duel can be reviewed', async ({
  parlour,
}) => {
  parlour.save({
    game: 'snake-duel',
    options: { ...OPTIONS, rounds: 1 },
    seats: ['person', 'expert'],
    seed: 1,
  })
  await parlour.launch()
  const drain = await recordMessages(parlour)
  await parlour.open('snake-duel')
  await expect.poll(() => parlour.saved('snake-duel').cursor).toBe(1)
  const { x, y, width, height } = await parlour.board.locator('canvas').boundingBox()
  await parlour.page.mouse.click(x + 0.7 * width, y + 0.95 * height)
  await expect(parlour.result).toContainText('Green hit the wall. Rounds: 0–1.')
  const told = (await drain()).join()
  expect(told).toContain('"headings"')
  expect(told).not.toMatch(/"planned"|"sealed"|"seed"/)
  await reviewAndRetry(parlour)
})

test('a bot plays it, and in the Lab a game is one round', { tag: '@soak' }, ({ parlour }) => {
  const bot = parlour.write('mine.js', run(parlour, ['bot', 'new', 'snake-duel']).stdout)
  const flags = '--games 10 --seed 1 --set width=10 --set height=8 --json'.split(' ')
  const report = JSON.parse(
    run(parlour, ['simulate', 'snake-duel', '--players', `expert,${bot}`, ...flags]).stdout,
  )
  expect(report).toMatchObject({ games: 10, unfinished: 0, options: { rounds: 1 } })
  expect(report.players[0].wins).toBeGreaterThan(7)
  expect(report.players[1].length).toBeGreaterThan(4)
})
