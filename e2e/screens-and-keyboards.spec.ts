import { execFileSync } from 'node:child_process'
import { expect, test } from './support/app'

test('at twice the scale, the whole window is on the screen', { tag: '@linux' }, async ({ parlour }) => {
  const page = await parlour.launch(['--force-device-scale-factor=2'])
  const bottoms = () =>
    parlour.app.evaluate(({ BrowserWindow, screen }) =>
      [BrowserWindow.getAllWindows()[0].getContentBounds(), screen.getPrimaryDisplay().workArea].map(
        ({ y, height }) => y + height,
      ),
    )
  await expect
    .poll(async () => (await bottoms()).reduce((window, screen) => window - screen))
    .toBeLessThanOrEqual(0)
  await expect(page.getByLabel('Keys that work now')).toBeInViewport({ ratio: 1 })
})

/** The keys are X's numbers for 6 and 1 in the top row. */
for (const [layout, key, zoom] of [
  ['fr', '15', 0.9],
  ['cz', '10', 1.1],
] as const) {
  test(
    `on the ${layout} keyboard, a digit's key that types + or - zooms`,
    { tag: '@linux' },
    async ({ parlour }) => {
      const before = /^layout:\s*(\S+)/m.exec(
        execFileSync('setxkbmap', ['-query'], { encoding: 'utf8' }),
      )?.[1]
      // The first fake key press brings its own layout with it.
      execFileSync('xdotool', ['key', 'shift'])
      execFileSync('setxkbmap', [layout])
      try {
        const page = await parlour.launch()
        await page.waitForFunction(() => document.hasFocus())
        execFileSync('xdotool', ['keydown', 'ctrl', 'key', key, 'keyup', 'ctrl'])
        await expect.poll(() => page.evaluate(() => devicePixelRatio)).toBeCloseTo(zoom)
        await expect(page).toHaveTitle('Parlour')
      } finally {
        execFileSync('setxkbmap', [before ?? 'us'])
      }
    },
  )
}

test(
  'after Alt+Home, with Alt let go first, keys still reach the page',
  { tag: '@linux' },
  async ({ parlour }) => {
    const page = await parlour.launch()
    await page.waitForFunction(() => document.hasFocus())
    await parlour.press('Control+l')
    await expect(page).toHaveTitle(/Lab/)
    execFileSync('xdotool', 'keydown alt keydown Home keyup alt keyup Home'.split(' '))
    await expect(page).not.toHaveTitle(/Lab/)
    await page.evaluate(() =>
      addEventListener('keydown', ({ key }) => (document.body.dataset.key = key), true),
    )
    execFileSync('xdotool', ['key', 'Down'])
    await expect(page.locator('body')).toHaveAttribute('data-key', 'ArrowDown')
  },
)
