/** Tries a bot on varied games: each option in turn, each preset, and tables small and large. */
import type { Engine } from '@core/contract/engine'
import { type Entrant, playerOf } from '@core/contract/entrant'
import type { Field, Options, OptionValue } from '@core/contract/options'
import { deriveSeed } from '@core/contract/random'
import { experimentOf } from '@core/lab/simulate'
import type { BotFault } from '@core/lab/bot-fault'
import type { ScheduledGame } from '@core/lab/deals'
import { playGames } from './play'

const GAMES_A_SETUP = 3
/** Of a longer list, such as Snake's mazes, the two ends stand for the rest. */
const MOST_VALUES = 8

export interface CheckResult {
  games: number
  unfinished: number
  fault?: BotFault
}

/** Not the greatest numbers: a sound bot may well be too slow for eight positions of ten colours. */
function valuesToTry(field: Field, usual: OptionValue): OptionValue[] {
  if (field.kind === 'number') return [field.min, Math.min(field.max, Number(usual) + 1)]
  if (field.kind === 'switch') return [!usual]
  const { values } = field
  return values.length > MOST_VALUES ? [...values.slice(0, 2), values[values.length - 1]] : [...values]
}

/** The bot is entrant 0, and plays the weakest computer player. */
function* schedule(engine: Engine, entrants: readonly Entrant[]): Generator<ScheduledGame> {
  const { game } = engine
  const { fixed = {}, playerRange } = experimentOf(engine)
  const usual = { ...game.defaults.options, ...engine.protocol.brief, ...fixed } as Options
  const changes = Object.entries(game.fields)
    .filter(([name]) => !(name in fixed))
    .flatMap(([name, field]) => valuesToTry(field, usual[name]).map((value) => ({ [name]: value })))
  const distinct = new Map(
    [{}, ...Object.values(game.presets ?? {}), game.defaults.options, ...changes].map((change) => {
      const options = { ...usual, ...change } as Options
      return [JSON.stringify(options), options]
    }),
  )
  let number = 0
  for (const options of distinct.values()) {
    for (let round = 0; round < GAMES_A_SETUP; round++, number++) {
      const seats = [playerRange.min, Math.min(playerRange.min + 1, playerRange.max), playerRange.max][round]
      const seating = Array.from({ length: seats }, (_, seat) => Number(seat !== number % seats))
      const players = seating.map((entrant) => playerOf(entrants[entrant]))
      if (!game.checkSetup?.({ options, seats: players }))
        yield { options, seating, seed: deriveSeed(1, number) }
    }
  }
}

export async function checkBot(engine: Engine, entrant: Entrant): Promise<CheckResult> {
  const result = { games: 0, unfinished: 0 }
  const entrants: Entrant[] = [entrant, { kind: 'computer', name: engine.game.computers[0] }]
  const fault = await playGames(engine, entrants, schedule(engine, entrants), ({ unfinished }) => {
    result.games++
    if (unfinished) result.unfinished++
  })
  if (!fault) return result
  const { place, notes, ...own } = fault
  return { ...result, fault: own }
}
