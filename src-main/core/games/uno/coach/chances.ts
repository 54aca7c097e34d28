/**
 * The chance of being the next to go out, found by imagining the hidden cards and playing a few turns on: the player as
 * Expert would, each computer as it does, and other people as Wise would. Every move is tried on the same imagined
 * deals, so the luck of a deal cancels when two moves are compared.
 */
import { sum } from '@core/contract/arithmetic'
import type { Computer } from '@core/contract/computer'
import type { CoachContext } from '@core/contract/coach'
import { addValue, noMoments, standardError } from '@core/contract/moments'
import { Random, type Seed } from '@core/contract/random'
import { dumb } from '../bots/dumb'
import { expert, rankPlays } from '../bots/expert/expert'
import { wise } from '../bots/wise'
import { uno } from '../rules'
import { movesBesidePlays } from '../rules/legal'
import { distinctPlays } from '../rules/plays'
import { isOnSameSide } from '../rules/turn-order'
import type { Uno, UnoMove, UnoState, UnoView } from '../rules/types'
import { listsOf, uncopiedView } from '../rules/view'
import { fitForecast, isOwnTurn, type Forecast } from './forecast'
import { imaginer } from './imagine'

/** The player's turns that are played after the move in question, before the forecast takes over. */
const TURNS_AHEAD = 2
const REMEMBERED_FORECASTS = 20
const COMPUTERS = new Map([
  ['dumb', dumb],
  ['expert', expert],
])

const forecasts = new Map<string, Forecast>()

/** What came of one move. */
export interface Tried {
  /** By deal: the chance that the player's side is next out. */
  wins: number[]
  /** The cards held at the end, on average: by the player, and by the rival with fewest. */
  ownCards: number
  rivalCards: number
}

/** Every different move of a game under way, beginning with the plays in Expert's order. */
export function choicesOf(view: UnoView): UnoMove[] {
  if (view.mover !== view.seat || view.phase === 'between') return []
  return [...rankPlays(view, distinctPlays(view)), ...movesBesidePlays(view)]
}

function copyOf(state: UnoState): UnoState {
  return {
    ...state,
    ...listsOf(state),
    hands: state.hands.map((hand) => hand.slice()),
    discards: state.discards.slice(),
    pile: state.pile.slice(),
  }
}

/** Tries moves from one position. Each run has deals of its own. */
export class Trial {
  private readonly imagine: (random: Random) => UnoState
  private readonly computers: Computer<Uno>[]
  private readonly forecast: Forecast
  private readonly random: Random
  private readonly effort: number

  constructor(
    private readonly view: UnoView,
    { random, players = [], effort = 1 }: Omit<CoachContext, 't'>,
  ) {
    const names = view.counts.map((_, seat) => (seat === view.seat ? 'expert' : players[seat]))
    this.computers = names.map((name) => COMPUTERS.get(name) ?? wise)
    this.imagine = imaginer(view)
    this.random = random
    this.effort = effort
    const key = JSON.stringify([view.options, view.seat, names, effort])
    if (forecasts.size > REMEMBERED_FORECASTS) forecasts.clear()
    this.forecast = forecasts.get(key) ?? fitForecast(view, this.computers, effort)
    forecasts.set(key, this.forecast)
  }

  /** An entry that lists several moves takes them in turn, a deal each, and so stands for their average. */
  run(entries: readonly (UnoMove | readonly UnoMove[])[], deals: number): Tried[] {
    const { view, random } = this
    const lists = entries.map((entry) => [entry].flat())
    const results = lists.map((): Tried => ({ wins: [], ownCards: 0, rivalCards: 0 }))
    const count = Math.max(2, Math.ceil(this.effort * deals))
    for (let deal = 0; deal < count; deal++) {
      const [dealt, seed] = [this.imagine(random), random.below(2 ** 30)]
      lists.forEach((moves, index) => {
        const state = copyOf(dealt)
        const result = results[index]
        result.wins.push(this.playOn(state, moves[deal % moves.length], seed))
        result.ownCards += state.counts[view.seat] / count
        result.rivalCards += this.fewestOfRivals(state) / count
      })
    }
    return results
  }

  private playOn(state: UnoState, move: UnoMove, seed: Seed): number {
    const { seat, out } = this.view
    const random = new Random(seed)
    uno.play(state, move)
    for (let turns = 0; state.out.length === out.length;) {
      if (state.phase === 'over' || state.phase === 'between') return 0
      if (isOwnTurn(state, seat) && turns++ === TURNS_AHEAD) return this.forecast(state)
      uno.play(state, this.computers[state.mover](uncopiedView(state, state.mover), random))
    }
    return Number(isOnSameSide(state, state.out[out.length], seat))
  }

  private fewestOfRivals({ counts }: UnoState): number {
    const { view } = this
    let fewest = Infinity
    for (let seat = 0; seat < counts.length; seat++)
      if (view.counts[seat] > 0 && !isOnSameSide(view, seat, view.seat))
        fewest = Math.min(fewest, counts[seat])
    return fewest
  }
}

/** Two standard errors of the mean difference between two moves' results on the same deals. */
export function noiseBetween(first: Tried, second: Tried): number {
  const differences = noMoments()
  first.wins.forEach((won, deal) => addValue(differences, won - second.wins[deal]))
  return 2 * standardError(differences)
}

export function chanceOf({ wins }: Tried): number {
  return sum(wins) / wins.length
}
