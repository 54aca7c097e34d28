/** Small things that a game remembers for the player at the keyboard, outside any match. */
import * as v from 'valibot'
import { changeProfile, profile } from './profile.svelte'

/** `undefined` if there is nothing of that shape. */
export function readKept<Value>(name: string, schema: v.GenericSchema<Value>): Value | undefined {
  const value = profile.memory.kept[name]
  return v.is(schema, value) ? value : undefined
}

export function writeKept(name: string, value: unknown): void {
  changeProfile({ memory: { kept: { ...profile.memory.kept, [name]: value } } })
}
