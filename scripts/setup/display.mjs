/** A screen for tests and benchmarks where there is none. */
import { hasDisplay } from './launch.mjs'
import { foreground, ROOT } from './shell.mjs'

/** Menus need a window manager to get the focus, and xdotool to get real key presses. */
export const DISPLAY_PROGRAMS = {
  xdotool: 'xdotool',
  ...(!hasDisplay() && { Xvfb: 'xvfb', xauth: 'xauth', openbox: 'openbox' }),
}

/** Guests are played by a real browser. */
export const TEST_PROGRAMS = { ...DISPLAY_PROGRAMS, chromium: 'chromium' }

/** In the soak, by a real WebKit too. */
export const SOAK_PROGRAMS = { ...TEST_PROGRAMS, WebKitWebDriver: 'webkit2gtk-driver' }

/** Runs whatever follows on a new screen, with a window manager. */
const ON_A_SCREEN = [
  ...['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1920x1200x24'],
  ...['sh', '-c', 'openbox >/dev/null 2>&1 & exec "$@"', 'sh'],
]
const KEEPING_IT_SPARE = ['sh', '-c', 'SPARE_DISPLAY=$DISPLAY SPARE_XAUTHORITY=$XAUTHORITY exec "$@"', 'sh']

/**
 * Runs Node with a display and with `PARLOUR_ELECTRON` set to the binary to test.
 * @param {string} binary
 * @param {string[]} args
 * @param {{ withSpare?: boolean }} [wanted] A second screen, where we make our own, for a second test at a time.
 */
export function runWithDisplay(binary, args, { withSpare = false } = {}) {
  const screens = hasDisplay()
    ? []
    : [...(withSpare ? [...ON_A_SCREEN, ...KEEPING_IT_SPARE] : []), ...ON_A_SCREEN]
  const [program, ...rest] = [...screens, process.execPath, ...args]
  return foreground(program, rest, { cwd: ROOT, env: { ...process.env, PARLOUR_ELECTRON: binary } })
}
