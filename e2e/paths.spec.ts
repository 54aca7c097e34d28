import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { newDeal } from '@core/contract/game'
import { Playout } from '@core/contract/play-out'
import { loadEngine, PLACE_IDS } from '@core/games'
import { mastermind } from '@core/games/mastermind/rules'
import { pathOf } from '@core/games/paths'
import { scoreOf } from '@core/games/snake/rules/arena'
import { firstSetup, isGameRung } from '@core/profile/path'
import { expect, test, type Parlour } from './support/app'
import { expectAccessible } from './support/axe'
import { RELEASE_2 } from './support/releases'

const card = ({ page }: Parlour) => page.getByRole('region', { name: 'Your path' })

async function win(parlour: Parlour, colours: number) {
  await expect.poll(() => parlour.saved('mastermind')).toMatchObject({ moves: [], options: { colours } })
  await parlour.press(...mastermind.start(parlour.saved('mastermind')).puzzles[0].secret, 'Enter')
  await expect(parlour.result).toContainText('You win')
}

test('a first game is a kind one, a win leads on by one key, and the player’s own choices are left alone', async ({
  parlour,
}) => {
  parlour.store({ memory: { guided: true } })
  const page = await parlour.launch()
  await parlour.press('1')
  await expect(page.getByText('Breaker · 4 × 6')).toBeVisible()
  await expect(card(parlour)).toContainText(/Goal 1 of 12\s*Find the secret/)
  await win(parlour, 6)
  await expect(card(parlour)).toContainText('Goal reached')
  await expectAccessible(parlour)
  await parlour.press('n')
  await expect(parlour.result).toBeHidden()
  await parlour.press('Escape')
  await expect(card(parlour)).toContainText('Goal reached')

  await parlour.press('Control+g')
  await expect(page.getByRole('dialog').getByRole('button', { name: /Goal reached/ })).toHaveCount(1)
  await expectAccessible(parlour)
  await page.getByRole('button', { name: /within 8 guesses/ }).click()
  await win(parlour, 8)
  await parlour.press('Enter')
  await expect(page.getByText('Breaker · 5 × 8')).toBeVisible()
  expect((await parlour.request('app:start')).value).toMatchObject({
    settings: { positions: 4, colours: 10 },
    memory: { setups: {} },
  })

  await parlour.request('profile:change', { settings: { colours: 7 } })
  await parlour.press('Control+n')
  await expect(page.getByText('Breaker · 4 × 7')).toBeVisible()

  await parlour.press('Control+3')
  await expect(card(parlour)).toContainText('Beat Novice')
  // A variant is first met in the options, and starts as kindly.
  await parlour.press('o', 'ArrowRight', 'Enter')
  await expect(page).toHaveTitle(/^Texas/)
  await expect(card(parlour)).toContainText('Beat Novice')
  await card(parlour).getByRole('button', { name: 'Stop offering lessons and paths' }).click()
  await expect(card(parlour)).toHaveCount(0)
  await parlour.press('Control+g')
  await page.getByRole('switch', { name: 'Offer lessons and paths' }).click()
  await parlour.press('Escape')
  await expect(card(parlour)).toBeVisible()
})

test('whoever has chosen a size keeps it, and a maze stays locked', { tag: '@soak' }, async ({ parlour }) => {
  parlour.store({ settings: { positions: 5 }, memory: { guided: true } })
  const page = await parlour.launch()
  await parlour.press('1')
  await expect(page.getByText('Breaker · 5 × 10')).toBeVisible()
  await parlour.press('Control+6', 'Control+g')
  await expect(page.getByRole('button', { name: /Opens after goal/, disabled: true })).toHaveCount(2)
})

test('a run of Snake says when it has passed its goal', { tag: '@soak' }, async ({ parlour }) => {
  const { game, computers } = await loadEngine('snake')
  const setup = firstSetup('snake')
  const playout = new Playout(game, newDeal(game, setup, 1))
  while (scoreOf(playout.played.state.arena) < 8) playout.play(playout.ask(computers.autopilot, 0))
  parlour.store({ memory: { guided: true } })
  parlour.save({ game: 'snake', ...setup, seed: 1, moves: playout.played.moves })
  await parlour.launch()
  await parlour.press('6')
  await expect(card(parlour)).toContainText(/Reach 8 fruit\s*That is enough/)
  await parlour.press('Control+n')
  await expect(card(parlour)).toHaveText(/Reach 8 fruit\s*$/)
})

test('a profile of release 2.0 finds its wins counted', { tag: '@soak' }, async ({ parlour }) => {
  cpSync(join(RELEASE_2, 'profile'), parlour.profile, { recursive: true })
  await parlour.launch()
  const climbed = {}
  for (const game of PLACE_IDS) {
    const standings = (await parlour.request('history:path', game)).value
    const goals = standings.filter((_, at) => isGameRung(pathOf(game)[at]))
    climbed[game] = goals.flatMap(({ climbedIn }, at) => (climbedIn ? at + 1 : []))
  }
  // It has a win at 4 × 6, and 23 fruit in the third maze. Its other games were lost, or are another player's.
  expect(climbed).toEqual({
    mastermind: [1],
    'plus-minus': [],
    poker: [],
    uno: [],
    'tic-tac-toe': [],
    snake: [3, 4, 5],
  })
})
