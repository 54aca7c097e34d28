/** Installs the package for real, so it needs root on Debian. It takes away again what it adds. */
import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import {
  chmodSync,
  chownSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium, expect, test } from '@playwright/test'
import { ROOT } from '../support/app'

/** Debian's `nobody`, so that no account has to be made. */
const USER = { uid: 65_534, gid: 65_534 }
let home: string

function asUser(env: Record<string, string | undefined> = {}) {
  return { ...USER, cwd: home, env: { HOME: home, PATH: '/usr/bin:/bin', LANG: 'en_GB.UTF-8', ...env } }
}

/** Plays Mastermind in the installed app, through the debugging port that the fuses leave open. */
async function withWindow(args: string[], use: (page, browser) => Promise<void>) {
  const authority = join(home, '.Xauthority')
  if (process.env.XAUTHORITY)
    execFileSync('install', ['-o', String(USER.uid), process.env.XAUTHORITY, authority])
  const app = spawn(
    '/usr/bin/parlour',
    ['--remote-debugging-port=0', ...args],
    asUser({ DISPLAY: process.env.DISPLAY, XAUTHORITY: authority }),
  )
  const exited = once(app, 'exit')
  try {
    let said = ''
    app.stderr.on('data', (text) => (said += text))
    await expect.poll(() => said).toContain('ws://127.0.0.1')
    const browser = await chromium.connectOverCDP(/ws:\S+/.exec(said)?.[0] ?? '')
    const [context] = browser.contexts()
    const page = context.pages()[0] ?? (await context.waitForEvent('page'))
    await page.getByRole('main').waitFor()
    await use(page, browser)
  } finally {
    app.kill()
    await exited
  }
}

async function winDuel(page) {
  await page.keyboard.press('Control+1')
  await page.getByRole('button', { name: 'Options' }).click()
  await page.getByRole('radio', { name: 'Duel' }).click()
  await page.keyboard.press('Enter')
  await expect(page.getByText('Choose your secret.').first()).toBeVisible()
  await page.keyboard.type('6656\n')
  const secret = await page.getByRole('group', { name: 'The secret' }).locator('.spoken').innerText()
  await page.keyboard.type(`${secret.replaceAll(' ', '')}\n`)
  await expect(page.getByRole('region', { name: 'Result' })).toContainText('You win')
}

test.beforeAll(() => {
  test.setTimeout(900_000)
  execFileSync('npm', ['run', 'package'], { cwd: ROOT })
  const deb = readdirSync(join(ROOT, 'dist')).find((name) => name.endsWith('.deb')) ?? ''
  execFileSync('apt-get', ['install', '-y', '--reinstall', join(ROOT, 'dist', deb)], { stdio: 'pipe' })
  home = mkdtempSync(join(tmpdir(), 'parlour-home-'))
  chownSync(home, USER.uid, USER.gid)
})

test.afterAll(() => {
  execFileSync('dpkg', ['--purge', 'parlour'])
  rmSync(home, { recursive: true, force: true, maxRetries: 5 })
})

test('it brings a menu entry, icons and licences', () => {
  expect(readFileSync('/usr/share/applications/parlour.desktop', 'utf8')).toContain('Exec=parlour\n')
  const files = [
    'share/icons/hicolor/512x512/apps/parlour.png',
    'share/icons/hicolor/scalable/apps/parlour.svg',
    'share/doc/parlour/copyright',
    'lib/parlour/LICENSES.chromium.html',
    'lib/parlour/LICENSE.electron.txt',
  ]
  expect(files.filter((file) => !existsSync(`/usr/${file}`))).toEqual([])
  const licences = readFileSync('/usr/lib/parlour/resources/THIRD-PARTY-LICENCES.md', 'utf8')
  for (const name of ['svelte', 'electron-store', 'valibot', 'fraunces']) expect(licences).toContain(name)
  expect(statSync('/usr/lib/parlour/chrome-sandbox').mode & 0o4000).toBe(0o4000)
})

test('a command runs with no display, through any link, and cannot be turned into Node', () => {
  symlinkSync('/usr/bin/parlour', join(home, 'games'))
  const args = ['solve', 'plus-minus', '--secret', '0369', '--json']
  const result = spawnSync(join(home, 'games'), args, {
    ...asUser({ ELECTRON_RUN_AS_NODE: '1' }),
    encoding: 'utf8',
  })
  expect(result).toMatchObject({
    status: 0,
    stdout: '{"secret":"0369","guesses":["5555","2277","1468","0369"]}\n',
    stderr: '',
  })
  expect(spawnSync('/usr/bin/parlour', { ...asUser(), encoding: 'utf8' })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no display'),
  })
})

test('an ordinary user plays a game, inside the sandbox', async () => {
  await withWindow(['-d'], async (page, browser) => {
    await winDuel(page)
    const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo')
    const { id } = processInfo.find(({ type }) => type === 'renderer')
    const status = readFileSync(`/proc/${id}/status`, 'utf8')
    expect(status).toMatch(/^Seccomp:\s+2$/m)
    // The sandbox gives the page a process namespace of its own, in which it has a second id.
    expect(status).toMatch(/^NSpid:\s+\d+\s+\d+/m)
  })
  expect(readFileSync(join(home, '.config/Parlour/history/games.jsonl'), 'utf8')).toContain('"win"')
})

test('with a profile that the user may not write to, it warns and plays on', async () => {
  const profile = join(home, 'locked')
  mkdirSync(profile)
  chmodSync(profile, 0o755)
  await withWindow(['-d', `--user-data-dir=${profile}`], async (page) => {
    await expect(page.getByRole('region', { name: 'Notices' })).toContainText(
      'permission denied. You can play on',
    )
    await page.getByRole('button', { name: 'Dismiss' }).click()
    await winDuel(page)
  })
  expect(readdirSync(profile)).toEqual([])
})
