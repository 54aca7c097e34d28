/** Whether each path's rungs get harder: how often a fixed, middling player climbs each at one go. */
import type { Computer } from '@core/contract/computer'
import type { Engine } from '@core/contract/engine'
import type { GameRung } from '@core/contract/path'
import { playOut } from '@core/contract/play-out'
import { deriveSeed } from '@core/contract/random'
import { loadEngine, PLACE_IDS, type GameId } from '@core/games'
import { pathOf } from '@core/games/paths'
import { COLOUR_SYMBOLS } from '@core/games/mastermind/rules/pegs'
import { digitRange } from '@core/games/plus-minus/signs'
import { arenaAfter, hasCrashed } from '@core/games/snake/rules/arena'
import { distancesFrom, neighbour } from '@core/games/snake/rules/grid'
import { isGameRung, meets, setupOf } from '@core/profile/path'
import type { Figure } from './figure'

/** Games a rung, by `game opponent` or by game. Those against a player that searches are few. */
const GAMES = {
  mastermind: 300,
  'plus-minus': 2000,
  'poker expert': 120,
  poker: 400,
  'holdem expert': 20,
  holdem: 100,
  'uno expert': 300,
  uno: 1000,
  'tic-tac-toe': 2000,
  'ultimate expert': 4,
  ultimate: 200,
  snake: 200,
  'snake-duel expert': 6,
  'snake-duel': 60,
}

function slipping(share: number, usual: Computer, slip: Computer): Computer {
  return (view, random) => (random.below(100) < 100 * share ? slip : usual)(view, random)
}

/** One of the game's own middle players or a simple rule, which now and then plays at random. */
function middling({ game, computers }: Engine): Computer {
  const anyMove: Computer = (view, random) => random.pick(game.legal(view))
  const guessing =
    (code: (view, random, at: number) => unknown): Computer =>
    (view, random) => ({
      type: view.phase === 'secret' ? 'secret' : 'guess',
      code: Array.from({ length: view.options.positions }, (_, at) => code(view, random, at)).join(''),
    })
  switch (game.id) {
    case 'mastermind':
      return slipping(0.25, computers.simple, (view, random) => {
        const colours = random.shuffle([...COLOUR_SYMBOLS.slice(0, view.options.colours)])
        return guessing((_view, _random, at) => colours[at])(view, random)
      })
    case 'plus-minus':
      return slipping(
        0.25,
        computers.expert,
        guessing(({ puzzles, side }, random, at) => {
          const { low, high } = digitRange(puzzles[side].rows, at)
          return low + random.below(high - low + 1)
        }),
      )
    case 'snake':
      return ({ arena }, random) => {
        const distances = distancesFrom(arena, arena.fruit)
        const cost = (way) =>
          hasCrashed(arenaAfter(arena, [way]))
            ? distances.length
            : distances[neighbour(arena, arena.head, way)]
        const ways = random.shuffle(game.legal({ arena }))
        return random.below(100) === 0 ? ways[0] : ways.sort((one, other) => cost(one) - cost(other))[0]
      }
    case 'snake-duel':
      return slipping(0.1, computers.wary, computers.greedy)
    default:
      return slipping(0.05, computers.steady ?? computers.wise ?? computers.tactical, anyMove)
  }
}

/** Of at least `times` successes in `outOf` games. */
function chanceOf(share: number, times: number, outOf: number): number {
  if (times === 0 || outOf < times) return Number(times === 0)
  return share * chanceOf(share, times - 1, outOf - 1) + (1 - share) * chanceOf(share, times, outOf - 1)
}

async function chanceOn(rung: GameRung): Promise<{ chance: number; games: number }> {
  const engine = await loadEngine(rung.game)
  const { game, computers } = engine
  const setup = setupOf(rung)
  const games = GAMES[`${game.id} ${rung.opponents.at(-1)}`] ?? GAMES[game.id]
  const players = [middling(engine), ...rung.opponents.map((name) => computers[name])]
  let met = 0
  for (let round = 0; round < games; round++) {
    const { state } = playOut(game, setup.options, players, deriveSeed(1, round), setup.seats)
    const { results, scores } = game.outcome(state)
    met += Number(meets(rung.goal, { result: results[0], score: scores[0] }))
  }
  return { chance: chanceOf(met / games, rung.goal.times ?? 1, rung.goal.outOf ?? 1), games }
}

async function measurePath(place: GameId): Promise<Figure[]> {
  const rungs = pathOf(place).filter(isGameRung)
  const figures: Figure[] = []
  for (const kind of new Set(rungs.map(({ kind }) => kind))) {
    const alike = rungs.filter((rung) => rung.kind === kind)
    if (alike.length < 2) continue
    const results = []
    for (const rung of alike) results.push(await chanceOn(rung))
    figures.push({
      name: `A middling player’s chance on the path of ${place}, rungs of the kind “${kind}”`,
      measured: results
        .map(({ chance, games }) => `${(100 * chance).toFixed(0)}% (${games} games)`)
        .join(', '),
      target: 'No rise',
      met: results.every(({ chance }, at) => at === 0 || chance <= results[at - 1].chance),
    })
  }
  return figures
}

export async function measure(): Promise<Figure[]> {
  const figures = []
  for (const place of PLACE_IDS) figures.push(...(await measurePath(place)))
  return figures
}
