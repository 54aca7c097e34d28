/** Whole games of hold'em: by keyboard in the smallest window, at one keyboard, and on phones. */
import { Random } from '@core/contract/random'
import { steady } from '@core/games/poker/holdem/bots'
import { holdem } from '@core/games/poker/holdem/rules'
import { actionFor, isStreet } from '@core/games/poker/holdem/rules/betting'
import { expect, type Parlour } from './support/app'
import { hosted, test } from './support/guests'
import { leaksIn } from './support/leaks'
import { stageTable } from './support/staged-table'
import { tapToTheEnd } from './support/tapping'

const frameOf = async (parlour: Parlour) => (await parlour.request('table:open', 'holdem')).value

test('a nine-seat tournament by keyboard, in the smallest window', { tag: '@soak' }, async ({ parlour }) => {
  const options = { ...holdem.defaults.options, blinds: 'fast', stack: 250 }
  const seats = ['person', ...Array(4).fill(['steady', 'novice']).flat()]
  parlour.save({ game: 'holdem', options, seats, seed: 4 })
  await parlour.launch()
  await parlour.resize(900, 600)
  await parlour.open('holdem')
  const { board, result } = parlour
  const [turn, next, finish] = [/^(Raise|Bet)/, 'Next hand', 'Finish'].map((name) =>
    board.getByRole('button', { name }),
  )
  const chance = board.getByRole('img', { name: /of the pot/ })
  const seen = new Set()
  for (;;) {
    const { view, can, outcome } = await frameOf(parlour)
    if (outcome) break
    if (view.phase === 'run-out') {
      await chance.or(next).or(finish).or(result).first().waitFor()
      if (await chance.count()) seen.add('chances')
      await parlour.press('Enter')
    } else if (view.phase === 'result') {
      await next.or(finish).waitFor()
      await parlour.press('Enter')
    } else if (isStreet(view.phase) && can.move) {
      await turn
        .or(board.getByRole('button', { name: 'All in for' }))
        .first()
        .waitFor()
      const bet = steady(view, new Random(1))
      const { allIn } = actionFor(view, 0, bet)
      await parlour.press(...(bet.kind === 'raise' ? [...String(bet.to), 'Enter'] : [bet.kind[0]]))
      if (allIn) await parlour.press('Enter')
      seen.add(allIn ? 'all in' : bet.kind)
    }
  }
  await expect(result).toContainText(/Place \d in the match/)
  expect([...seen]).toEqual(expect.arrayContaining(['fold', 'call', 'all in', 'chances']))
})

test('at one keyboard each sees their own cards alone, and any may sit out', async ({ parlour }) => {
  const options = { ...holdem.defaults.options, mode: 'cash' }
  parlour.save({ game: 'holdem', options, seats: ['person', 'person', 'person'], seed: 1 })
  const page = await parlour.launch()
  await parlour.open('holdem')
  const hands = new Set()
  for (let turn = 0; turn < 2; turn++) {
    await expect(page.getByRole('button', { name: 'I’m ready' })).toBeEnabled()
    await expect(page.getByRole('img', { name: / of .+, .+ of / })).toHaveCount(0)
    await parlour.press('Enter')
    hands.add(await parlour.board.getByRole('img', { name: / of .+, .+ of / }).getAttribute('aria-label'))
    await parlour.press('f')
  }
  expect(hands.size).toBe(2)
  await parlour.press('t')
  await page.getByRole('dialog').getByRole('button', { name: 'Sit out' }).last().click()
  await parlour.board.getByRole('button', { name: 'Next hand' }).click()
  await expect
    .poll(async () => (await frameOf(parlour)).view.players.map(({ status }) => status))
    .toEqual(['in', 'in', 'out'])
})

test(
  'a cash game on phones, with an all-in and a new buy-in',
  { tag: '@soak' },
  async ({ parlour, phones }) => {
    const [seats, options] = [['guest', 'guest', 'guest'], { mode: 'cash', hands: 3 }]
    const { guests } = await stageTable(parlour, phones, {
      game: 'holdem',
      seats,
      seed: 918_273_645,
      options,
    })
    await tapToTheEnd(guests)
    await expect(parlour.result).toBeVisible()
    await expect
      .poll(() => hosted(parlour).match.cursor)
      .toBe(Math.max(...guests.map(({ frame }) => frame.moveNumber)))
    const { match } = hosted(parlour)
    expect(match.moves).toContainEqual({ kind: 'raise', to: 30 })
    expect(match.moves).toContainEqual(expect.objectContaining({ kind: 'top-up' }))
    for (const [seat, guest] of guests.entries()) {
      await expect(guest.page.getByRole('heading', { name: 'Tonight’s score' })).toBeVisible()
      expect(leaksIn(guest.received, match, seat)).toEqual([])
    }
  },
)
