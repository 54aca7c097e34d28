/** Guests in the system's Chromium, on phones with touch screens. Everything stays on loopback. */
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium, type Browser, type BrowserContextOptions, type Page } from '@playwright/test'
import type { GuestState, ToGuest } from '@core/api/guests'
import type { HostChange } from '@core/api/hosting'
import type { GameId } from '@core/games'
import { test as withParlour, expect, type Parlour } from './app'

export const UPRIGHT = { width: 360, height: 640 }
export const SIDEWAYS = { width: 640, height: 360 }

/** Without a `chromium` on the path, as on macOS and Windows, it is Chrome. */
export function launchBrowser() {
  const found = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'))
  const executablePath = found.find(existsSync)
  return chromium.launch({
    ...(executablePath ? { executablePath } : { channel: 'chrome' }),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  })
}

/** Runs in the page. Browsers trust loopback, and give it what a page on a real network does not get. */
function likePlainHttp() {
  const withheld = [
    [Crypto.prototype, ['randomUUID', 'subtle']],
    [Navigator.prototype, ['clipboard', 'wakeLock', 'serviceWorker', 'share', 'locks', 'storage']],
  ] as const
  for (const [owner, names] of withheld) for (const name of names) Reflect.deleteProperty(owner, name)
}

export class Guest {
  /** All that the host has sent, over every link. */
  readonly received: ToGuest[] = []
  /** When each came. */
  readonly arrivals: number[] = []

  constructor(
    readonly page: Page,
    errors: string[],
  ) {
    page.on('pageerror', (error) => errors.push(error.stack ?? error.message))
    // A link that fails says so in the console, and tests break links on purpose.
    page.on(
      'console',
      (line) => line.type() === 'error' && !/WebSocket/.test(line.text()) && errors.push(line.text()),
    )
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => {
        this.received.push(JSON.parse(String(payload)))
        this.arrivals.push(performance.now())
      }),
    )
  }

  get state(): GuestState | undefined {
    return this.received.findLast((message) => message.type === 'state')?.state
  }

  get frame() {
    return this.state?.stage === 'table' ? this.state.frame : undefined
  }

  get bar() {
    return this.page.getByRole('heading', { level: 1 })
  }

  get board() {
    return this.page.locator('[data-stage]')
  }

  async sit(name: string) {
    await this.page.getByRole('textbox').fill(name)
    await this.page.locator('[type=submit]').tap()
    await expect(this.page.getByRole('textbox')).toBeHidden()
    return this
  }
}

export class Phones {
  readonly errors: string[] = []

  constructor(readonly browser: Browser) {}

  async open(url: string, options: BrowserContextOptions = {}) {
    const phone = {
      viewport: UPRIGHT,
      hasTouch: true,
      isMobile: true,
      locale: 'en-GB',
      reducedMotion: 'reduce',
    } as const
    const context = await this.browser.newContext({ ...phone, ...options })
    await context.addInitScript(likePlainHttp)
    const guest = new Guest(await context.newPage(), this.errors)
    await guest.page.goto(url)
    return guest
  }

  async seat(url: string, names: string[]) {
    const guests: Guest[] = []
    for (const name of names) guests.push(await (await this.open(url)).sit(name))
    return guests
  }
}

/** Opens a table from the menu, and gives its address. */
export async function hostTable(parlour: Parlour, game?: GameId) {
  await expect
    .poll(() =>
      parlour.app.evaluate(({ Menu }) => Menu.getApplicationMenu()?.getMenuItemById('host').enabled),
    )
    .toBe(true)
  await parlour.menu('host')
  const url = await parlour.page.locator('[data-address]').innerText()
  expect(new URL(url).hostname).toBe('127.0.0.1')
  if (game) await arrange(parlour, { type: 'game', game })
  return url
}

/** The hosted table as it is on disk. */
export function hosted(parlour: Parlour) {
  return JSON.parse(parlour.read('profile/hosted.json'))
}

export async function arrange(parlour: Parlour, ...changes: HostChange[]) {
  for (const change of changes)
    expect(await parlour.request('host:change', change)).toMatchObject({ ok: true })
}

export const test = withParlour.extend<{ phones: Phones }, { guestsBrowser: Browser }>({
  guestsBrowser: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find a fixture's needs
    async ({}, use) => {
      const browser = await launchBrowser()
      await use(browser)
      await browser.close()
    },
    { scope: 'worker' },
  ],
  async phones({ guestsBrowser }, use) {
    const phones = new Phones(guestsBrowser)
    await use(phones)
    for (const context of guestsBrowser.contexts()) await context.close()
    expect(phones.errors).toEqual([])
  },
})
