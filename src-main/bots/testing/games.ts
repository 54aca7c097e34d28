import type { Entrant } from '@core/contract/entrant'
import type { Options } from '@core/contract/options'
import { deriveSeed } from '@core/contract/random'
import { loadEngine } from '@core/games'
import type { LabGame } from '@core/lab/simulate'
import { playGames } from '../play'

export const file = (source: string, name = 'mine'): Entrant => ({ kind: 'file', name, source })
export const computer = (name: string): Entrant => ({ kind: 'computer', name })

/** A bot file whose second line is `body`. */
export const botWith = (body: string) =>
  file(
    `export default function ({ view, legal, events, options, memory, random, explain }) {\n${body}\nreturn legal[0]\n}`,
  )

/** Plays games `first` onwards, with the seats turning. */
export async function play(
  id: string,
  entrants: Entrant[],
  { games = 1, first = 0, options = {} as Options, deadline = undefined as number | undefined } = {},
) {
  const engine = await loadEngine(id)
  const schedule = Array.from({ length: games }, (_, offset) => ({
    options: {
      ...engine.game.defaults.options,
      ...engine.experiment?.defaults,
      ...engine.experiment?.fixed,
      ...options,
    } as Options,
    seed: deriveSeed(7, first + offset),
    seating: entrants.map((_, seat) => (seat + first + offset) % entrants.length),
  }))
  const played: LabGame[] = []
  let wins = 0
  const fault = await playGames(
    engine,
    entrants,
    schedule,
    (game, { seating }) => {
      played.push(game)
      if (engine.game.outcome(game.state)?.results[seating.indexOf(0)] === 'win') wins++
    },
    { deadline },
  )
  return { engine, schedule, played, wins, fault }
}
