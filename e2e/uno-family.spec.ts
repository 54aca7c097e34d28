import { mayJump } from '@core/games/uno/rules/legal'
import { AT_THE_TABLE, FAMILY } from '@core/games/uno/rules/switches'
import { expect, test } from './support/app'
import { expectAccessible } from './support/axe'
import { button, findGame, handOf, mainButton, moveByKeyboard } from './support/uno'

test('a Family game by keyboard, with a swap, a jump and a catch', { tag: '@soak' }, async ({ parlour }) => {
  parlour.store({ preferences: { untimed: true } })
  const seats = ['person', 'dumb', 'dumb', 'dumb']
  parlour.save({ game: 'uno', options: { ...FAMILY, ...AT_THE_TABLE }, seats, seed: 1 })
  await parlour.launch()
  await parlour.press('Control+4')
  await expect(parlour.page.getByText('Family · 4 players')).toBeVisible()
  const hands = parlour.board.getByRole('group', { name: 'Whose hand do you take?' })
  const outOfTurn = { c: button(parlour, 'Catch'), j: button(parlour, 'Jump in'), 3: hands }
  const used = new Set()
  for (;;) {
    await expect(
      mainButton(parlour).or(button(parlour, 'Let it go')).or(hands).or(parlour.result),
    ).toBeVisible()
    if (await parlour.result.isVisible()) break
    const shown = await Promise.all(Object.values(outOfTurn).map((control) => control.isVisible()))
    const key = Object.keys(outOfTurn)[shown.indexOf(true)]
    if (key && !used.has(key)) await expectAccessible(parlour)
    used.add(key)
    await (key ? parlour.press(key) : moveByKeyboard(parlour))
  }
  for (const words of ['You swap hands with', 'You jump in with', 'You catch the missed call.'])
    await expect(parlour.log).toContainText(words)
})

test('a chance passes by itself, but waits for whoever asks for a hint', async ({ parlour }) => {
  const match = findGame({ rules: FAMILY, opponents: 2, until: (state) => mayJump(state, state.hands[0]) })
  parlour.save(match)
  await parlour.launch()
  await parlour.page.clock.install()
  await parlour.press('Control+4', 'h')
  await parlour.page.clock.fastForward(60_000)
  await expect(button(parlour, 'Jump in')).toBeVisible()
  await parlour.visitSettings()
  await parlour.page.clock.fastForward(4000)
  await expect.poll(() => parlour.saved('uno').moves[match.moves.length]).toEqual({ kind: 'wait' })
  await parlour.press('Control+z')
  await expect(handOf(parlour).getByRole('button', { name: /playable$/ })).toHaveCount(1)
})

test('a new player gets Standard, and can keep rules of their own', { tag: '@soak' }, async ({ parlour }) => {
  await parlour.launch()
  await parlour.press('Control+4')
  await expect(parlour.page.getByText('Standard · 3 players')).toBeVisible()
  await parlour.press('o')
  const dialog = parlour.page.getByRole('dialog')
  await dialog.getByText('Change single rules').click()
  await dialog.getByRole('switch', { name: 'Partners' }).click()
  await expect(dialog.getByRole('status')).toHaveText('Partners need exactly four players.')
  await dialog.getByRole('switch', { name: 'Partners' }).click()
  await dialog.getByRole('switch', { name: '7-0' }).click()
  await dialog.getByRole('textbox', { name: 'Keep these rules as' }).fill('<b>Sunday</b>')
  await parlour.press('Enter')
  await expect(dialog.getByRole('button', { name: 'Forget these rules' })).toBeVisible()
  await expectAccessible(parlour)
  await parlour.press('Enter')
  await expect(dialog).toBeHidden()
  await parlour.restart()
  await parlour.press('Control+4')
  await expect(parlour.page.getByText('<b>Sunday</b> · 3 players')).toBeVisible()
})

test('after a whole hint, Enter makes the move that was suggested', { tag: '@soak' }, async ({ parlour }) => {
  await parlour.launch()
  await parlour.request('table:code', '1317-D1RS-F9FJ-ZDD0-J6')
  await parlour.press('Control+4')
  const coach = parlour.page.getByRole('region', { name: 'Coach', exact: true })
  for (let turn = 0; turn < 3; turn++) {
    await expect(mainButton(parlour)).toBeVisible()
    await parlour.press('h', 'h', 'h')
    await expect(coach).toContainText(/Suggested: |Your only move: /)
    const [, move] = /(?:Suggested|Your only move): (.+?)\./.exec(await coach.innerText())
    await parlour.press('Enter')
    await expect(parlour.log).toContainText(move === 'drawing' ? 'You draw' : `You play the ${move}.`)
  }
})
