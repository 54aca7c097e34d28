/** Mastermind with 4–8 positions and 6–10 colours. Without repeats, guesses have none either. */
import * as v from 'valibot'
import { PERSON } from '@core/contract/seats'
import type { Code } from '../../shared/code-game/code'
import { codeWords } from '../../shared/code-game/messages'
import { CODE_DEFAULTS, CODE_FIELDS, codeRules } from '../../shared/code-game/rules'
import type { CodeOptions, CodeTypes, Scoring } from '../../shared/code-game/types'
import type { Game } from '@core/contract/game'
import type { Random } from '@core/contract/random'
import { mastermindWords } from '../messages'
import { COLOUR_SYMBOLS, countCodes, markPegs, scorePegs, type Pegs } from './pegs'
import { sizeName } from './sizes'

export type MastermindOptions = CodeOptions & {
  colours: number
  repeats: boolean
  maxRandomDraws: number
  eachPeg: boolean
}
export type Mastermind = CodeTypes<MastermindOptions, Pegs>

export const STRATEGIES = ['simple', 'knuth', 'expert'] as const

/** Knuth's strategy scores every code against every other, which stops being quick beyond this. */
export const KNUTH_LIMIT = 10_000

export const MASTERMIND_FIELDS = {
  ...CODE_FIELDS,
  colours: { kind: 'number', min: 6, max: 10, tag: 5, absent: 10 },
  repeats: { kind: 'switch', tag: 6, absent: true },
  maxRandomDraws: { kind: 'number', min: 10, max: 1000, tag: 7, absent: 100 },
  eachPeg: { kind: 'switch', tag: 8, absent: false },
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

export const markedScoring: typeof pegScoring = {
  ...pegScoring,
  score: markPegs,
  isSame: (one, other) => one.marks === other.marks,
}

const rules = codeRules(pegScoring, MASTERMIND_FIELDS)
const markedRules = codeRules(markedScoring, MASTERMIND_FIELDS)

export const mastermind: Game<Mastermind> = {
  ...rules,
  id: 'mastermind',
  tag: 0,
  rulesVersion: 1,
  defaults: {
    options: { ...CODE_DEFAULTS, colours: 10, repeats: true, maxRandomDraws: 100, eachPeg: false },
    seats: [PERSON],
  },
  computers: STRATEGIES,
  computerTags: { simple: 1, knuth: 2, expert: 3 },
  words: mastermindWords,
  settings: ['positions', 'attempts', 'colours', 'repeats', 'cheating', 'maxRandomDraws'],
  play: (state, move) => (state.options.eachPeg ? markedRules : rules).play(state, move),
  checkSetup(setup) {
    const { options, seats } = setup
    if (!options.repeats && options.colours < options.positions) {
      return (t) => codeWords(t).tooFewColours
    }
    if (options.eachPeg && (seats.length > 1 || sizeName(options) !== 'easy')) {
      return (t) => mastermindWords(t).easyOnly
    }
    if (seats.includes('knuth') && countCodes(options) > KNUTH_LIMIT) {
      return (t) => mastermindWords(t).knuthLimit(KNUTH_LIMIT, countCodes(options))
    }
    return rules.checkSetup?.(setup)
  },
}
