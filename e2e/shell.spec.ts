import { execFileSync } from 'node:child_process'
import { expect, test, type Parlour } from './support/app'
import { expectAccessible } from './support/axe'
import { enterCode, guessToScore, shownSecret, startMode } from './support/code-games'
import { launchAgain } from './support/processes'

function menuItem(parlour: Parlour, id: string) {
  return parlour.app.evaluate(({ Menu }, id) => {
    const { enabled, checked } = Menu.getApplicationMenu().getMenuItemById(id)
    return { enabled, checked }
  }, id)
}

function windowBounds(parlour: Parlour) {
  return parlour.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds())
}

test('the first launch shows home, help and settings; later ones open the last game', async ({ parlour }) => {
  const page = await parlour.launch()
  await expect(page.getByRole('heading', { name: 'Parlour' })).toBeVisible()
  expect(await menuItem(parlour, 'undo')).toMatchObject({ enabled: false })
  await expectAccessible(parlour)

  await parlour.press('2')
  await expect(page.getByRole('list', { name: 'Keys that work now' })).toContainText(
    /Enter\s+Guess.*0–9\s+Place/,
  )
  await parlour.press('F1')
  await expect(page.getByRole('dialog')).toContainText('Each digit of a guess gets a sign')
  await expectAccessible(parlour)
  await parlour.press('Escape', 'o')
  await expect(page.getByRole('dialog')).not.toContainText('Allow cheating')
  await page.getByRole('radio', { name: 'Maker' }).click()
  await expect(page.getByRole('dialog')).toContainText('Allow cheating')
  await expectAccessible(parlour)
  await parlour.press('Escape')
  await enterCode(parlour, '0000')
  await expect.poll(() => menuItem(parlour, 'undo')).toMatchObject({ enabled: true })
  await parlour.press('Control+,')
  await expectAccessible(parlour)

  await expect(await parlour.restart()).toHaveTitle('Plus/Minus – Parlour')
})

test(
  'real key presses on the native menu switch developer mode, and the secret comes and goes',
  { tag: '@linux' },
  async ({ parlour }) => {
    const pressForReal = (...keys: string[]) => execFileSync('xdotool', ['key', ...keys])
    /** The menu's own window is the app's second. */
    const openMenuForReal = async (key: string) => {
      const windows = () =>
        execFileSync('xdotool', ['search', '--onlyvisible', '--name', ''], { encoding: 'utf8' })
      const before = windows()
      pressForReal(key)
      await expect.poll(windows).not.toBe(before)
    }
    const options = { mode: 'breaker', positions: 8, attempts: 12, cheating: true }
    parlour.save({ game: 'plus-minus', options, seats: ['person'], seed: 1 })
    const page = await parlour.launch()
    await page.waitForFunction(() => document.hasFocus())
    pressForReal('ctrl+2')
    await expect(shownSecret(parlour)).toContainText('Hidden')
    const hidden = await page.content()

    // View is opened from the bar, and Developer Mode is its last item.
    await openMenuForReal('alt+v')
    pressForReal('End', 'Return')
    await expect(shownSecret(parlour)).toContainText(/(\d ){7}\d/)
    await expect(page.getByText('Developer Seed 1')).toBeVisible()
    expect(await menuItem(parlour, 'developerMode')).toMatchObject({ checked: true })
    const secret = /(\d ){7}\d/.exec((await shownSecret(parlour).textContent()) ?? '')?.[0] ?? ''

    pressForReal('ctrl+shift+d')
    await expect(shownSecret(parlour)).toContainText('Hidden')
    expect(await menuItem(parlour, 'developerMode')).toMatchObject({ checked: false })
    for (const html of [hidden, await page.content()]) {
      expect(html).not.toContain(secret)
      expect(html).not.toContain(secret.replaceAll(' ', ''))
    }
    await expect.poll(() => parlour.saved('plus-minus').assisted).toBe(true)
  },
)

test(
  '-d and --develo last one run; the menu’s switch is remembered',
  { tag: '@soak' },
  async ({ parlour }) => {
    for (const [args, checked] of [
      [['-d'], true],
      [[], false],
      [['--develo'], true],
      [[], false],
    ] as const) {
      await parlour.restart([...args])
      expect(await menuItem(parlour, 'developerMode')).toMatchObject({ checked })
    }
    await parlour.menu('developerMode')
    await parlour.restart()
    await parlour.press('Control+1')
    await startMode(parlour, 'Maker')
    await parlour.press('k')
    await expect(parlour.log).toContainText(/Expert, [\d.,]+ ms: 10,000 codes fit\./)
  },
)

