/** What each of the 31 draws is worth: its exact outcomes, each valued by the betting that would follow. */
import { expertStrategy } from '../bots/expert'
import type { Card } from '../cards/card'
import { allThrows, DRAW_COUNTS, forEachOutcome } from '../odds/draw-odds'
import type { View } from '../rules/types'
import { endings, endingsByStrength, startOf } from '../strategy/holdings'
import { scoresAgainst } from '../strategy/reading'
import { after } from '../strategy/strategy'
import { throwOf } from '../strategy/throws'
import { lookAhead, type Option, type Reading, type Sampling } from './appraisal'

export const isSameThrow = (a: readonly Card[], b: readonly Card[]): boolean =>
  a.length === b.length && a.every((card) => b.includes(card))

/** For each number of cards, which the rivals see and answer: the worth of each ending. */
function worthsByCount(view: View, reading: Reading, sampling: Sampling): Float64Array[] {
  if (view.options.mode === 'showdown')
    return new Array(DRAW_COUNTS.length).fill(scoresAgainst(reading.shown))
  const lookahead = lookAhead(
    view,
    reading,
    { starts: [], endings: [...endings().keys()], draws: new Map() },
    sampling,
  )
  return DRAW_COUNTS.map((_, count) => lookahead.meanWorths(after(view, count)))
}

export function drawWorths(view: View, reading: Reading, sampling: Sampling): Option[] {
  const { hand } = view
  const worths = worthsByCount(view, reading, sampling)
  const byStrength = endingsByStrength()
  const mix = expertStrategy(view)(startOf(hand))
  return allThrows(hand).map((thrown): Option => {
    const count = thrown.length
    let total = 0
    forEachOutcome(hand, thrown, (strength, ways) => (total += ways * worths[count][byStrength[strength]]))
    const share = isSameThrow(thrown, throwOf(hand, count)) ? mix[count] : 0
    return { move: { kind: 'draw', cards: thrown }, worth: total / DRAW_COUNTS[count], share }
  })
}
