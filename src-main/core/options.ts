/** A game declares its options once; validation, forms, `--set` and game codes all follow from that. */
import * as v from 'valibot'

export type OptionValue = boolean | number | string
export type Options = Record<string, OptionValue>

export type Field =
  | { kind: 'switch' }
  | { kind: 'number'; min: number; max: number }
  | { kind: 'choice'; values: readonly string[] }

/** Game codes pack options in this order and by these ranges, so both are part of the stored format. */
export type Fields<Declared extends Options = Options> = Record<keyof Declared & string, Field>

export function fieldSchema(field: Field): v.GenericSchema<OptionValue> {
  switch (field.kind) {
    case 'switch':
      return v.boolean()
    case 'number':
      return v.pipe(v.number(), v.integer(), v.minValue(field.min), v.maxValue(field.max))
    case 'choice':
      return v.picklist(field.values)
  }
}

export function optionsSchema(
  fields: Fields,
): v.StrictObjectSchema<Record<string, v.GenericSchema<OptionValue>>, undefined> {
  return v.strictObject(
    Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, fieldSchema(field)])),
  )
}

/** Reads a value as a person would type it; `undefined` if the field cannot take it. */
export function parseOption(field: Field, text: string): OptionValue | undefined {
  const word = text.trim().toLowerCase()
  const value = {
    switch: word === 'true' ? true : word === 'false' ? false : undefined,
    number: /^[+-]?\d+$/.test(word) ? Number(word) : undefined,
    choice: word,
  }[field.kind]
  return v.is(fieldSchema(field), value) ? value : undefined
}
