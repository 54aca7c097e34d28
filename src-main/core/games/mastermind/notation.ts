/** Pegs as people write them: `1,2`, `1A2B`, `1B2W`, `1B2C`, `BWW`, `●○○`, or in words, in either order. */
import type { Notation } from '../shared/code-game/notation'
import { mastermindWords } from './messages'
import type { Pegs } from './rules/pegs'

/** Read in any language. The board's own come first, in its order, and then those of other sets. */
const ENGLISH_COLOURS =
  'red,yellow,green,blue,pink,purple,orange,sky blue,white,black,brown,grey,gray,cyan,violet'.split(',')
const NUMBERS = 'ZERO ONE TWO THREE FOUR FIVE SIX SEVEN EIGHT'.split(' ')
const COUNT = `(?:\\d|NO|${NUMBERS.join('|')})`
const PLACE = '(?:PLACE|POSITION|SPOT)S?'
const IN = 'IN (?:THE |ITS |THEIR |A )?'
const EXACT = `(?:WELL|CORRECTLY)[ -]PLACED|${IN}(?:RIGHT |CORRECT )?${PLACE}|BLACKS?|BULLS?|EXACT|A|E`
const MISPLACED = `(?:WRONGLY|WRONG|BADLY|INCORRECTLY)[ -]PLACED|${IN}WRONG ${PLACE}|WHITES?|COWS?|MISPLACED|W|C|M`
/** B is black or bull beside W or C, and the misplaced ones beside A. */
const LABEL = `(?:${EXACT}|${MISPLACED}|B)(?![A-Z])`
const AND = '(?: ?[,;/&+] ?| AND | )'
/** As lock riddles have it: “two numbers are correct but wrongly placed”. */
const THINGS = '(?:(?:NUMBER|DIGIT|COLOU?R|PEG)S? )?(?:(?:IS|ARE) )?'
const COUNTED = `${COUNT} ?${THINGS}(?:(?:CORRECT|RIGHT),? (?:AND |BUT )?)?${LABEL}(?: (?:PEG|PIN)S?)?`
const NOTHING = `(?:NOTHING|NONE|NO) ${THINGS}(?:CORRECT|RIGHT)|ALL ${THINGS}WRONG|NOTHING|NONE|-+(?= ?(?:[\\r\\n;]|$))`
const [EXACT_PINS, MISPLACED_PINS] = ['●⚫⬤', '○⚪◯']
const PIN = `[${EXACT_PINS}${MISPLACED_PINS}·]`
/** A mark for each peg that scored. */
const PINS = `[BW]{1,8}|${PIN}(?: ?${PIN}){0,7}`

const twice = (part: string): string => `${part}(?:${AND}?${part})?`
const is = (kind: string, label: string): boolean => new RegExp(`^(?:${kind})$`).test(label)
const labelsOf = (written: string): string[] => written.match(new RegExp(`(?<![A-Z])${LABEL}`, 'g')) ?? []

function meaningOfB(labels: readonly string[]): keyof Pegs | undefined {
  const [besideA, besideMisplaced] = [labels.includes('A'), labels.some((label) => is(MISPLACED, label))]
  return besideA === besideMisplaced ? undefined : besideA ? 'misplaced' : 'exact'
}

function countsIn(written: string): number[] {
  const counts = written.match(new RegExp(`\\d+|(?<![A-Z])${COUNT}(?![A-Z])`, 'g')) ?? []
  return counts.map((count) => Number(count) || Math.max(0, NUMBERS.indexOf(count)))
}

export const pegNotation: Notation<Pegs> = {
  example: '1122:1,0',
  pattern: () =>
    [twice(COUNTED), twice(`${LABEL} ?[:=]? ?\\d`), `\\d{1,2}(?:${AND}|-)\\d{1,2}`, NOTHING, PINS].join('|'),
  names: (t) => [mastermindWords(t).colours, ENGLISH_COLOURS],

  read(rows) {
    const elsewhere = meaningOfB(rows.flatMap(labelsOf))
    return rows.map((written) => {
      const pins = (marks: string): number => [...written].filter((mark) => marks.includes(mark)).length
      if (is(NOTHING, written)) return { exact: 0, misplaced: 0 }
      if (is(PINS, written)) return { exact: pins(`B${EXACT_PINS}`), misplaced: pins(`W${MISPLACED_PINS}`) }
      const [counts, labels] = [countsIn(written), labelsOf(written)]
      if (labels.length === 0) return { exact: counts[0], misplaced: counts[1] }
      const kinds = labels.map((label) =>
        label === 'B' ? (meaningOfB(labels) ?? elsewhere) : is(EXACT, label) ? 'exact' : 'misplaced',
      )
      if (kinds.includes(undefined) || kinds[0] === kinds[1]) return undefined
      return {
        exact: counts[kinds.indexOf('exact')] ?? 0,
        misplaced: counts[kinds.indexOf('misplaced')] ?? 0,
      }
    })
  },
}
