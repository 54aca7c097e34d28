/** Whether each path's rungs get harder: how often a fixed, middling player climbs each at one go. */
import type { Computer } from '@core/contract/computer'
import type { Engine } from '@core/contract/engine'
import type { GameRung } from '@core/contract/path'
import { playOut } from '@core/contract/play-out'
import { deriveSeed } from '@core/contract/random'
import { loadEngine, PLACE_IDS, type GameId } from '@core/games'
import { pathOf } from '@core/games/paths'
import { COLOUR_SYMBOLS, markPegs, scorePegs } from '@core/games/mastermind/rules/pegs'
import { digitRange, scoreSigns } from '@core/games/plus-minus/signs'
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
  holdem: 300,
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

/** Maker asks for the feedback too. */
function scoring(score: (secret: string, guess: string) => unknown, player: Computer): Computer {
  return (view, random) =>
    view.phase === 'feedback'
      ? { type: 'feedback', feedback: score(view.puzzles[1].secret, view.pending) }
      : player(view, random)
}

/** No computer player reads the marks on each peg. */
const fittingMarks: Computer = ({ options, puzzles: [{ rows }] }, random) => {
  for (;;) {
    const code = Array.from(
      { length: options.positions },
      () => COLOUR_SYMBOLS[random.below(options.colours)],
    )
    const fits = ({ guess, feedback }) => markPegs(code.join(''), guess).marks === feedback.marks
    if (rows.every(fits)) return { type: 'guess', code: code.join('') }
  }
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
    case 'mastermind': {
      const fitting: Computer = (view, random) =>
        (view.options.eachPeg ? fittingMarks : computers.simple)(view, random)
      const anyColours: Computer = (view, random) => {
        const colours = random.shuffle([...COLOUR_SYMBOLS.slice(0, view.options.colours)])
        return guessing((_view, _random, at) => colours[at])(view, random)
      }
      return scoring(scorePegs, slipping(0.25, fitting, anyColours))
    }
    case 'plus-minus': {
      const inRange = guessing(({ puzzles, side }, random, at) => {
        const { low, high } = digitRange(puzzles[side].rows, at)
        return low + random.below(high - low + 1)
      })
      return scoring(scoreSigns, slipping(0.25, computers.expert, inRange))
    }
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
    met += Number(meets(rung.goal, { result: results[0], score: scores[game.scoringSeat?.(setup) ?? 0] }))
  }
  return { chance: chanceOf(met / games, rung.goal.times ?? 1, rung.goal.outOf ?? 1), games }
}

/** A game with a friend has nothing to measure. */
async function measurePath(place: GameId): Promise<Figure> {
  const results = []
  for (const [at, rung] of pathOf(place).filter(isGameRung).entries())
    if (rung.goal.needs !== 'finish')
      results.push({ goal: at + 1, kind: rung.kind, ...(await chanceOn(rung)) })
  const kinds = [...new Set(results.map(({ kind }) => kind))].map((kind) =>
    results.filter((each) => each.kind === kind),
  )
  const describe = ({ goal, chance, games }) => `${goal}: ${(100 * chance).toFixed(0)}% of ${games}`
  return {
    name: `A middling player’s chance at each goal on the path of ${place}`,
    measured: kinds.map((alike) => `${alike[0].kind} ${alike.map(describe).join(', ')}`).join('; '),
    target: 'No rise within a kind',
    met: kinds.every((alike) => alike.every(({ chance }, at) => at === 0 || chance <= alike[at - 1].chance)),
  }
}

export async function measure(): Promise<Figure[]> {
  const figures = []
  for (const place of PLACE_IDS) figures.push(await measurePath(place))
  return figures
}
