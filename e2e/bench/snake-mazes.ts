import { playOut } from '@core/contract/play-out'
import { deriveSeed } from '@core/contract/random'
import { engine } from '@core/games/snake/engine'
import { scoreOf } from '@core/games/snake/rules/arena'
import { awardFor, MAZE_NAMES, mazeNamed } from '@core/games/snake/rules/mazes'
import type { Figure } from './figure'

/** Not among the seeds of the tests. */
const SEED = 2026
const GAMES = 10

export async function measure(): Promise<Figure[]> {
  const played = MAZE_NAMES.map((maze) => {
    const options = { ...engine.game.defaults.options, maze }
    const scores = Array.from({ length: GAMES }, (_, game) =>
      scoreOf(
        playOut(engine.game, options, [engine.computers.autopilot], deriveSeed(SEED, game)).state.arena,
      ),
    )
    const filled = scores.reduce((sum, score) => sum + score + 1, 0) / GAMES / mazeNamed(maze).floorCount
    return { maze, filled, golds: scores.filter((score) => awardFor(maze, score) === 'gold').length }
  }).sort((one, other) => one.filled - other.filled)
  const golds = played.reduce((sum, each) => sum + each.golds, 0)
  const [least, most] = [played[0], played[played.length - 1]].map(
    ({ maze, filled }) => `${Math.round(100 * filled)}% of ${maze}`,
  )
  return [
    {
      name: `Snake’s autopilot, ${GAMES} games in each of ${played.length} mazes`,
      measured: `Gold in ${golds} of ${GAMES * played.length}; on average it fills from ${least} to ${most}`,
      target: 'Gold in every maze',
      met: played.every((each) => each.golds > 0),
    },
  ]
}
