/**
 * Two snakes on one board. They move at once, which a match of turns holds like this: the second seat's step is
 * sealed, and no view shows it; the first seat's step then moves both.
 */
import * as v from 'valibot'
import type { Game } from '@core/contract/game'
import { Random, type Seed } from '@core/contract/random'
import { PERSON, type Seat } from '@core/contract/seats'
import type { Pace } from '../loop/speed'
import { snake } from '../rules'
import { DIRECTIONS, type Direction, type Grid } from '../rules/grid'
import { duelWords } from './messages'
import { copyRound, newRound, roundAfter, SEATS, waysOf, type Round, type RoundEnding } from './round'

export const GREEDY = 'greedy'
export const EXPERT = 'expert'

export type DuelOptions = Pick<Grid, 'width' | 'height' | 'wrap'> & Pace & { rounds: number }

interface Standing {
  options: DuelOptions
  round: Round
  /** How the round before ended, until this one has had a step. */
  previous: Round | null
  /** By seat. */
  wins: number[]
}

interface State extends Standing {
  sealed: Direction | null
  /** Decides where the fruit to come will be, so no view has it. */
  seed: Seed
  fruitPlaced: number
}

export interface Duel {
  options: DuelOptions
  state: State
  move: Direction
  view: Standing & { seat: Seat }
  event: { kind: 'ate'; seat: Seat; length: number } | ({ kind: 'round' } & RoundEnding)
  rejection: { code: 'over' | 'reversal' }
}

function withFruit(state: State, round: Round): Round {
  const taken = new Set(round.bodies.flat())
  const free = [...Array(round.width * round.height).keys()].filter((cell) => !taken.has(cell))
  return { ...round, fruit: new Random(state.seed, state.fruitPlaced++).pick(free) }
}

function turn({ round, sealed }: State): Seat | undefined {
  return round.ending ? undefined : sealed === null ? 1 : 0
}

/** A drawn round counts for neither, and is played again unless the game is a single round. */
function endRound(state: State, { winner }: RoundEnding): void {
  const { options, wins } = state
  if (winner !== null) wins[winner]++
  if (options.rounds === 1 || wins.includes(options.rounds)) return
  state.previous = state.round
  state.round = withFruit(state, newRound(options))
}

export const snakeDuel: Game<Duel> = {
  id: 'snake-duel',
  tag: 8,
  variantOf: 'snake',
  rulesVersion: 1,
  fields: {
    width: snake.fields.width,
    height: snake.fields.height,
    wrap: snake.fields.wrap,
    rounds: { kind: 'number', min: 1, max: 9, tag: 4, absent: 3 },
    frameMs: snake.fields.frameMs,
    framesPerCell: snake.fields.framesPerCell,
  },
  defaults: {
    options: { width: 24, height: 18, wrap: false, rounds: 3, frameMs: 20, framesPerCell: 7 },
    seats: [PERSON, GREEDY],
  },
  computers: [GREEDY, 'wary', EXPERT],
  computerTags: { [GREEDY]: 1, [EXPERT]: 2, wary: 3 },
  words: duelWords,
  pacing: { realTime: true, sealsMove: (state) => turn(state) === 1 },
  seatRange: { min: 2, max: 2 },
  moveSchema: v.picklist(DIRECTIONS),

  start({ options, seed }) {
    const round = newRound(options)
    const state: State = {
      options: { ...options },
      round,
      previous: null,
      wins: [0, 0],
      sealed: null,
      seed,
      fruitPlaced: 0,
    }
    state.round = withFruit(state, round)
    return state
  },

  turn,
  legal: ({ round, seat }) => waysOf(round, seat),

  check(state, way) {
    const seat = turn(state)
    if (seat === undefined) return { code: 'over' }
    return waysOf(state.round, seat).includes(way) ? undefined : { code: 'reversal' }
  },

  play(state, way) {
    const { round: before, sealed } = state
    state.sealed = sealed === null ? way : null
    if (sealed === null) return []
    const round = roundAfter(before, [way, sealed])
    const events: Duel['event'][] = SEATS.flatMap((seat) => {
      const { length } = round.bodies[seat]
      return length > before.bodies[seat].length ? { kind: 'ate', seat, length } : []
    })
    state.previous = null
    state.round = round.fruit === null && !round.ending ? withFruit(state, round) : round
    if (!round.ending) return events
    endRound(state, round.ending)
    return [...events, { kind: 'round', winner: round.ending.winner, crashes: [...round.ending.crashes] }]
  },

  view: ({ options, round, previous, wins }, seat) => ({
    seat,
    options: { ...options },
    round: copyRound(round),
    previous: previous && copyRound(previous),
    wins: [...wins],
  }),

  outcome({ round: { ending }, wins }) {
    if (!ending) return undefined
    const results = SEATS.map((seat) =>
      ending.winner === null ? 'draw' : ending.winner === seat ? 'win' : 'loss',
    )
    return { results, scores: [...wins] }
  },

  endsRound: ({ kind }) => kind === 'round',
}
