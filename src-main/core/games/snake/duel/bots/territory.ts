/** Who would get where first, with both snakes spreading out at once through cells as the tails leave them. */
import type { Seat } from '@core/contract/seats'
import { DIRECTIONS, neighbour, WALL, type Grid } from '../../rules/grid'
import { SEATS, type Round } from '../round'

export interface Territory {
  /** By seat: how many cells it gets to first. The longer snake has those that they reach together. */
  room: number[]
  fruit: { seat: Seat; steps: number } | undefined
}

const DISPUTED = 2
/** Later than any step. */
const NEVER = 0x7fff

/** A search surveys thousands of positions for each step, so the tables for a board are made once. */
class Surveyor {
  /** Four for each cell. The wall is one more cell, which is never free. */
  private readonly neighbours: Int16Array
  /** The first step on which a cell can be entered, and `NEVER` once it has been. */
  private readonly freeAfter: Int16Array
  private readonly reachedAfter: Int16Array
  private readonly owners: Int8Array
  private readonly queue: Int16Array

  constructor(readonly grid: Grid) {
    const area = grid.width * grid.height
    this.neighbours = Int16Array.from({ length: 4 * area }, (_, at) => {
      const cell = neighbour(grid, at >> 2, DIRECTIONS[at & 3])
      return cell === WALL ? area : cell
    })
    this.freeAfter = new Int16Array(area + 1)
    this.reachedAfter = new Int16Array(area + 1)
    this.owners = new Int8Array(area + 1)
    this.queue = new Int16Array(area + SEATS.length)
  }

  survey({ bodies, fruit }: Round): Territory {
    const { neighbours, freeAfter, reachedAfter, owners, queue } = this
    freeAfter.fill(0)
    freeAfter[freeAfter.length - 1] = NEVER
    const isLevel = bodies[0].length === bodies[1].length
    const longer = Number(bodies[1].length > bodies[0].length)
    let end = 0
    for (; end < SEATS.length; end++) {
      const body = bodies[end ^ longer]
      for (let place = 1; place < body.length; place++) freeAfter[body[place]] = body.length - place
      freeAfter[body[0]] = NEVER
      owners[body[0]] = end ^ longer
      reachedAfter[body[0]] = 0
      queue[end] = body[0]
    }
    const room = [-1, -1, 0]
    for (let next = 0; next < end; next++) {
      const from = queue[next]
      const owner = owners[from]
      const steps = reachedAfter[from] + 1
      room[owner]++
      for (let side = 4 * from; side < 4 * from + 4; side++) {
        const cell = neighbours[side]
        if (freeAfter[cell] <= steps) {
          freeAfter[cell] = NEVER
          owners[cell] = owner
          reachedAfter[cell] = steps
          queue[end++] = cell
        } else if (isLevel && reachedAfter[cell] === steps && owners[cell] !== owner) owners[cell] = DISPUTED
      }
    }
    const isClaimed = fruit !== null && freeAfter[fruit] === NEVER && owners[fruit] !== DISPUTED
    return { room, fruit: isClaimed ? { seat: owners[fruit], steps: reachedAfter[fruit] } : undefined }
  }
}

let latest: Surveyor | undefined

export function territoryOf(round: Round): Territory {
  const { width, height, wrap } = round
  if (latest?.grid.width !== width || latest.grid.height !== height || latest.grid.wrap !== wrap)
    latest = new Surveyor({ width, height, wrap })
  return latest.survey(round)
}
