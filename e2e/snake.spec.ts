import { expect, test, type Parlour } from './support/app'
import { expectAccessible } from './support/axe'
import { run } from './support/cli'
import { reviewAndRetry, takeThreeHints } from './support/coach'

/** Slow, so that two keys always fall within one step. */
const OPTIONS = { width: 10, height: 8, wrap: false, speedUp: false, frameMs: 20, framesPerCell: 20 }
/** Puts the first fruit one up and three to the right of the head, and the second off that row. */
const SEED = 45

async function open(parlour: Parlour, options = {}, seat = 'person', moves: string[] = []) {
  parlour.save({ game: 'snake', options: { ...OPTIONS, ...options }, seats: [seat], seed: SEED, moves })
  await parlour.launch()
  await parlour.press('Control+6')
  await expect(parlour.board.locator('canvas')).toBeVisible()
}

const banner = ({ board }: Parlour) => board.locator('[data-banner]')
const score = ({ board }: Parlour) => board.locator('[data-score]')

test('the arrows steer to a fruit and into a wall, which sets a best score', async ({ parlour }) => {
  await open(parlour)
  await expect(banner(parlour)).toContainText('to start')
  await expectAccessible(parlour)
  await parlour.press('ArrowUp', 'ArrowRight')
  await expect(parlour.result).toContainText('The snake hit the wall. It ate 1 fruit in 5 steps.')
  await expect.poll(() => parlour.saved('snake').moves).toEqual(['UR', 'R2', 'R2'])
  await expect(parlour.board.locator('[data-best]')).toHaveText('1')
  await expectAccessible(parlour)
})

test('on AZERTY, the keys where W and D would be steer', async ({ parlour }) => {
  await open(parlour)
  const session = await parlour.page.context().newCDPSession(parlour.page)
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyW', key: 'z' })
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyD', key: 'd' })
  await expect(score(parlour)).toHaveText('1')
})

test('the mouse steers, pauses and resumes', async ({ parlour }) => {
  await open(parlour, { wrap: true })
  const { x, y, width, height } = await parlour.board.locator('canvas').boundingBox()
  await parlour.page.mouse.click(x + 0.55 * width, y + 0.05 * height)
  await parlour.page.mouse.click(x + 0.95 * width, y + 0.45 * height)
  await expect(score(parlour)).toHaveText('1')
  await parlour.board.getByRole('button', { name: 'Pause' }).click()
  await expect(banner(parlour)).toHaveText('Paused')
  await parlour.board.getByRole('button', { name: 'Resume' }).click()
  await expect(banner(parlour)).toBeHidden()
})

test(
  'it pauses on a key, on losing the focus and on sleep, and survives a restart',
  { tag: '@soak' },
  async ({ parlour }) => {
    await open(parlour, { wrap: true }, 'person', ['UR3'])
    const interruptions = [
      () => parlour.press('Escape'),
      () => parlour.page.evaluate(() => window.dispatchEvent(new Event('blur'))),
      () => parlour.app.evaluate(({ powerMonitor }) => powerMonitor.emit('suspend')),
    ]
    for (const interrupt of interruptions) {
      await expect(banner(parlour)).toHaveText('Paused')
      const moves = parlour.saved('snake').moves.length
      await parlour.press('Space')
      await expect(banner(parlour)).toHaveText(/^[123]$/)
      await expect(banner(parlour)).toBeHidden()
      // One step at least, so that there is something to save.
      await parlour.press('ArrowUp', 'ArrowRight')
      await expect.poll(() => parlour.saved('snake').moves.length).toBeGreaterThan(moves)
      await interrupt()
    }
    await expect(banner(parlour)).toHaveText('Paused')
    await expect.poll(() => parlour.saved('snake').moves.length).toBeGreaterThan(1)
    const position = await parlour.board.getByRole('img').getAttribute('aria-label')

    await parlour.restart()
    await expect(banner(parlour)).toHaveText('Paused')
    await expect(parlour.board.getByRole('img')).toHaveAccessibleName(position)
  },
)

test('three hints, a crash, a review and a retry', async ({ parlour }) => {
  await open(parlour, { framesPerCell: 5 })
  const [, reason] = await takeThreeHints(parlour)
  expect(reason).toContain('4 steps away')
  await parlour.press('ArrowDown')
  await reviewAndRetry(parlour)
})

test('a retry is passed by turning in time', { tag: '@soak' }, async ({ parlour }) => {
  await open(parlour, {}, 'person', ['UR3', 'R2'])
  await parlour.press('Control+r')
  await parlour.page.getByRole('button', { name: 'Retry the costliest' }).click()
  await expect(banner(parlour)).toHaveText('Paused')
  await parlour.press('ArrowDown')
  await expect(parlour.page.getByRole('region', { name: 'Retry' })).toContainText(
    /You tried: .*down\. That’s it/,
  )
  await expect(banner(parlour)).toHaveText('Paused')
})

test('the autopilot fills the board, and developer mode shows the frames', async ({ parlour }) => {
  await open(parlour, { width: 8, framesPerCell: 1 }, 'autopilot')
  await expect(score(parlour)).not.toHaveText('0')
  await expect(parlour.board.getByText(/frames a second/)).toBeHidden()
  await parlour.menu('developerMode')
  await expect(parlour.board.getByText(/frames a second/)).toBeVisible()
  await parlour.press('f', 'f')
  await expect(parlour.result).toContainText('The snake fills the board. It ate 63 fruit', {
    timeout: 60_000,
  })
})

test('a stall is counted, and logged as a warning', async ({ parlour }) => {
  await open(parlour, { wrap: true })
  await parlour.menu('developerMode')
  await parlour.press('ArrowRight')
  await expect(parlour.board.locator('[data-frames]')).toHaveAttribute('data-frames', /\d\d/)
  await parlour.page.evaluate(() => {
    for (const end = performance.now() + 400; performance.now() < end;);
  })
  await expect(parlour.board.locator('[data-drops]')).not.toHaveAttribute('data-drops', '0')
  await expect
    .poll(() => parlour.read('profile/logs/main.log'))
    .toMatch(/warn.+dropped a frame, \d{3,}\.\d ms over/)
})

test('simulate plays the autopilot, on a board with two odd sides too', ({ parlour }) => {
  const { stdout } = run(
    parlour,
    'simulate snake --games 20 --seed 1 --set width=9 --set height=9 --json'.split(' '),
  )
  expect(JSON.parse(stdout).players).toMatchObject([{ name: 'autopilot', wins: 20 }])
})

test(
  'a maze has a size of its own, so another is refused on the command line and not offered in the Lab',
  { tag: '@soak' },
  async ({ parlour }) => {
    for (const command of ['simulate snake --set width=9', 'compare snake --vary width']) {
      expect(run(parlour, `${command} --set maze=hedges`.split(' '))).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('width has no effect with maze=hedges.'),
      })
    }

    const page = await parlour.launch()
    await parlour.press('Control+l')
    await page.getByLabel('Game', { exact: true }).selectOption('snake')
    await page.locator('input[name=question][value=compare]').check()
    await page.locator('summary', { hasText: 'Rules' }).click()
    await expect(page.getByRole('main')).toContainText('Width')
    await page.getByRole('combobox', { name: 'Maze', exact: true }).selectOption('hedges')
    await expect(page.getByRole('main')).not.toContainText('Width')
  },
)
