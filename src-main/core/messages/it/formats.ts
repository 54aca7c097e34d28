import { formatsFor } from '../formats'

export const formats = formatsFor('it')
export const { number, signed, percent, plural, and, or, capital } = formats

const ARTICLES = {
  il: ['il ', 'lo ', 'l’'],
  al: ['al ', 'allo ', 'all’'],
  del: ['del ', 'dello ', 'dell’'],
  nel: ['nel ', 'nello ', 'nell’'],
}

/** A masculine word or a percentage after its article, which goes by sound: "il 25%", "lo 0%", "l’8%". */
export function withArticle(article: keyof typeof ARTICLES, text: string): string {
  const [plain, beforeZero, elided] = ARTICLES[article]
  if (text.startsWith('0')) return beforeZero + text
  return (/^([aeiou8]|11?(?!\d))/.test(text) ? elided : plain) + text
}
