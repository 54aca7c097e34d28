/** Splits written rows into guesses and feedback, whatever their punctuation. What the pieces mean is not asked here. */

export const ROW_LIMIT = 100

export interface WrittenRow {
  /** A character for each peg, in upper case. */
  guess: string
  feedback: string
}

/** Where a scan stopped: at a guess of another length, or at text that is no row at all. */
export interface Stray {
  text: string
  pegs?: number
}

const PEG = '[\\p{L}\\d]'
const GAP = '(?: ?, ?| )'
const BETWEEN_ROWS = /[\s,;|.]*/y
/** Between a guess and its feedback. */
const LINK = '[ ,;|]*(?:->|=>|[:=→]|- )? ?'

/** What numbers a row: `1.`, `2)`, `A.`, `Guess 3:`. */
const ROW_LABEL =
  /^ ?(?:\d{1,3}\. |\(?(?:\d{1,2}|\p{L})[.):] |\p{L}+ #?\d{1,2} ?:|(?:GUESS|ROW|TURN|TRY|ATTEMPT|CLUE)(?: ?#?\d{1,2}(?: ?[.):-]|(?= \S{3})(?! \S,))| ?:))/gmu

/** In upper case, with single spaces, and without comments, labels and brackets. */
export function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\p{Cf}\p{Variation_Selector}\ufffd]/gu, '')
    .replace(/[−–—]/g, '-')
    .replace(/[^\S\r\n]+/g, ' ')
    .replace(ROW_LABEL, '')
    .replace(/#.*/g, '')
    .replace(/["'`‘’“”()[\]{}]/g, ' ')
    .replace(/ +/g, ' ')
}

/** `plain` is tidy text, and `feedback` the pattern of one row's feedback in it. */
export function scanRows(
  plain: string,
  positions: number,
  feedback: string,
): { rows: WrittenRow[]; stray?: Stray } {
  const guess = (count: string, gaps: string): string =>
    `(${PEG}{${count}}|${PEG}(?:${GAP}${PEG}){${gaps}})(?!${PEG})`
  const row = new RegExp(`${guess(`${positions}`, `${positions - 1}`)}${LINK}(${feedback})(?!${PEG})`, 'uy')
  const rowOfAnyLength = new RegExp(`^${guess('2,20', '1,19')}${LINK}(?:${feedback})(?!${PEG})`, 'u')
  const pegsOf = (written: string): string => written.replace(/[ ,]/g, '')

  const rows: WrittenRow[] = []
  for (let at = 0; rows.length <= ROW_LIMIT; at = row.lastIndex) {
    BETWEEN_ROWS.lastIndex = at
    BETWEEN_ROWS.test(plain)
    const start = (row.lastIndex = BETWEEN_ROWS.lastIndex)
    if (start === plain.length) break
    const found = row.exec(plain)
    if (!found) {
      const [rest] = plain.slice(start, start + 200).split(/[\r\n]/)
      const other = rowOfAnyLength.exec(rest)
      return {
        rows,
        stray: other ? { text: other[1], pegs: [...pegsOf(other[1])].length } : { text: rest.trim() },
      }
    }
    rows.push({ guess: pegsOf(found[1]), feedback: found[2] })
  }
  return { rows }
}
