import { isMac } from '../state/bridge'
import { t } from '../state/profile.svelte'

const SYMBOLS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Backspace: '⌫',
  Plus: '+',
}
const MAC_SYMBOLS: Record<string, string> = { Ctrl: '⌘', Alt: '⌥', Shift: '⇧' }

/** A key, or a shortcut such as `Ctrl+N`, as it is printed on this keyboard. */
export function keyCap(key: string): string {
  const names: Record<string, string> = { ...t.shell.keys, ...SYMBOLS, ...(isMac && MAC_SYMBOLS) }
  const parts = key.length > 1 ? key.split('+') : [key.toUpperCase()]
  return parts.map((part) => names[part] ?? part).join(isMac ? '' : '+')
}

/** The same for `aria-keyshortcuts`. */
export function ariaShortcut(key: string | undefined): string | undefined {
  return key?.replace('Ctrl', isMac ? 'Meta' : 'Control')
}
