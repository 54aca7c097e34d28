/** What folding, calling and raising are each worth. */
import { expertStrategy } from '../bots/expert'
import { WAGERS } from '../betting/types'
import type { View } from '../rules/types'
import { endingOf, startOf } from '../strategy/holdings'
import { openWagers, type OwnHands } from '../strategy/lookahead'
import { prospect } from '../strategy/prospects'
import { after, holdingOf, pickBy } from '../strategy/strategy'
import { lookAhead, type Option, type Reading, type Sampling } from './appraisal'

/** So many endings, evenly spaced by their chances, stand for all that a draw may bring. */
const SAMPLES = 48

function ownHands({ hand }: View, count: number | undefined): OwnHands {
  if (count === undefined) return { starts: [], endings: [endingOf(hand)], draws: new Map() }
  const { endings, chances } = prospect(startOf(hand), count)
  const sampled = Array.from({ length: SAMPLES }, (_, at) => endings[pickBy(chances, (at + 0.5) / SAMPLES)])
  const mean = (worths: Float64Array): Float64Array =>
    Float64Array.of(worths.reduce((a, b) => a + b) / SAMPLES)
  return { starts: [startOf(hand)], endings: sampled, draws: new Map([[count, mean]]) }
}

export function wagerWorths(view: View, reading: Reading, sampling: Sampling): Option[] {
  const lookahead = lookAhead(view, reading, ownHands(view, reading.count), sampling)
  const mix = expertStrategy(view)(holdingOf(view, view.hand))
  return openWagers(view).map((choice) => ({
    move: { kind: WAGERS[choice] },
    worth: lookahead.meanWorths(after(view, choice))[0],
    share: mix[choice],
  }))
}
