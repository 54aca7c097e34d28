/** What a guess can expect: exactly over all the codes that fit, or over a sample when there are too many. */
import type { Analysis } from '../../shared/code-game/coach/analyst'
import type { Code } from '../../shared/code-game/code'
import type { CoachContext } from '@core/contract/coach'
import type { MastermindOptions } from '../rules'
import { nextGuess } from '../bots'
import { factorFor, guessesWithin } from '../bots/estimate'
import { FittingCodes } from '../bots/fitting'
import type { Rows } from '../bots/rows'
import { coloursOf, pack, unpack } from '../bots/packed'
import { type Part, Partition } from '../bots/partition'

/** Fitted so that the estimate at the start is what Expert needs. */
const COLOUR_DRAG = 0.29
const SAMPLE_SIZE = 40_000
/** Up to this many codes, a game's length is found by playing each of them out. */
const PLAYED_OUT = 60
/** How far the estimate of a longer game can be wrong about which of two guesses is better. */
const ESTIMATE_MARGIN = 0.05

/** To choose a guess, the positions alone will do. To say how long a game is, more colours make a guess tell less. */
function factorOf({ positions, colours }: MastermindOptions): number {
  return factorFor(positions) * (6 / colours) ** COLOUR_DRAG
}

function partsBy(partition: Partition, guess: Code): Part[] {
  partition.load(pack(coloursOf(guess)))
  return partition.parts()
}

/** The guesses that all of `codes` take together, from `guess` on, with the expert playing the rest. */
function playOut(options: MastermindOptions, rows: Rows, codes: Uint32Array, guess: Code): number {
  const tries = options.attempts - rows.length - 1
  let total = codes.length
  for (const { feedback, codes: part } of partsBy(new Partition(options, codes), guess)) {
    if (feedback.exact === options.positions) continue
    const longer = [...rows, { guess, feedback }]
    const next = part.length > 2 && tries > 1 ? nextGuess('expert', options, longer) : undefined
    total += next
      ? playOut(options, longer, part, next)
      : part.length * guessesWithin(tries, part.length, factorOf(options))
  }
  return total
}

export function analysePegs(
  options: MastermindOptions,
  rows: Rows,
  { random, effort = 1 }: Pick<CoachContext, 'random' | 'effort'>,
): Analysis {
  const { positions, attempts } = options
  const fitting = new FittingCodes(options, rows)
  const codes = fitting.sample(effort * SAMPLE_SIZE, random)
  const partition = new Partition(options, codes)
  const scale = fitting.count / codes.length
  const bySize = (worth: (size: number) => number): Float64Array =>
    Float64Array.from(
      { length: codes.length + 1 },
      (_, size) => size && (size * worth(size * scale)) / codes.length,
    )
  const [left, later] = [
    bySize((count) => count),
    bySize((count) => guessesWithin(attempts - rows.length - 1, count, factorOf(options))),
  ]

  /** Over the codes that the guess does not find at once. */
  function meanOf(costs: Float64Array, guess: Code): number {
    partition.load(pack(coloursOf(guess)))
    return partition.cost(costs)
  }

  const roughLength = (guess: Code): number => 1 + meanOf(later, guess)

  return {
    codesLeft: (guess) => meanOf(left, guess) + Number(codes.includes(pack(coloursOf(guess)))) * left[1],
    length: (guess) =>
      fitting.count <= Math.min(effort * PLAYED_OUT, codes.length)
        ? { guesses: playOut(options, rows, codes, guess) / codes.length, margin: 0 }
        : { guesses: roughLength(guess), margin: ESTIMATE_MARGIN },
    roughLength,
    candidate: () => unpack(fitting.lowest(), positions),
    candidates: () => Array.from(fitting.all().sort(), (code) => unpack(code, positions)),
  }
}
