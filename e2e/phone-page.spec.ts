/** What the guest's page does for a finger, and what it says. */
import { STANDARD } from '@core/games/uno/rules/switches'
import { expect } from './support/app'
import { SIDEWAYS, test, UPRIGHT } from './support/guests'
import { PHONE_SCENES } from './support/phone-scenes'
import { withScene } from './support/phone-stage'

const bare = (name: string) => ({ ...PHONE_SCENES[name], steps: [] })

test.describe('on a phone', { tag: '@soak' }, () => {
  test('in Ultimate a tap chooses, another cell changes the choice, and a second tap plays', async ({
    phones,
  }) => {
    const { page } = await phones.open('about:blank')
    await withScene(page, bare('grid: Ultimate'), async ({ table }) => {
      const cells = page.locator('.isLit .free')
      for (const at of [0, 1]) {
        await cells.nth(at).tap()
        await expect(cells.nth(at)).toHaveAttribute('aria-pressed', 'true')
      }
      const [board, cell] = (await cells.nth(1).getAttribute('aria-label')).match(/\d/g)
      await cells.nth(1).tap()
      await expect.poll(() => table.match.moves.slice(30, 31)).toEqual([Number(board + cell)])
    })
  })

  test('the rules are those in force, and the lobby names them', async ({ phones }) => {
    const { page } = await phones.open('about:blank')
    await withScene(
      page,
      { game: 'uno', seats: 3, options: { ...STANDARD, jumpIn: true, handSize: 5 } },
      async () => {
        await expect(page.getByRole('list', { name: 'Rules' }).getByRole('listitem')).toHaveText([
          /called/,
          /challenged/,
          'Jump in',
          /Hints/,
        ])
        await page.locator('summary').tap()
        await expect(page.locator('details')).toContainText(/Everyone gets 5 cards.*may jump in/s)
        await expect(page.locator('details')).not.toContainText(/House|several|swaps|two players|scores/)
      },
    )
  })

  test('news goes when it is old, and the whole log keeps it', async ({ phones }) => {
    const { page, board } = await phones.open('about:blank')
    await withScene(
      page,
      {
        game: 'uno',
        seats: 2,
        options: STANDARD,
        until: (state) => state.mover === 0 && state.phase === 'turn',
      },
      async () => {
        await page.getByRole('button', { name: 'Draw', exact: true }).tap()
        await expect(board).toContainText('You draw 1 card.')
        await expect(board).not.toContainText('You draw')
        await page.getByRole('button', { name: 'Table, log and rules' }).tap()
        const log = page.getByRole('list', { name: 'Log' })
        const folded = (await log.boundingBox()).height
        await page.getByRole('button', { expanded: false }).tap()
        await expect(log.getByText(/turns? up/)).toBeVisible()
        expect((await log.boundingBox()).height).toBeGreaterThan(folded)
      },
    )
  })

  test('a duel says who is setting a secret and when a guess is the last, and notes mark the palette', async ({
    phones,
  }) => {
    const { page, board } = await phones.open('about:blank')
    await withScene(page, bare('code: waiting for a secret'), () =>
      expect(board).toContainText('Northwest is setting a secret.'),
    )
    await withScene(page, bare('code: the last guess of eight pegs'), async () => {
      await expect(board).toContainText('Your last guess.')
      const pencil = page.getByRole('button', { name: 'Notes', exact: true })
      await pencil.tap()
      await page
        .getByRole('button', { name: /anywhere$/ })
        .first()
        .tap()
      await pencil.tap()
      await expect(board.locator('.palette button').first()).toHaveAccessibleName(/crossed out/)
    })
  })

  test('the bar says who has left, and for whom a computer is playing', async ({ phones }) => {
    const { page, bar } = await phones.open('about:blank')
    await withScene(page, bare('code: waiting for a secret'), async (party) => {
      await expect(bar).toHaveText('Northwest is playing')
      party.services.chooseMove = () => new Promise(() => undefined)
      party.change({ type: 'remove', seat: 1 })
      await expect(bar).toHaveText('A computer is playing for Northwest')
      await expect(page.locator('header')).toContainText('Northwest has left.')
    })
  })

  test('the bar names the last who is not ready, for the next hand and for the next game', async ({
    phones,
  }) => {
    const { page, bar } = await phones.open('about:blank')
    await withScene(page, { ...bare('poker: a showdown'), seats: 2 }, async () => {
      await page.getByRole('button', { name: 'Next hand' }).tap()
      await expect(bar).toHaveText('Waiting for Northwest…')
    })
    await withScene(page, bare('uno: the end among four'), async (party) => {
      await expect(page.getByRole('img', { name: /^Top card/ })).toBeVisible()
      await page.getByRole('button', { name: 'Play again' }).tap()
      await expect(page.locator('header')).toContainText('Waiting for the others…')
      for (const seat of [1, 3]) party.askForRematch(party.seating.seated[seat])
      party.update()
      await expect(page.locator('header')).toContainText('Waiting for North…')
    })
  })

  test('at the draw the pot stays until a card is marked', async ({ phones }) => {
    const { page, board } = await phones.open('about:blank')
    await withScene(page, bare('poker: the draw'), async () => {
      await expect(board.getByText(/^Pot/)).toBeVisible()
      await board.locator('.cards button').first().tap()
      await expect(board.getByRole('table')).toBeVisible()
    })
  })

  test('the button that plays a hint is never where the bulb was', async ({ phones }) => {
    for (const viewport of [UPRIGHT, SIDEWAYS]) {
      const { page } = await phones.open('about:blank', { viewport })
      await withScene(page, bare('grid: tic-tac-toe'), async () => {
        const bulb = page.getByRole('button', { name: 'Hint' })
        const { x, y, height } = await bulb.boundingBox()
        await bulb.tap()
        const next = await page.locator('[data-banner] .primary').boundingBox()
        expect(next.x + next.width <= x || next.y >= y + height).toBe(true)
      })
    }
  })

  test('quick taps on a hint stop short of its move', async ({ phones }) => {
    const { page } = await phones.open('about:blank')
    await withScene(page, bare('grid: tic-tac-toe'), async ({ table }) => {
      await page.getByRole('button', { name: 'Hint' }).tap()
      const next = page.locator('[data-banner] .primary')
      await next.tap()
      await next.dblclick()
      await expect(next).toHaveText('Play it')
      expect(table.match.cursor).toBe(4)
      await next.tap()
      await expect.poll(() => table.match.cursor).toBeGreaterThan(4)
    })
  })
})
