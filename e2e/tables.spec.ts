/** What becomes of a match in play when the player slips, travels, or types faster than the main process answers. */
import { MOVE_LIMIT } from '@core/match/match'
import { expect, test } from './support/app'
import { enterCode } from './support/code-games'
import { historyIds, historyLine, storeHistory } from './support/history'

test('Ctrl+N can be undone, streak and all, until the new game has a move', async ({ parlour }) => {
  storeHistory(parlour, historyLine('won'))
  await parlour.launch()
  await parlour.press('Control+2')
  await enterCode(parlour, '0009')
  await parlour.press('Control+n', 'Control+n')
  await expect(parlour.notices).toContainText('Ctrl+Z brings the last one back.')
  await expect(parlour.log).toBeHidden()

  await parlour.restart()
  await parlour.press('Control+z')
  await expect(parlour.log).toContainText('Row 1, 0009')
  await expect.poll(() => parlour.saved('plus-minus')).toMatchObject({ cursor: 1, assisted: false })
  expect(await historyIds(parlour)).toEqual(['won'])

  const { id } = parlour.saved('plus-minus')
  await parlour.press('Control+n')
  await enterCode(parlour, '0008')
  await expect.poll(() => historyIds(parlour)).toEqual(['won', id])
  await parlour.press('Control+z', 'Control+z')
  await expect(parlour.log).toBeHidden()
})

test(
  'each date keeps its own daily challenge, and a solved one stays solved',
  { tag: '@soak' },
  async ({ parlour }) => {
    const openIn = async (TZ: string) => {
      await parlour.quit()
      const page = await parlour.launch([], { TZ })
      await page.clock.setFixedTime(new Date('2026-12-25T22:00Z'))
      await parlour.press('Control+d', '1')
    }
    await openIn('Pacific/Honolulu')
    await enterCode(parlour, '1111')
    await enterCode(parlour, '7343')
    await openIn('Pacific/Auckland')
    await enterCode(parlour, '2222')
    await openIn('Pacific/Honolulu')
    await expect(parlour.result).toContainText('You win')
    await expect(parlour.log).toContainText('Row 2, 7343')
    await openIn('Pacific/Auckland')
    await expect(parlour.log).toContainText('Row 1, 2222')
    expect(await historyIds(parlour)).toHaveLength(1)
  },
)

test('keys that come before the last is answered are played in order', async ({ parlour }) => {
  const page = await parlour.launch()
  await parlour.deal({ game: 'plus-minus', options: {}, seats: ['person'], seed: 7 })
  await parlour.press('Alt+Home')
  // Each answer comes late, so every key after the first has to wait for one.
  await parlour.app.evaluate(({ ipcMain }) => {
    const answer = ipcMain._invokeHandlers.get('parlour:request')
    ipcMain.removeHandler('parlour:request')
    ipcMain.handle('parlour:request', async (...request) => {
      await new Promise((late) => setTimeout(late, 200))
      return answer(...request)
    })
  })
  await page.keyboard.type('21234\n5678\n9012\n')
  await expect
    .poll(() => parlour.saved('plus-minus').moves.map(({ code }) => code))
    .toEqual(['1234', '5678', '9012'])
})

test(
  'a match that reaches the limit on moves ends clearly, and is kept',
  { tag: '@soak' },
  async ({ parlour }) => {
    const options = { width: 8, height: 8, wrap: true, speedUp: false, frameMs: 20, framesPerCell: 7 }
    parlour.save({
      game: 'snake',
      options,
      seats: ['person'],
      seed: 3,
      moves: Array(MOVE_LIMIT - 1).fill('R'),
    })
    await parlour.launch()
    await parlour.press('Control+6', 'ArrowUp')
    await expect(parlour.result).toContainText(
      'A match can have 200,000 moves at most, so this one ends here.',
    )
    await expect.poll(() => historyIds(parlour)).toHaveLength(1)
    await parlour.press('Enter')
    await expect(parlour.result).toBeHidden()
    await expect(parlour.notices).toHaveText('')
  },
)