test('settings and a half-played game are there after a restart, and a change waits for the next game', async ({
  parlour,
}) => {
  await parlour.launch()
  await parlour.press('Control+1')
  await startMode(parlour, 'Maker')
  await parlour.press('k')
  await guessToScore(parlour, 1)
  await parlour.press('1', '1', 'Enter')
  const waiting = await guessToScore(parlour, 2)

  await parlour.press('o')
  await parlour.page.getByRole('spinbutton', { name: 'Attempts' }).fill('99')
  await expect(parlour.page.getByRole('alert')).toHaveText('Enter a whole number from 4 to 30.')
  await parlour.request('profile:change', { settings: { positions: 6 } })
  await parlour.press('Escape', 'Control+,')
  await parlour.page.getByRole('radio', { name: 'Dark' }).click()
  await expect.poll(() => parlour.read('profile/settings.json')).toContain('"dark"')

  const page = await parlour.restart()
  expect(await guessToScore(parlour, 2)).toBe(waiting)
  await expect(page.getByText('Maker · 4 × 10 · 12 attempts')).toBeVisible()
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(20, 24, 29)')
  await parlour.press('Control+n')
  await expect(page.getByText('Maker · 6 × 10 · 12 attempts')).toBeVisible()
})

test('a game not yet begun follows the settings at once', async ({ parlour }) => {
  const page = await parlour.launch()
  await parlour.press('Control+1', 'Control+,')
  await parlour.request('profile:change', { settings: { positions: 6 } })
  await parlour.press('Escape')
  await expect(page.getByText('Breaker · 6 × 10')).toBeVisible()
})

test('the forms cannot ask for too few colours, or for Knuth beyond its limit', async ({ parlour }) => {
  parlour.store({ settings: { positions: 7, colours: 6 } })
  const page = await parlour.launch()
  await parlour.press('Control+1', 'o')
  await page.getByRole('radio', { name: 'Duel' }).click()
  await expect(page.getByRole('radio', { name: 'Knuth' })).toBeDisabled()
  const repeats = page.getByRole('switch', { name: 'Allow repeated colours' })
  await expect(repeats).toBeDisabled()
  await page.getByRole('button', { name: 'Colours: more' }).click()
  await repeats.click()
  await expect(page.getByRole('button', { name: 'Colours: less' })).toBeDisabled()
  await expect(page.getByRole('button', { name: 'Positions: more' })).toBeDisabled()
})

test('params.properties is imported, dropped, exported, and used for one run', async ({ parlour }) => {
  const page = await parlour.launch()
  await parlour.press('Control+1')
  await parlour.chooseFile(
    parlour.write('in.properties', 'NOMBRE_DE_POSITIONS=5\nNOMBRE_D_ESSAIS=<b>99</b>\n'),
  )
  await parlour.menu('importSettings')
  await expect(parlour.notices).toContainText(
    'NOMBRE_D_ESSAIS is “<b>99</b>”, not a whole number from 4 to 30; using 12.',
  )
  await parlour.press('Control+n')
  await expect(page.getByText('Breaker · 5 × 10')).toBeVisible()

  await parlour.drop(parlour.write('dropped.properties', 'nombre_de_couleurs : 7'))
  await expect(parlour.notices).toContainText('Settings imported from dropped.properties.')
  await parlour.drop(parlour.write('other.properties', 'server.port=80'))
  await expect(parlour.notices).toContainText('other.properties holds none of Parlour’s settings.')
  await parlour.chooseFile(parlour.write('out.properties', ''))
  await parlour.menu('exportSettings')
  await expect.poll(() => parlour.read('out.properties')).toContain('NOMBRE_DE_COULEURS=7\n')

  await parlour.restart(['--config', parlour.write('run.properties', 'NOMBRE_DE_COULEURS=8')])
  await expect(parlour.page.getByText('Breaker · 4 × 8')).toBeVisible()
  await parlour.restart()
  await expect(parlour.page.getByText('Breaker · 4 × 7')).toBeVisible()
})

test('the window remembers its place and zoom, and never opens off screen', async ({ parlour }) => {
  await parlour.launch()
  await parlour.resize(1000, 700)
  await parlour.press('Control+NumpadAdd')
  const before = await windowBounds(parlour)
  await parlour.restart()
  await expect.poll(() => windowBounds(parlour)).toEqual(before)
  expect(
    await parlour.app.evaluate(({ webContents }) => webContents.getAllWebContents()[0].getZoomFactor()),
  ).toBeCloseTo(1.1)

  await parlour.quit()
  const offScreen = { x: -9000, y: 9000, width: 950, height: 650, maximised: false }
  parlour.write('profile/memory.json', JSON.stringify({ format: 1, window: offScreen }))
  await parlour.launch()
  const screen = await parlour.app.evaluate(({ screen }) => screen.getPrimaryDisplay().workArea)
  const { x, y, width, height } = await windowBounds(parlour)
  expect([
    x >= screen.x,
    y >= screen.y,
    x + width <= screen.x + screen.width,
    y + height <= screen.y + screen.height,
  ]).not.toContain(false)
})

