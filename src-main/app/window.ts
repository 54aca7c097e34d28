import { join } from 'node:path'
import { app, BrowserWindow, nativeTheme, screen } from 'electron'
import type { Profile } from '@core/api'
import icon from '../../resources/window-icon.png?asset'
import type { Page } from './page'
import { placeWindow, roomOn, SMALLEST } from './placement'
import type { LiveProfile } from './profile'
import { PAGE_URL } from './protocol'

/** The page's own background, so that nothing flashes before it is drawn. */
const BACKGROUND = { light: '#F6F1E7', dark: '#14181D' }
const SETTLE_MS = 500
/** A page that dies sooner than this after a reload is reloaded with a pause, so as not to spin. */
const RELOAD_PAUSE_MS = 2000

function rememberPlace(window: BrowserWindow, profile: LiveProfile): void {
  let timer: NodeJS.Timeout | undefined
  function remember(): void {
    clearTimeout(timer)
    profile.change({ memory: { window: { ...window.getNormalBounds(), maximised: window.isMaximized() } } })
  }
  function rememberSoon(): void {
    clearTimeout(timer)
    timer = setTimeout(remember, SETTLE_MS)
  }
  window.on('resize', rememberSoon).on('move', rememberSoon).on('close', remember)
  window.on('closed', () => clearTimeout(timer))
}

function reloadAfterCrash(window: BrowserWindow, page: Page): void {
  let lastCrash = -Infinity
  window.webContents.on('render-process-gone', () => {
    const pause = performance.now() - lastCrash < RELOAD_PAUSE_MS ? RELOAD_PAUSE_MS : 0
    lastCrash = performance.now()
    setTimeout(() => {
      if (window.isDestroyed()) return
      page.notice((t) => t.notices.recovered)
      window.reload()
    }, pause)
  })
}

/** The menu bar never hears of a key that the page takes, so after Alt+Home it would take Alt for a tap on its own. */
function keepAltFromMenuBar({ webContents }: BrowserWindow): void {
  let isChord = false
  webContents.on('before-input-event', (event, { type, key, alt, isAutoRepeat }) => {
    if (type === 'keyDown' && !isAutoRepeat) isChord = alt && key !== 'Alt'
    else if (type === 'keyUp' && key === 'Alt' && isChord) event.preventDefault()
  })
}

/** On Linux the menu bar takes GTK's colours and not `nativeTheme`'s, and GTK reads them once, before the app is ready. */
export function themeMenuBar({ preferences }: Profile): void {
  if (process.platform === 'linux' && preferences.theme === 'dark') process.env.GTK_THEME ??= 'Adwaita:dark'
}

export function openWindow(profile: LiveProfile, page: Page): BrowserWindow {
  const { memory, preferences } = profile.current
  nativeTheme.themeSource = preferences.theme
  const screens = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map(({ workArea }) =>
    roomOn(workArea, process.platform),
  )
  const bounds = placeWindow(memory.window, screens)
  const window = new BrowserWindow({
    ...bounds,
    minWidth: Math.min(SMALLEST.width, bounds.width),
    minHeight: Math.min(SMALLEST.height, bounds.height),
    title: app.name,
    icon,
    backgroundColor: nativeTheme.shouldUseDarkColors ? BACKGROUND.dark : BACKGROUND.light,
    webPreferences: {
      preload: join(app.getAppPath(), 'out/preload/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      zoomFactor: memory.zoom,
    },
  })
  if (memory.window?.maximised) window.maximize()

  const { webContents } = window
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }))
  webContents.on('will-attach-webview', (event) => event.preventDefault())
  webContents.on('will-navigate', (event) => {
    if (event.url !== PAGE_URL) event.preventDefault()
  })

  function apply(current: Profile): void {
    if (window.isDestroyed()) return
    // Setting either makes the page lay itself out again, even to the same value.
    const [{ theme }, { zoom }] = [current.preferences, current.memory]
    if (nativeTheme.themeSource !== theme) nativeTheme.themeSource = theme
    if (Math.abs(webContents.getZoomFactor() - zoom) > 0.001) webContents.setZoomFactor(zoom)
    if (!current.settings.developerMode) webContents.closeDevTools()
    page.send({ type: 'profile', profile: current })
  }
  profile.onChange(apply)
  webContents.on('did-navigate', () => apply(profile.current))

  rememberPlace(window, profile)
  reloadAfterCrash(window, page)
  keepAltFromMenuBar(window)
  void window.loadURL(PAGE_URL).catch((error: unknown) => page.failure(error))
  return window
}
