import { LANGUAGES } from '@core/messages/languages'
import { expect, test } from './support/app'
import { expectAccessible } from './support/axe'
import { tour } from './support/scenes'

/** Runs in the page: every text that is cut off, or pokes out of the box that is drawn round it. */
function overflowingTexts() {
  const isBox = (element: Element) => {
    const style = getComputedStyle(element)
    return (
      style.overflowX !== 'visible' ||
      style.backgroundColor !== 'rgba(0, 0, 0, 0)' ||
      style.borderRightWidth !== '0px'
    )
  }
  const found = []
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
  for (let text; (text = texts.nextNode());) {
    let box = text.parentElement
    if (!text.textContent.trim() || !box.checkVisibility() || box.closest('.spoken, .tip, svg, select'))
      continue
    while (!isBox(box)) box = box.parentElement
    const range = document.createRange()
    range.selectNode(text)
    const [inner, outer] = [range.getBoundingClientRect(), box.getBoundingClientRect()]
    if (inner.left < outer.left - 1 || inner.right > outer.right + 1) found.push(text.textContent)
  }
  const main = document.querySelector('main')
  return main.scrollWidth > main.clientWidth ? [...found, 'the screen scrolls sideways'] : found
}

test.describe.configure({ timeout: 600_000 })

for (const language of LANGUAGES) {
  const isAudited = language === 'en'
  test(
    `nothing overflows the smallest window in ${language}${isAudited ? ', and axe finds nothing' : ''}`,
    { tag: '@soak' },
    async ({ parlour }) => {
      parlour.store({ preferences: { language } })
      await parlour.launch()
      await parlour.resize(900, 600)
      await tour(parlour, async (screen) => {
        await parlour.page.evaluate(() => new Promise(requestAnimationFrame))
        expect.soft(await parlour.page.evaluate(overflowingTexts), screen).toEqual([])
        if (isAudited) await test.step(screen, () => expectAccessible(parlour))
      })
    },
  )
}

test(
  'the window and the menu bar follow the system’s language, until one is chosen',
  { tag: '@linux' },
  async ({ parlour }) => {
    const menus = () =>
      parlour.app.evaluate(({ Menu }) =>
        Menu.getApplicationMenu().items.map(({ label }) => label.replace('&', '')),
      )
    parlour.store({ preferences: { language: 'system' } })
    const page = await parlour.launch([], { LANGUAGE: 'fi_FI' })
    await expect(page.locator('html')).toHaveAttribute('lang', 'fi')
    expect(await menus()).toContain('Tiedosto')
    await parlour.press('Control+4')
    await expect(parlour.board).toContainText(/Viisas.*Tyhmä/)

    await parlour.press('Control+,')
    await page.getByRole('combobox').first().selectOption('Italiano')
    await parlour.press('Control+5')
    await expect(page).toHaveTitle('Tris – Parlour')
    await expect.poll(menus).toContain('Modifica')
  },
)
