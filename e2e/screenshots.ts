/** The README's pictures, taken from the real app. */
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { uno } from '@core/games/uno/rules'
import { FAMILY } from '@core/games/uno/rules/switches'
import { expect, Parlour, ROOT } from './support/app'
import { arrange, hostTable, launchBrowser, Phones } from './support/guests'
import { runComparison, setScenes, showWholeHint } from './support/scenes'
import { runTo } from './support/snake'

const parlour = new Parlour()

async function save(page: Page, name: string) {
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)))
  await page.screenshot({ path: join(ROOT, 'docs/images', `${name}.png`) })
}

async function picture(name: string, theme: 'light' | 'dark') {
  await parlour.setTheme(theme)
  await parlour.page.mouse.move(600, 5)
  await save(parlour.page, name)
}

async function games() {
  await setScenes(parlour, 'midway')
  for (const [id, theme] of [
    ['mastermind', 'light'],
    ['holdem', 'dark'],
    ['ultimate', 'light'],
  ] as const) {
    await parlour.open(id)
    await showWholeHint(parlour)
    await picture(id, theme)
  }
}

async function maze() {
  await parlour.quit()
  parlour.save(runTo(20, { maze: 'crossroads', bonus: true }))
  await parlour.launch()
  await parlour.open('snake')
  await showWholeHint(parlour)
  await picture('snake', 'dark')
}

async function together() {
  const browser = await launchBrowser()
  const url = await hostTable(parlour, 'uno')
  await parlour.page.getByRole('switch', { name: 'I play in this window' }).uncheck()
  const phones = new Phones(browser)
  const guests = []
  for (const name of ['Gran', 'Mum', 'Dad'])
    guests.push(await (await phones.open(url, { deviceScaleFactor: 2 })).sit(name))
  const options = { ...uno.defaults.options, ...FAMILY }
  await arrange(parlour, { type: 'options', options }, { type: 'add', player: 'wise' }, { type: 'deal' })
  const mover = () => guests.find(({ frame }) => frame && frame.turn === frame.seat)
  await expect.poll(mover).toBeDefined()
  await expect(parlour.board).toBeVisible()
  await picture('together', 'light')
  await save(mover().page, 'phone')
  await browser.close()
  await parlour.request('host:close')
}

async function bot() {
  const [score, choose] = readFileSync(join(ROOT, 'docs/bots.md'), 'utf8').match(/(?<=```js\n)[^]*?(?=```)/g)
  parlour.write('profile/bots/uno/thrifty.js', `${choose}\n${score}`)
  const { page } = parlour
  await parlour.press('Control+l')
  await page.getByRole('tab', { name: 'Bots' }).click()
  await page.getByRole('combobox', { name: 'Against' }).selectOption('wise')
  await parlour.press('Control+Enter')
  await page.getByRole('heading', { name: 'Better than Wise' }).waitFor({ timeout: 120_000 })
  await picture('bot', 'dark')
}

await parlour.launch()
await parlour.resize(1200, 780)
await games()
await maze()
await together()
await runComparison(parlour)
await picture('lab', 'light')
await bot()
await parlour.dispose()
