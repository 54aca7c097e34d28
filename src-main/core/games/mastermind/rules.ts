/** Mastermind with 4–8 positions and 6–10 colours. Without repeats, guesses have none either. */
import * as v from 'valibot'
import type { Code } from '../../code-game/code'
import { CODE_DEFAULTS, CODE_FIELDS, codeRules } from '../../code-game/rules'
import type { CodeOptions, CodeTypes, Scoring } from '../../code-game/types'
import { PERSON, type Game } from '../../game'
import type { Random } from '../../random'
import { COLOUR_SYMBOLS, countCodes, scorePegs, type Pegs } from './pegs'

export type MastermindOptions = CodeOptions & { colours: number; repeats: boolean; maxRandomDraws: number }
export type Mastermind = CodeTypes<MastermindOptions, Pegs>

export const STRATEGIES = ['simple', 'knuth', 'expert'] as const

/** Knuth's strategy scores every code against every other, which stops being quick beyond this. */
export const KNUTH_LIMIT = 10_000

export const MASTERMIND_FIELDS = {
  ...CODE_FIELDS,
  colours: { kind: 'number', min: 6, max: 10 },
  repeats: { kind: 'switch' },
  maxRandomDraws: { kind: 'number', min: 10, max: 1000 },
} as const

function drawSecret(
  { positions, colours, repeats, maxRandomDraws }: MastermindOptions,
  random: Random,
): Code {
  let secret = ''
  for (let draws = 0; secret.length < positions && draws < maxRandomDraws; draws++) {
    const colour = COLOUR_SYMBOLS[random.below(colours)]
    if (repeats || !secret.includes(colour)) secret += colour
  }
  const unused = [...COLOUR_SYMBOLS].filter((colour) => !secret.includes(colour))
  return secret + unused.slice(0, positions - secret.length).join('')
}

/**
 * Pegs on which a guess and a secret disagree can be misplaced only if there are two or more of them,
 * and a guess of one colour has nothing to misplace. Without repeats, two codes that draw on few
 * colours cannot help sharing some.
 */
function isPossible({ exact, misplaced }: Pegs, guess: Code, options: MastermindOptions): boolean {
  const { positions, colours, repeats } = options
  if (exact + misplaced > positions) return false
  if (misplaced > 0 && (exact === positions - 1 || new Set(guess).size === 1)) return false
  return repeats || exact + misplaced >= 2 * positions - colours
}

const pegCount = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(CODE_FIELDS.positions.max))

export const pegScoring: Scoring<MastermindOptions, Pegs> = {
  feedbackSchema: v.object({ exact: pegCount, misplaced: pegCount }),
  symbols: ({ colours }) => COLOUR_SYMBOLS.slice(0, colours),
  allowsRepeats: ({ repeats }) => repeats,
  drawSecret,
  score: scorePegs,
  isSame: (one, other) => one.exact === other.exact && one.misplaced === other.misplaced,
  isPossible,
}

const rules = codeRules(pegScoring)

export const mastermind: Game<Mastermind> = {
  ...rules,
  id: 'mastermind',
  rulesVersion: 1,
  fields: MASTERMIND_FIELDS,
  defaults: {
    options: { ...CODE_DEFAULTS, colours: 10, repeats: true, maxRandomDraws: 100 },
    seats: [PERSON],
  },
  computers: STRATEGIES,
  checkSetup(setup) {
    const { options, seats } = setup
    if (!options.repeats && options.colours < options.positions) {
      return (say) => say.games.mastermind.tooFewColours
    }
    if (seats.includes('knuth') && countCodes(options) > KNUTH_LIMIT) {
      return (say) => say.games.mastermind.knuthLimit(KNUTH_LIMIT, countCodes(options))
    }
    return rules.checkSetup?.(setup)
  },
}
