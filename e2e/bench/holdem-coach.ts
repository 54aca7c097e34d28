/**
 * Whether the hold'em coach's stated chance comes true, and whether it finds fault with a player who is better than it.
 * For the second, `PLURIBUS` names a file of that bot's hands (Brown and Sandholm, 2019) in PHH.
 */
import { readFileSync } from 'node:fs'
import type { CoachContext } from '@core/contract/coach'
import { newDeal } from '@core/contract/game'
import { isFault, isMistake, type Graded } from '@core/contract/grades'
import { computerRandom } from '@core/contract/play-out'
import { Random } from '@core/contract/random'
import { outlookAt } from '@core/games/poker/holdem/coach/outlook'
import { isFirstIn } from '@core/games/poker/holdem/coach/reasons'
import { engine } from '@core/games/poker/holdem/engine'
import { handHistories } from '@core/games/poker/holdem/phh'
import { holdem } from '@core/games/poker/holdem/rules'
import { isStreet, legalBets } from '@core/games/poker/holdem/rules/betting'
import type { Move, State } from '@core/games/poker/holdem/rules/types'
import { en } from '@core/testing/english'
import type { Figure } from './figure'
import { shareOf } from './holdem/play'

const BANDS = 10
const ENOUGH_CASES = 100

interface Turn {
  state: State
  move: Move
  context: CoachContext
}

/** At each turn, the stated chance is set against the hands that the rivals really held. */
export function measureChances(where: string, turns: Iterable<Turn>): Figure {
  const bands = Array.from({ length: BANDS }, () => ({ cases: 0, gap: 0 }))
  let cases = 0
  for (const { state, context } of turns) {
    const view = holdem.view(state, state.turn)
    if (isFirstIn(view)) continue
    const { chance, rivals } = outlookAt(view, { ...context, effort: 0.3 })
    const band = bands[Math.min(BANDS - 1, Math.floor(chance * BANDS))]
    band.gap += chance - shareOf(state, state.turn, state.board, context.random, false, rivals)
    band.cases++
    cases++
  }
  const gaps = bands.filter((band) => band.cases >= ENOUGH_CASES).map((band) => (100 * band.gap) / band.cases)
  return {
    name: `Hold’em: the coach’s chance less what happened, ${where}`,
    measured: `${gaps.map((gap) => gap.toFixed(1)).join(', ')} points, in the ${gaps.length} bands with ${ENOUGH_CASES} cases or more of ${cases.toLocaleString('en')}`,
    target: 'Within 5 points',
    met: gaps.every((gap) => Math.abs(gap) <= 5),
  }
}

/** Whole tournaments, so with short stacks too. The computers are drawn afresh for each, and all are coached. */
export function* computersTurns(size: number, count: number): Generator<Turn> {
  const random = new Random(size)
  for (let seed = 0, turns = 0; turns < count; seed++) {
    const seats = Array.from({ length: size }, () => random.pick(holdem.computers))
    const state = holdem.start(
      newDeal(holdem, { options: { ...holdem.defaults.options, blinds: 'fast' }, seats }, seed),
    )
    for (let moves = 0; state.phase !== 'over'; moves++) {
      const move = engine.computers[seats[state.turn]](
        holdem.view(state, state.turn),
        computerRandom(seed, state.turn, moves),
      )
      if (isStreet(state.phase))
        yield { state, move, context: { t: en, random: new Random(turns++), players: seats } }
      holdem.play(state, move)
    }
  }
}

export function* recordedTurns(file: string, player?: string): Generator<Turn> {
  let turns = 0
  for (const read of handHistories.read(readFileSync(file, 'utf8'))) {
    const { position: state, moves, names } = read()
    for (const move of moves) {
      const isWanted = isStreet(state.phase) && (player === undefined || names?.[state.turn] === player)
      if (isWanted) yield { state, move, context: { t: en, random: new Random(turns++) } }
      holdem.play(state, move)
    }
  }
}

/** As a control, a random move is graded at every fifth turn. */
export function measureGrades(file: string): Figure {
  const [own, careless]: Graded[][] = [[], []]
  for (const { state, move, context } of recordedTurns(file, 'Pluribus')) {
    const view = holdem.view(state, state.turn)
    own.push(engine.coach.judge({ view, move }, context) as Graded)
    if (own.length % 5 === 0)
      careless.push(
        engine.coach.judge({ view, move: context.random.pick(legalBets(view)) }, context) as Graded,
      )
  }
  const percent = (grades: Graded[], is: typeof isFault): string =>
    `${((100 * grades.filter(is).length) / grades.length).toFixed(1)}%`
  return {
    name: 'Hold’em: Pluribus’s decisions that the coach calls a mistake',
    measured: `${percent(own, isMistake)} of ${own.length.toLocaleString('en')}, and ${percent(own, isFault)} with inaccuracies; of random moves, ${percent(careless, isMistake)} and ${percent(careless, isFault)}`,
    target: 'At most 5%',
    met: 20 * own.filter(isMistake).length <= own.length,
  }
}

export async function measure(): Promise<Figure[]> {
  const file = process.env.PLURIBUS
  return [
    ...[2, 6].map((size) => measureChances(`${size} seats of mixed computers`, computersTurns(size, 3000))),
    ...(file ? [measureChances('Pluribus and professionals', recordedTurns(file)), measureGrades(file)] : []),
  ]
}
