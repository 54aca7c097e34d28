/** The rules, the table and the seed of a bot's test, and the plan that they come to. */
import type { Entrant } from '@core/contract/entrant'
import type { Options } from '@core/contract/options'
import { lineupOf } from '@core/lab/lineup'
import { pairingOf, type LabOffer, type Plan } from '@core/lab/plan'
import { randomSeed } from '../lab/form.svelte'

export class TestSetup {
  options: Options
  seats = $state(2)
  seed = $state(randomSeed())
  isSeedFresh = $state(true)

  constructor(readonly offer: LabOffer) {
    this.options = $state.raw(offer.options)
  }

  /** Two play until the answer is clear. At a larger table the rival takes every other seat. */
  planFor(mine: Entrant, rival: Entrant): Plan {
    const { offer, options, seats, seed } = this
    const { game, games } = offer
    const lineup = lineupOf([mine, ...Array<Entrant>(seats - 1).fill(rival)])
    const trial = { game, options, ...lineup, seed, fixedSeats: false }
    if (seats > 2) return { question: 'simulate', trial, games }
    return {
      question: 'tournament',
      trial: { ...trial, pairing: pairingOf(offer) },
      games,
      untilClear: true,
      stopsAtFault: true,
    }
  }

  /** The seed that was used stays in its field, so that a test can be repeated. */
  nextPlan(mine: Entrant, rival: Entrant): Plan {
    if (this.isSeedFresh) this.seed = randomSeed()
    return this.planFor(mine, rival)
  }
}
