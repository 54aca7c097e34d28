import { formatsFor } from '../formats'

export const formats = formatsFor('fr')
export const { number, signed, percent, plural, and, or, capital } = formats

const elides = (word: string): boolean => /^[aeéiou]/i.test(word)

/** "de rois", but "d’as". */
export const de = (word: string): string => (elides(word) ? `d’${word}` : `de ${word}`)
/** "le rouge", but "l’orange". */
export const le = (word: string): string => (elides(word) ? `l’${word}` : `le ${word}`)
