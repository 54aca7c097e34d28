/** What the menu bar, the shortcuts and the buttons can ask for. */
import { PLACE_IDS } from '@core/games'

/** Carried out by the window's page, which says which of them can be used now. */
export const PAGE_COMMANDS = [
  ...PLACE_IDS,
  'home',
  'daily',
  'practice',
  'host',
  'players',
  'history',
  'lab',
  'settings',
  'help',
  'newGame',
  'options',
  'path',
  'undo',
  'redo',
  'hint',
  'review',
  'copyCode',
  'pasteCode',
] as const

/** Carried out by the main process. */
export const APP_COMMANDS = [
  'open',
  'importSettings',
  'exportSettings',
  'importHistory',
  'exportHistory',
  'zoomIn',
  'zoomOut',
  'zoomReset',
  'sound',
  'developerMode',
  'about',
] as const

export type PageCommand = (typeof PAGE_COMMANDS)[number]
export type AppCommand = (typeof APP_COMMANDS)[number]
export type Command = PageCommand | AppCommand

/** In Electron's notation. `Ctrl` stands for Cmd on macOS. */
export const SHORTCUTS: Partial<Record<Command, string>> = {
  ...Object.fromEntries(PLACE_IDS.map((id, index) => [id, `Ctrl+${index + 1}`])),
  home: 'Alt+Home',
  daily: 'Ctrl+D',
  practice: 'Ctrl+P',
  history: 'Ctrl+Y',
  lab: 'Ctrl+L',
  settings: 'Ctrl+,',
  help: 'F1',
  newGame: 'Ctrl+N',
  options: 'O',
  path: 'Ctrl+G',
  undo: 'Ctrl+Z',
  redo: 'Ctrl+Shift+Z',
  hint: 'H',
  review: 'Ctrl+R',
  copyCode: 'Ctrl+Shift+C',
  pasteCode: 'Ctrl+Shift+V',
  open: 'Ctrl+O',
  zoomIn: 'Ctrl+Plus',
  zoomOut: 'Ctrl+-',
  zoomReset: 'Ctrl+0',
  sound: 'Ctrl+Shift+M',
  developerMode: 'Ctrl+Shift+D',
}

export function isAppCommand(command: Command): command is AppCommand {
  return APP_COMMANDS.some((candidate) => candidate === command)
}

export interface KeyPress {
  key: string
  code: string
  /** Ctrl, or Cmd on macOS. */
  ctrl: boolean
  alt: boolean
  shift: boolean
}

/** The digit of a physical key, so that AZERTY needs no Shift. */
export function digitOf(code: string): string | undefined {
  return /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]
}

/** The key as typed. On a keyboard without Latin letters, it is the letter that would be in its place. */
export function latinKey({ key, code }: Pick<KeyPress, 'key' | 'code'>): string {
  return /^[^ -~]$/.test(key) ? (/^Key(.)$/.exec(code)?.[1] ?? key) : key
}

/** The command that a key press stands for, if any. */
export function commandFor({ key, code, ctrl, alt, shift }: KeyPress): Command | undefined {
  if (key === '?' && !ctrl) return 'help'
  // On some keyboards a digit's key types + or -, and then it means that.
  const digit = ctrl && key !== '+' && key !== '-' ? digitOf(code) : undefined
  const typed = latinKey({ key, code })
  const name =
    digit ?? (typed === '+' || typed === '=' ? 'Plus' : typed.length === 1 ? typed.toUpperCase() : typed)
  const shifted = shift && ctrl && /^[A-Z]$/.test(name)
  const pressed = `${ctrl ? 'Ctrl+' : ''}${alt ? 'Alt+' : ''}${shifted ? 'Shift+' : ''}${name}`
  return [...PAGE_COMMANDS, ...APP_COMMANDS].find((command) => SHORTCUTS[command] === pressed)
}
