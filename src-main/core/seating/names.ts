/** What people may call themselves. */
import * as v from 'valibot'
import { NAME_LIMIT, nameText, type Person } from '@core/match/people'

/** Without what would upset the text around it: line breaks, controls and changes of direction. */
export function tidyName(typed: string): string {
  return typed
    .normalize('NFC')
    .replace(/\s/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '')
    .replace(/ +/g, ' ')
    .trim()
}

export function isSameName(one: string | undefined, other: string): boolean {
  return one?.toLowerCase() === other.toLowerCase()
}

export type NameProblem = 'empty' | 'tooLong' | 'taken'

/** Of a name that has been tidied. */
export function nameProblem(name: string, others: readonly Person[]): NameProblem | undefined {
  if (/^[\s\p{Default_Ignorable_Code_Point}]*$/u.test(name)) return 'empty'
  if (!v.is(nameText, name) || [...new Intl.Segmenter().segment(name)].length > NAME_LIMIT) return 'tooLong'
  return others.some((other) => isSameName(other.name, name)) ? 'taken' : undefined
}

/** The name within the limit, and with a number after it if one of the `others` has it. */
export function freeName(wish: string, others: readonly Person[]): string {
  const tidy = tidyName(wish).slice(0, 11 * NAME_LIMIT)
  const letters = Array.from(new Intl.Segmenter().segment(tidy), ({ segment }) => segment)
  const taken = new Set(others.map(({ name }) => name?.toLowerCase()))
  for (let ordinal = 1; ; ordinal++) {
    const ending = ordinal > 1 ? ` ${ordinal}` : ''
    const name = letters.slice(0, NAME_LIMIT - ending.length).join('') + ending
    if (!taken.has(name.toLowerCase())) return name
  }
}