test('a second launch with -d brings the first window forward and turns developer mode on', async ({
  parlour,
}) => {
  await parlour.launch()
  await parlour.press('Control+1')
  const state = () =>
    parlour.app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows().map((window) => [window.isMinimized(), window.isFocused()]),
    )
  await parlour.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].minimize())
  await expect.poll(state).toEqual([[true, expect.anything()]])
  expect(await launchAgain(parlour, ['-d'])).toBe(0)
  await expect.poll(state).toEqual([[false, true]])
  await expect(shownSecret(parlour)).toContainText(/\d \d \d \d/)
})

test('settings piped to --config cannot reach a window that is already open, and that is said', async ({
  parlour,
}) => {
  await parlour.launch()
  expect(await launchAgain(parlour, ['--config', '-'])).toBe(1)
})

test('the page is shut in, and malformed requests are refused', async ({ parlour }) => {
  const page = await parlour.launch()
  expect(page.url()).toBe('parlour://app/')
  expect(await page.evaluate(() => ['require', 'process'].filter((name) => name in window))).toEqual([])
  expect(await page.evaluate(() => window.open('parlour://app/'))).toBeNull()
  const preferences = await parlour.app.evaluate(({ webContents }) =>
    webContents.getAllWebContents()[0].getLastWebPreferences(),
  )
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false })

  const inlineScriptRan = await page.evaluate(() => {
    document.head.append(
      Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }),
    )
    return 'ran' in window
  })
  expect(inlineScriptRan).toBe(false)
  await expect.poll(() => parlour.errors.join()).toContain('Content Security Policy')
  parlour.errors.length = 0

  await parlour.press('Control+1')
  await expect.poll(() => parlour.read('profile/player.json')).toContain('"lastSlot":"mastermind"')
  const match = parlour.saved('mastermind')
  const malformed: [string, unknown][] = [
    ['no:such-channel', undefined],
    ['constructor', undefined],
    ['profile:change', { settings: { positions: 99 } }],
    ['profile:change', { memory: { window: null } }],
    ['profile:change', 'positions'],
    ['table:open', '../settings'],
    ['table:open', 'daily-../../settings'],
    ['seat:move', { key: 1, moveNumber: -1, move: 5 }],
    ['table:new', { game: 'uno', setup: { options: match.options, seats: match.seats } }],
    ['table:retry', { match: { ...match, moves: [{ type: 'win' }] }, from: 0 }],
    ['think:review', { ...match, seats: ['nobody'] }],
    ['lab:run', { trials: [], games: 1 }],
    ['app:command', 'quit'],
  ]
  for (const [channel, payload] of malformed) {
    await expect(parlour.request(channel, payload), channel).rejects.toThrow('Malformed request')
  }
  expect(parlour.saved('mastermind')).toEqual(match)
  expect(JSON.parse(parlour.read('profile/settings.json')).settings.positions).toBe(4)
})

test('a hint outlasts a resize and a visit elsewhere, and keys pressed on a computer’s turn wait for the person’s', async ({
  parlour,
}) => {
  parlour.store({ preferences: { pace: 2000 } })
  parlour.save({ game: 'tic-tac-toe', options: { first: 'x' }, seats: ['person', 'b'], seed: 1 })
  const page = await parlour.launch()
  const hint = page.getByRole('region', { name: 'Coach', exact: true }).getByRole('listitem')
  // Computer B opens in the centre, so cell 2 is sure to be free.
  await parlour.press('Control+5', '1', '2')
  await expect(parlour.log).toContainText('X takes cell 2.')
  await parlour.press('h', 'h')
  await expect(hint).toHaveCount(2)
  await parlour.resize(1000, 700)
  await parlour.press('Control+,', 'Escape')
  await expect.poll(() => parlour.read('profile/memory.json')).toContain('"width":1000')
  await expect(hint).toHaveCount(2)
  for (const [language, words] of [
    ['Suomi', /[äö]/],
    ['English', /[Yy]ou/],
  ] as const) {
    await parlour.press('Control+,')
    await page.getByRole('combobox').first().selectOption(language)
    await parlour.press('Control+5')
    await expect(page.locator('.panel section').first().getByRole('list')).toContainText(words)
  }
  await parlour.press('h', 'h')
  await expect.poll(() => parlour.saved('tic-tac-toe').cursor).toBeGreaterThanOrEqual(5)
})
