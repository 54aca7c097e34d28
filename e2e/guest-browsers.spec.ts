/** The guest's page in WebKit, in a browser that is too old, and over a network that loses its scripts. */
import { writeFileSync } from 'node:fs'
import { expect } from './support/app'
import { hostTable, test } from './support/guests'
import { hosting } from './support/host-command'
import { withWebKit } from './support/webkit'

test(
  'a page that cannot start says why, in its guest’s language, after one more try',
  { tag: '@soak' },
  async ({ parlour, phones }) => {
    await parlour.launch()
    const url = await hostTable(parlour, 'uno')

    /** Counts the page's loads, and loses the files that match for the first `losses` of them. */
    async function open(files: RegExp, losses: number) {
      const { page } = await phones.open('about:blank', { locale: 'fr' })
      const seen = { page, loads: 0 }
      page.on('request', (request) => request.isNavigationRequest() && seen.loads++)
      await page.route(files, (route) => (seen.loads <= losses ? route.abort() : route.continue()))
      await page.goto(url, { waitUntil: 'commit' })
      return seen
    }

    // The first script, the styles, the words, and the game's screens.
    for (const files of [/\.js$/, /\.css$/, /\/fr-.*\.js$/, /\/uno-.*\.(js|css)$/]) {
      const lost = await open(files, 2)
      await expect(lost.page.getByRole('alert')).toContainText('La page ne s’est pas chargée')
      expect(lost.loads).toBe(2)
      await expect(lost.page.getByRole('textbox')).toBeHidden()
      await lost.page.getByRole('button', { name: 'Réessayer' }).tap()
      await expect(lost.page.getByRole('textbox')).toBeVisible()
    }
    const mended = await open(/\.js$/, 1)
    await expect(mended.page.getByRole('textbox')).toBeVisible()
    expect(mended.loads).toBe(2)
    // The browser has told of each lost file.
    phones.errors.length = 0

    const { page } = await phones.open('about:blank', { locale: 'it' })
    await page.addInitScript(() => Reflect.deleteProperty(Array.prototype, 'toSorted'))
    await page.goto(url)
    await expect(page.getByRole('alert')).toContainText(
      /troppo vecchio.*Safari 16.4, Chrome 111 o Firefox 121/,
    )
    await expect(page.getByRole('textbox')).toBeHidden()
  },
)

/** Runs in the page: where to click next in a game of Uno, or how it ended. Cards overlap, so a middle may be covered. */
const NEXT_CLICK = `
  if (document.querySelector('[data-ending]')) return document.querySelector('h1:not(#starting *)').textContent
  if (document.querySelector('[data-settling]') || !document.querySelector('header.own')) return null
  const first = (selector) => document.querySelector(selector)
  const next = first('.chooser button') || first('.hand .playable') || first('.bar button:last-child')
  if (!next) return null
  const { left, top, width, height } = next.getBoundingClientRect()
  const shares = [0.5, 0.25, 0.1]
  return shares
    .flatMap((down) => shares.map((across) => [left + across * width, top + down * height].map(Math.round)))
    .find(([x, y]) => next.contains(document.elementFromPoint(x, y))) ?? null`

test(
  'a guest plays Uno to its end in WebKit',
  { tag: ['@soak', '@linux'] },
  async ({ parlour }, testInfo) => {
    // The command's deals are random, and some games of Uno are long.
    test.slow()
    const args = ['uno', '--players', 'guest,wise', '--set', 'handSize=3', '--set', 'multiCard=false']
    await hosting(parlour, args, (url) =>
      withWebKit(async (send) => {
        const at = (element: object) => `element/${Object.values(element)[0]}`
        await send('timeouts', { implicit: 20_000 })
        await send('window/rect', { width: 400, height: 720 })
        await send('url', { url })
        const field = await send('element', { using: 'css selector', value: '.text-input' })
        await send(`${at(field)}/value`, { text: 'North\uE007' })
        let [clicks, next] = [0, null as number[] | string | null]
        while (typeof next !== 'string') {
          await expect
            .poll(async () => (next = await send('execute/sync', { script: NEXT_CLICK, args: [] })))
            .not.toBeNull()
          if (typeof next === 'string') break
          if (clicks++ === 0)
            writeFileSync(testInfo.outputPath('webkit.png'), await send('screenshot'), 'base64')
          const actions = [
            { type: 'pointerMove', x: next[0], y: next[1] },
            { type: 'pointerDown', button: 0 },
            { type: 'pointerUp', button: 0 },
          ]
          await send('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] })
        }
        expect(next).toMatch(/^You (win|lose)$/)
        expect(clicks).toBeGreaterThan(0)
      }),
    )
  },
)
