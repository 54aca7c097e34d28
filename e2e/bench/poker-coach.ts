/** Whether the coach's stated chance comes true: at each of one player's decisions, it is set against the real cards. */
import { newDeal } from '@core/contract/game'
import { computerRandom } from '@core/contract/play-out'
import { Random } from '@core/contract/random'
import { readTable } from '@core/games/poker/coach/appraisal'
import { engine } from '@core/games/poker/engine'
import { poker } from '@core/games/poker/rules'
import type { State } from '@core/games/poker/rules/types'
import { throwOf } from '@core/games/poker/strategy/throws'
import type { Figure } from './figure'

const BANDS = 10
const ENOUGH_CASES = 500
const DECISIONS = 20_000

/** The share of the first place that the first seat takes if everyone stays in, and it changes `count` cards. */
function shareOfWin(position: State, count: number, random: Random): number {
  const state = structuredClone(position)
  while (!state.result) {
    const view = poker.view(state, state.turn)
    if (state.phase !== 'draw') poker.play(state, { kind: 'call' })
    else if (state.turn === 0) poker.play(state, { kind: 'draw', cards: throwOf(view.hand, count) })
    else poker.play(state, engine.computers[state.seats[state.turn]](view, random))
  }
  const best = state.result.shown.filter(({ place }) => place === 1)
  return best.some(({ seat }) => seat === 0) ? 1 / best.length : 0
}

/** Whole matches, so with short stacks too. The computers are drawn afresh for each, the coached one included. */
function measureTable(size: number): Figure {
  const bands = Array.from({ length: BANDS }, () => ({ cases: 0, stated: 0, happened: 0 }))
  const random = new Random(size)
  for (let seed = 0, decisions = 0; decisions < DECISIONS; seed++) {
    const seats = Array.from({ length: size }, () => random.pick(poker.computers))
    const state = poker.start(newDeal(poker, { options: poker.defaults.options, seats }, seed))
    for (let moves = 0; poker.turn(state) !== undefined; moves++) {
      const view = poker.view(state, state.turn)
      if (state.turn === 0 && !state.result) {
        const { chance, count = 0 } = readTable(view)
        const band = bands[Math.min(BANDS - 1, Math.floor(chance * BANDS))]
        band.cases++
        band.stated += chance
        band.happened += shareOfWin(state, count, random)
        decisions++
      }
      poker.play(state, engine.computers[seats[state.turn]](view, computerRandom(seed, state.turn, moves)))
    }
  }
  const gaps = bands
    .filter(({ cases }) => cases >= ENOUGH_CASES)
    .map(({ cases, stated, happened }) => (100 * Math.abs(stated - happened)) / cases)
  return {
    name: `Poker: the coach’s chances, ${size} seats of mixed players`,
    measured: `At most ${Math.max(...gaps).toFixed(1)} points out, in the ${gaps.length} bands with ${ENOUGH_CASES} cases or more of ${DECISIONS.toLocaleString('en')}`,
    target: 'Within 5 points',
    met: Math.max(...gaps) <= 5,
  }
}

export async function measure(): Promise<Figure[]> {
  return [2, 4, 6].map(measureTable)
}
