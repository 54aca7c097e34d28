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
 * A peg that is not exact is misplaced only if the secret has its colour at a place where the guess has
 * another, so the commonest colour among those pegs needs as many others to trade places with. The
 * exact pegs are taken from the commonest colours, which leaves the most room.
 */
function mostMisplaced(guess: Code, exact: number): number {
  const counts = [...new Set(guess)].map((colour) => guess.split(colour).length - 1)
  for (let taken = 0; taken < exact; taken++) counts[counts.indexOf(Math.max(...counts))]--
  const rest = guess.length - exact
  return Math.min(rest, 2 * (rest - Math.max(...counts)))
}

function isPossible({ exact, misplaced }: Pegs, guess: Code, options: MastermindOptions): boolean {
  const { positions, colours, repeats } = options
  if (exact > positions || misplaced > mostMisplaced(guess, exact)) return false
  // Two codes that draw on few colours cannot help sharing some.
  if (!repeats) return exact + misplaced >= 2 * positions - colours
  return exact > 0 || misplaced >= 2 || new Set(guess).size < colours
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
