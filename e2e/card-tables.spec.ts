import { isBlack, pointsOf, symbolOf } from '@core/games/uno/rules/cards'
import { canChallenge, leads } from '@core/games/uno/rules/legal'
import { FAMILY, STANDARD } from '@core/games/uno/rules/switches'
import type { UnoState } from '@core/games/uno/rules/types'
import { expect, test, type Parlour } from './support/app'
import { expectAccessible } from './support/axe'
import { expectApart } from './support/layout'
import { button, openUno } from './support/uno'

const fitting = (state: UnoState) => leads(state, state.hands[0]).map((index) => state.hands[0][index])

/** Notes everything that is set flying from now on, as "from to". */
async function watchFlights({ page }: Parlour) {
  const seen = await page.evaluateHandle(() => {
    const flights = new Set<string>()
    new MutationObserver(() => {
      for (const flight of document.querySelectorAll<HTMLElement>('[data-flight]'))
        if (flight.getAnimations().length > 0) flights.add(flight.dataset.flight)
    }).observe(document.body, { childList: true, subtree: true })
    return flights
  })
  return () => seen.evaluate((flights) => [...flights])
}

test('the colour chooser touches none of ten seats, and a notice does not cover the log', async ({
  parlour,
}) => {
  await openUno(parlour, {
    opponents: 9,
    until: (state) => fitting(state).length > 0 && fitting(state).every(isBlack),
  })
  await parlour.resize(900, 600)
  await parlour.press('Enter')
  const { board, page } = parlour
  await expectApart(board.locator('[data-seat]').or(board.getByRole('group', { name: 'Name a colour' })), 11)
  await expect(board.getByRole('group', { name: 'Wise 2' }).getByRole('img')).toHaveAccessibleName(
    'Level 2 of 3',
  )

  await page.getByRole('button', { name: 'Show the whole log' }).click()
  await page.getByRole('button', { name: 'Copy game code' }).click()
  await expectApart(parlour.log.or(parlour.notices.locator('div')), 2)
})

test('a win is counted onto the score sheet, moves no seat, and is cut short by a key', async ({
  parlour,
}) => {
  let worths = []
  await openUno(parlour, {
    rules: STANDARD,
    opponents: 2,
    until(state) {
      worths = state.hands.slice(1).map((hand) => hand.reduce((sum, card) => sum + pointsOf(card), 0))
      return (
        state.phase === 'turn' && state.counts[0] === 1 && fitting(state).some((card) => pointsOf(card) < 10)
      )
    },
  })
  const { board, page } = parlour
  const seatBox = () => board.locator('[data-seat]').first().boundingBox()
  const before = await seatBox()
  // Held still, so that only the key can end the ending.
  await (await page.context().newCDPSession(page)).send('Animation.setPlaybackRate', { playbackRate: 0 })
  await parlour.press('Enter')
  const ending = board.locator('[data-ending]')
  await expect(ending).toContainText('You win')
  const running = () => ending.evaluate((element) => element.getAnimations({ subtree: true }).length)
  expect(await running()).toBeGreaterThan(0)
  await parlour.press('Shift')
  expect(await running()).toBe(0)

  const sheet = board.getByRole('table', { name: 'Final standings' })
  await expect(sheet.getByRole('row', { name: /You/ }).getByRole('cell').last()).toHaveText(
    `${worths[0] + worths[1]}`,
  )
  await expect(
    sheet
      .getByRole('row', { name: /Wise 1/ })
      .getByRole('cell')
      .nth(1),
  ).toHaveText(`${worths[0]}`)
  await expect(sheet.getByRole('img')).toHaveCount(2)
  expect(await seatBox()).toEqual(before)
})

test('partners are marked, and hands cross the table when a seat is clicked after a 7', async ({
  parlour,
}) => {
  await openUno(parlour, {
    rules: { ...FAMILY, partners: true },
    opponents: 3,
    until: ({ phase, top }) => phase === 'swapping' && symbolOf(top) === 7,
  })
  await expect(
    parlour.board.getByRole('group', { name: 'Wise 2' }).getByRole('img', { name: 'Partner: You' }),
  ).toBeVisible()
  await expectAccessible(parlour)
  const flights = await watchFlights(parlour)
  await button(parlour, 'Swap hands with Wise 3').click()
  await expect.poll(flights).toEqual(expect.arrayContaining(['0 3', '3 0']))
})

test('a challenged hand is shown to the challenger', async ({ parlour }) => {
  let held = 0
  await openUno(parlour, {
    rules: STANDARD,
    until: (state) => (held = state.counts[1]) > 1 && canChallenge(state) && state.bluffed,
  })
  await parlour.press('c')
  await expect(
    parlour.board.getByRole('figure', { name: 'The hand that you challenged' }).locator('svg'),
  ).toHaveCount(held)
})

test('chips go out as bets, into the pot and on to the winner', { tag: '@soak' }, async ({ parlour }) => {
  const options = { mode: 'limit', hands: 1, knockout: false }
  parlour.save({ game: 'poker', options, seats: ['person', 'novice', 'novice'], seed: 1 })
  await parlour.launch()
  await parlour.press('Control+3')
  const flights = await watchFlights(parlour)
  for (const move of ['Raise to 4', 'Keep all five', 'Check']) await button(parlour, move).click()
  const standings = parlour.board.getByRole('table', { name: 'Final standings' })
  await expect(standings.getByRole('row').nth(1)).toContainText(/\+8\s*208/)
  expect((await flights()).join()).toMatch(/bet 0 pot.*pot seat \d/)
  await expectAccessible(parlour)
})
