import AxeBuilder from '@axe-core/playwright'
import { expect, type Parlour } from './app'

/** Runs every rule of axe on what is on screen, and the one that a theme can break in the dark theme too. */
export async function expectAccessible(parlour: Parlour) {
  const { page } = parlour
  for (const theme of ['dark', 'light'] as const) {
    await parlour.setTheme(theme)
    // Colours are measured once they have stopped changing.
    await page.evaluate(async () => {
      await new Promise(requestAnimationFrame)
      for (const animation of document.getAnimations()) animation.cancel()
    })
    // The other mode opens a second page, which Electron does not allow.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] })
    const { violations } = await (theme === 'dark' ? axe.withRules('color-contrast') : axe).analyze()
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${theme} ${id}: ${node.html} ${node.failureSummary}`),
    )
    expect(found).toEqual([])
  }
}
