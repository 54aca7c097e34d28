import ArrowDown from '@lucide/svelte/icons/arrow-down'
import ArrowUp from '@lucide/svelte/icons/arrow-up'
import Check from '@lucide/svelte/icons/check'
import { plusMinusWords } from '@core/games/plus-minus/messages'
import type { KeyDeclaration } from '../../state/keys.svelte'
import { t } from '../../state/profile.svelte'

/** A digit that has not been given its sign yet. */
export const NO_SIGN = ' '

export const SIGNS = [
  { sign: '+', name: 'higher', glyph: '+', key: 'ArrowUp', Icon: ArrowUp },
  { sign: '-', name: 'lower', glyph: '−', key: 'ArrowDown', Icon: ArrowDown },
  { sign: '=', name: 'right', glyph: '=', key: 'Space', Icon: Check },
] as const

/** By sign. */
export function signKeys(): Record<string, KeyDeclaration> {
  const label = (sign: '+' | '-' | '='): string => t.formats.capital(plusMinusWords(t).signs[sign])
  return Object.fromEntries(SIGNS.map(({ sign, key }) => [sign, { keys: [sign, key], label: label(sign) }]))
}
