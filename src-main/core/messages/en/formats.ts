import { formatsFor } from '../formats'

export const formats = formatsFor('en-GB')
export const { number, signed, percent, plural, and, or, capital } = formats
