/** The real app in a fresh profile. Every test fails on an uncaught error. */
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { _electron, test as base, expect, type ElectronApplication, type Page } from '@playwright/test'
import { withAbsent } from '@core/contract/options'
import { gameById, PLACE_IDS, placeOf, type GameId } from '@core/games'
import { writeGameCode } from '@core/match/game-code'
import type { GameDeal } from '@core/match/match'

export { expect }

export const ROOT = join(import.meta.dirname, '../..')

const FIRST_WRITE_MS = 20_000
const NEVER_WOKEN = new Int32Array(new SharedArrayBuffer(4))

export interface Stored {
  settings?: object
  preferences?: object
  /** As release 2.0 kept it, so only a profile's first launch takes it in. */
  memory?: object
}

export class Parlour {
  app!: ElectronApplication
  page!: Page
  readonly errors: string[] = []
  /** A scratch folder, with the profile inside it. */
  readonly folder = mkdtempSync(join(tmpdir(), 'parlour-'))
  readonly profile = join(this.folder, 'profile')
  private running = false

  constructor() {
    this.store({})
  }

  /** Writes the settings that the next launch finds. Computers move at once, silently and in English, a table opens on loopback, and no lesson or path is offered. */
  store({ settings = {}, preferences = {}, memory = {} }: Stored) {
    const quick = { pace: 0, sound: false, language: 'en', ...preferences }
    this.write(
      'profile/settings.json',
      JSON.stringify({
        format: 1,
        settings,
        preferences: quick,
        memory: { network: '127.0.0.1', guided: false, ...memory },
      }),
    )
  }

  write(name: string, content: string | Uint8Array) {
    const path = join(this.folder, name)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, content)
    return path
  }

  /** The app writes in the background, and `expect.poll` gives up at an error, so this waits for the file to be there. */
  read(name: string) {
    const path = join(this.folder, name)
    const until = Date.now() + FIRST_WRITE_MS
    while (!existsSync(path) && Date.now() < until) Atomics.wait(NEVER_WOKEN, 0, 0, 10)
    return readFileSync(path, 'utf8')
  }

  logFile() {
    return existsSync(join(this.profile, 'logs/main.log')) ? this.read('profile/logs/main.log') : ''
  }

  /** Puts a match in a slot for the next launch, which is how a test chooses the deal. */
  save(match: {
    game: GameId
    options: object
    seats: string[]
    seed: number
    moves?: unknown[]
    rulesVersion?: number
  }) {
    const moves = match.moves ?? []
    const record = {
      format: 1,
      id: `test-${Math.random()}`,
      rulesVersion: gameById(match.game).rulesVersion,
      assisted: false,
      startedAt: 0,
      fromCode: true,
    }
    this.write(
      `profile/saves/${match.game}.json`,
      JSON.stringify({ ...record, ...match, moves, cursor: moves.length }),
    )
  }

  saved(slot: string) {
    return JSON.parse(this.read(`profile/saves/${slot}.json`))
  }

  async launch(args: string[] = [], env: Record<string, string> = {}) {
    this.app = await _electron.launch({
      executablePath: process.env.PARLOUR_ELECTRON,
      args: [ROOT, `--user-data-dir=${this.profile}`, ...args],
      env: { ...(process.env as Record<string, string>), ...env },
      colorScheme: null,
    })
    this.running = true
    this.app.on('close', () => (this.running = false))
    this.page = await this.app.firstWindow()
    this.page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message))
    this.page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()))
    await this.page.getByRole('main').waitFor()
    return this.page
  }

  async quit() {
    if (this.running) await this.app.close()
  }

  async restart(args: string[] = []) {
    await this.quit()
    return this.launch(args)
  }

  /** Presses keys one after another: `press('1', 'Enter', 'Control+z')`. */
  async press(...keys: string[]) {
    for (const key of keys) {
      await this.page.keyboard.press(key.replace('Control+', 'ControlOrMeta+'))
      await this.settle()
    }
  }

  /** Waits until the main process has answered the last key, as a person would without knowing it. */
  async settle() {
    await this.page.evaluate(async () => {
      while (document.body.hasAttribute('data-waiting')) await new Promise((next) => setTimeout(next))
    })
  }

  /** Shows a new game on a chosen deal, in the app as it is running. */
  async deal(deal: Omit<GameDeal, 'rulesVersion'>) {
    const { fields, rulesVersion } = gameById(deal.game)
    await this.request(
      'table:code',
      writeGameCode({ ...deal, rulesVersion, options: withAbsent(fields, deal.options) }),
    )
    await this.open(deal.game)
  }

  /** Goes to a game's place in the rail, as if that game had been played there last. */
  async open(id: GameId) {
    await this.request('profile:change', { memory: { lastInPlace: { [placeOf(id)]: id } } })
    await this.press(`Control+${PLACE_IDS.indexOf(placeOf(id)) + 1}`)
  }

  /** Leaves the board and comes back to it. */
  async visitSettings() {
    await this.press('Control+,')
    await expect(this.board).toBeHidden()
    await this.press('Escape')
    await expect(this.board).toBeVisible()
  }

  /** The size of the whole window, as a person would drag it. */
  async resize(width: number, height: number) {
    await this.app.evaluate(
      ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setBounds({ x: 40, y: 60, ...size }),
      { width, height },
    )
    await this.page.waitForFunction(
      (width) => outerWidth === width && innerWidth * devicePixelRatio <= width + 1,
      width,
    )
    await this.page.evaluate(() => new Promise(requestAnimationFrame))
  }

  async setTheme(theme: 'light' | 'dark') {
    await this.request('profile:change', { preferences: { theme } })
    await this.page.waitForFunction(
      (dark) => matchMedia('(prefers-color-scheme: dark)').matches === dark,
      theme === 'dark',
    )
  }

  request(channel: string, payload?: unknown) {
    return this.page.evaluate(
      ([channel, payload]) => window.parlour.request(channel, 0, payload),
      [channel, payload],
    )
  }

  /** Clicks an item of the native menu, by the name of its command. */
  menu(id: string) {
    return this.app.evaluate(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).click(), id)
  }

  /** Answers the system's file dialogs, which no test driver can reach, with `path`. */
  chooseFile(path: string) {
    return this.app.evaluate(({ dialog }, path) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] })
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: path })
    }, path)
  }

  /** Drops a real file on the window, as the desktop would. */
  async drop(path: string) {
    const session = await this.page.context().newCDPSession(this.page)
    const data = { items: [], files: [path], dragOperationsMask: 1 }
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
      await session.send('Input.dispatchDragEvent', { type, x: 200, y: 150, data })
    }
  }

  get board() {
    return this.page.locator('[data-stage]')
  }

  get result() {
    return this.page.getByRole('region', { name: 'Result', exact: true })
  }

  get refusal() {
    return this.page.locator('[data-refusal]')
  }

  get log() {
    return this.page.getByRole('list', { name: 'Log' })
  }

  get notices() {
    return this.page.getByRole('region', { name: 'Notices' })
  }

  get announcements() {
    return this.page.getByRole('log', { name: 'Announcements' })
  }

  async dispose() {
    await this.quit()
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 })
  }
}

export const test = base.extend<{ parlour: Parlour }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find a fixture's needs
  parlour: async ({}, use) => {
    const parlour = new Parlour()
    await use(parlour)
    // A fault that a screen recovered from is only in the log.
    const logged = parlour.logFile().match(/^.*(\wError\b|svelte\.dev\/e\/).*$/gm) ?? []
    await parlour.dispose()
    expect([...parlour.errors, ...logged]).toEqual([])
  },
})
