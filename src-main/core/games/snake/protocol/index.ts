/** Snake as users' bots see it: a step at a time, which are joined into one path for each fruit. */
import type { BotProtocol } from '@core/contract/bot-protocol'
import type { Snake } from '../rules'
import { arenaAfter, bodyOf } from '../rules/arena'
import { type Cell, type Direction, pointOf } from '../rules/grid'
import { mazeNamed } from '../rules/mazes'
import { pathOf } from '../rules/path'
import { directionNamed, NAMES } from './names'
import type * as Bot from './types'

export const protocol: BotProtocol<
  Snake,
  { options: Bot.Options; view: Bot.View; move: Bot.Move; event: Bot.GameEvent }
> = {
  view({ arena }) {
    const { width, height, wrap, bonus } = arena
    const at = (cell: Cell): Bot.Point => pointOf(arena, cell)
    const maze = arena.maze && mazeNamed(arena.maze)
    return {
      width,
      height,
      wrap,
      body: bodyOf(arena).map(at),
      fruit: at(arena.fruit ?? arena.head),
      heading: arena.heading && NAMES[arena.heading],
      walls: maze?.walls.map(at) ?? [],
      portals: maze?.portals.map(([one, other]) => [at(one), at(other)]) ?? [],
      bonus: bonus && { ...at(bonus.cell), stepsLeft: bonus.until - arena.steps },
    }
  },
  event: (event) => ('score' in event ? { type: event.kind, score: event.score } : undefined),
  writeMove: (path) => NAMES[path[0] as Direction],
  readMove: directionNamed,
  steps: {
    after(view, taken) {
      const arena = arenaAfter(view.arena, taken.slice(-1) as Direction[])
      const isWhole = arena.ending || arena.fruit === null || taken.length === arena.enteredAt.length
      return isWhole ? undefined : { ...view, arena }
    },
    join: (taken) => pathOf(taken as Direction[]),
  },
  // A path without a fruit is as long as the board has cells, and one lap of them all finds any fruit.
  patience: 4,
}
