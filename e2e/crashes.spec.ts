import { once } from 'node:events'
import { Random } from '@core/contract/random'
import { expect, test, type Parlour } from './support/app'
import { run } from './support/cli'
import { guessToScore } from './support/code-games'
import { historyIds, historyLine, storeHistory } from './support/history'
import { startLab } from './support/lab'
import { isAlive, utilityProcesses } from './support/processes'

const ROWS = 5

async function killOne(parlour: Parlour, role: 'warm' | 'background') {
  await expect.poll(() => utilityProcesses(parlour, role)).not.toEqual([])
  const [pid] = await utilityProcesses(parlour, role)
  process.kill(pid, 'SIGKILL')
}

function allProcesses(parlour: Parlour) {
  return parlour.app.evaluate(({ app }) => app.getAppMetrics().map(({ pid }) => pid))
}

test(
  'killed outright 50 times in play, it reopens at the last move or the one before, and loses nothing',
  { tag: '@soak' },
  async ({ parlour }) => {
    test.setTimeout(900_000)
    const random = new Random(1)
    parlour.store({ settings: { positions: 8, attempts: ROWS }, memory: { lastSlot: 'plus-minus' } })
    /** Guesses made so far, over all games. The last of a game is also the one that finishes it. */
    let made = 0

    for (let kill = 0; kill <= 50; kill++) {
      const page = await parlour.launch()
      await expect(page.getByText(`8 digits · ${ROWS} attempts`)).toBeVisible()
      const finished = (await historyIds(parlour)).filter(
        (id) => id !== parlour.saved('plus-minus').id,
      ).length
      let rows = await parlour.board.getByText(/^\s*Row \d, \d( \d){7}:/).count()
      expect([made, made - 1], `after kill ${kill}`).toContain(finished * ROWS + rows)
      expect(await parlour.notices.textContent()).toBe('')
      made = finished * ROWS + rows

      for (let moves = 1 + random.below(4); moves > 0; moves--, made++) {
        if (rows === ROWS) await parlour.press('Enter')
        await page.keyboard.type(`0000000${rows % ROWS}\n`)
        rows = (rows % ROWS) + 1
        // No person guesses faster than the disk writes, so only the last move is left in flight.
        if (moves > 1)
          await expect.poll(() => parlour.saved('plus-minus').cursor, { intervals: [5] }).toBe(rows)
      }
      // Often at once, to land between a move and its save, or inside the save.
      await new Promise((resolve) => setTimeout(resolve, random.pick([0, 0, 1, 2, 5, 30])))
      const closed = once(parlour.app, 'close')
      parlour.app.process().kill('SIGKILL')
      await closed
    }
    // Each kill may have cost the move in flight.
    expect(made).toBeGreaterThan(50)
  },
)

test('a solver killed in mid-solve is replaced, and the game goes on', async ({ parlour }) => {
  const options = {
    mode: 'maker',
    positions: 8,
    attempts: 12,
    cheating: true,
    colours: 10,
    repeats: true,
    maxRandomDraws: 100,
  }
  parlour.save({ game: 'mastermind', options, seats: ['person', 'expert'], seed: 1 })
  await parlour.launch()
  await parlour.press('Control+1', 'k')
  await guessToScore(parlour, 1)
  // Stopped first, so that the job is sure to be in its hands when it dies.
  const [solver] = await utilityProcesses(parlour, 'warm')
  if (process.platform !== 'win32') process.kill(solver, 'SIGSTOP')
  await parlour.press('1', '3', 'Enter')
  await expect.poll(() => parlour.saved('mastermind').cursor).toBeGreaterThanOrEqual(3)
  process.kill(solver, 'SIGKILL')
  expect(await guessToScore(parlour, 2)).toMatch(/^\d{8}$/)
})

test(
  'a process killed in mid-simulation changes nothing in the result',
  { tag: '@soak' },
  async ({ parlour }) => {
    const page = await parlour.launch()
    await startLab(parlour, { games: 60_000, seed: 4 })
    await expect(page.getByRole('table', { name: 'Statistics' })).toBeVisible()
    await killOne(parlour, 'background')
    await expect(page.getByText('Played 60,000 games').first()).toBeVisible({ timeout: 150_000 })
    const { players } = JSON.parse(
      run(parlour, ['simulate', 'uno', '--games', '60000', '--seed', '4', '--json']).stdout,
    )
    await expect(
      page.getByRole('table', { name: 'Statistics' }).locator('tbody td:first-of-type'),
    ).toHaveText(players.map(({ wins }) => wins.toLocaleString('en')))
  },
)

test('a crashed window reopens on the same game, and says so', async ({ parlour }) => {
  storeHistory(parlour, historyLine('earlier'))
  parlour.store({ settings: { attempts: 7 } })
  await parlour.launch()
  await parlour.press('Control+2', ...'0000', 'Enter')
  await expect.poll(() => parlour.saved('plus-minus').cursor).toBe(1)
  const renderer = await parlour.app.evaluate(({ webContents }) =>
    webContents.getAllWebContents()[0].getOSProcessId(),
  )
  process.kill(renderer, 'SIGKILL')

  // The test driver cannot follow a page across a crash, so the new one is read through the main process.
  const text = () =>
    parlour.app.evaluate(({ webContents }) => {
      const [contents] = webContents.getAllWebContents()
      // A script that is sent to a dying page is never answered.
      const silence = new Promise((resolve) => setTimeout(resolve, 1000, ''))
      return Promise.race([contents.executeJavaScript('document.body.innerText'), silence])
    })
  await expect.poll(text).toContain('The window stopped and was reopened.')
  expect(await text()).toMatch(/7 attempts[^]*Row 1, 0000/)
  await parlour.restart()
  expect(await historyIds(parlour)).toEqual(['earlier'])
})

for (const [how, end] of [
  ['quitting', (parlour: Parlour) => parlour.quit()],
  ['being killed', (parlour: Parlour) => parlour.app.process().kill('SIGKILL')],
] as const) {
  test(`${how} during a simulation leaves no process behind`, { tag: '@soak' }, async ({ parlour }) => {
    const page = await parlour.launch()
    await startLab(parlour, { games: 10_000_000, seed: 1 })
    await expect(page.getByRole('table', { name: 'Statistics' })).toBeVisible()
    expect(await utilityProcesses(parlour, 'background')).not.toEqual([])
    const processes = await allProcesses(parlour)
    await end(parlour)
    await expect.poll(() => processes.filter(isAlive)).toEqual([])
  })
}
