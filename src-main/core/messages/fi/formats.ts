import { formatsFor } from '../formats'

export const formats = formatsFor('fi')
export const { number, signed, percent, plural, and, or, capital } = formats
