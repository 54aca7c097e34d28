/**
 * Every screen of the guest's page, in what a small phone's browser leaves of its screen.
 * `PHONE_LANGUAGE` chooses another
 * language, and `PHONE_PICTURES` a folder for screenshots.
 */
import { join } from 'node:path'
import { expect } from './support/app'
import { test } from './support/guests'
import { audit } from './support/phone-audit'
import { PHONE_SCENES } from './support/phone-scenes'
import { withScene } from './support/phone-stage'

const { PHONE_LANGUAGE = 'fi', PHONE_PICTURES } = process.env
const SIZES = [
  { width: 360, height: 520 },
  { width: 640, height: 280 },
]
/** In pixels. Nine cells, or twenty cards, cannot each have 44 of a screen that is 280 high. */
const LEAST = { card: 30, cell: 21 }

for (const group of new Set(Object.keys(PHONE_SCENES).map((name) => name.split(':')[0])))
  test(
    `${group}: nothing on a phone is too small, cut off or covered`,
    { tag: '@soak' },
    async ({ phones }) => {
      const { page } = await phones.open('about:blank', { locale: PHONE_LANGUAGE })
      page.setDefaultTimeout(20_000)
      const [faults, audits] = [[], []]
      for (const [name, scene] of Object.entries(PHONE_SCENES).filter(([name]) => name.startsWith(group))) {
        await page.setViewportSize(SIZES[0])
        await withScene(page, scene, async () => {
          for (const size of SIZES) {
            await page.setViewportSize(size)
            await page.evaluate(async () => {
              await document.fonts.ready
              for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame)
            })
            if (PHONE_PICTURES)
              await page.screenshot({
                path: join(PHONE_PICTURES, `${name.replace(/\W+/g, '-')}-${size.width}.png`),
              })
            audits.push(await page.evaluate(audit))
            faults.push(
              ...new Set(audits.at(-1).faults.map((fault) => `${name}, ${size.width} wide: ${fault}`)),
            )
          }
        })
      }
      const least = (what: string) => Math.min(...audits.map((each) => each[what]))
      const measured = ['smallestText', 'smallestButton', 'smallestCard', 'smallestCell']
      console.log(`${group}: ${measured.map((what) => `${what} ${least(what).toFixed(1)}`).join(', ')}`)
      expect(faults).toEqual([])
      expect(least('smallestCard')).toBeGreaterThanOrEqual(LEAST.card)
      expect(least('smallestCell')).toBeGreaterThanOrEqual(LEAST.cell)
    },
  )
