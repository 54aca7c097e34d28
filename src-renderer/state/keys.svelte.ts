/** The keys that work now. One listener serves them all, and the key bar shows them. */
import { commandFor, digitOf, latinKey } from '@core/api/commands'
import { isMac } from './bridge'
import { runCommand } from './commands.svelte'
import { Registry } from './registry.svelte'

export interface KeyDeclaration {
  /**
   * Any of: a physical key (`Enter`, `Space`, `ArrowUp`, `KeyW`, `Numpad7`); a digit, which stands for
   * its physical key on the digit row and the keypad; or a character as typed, in lower case.
   */
  keys: readonly string[]
  /** Puts it in the key bar, unless it `isQuiet`. */
  label?: string
  isQuiet?: boolean
  /** How the bar shows the keys, where listing them all would not do: `1–5`. */
  caps?: readonly string[]
  /** Whether holding the key runs it again and again. */
  repeats?: boolean
}

export interface Binding extends KeyDeclaration {
  /** Gets the one of `keys` that was pressed. */
  run: (key: string) => unknown
  /** Whether it gives way to any other use of its first key. */
  yields?: boolean
}

/** A game's keys, by name, in the language in force. Its board binds them, and its help lists them. */
export function declareKeys<Name extends string>(
  keys: () => Record<Name, KeyDeclaration & { label: string }>,
): typeof keys {
  return keys
}

export const DIGITS = [...'1234567890']
/** Stands for every letter that nothing else is bound to. */
export const ANY_LETTER = 'Letter'

const registry = new Registry<() => readonly (Binding | false)[]>()

/** For as long as the calling component lives. `false` entries are skipped. */
export function useKeys(bindings: () => readonly (Binding | false)[]): void {
  registry.use(bindings)
}

export function currentBindings(): Binding[] {
  const all = registry.items.flatMap((bindings) => bindings().filter((binding) => binding !== false))
  const isWanted = (key: string): boolean => all.some(({ keys, yields }) => !yields && keys.includes(key))
  return all.filter(({ keys, yields }) => !yields || !isWanted(keys[0]))
}

/** The board, or else the screen, so that the keys work and the focus is never lost. */
export function focusStage(reveal = true): void {
  const stage = document.querySelector<HTMLElement>('[data-stage]') ?? document.querySelector('main')
  stage?.focus({ preventScroll: true })
  if (reveal) stage?.scrollIntoView({ block: 'nearest' })
}

function isTyping(target: Element): boolean {
  return target.matches('input:not([type=checkbox], [type=radio]), textarea, select')
}

/** Whether a focused control has its own use for a key. */
function belongsToControl(target: Element, key: string): boolean {
  if (key === 'Enter' || key === ' ') return target.matches('button:not([tabindex="-1"]), input, summary')
  return key.startsWith('Arrow') && target.matches('input')
}

function runBinding(event: KeyboardEvent): void {
  const names = [event.code, digitOf(event.code), event.key, latinKey(event).toLowerCase()]
  if (/^\p{L}$/u.test(event.key)) names.push(ANY_LETTER)
  const bindings = currentBindings()
  for (const name of names) {
    const binding = name && bindings.find(({ keys }) => keys.includes(name))
    if (!binding) continue
    event.preventDefault()
    // Otherwise the Enter that follows would press whichever button had the focus.
    if (document.querySelector('[data-stage]')) focusStage()
    if (!event.repeat || binding.repeats) binding.run(name)
    return
  }
}

export function handleKey(event: KeyboardEvent): void {
  const { key, code, altKey: alt, shiftKey: shift, repeat } = event
  const target = event.target instanceof Element ? event.target : document.body
  // A held Enter must not press the button that appears under it.
  if (repeat && key === 'Enter') return event.preventDefault()
  const [ctrl, systemKey] = isMac ? [event.metaKey, event.ctrlKey] : [event.ctrlKey, event.metaKey]
  if (systemKey) return
  const bare = !ctrl && !alt
  // A game that goes by a key's place outranks a command on whatever letter is printed there.
  const claimed = bare && code.startsWith('Key') && currentBindings().some(({ keys }) => keys.includes(code))
  const command = claimed ? undefined : commandFor({ key, code, ctrl, alt, shift })
  const busy = isTyping(target) || document.querySelector('dialog[open]') !== null

  if (command) {
    if (busy && ((bare && key.length === 1) || command === 'undo' || command === 'redo')) return
    // This also keeps the menu's accelerator from running it a second time.
    event.preventDefault()
    if (!repeat || ['undo', 'redo', 'zoomIn', 'zoomOut'].includes(command)) runCommand(command)
  } else if (bare && !busy && !belongsToControl(target, key)) {
    runBinding(event)
  }
}
