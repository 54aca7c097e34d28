/** Every class of equally strong hands, valued and put in order by the evaluator chain. */
import { ACE, cardOf, LOWEST_RANK, rankOf, SUIT_COUNT, type Card, type Rank } from '../cards/card'
import { evaluate } from '../model/evaluators'
import { compareValues, HAND_SIZE, type HandValue } from '../model/hand-rank'
import { lazy } from './lazy'

export const CLASS_COUNT = 7462

/** A class's place in the order: from 0, for 7 5 4 3 2, to 7,461, for a royal flush. */
export type Strength = number

interface HandClass {
  example: Card[]
  value: HandValue
}

/** Every way to choose `size` ranks, with repeats, in rising order. */
export function rankChoices(size: number, lowest: Rank): Rank[][] {
  if (size === 0) return [[]]
  const choices: Rank[][] = []
  for (let rank = lowest; rank <= ACE; rank++) {
    for (const rest of rankChoices(size - 1, rank)) choices.push([rank, ...rest])
  }
  return choices
}

/** Only the ranks matter, and whether all suits match: so one hand in mixed suits, and one flush. */
function examplesOf(ranks: Rank[]): Card[][] {
  const mixed = ranks.map((rank, index) => cardOf(rank, index % SUIT_COUNT))
  const flush = mixed.map((card) => cardOf(rankOf(card), 0))
  return [mixed, flush].filter((cards) => new Set(cards).size === HAND_SIZE)
}

/** By strength. */
export const handClasses = lazy((): HandClass[] =>
  rankChoices(HAND_SIZE, LOWEST_RANK)
    .flatMap(examplesOf)
    .map((example) => ({ example, value: evaluate(example) }))
    .sort((a, b) => compareValues(a.value, b.value)),
)
