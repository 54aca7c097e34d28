/** Nothing that a bot's author has typed or started is lost. */
import { cpSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, type Parlour } from './support/app'
import { expectAccessible } from './support/axe'
import { answer, startLab } from './support/lab'

const BOT = 'export default ({ legal }) => legal[0]\n'
const FILE = 'profile/bots/uno/mine.js'
const editor = ({ page }: Parlour) => page.getByRole('textbox', { name: /^Code of / })
const openTab = ({ page }: Parlour, name: string) => page.getByRole('tab', { name }).click()

test(
  'the editor follows a replaced folder, refuses too much, and keeps the last key before a quit',
  { tag: '@soak' },
  async ({ parlour }) => {
    parlour.write(FILE, BOT)
    parlour.write('profile/bots/uno/big.js', ' '.repeat(2_000_001))
    const page = await parlour.launch()
    await parlour.press('Control+l')
    await openTab(parlour, 'Bots')
    await expect(page.getByText(/big\.js .*2 MB/)).toBeVisible()

    const folder = join(parlour.profile, 'bots/uno')
    cpSync(folder, `${folder}-copy`, { recursive: true })
    renameSync(folder, `${folder}-old`)
    renameSync(`${folder}-copy`, folder)
    parlour.write(FILE, `${BOT}// outside`)
    await expect(editor(parlour)).toContainText('// outside')

    await editor(parlour).click()
    await parlour.press('Control+End')
    await parlour.app.evaluate(({ clipboard }) => clipboard.writeText('é'.repeat(1_000_000)))
    await parlour.press('Control+v')
    await expect(parlour.notices).toContainText('A bot may be up to 2 MB')
    await expect(editor(parlour)).not.toContainText('é')
    await parlour.press('Control+End')
    await page.keyboard.type(', and inside')
    await parlour.restart()
    expect(parlour.read(FILE)).toBe(`${BOT}// outside, and inside`)
  },
)

test(
  'a long run goes on, and keeps the machine awake, while a kept one is looked at',
  { tag: '@soak' },
  async ({ parlour }) => {
    const page = await parlour.launch()
    const isAwake = () =>
      parlour.app.evaluate(({ powerSaveBlocker }) =>
        [0, 1, 2, 3].some((id) => powerSaveBlocker.isStarted(id)),
      )
    await startLab(parlour, { games: 100, seed: 1 })
    await expect(answer(parlour)).toContainText('Played 100 games')
    await startLab(parlour, { games: 10_000_000, seed: 2 })
    await openTab(parlour, 'Runs')
    await page.getByRole('button', { name: /100 games/ }).click()
    await expect(answer(parlour)).toContainText('Played 100 games')
    await expect(page.getByText('Another run is still going.')).toBeVisible()
    await expectAccessible(parlour)
    expect(await isAwake()).toBe(true)

    await page.getByRole('button', { name: 'Show it' }).click()
    await expect(answer(parlour)).toContainText(/[1-9][\d,]* games so far/)
    await page.getByRole('button', { name: 'Cancel' }).click()
    await expect(answer(parlour)).toContainText('Cancelled after')
    expect(await isAwake()).toBe(false)
  },
)
