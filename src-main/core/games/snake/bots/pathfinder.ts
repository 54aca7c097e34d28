/**
 * The autopilot in a maze. It takes the shortest way to the fruit after which it can still reach its own trail.
 * While there is none it wanders, always within reach of that trail, so that its body comes to lie another way.
 * When no wandering helps it eats regardless, so every game ends.
 */
import type { Computer } from '@core/contract/computer'
import type { Random } from '@core/contract/random'
import { legalSteps, roomOf, routesTo, routeTo, routeToTrail, upToFruit } from './routes'
import { snakeWords } from '../messages'
import type { Snake } from '../rules'
import { arenaAfter, hasCrashed, type Arena } from '../rules/arena'
import { DIRECTIONS, type Cell, type Direction } from '../rules/grid'
import { pathOf } from '../rules/path'

const WANDERS = 6

function isSafe(arena: Arena): boolean {
  return arena.ending ? !hasCrashed(arena) : routeToTrail(arena) !== undefined
}

function safeRoute(arena: Arena, goal: Cell | null): Direction[] | undefined {
  return routesTo(arena, goal).find((route) => isSafe(arenaAfter(arena, route)))
}

function byWayOfBonus(arena: Arena): Direction[] | undefined {
  const { bonus } = arena
  const first = bonus && safeRoute(arena, bonus.cell)
  if (!first || arena.steps + first.length > bonus.until) return undefined
  const there = arenaAfter(arena, first)
  const rest = there.fruit === null ? [] : safeRoute(there, there.fruit)
  return rest && upToFruit(arena, [...first, ...rest])
}

/** Up to `most` steps in all, ending at the fruit. */
function wander(start: Arena, most: number, random: Random): Direction[] | undefined {
  const steps: Direction[] = []
  for (let arena = start; steps.length < most;) {
    const rest = safeRoute(arena, arena.fruit)
    if (rest) return steps.length + rest.length <= most ? [...steps, ...rest] : undefined
    const from = arena
    const step = random.shuffle(legalSteps(from)).find((way) => isSafe(arenaAfter(from, [way])))
    if (!step) return undefined
    steps.push(step)
    arena = arenaAfter(from, [step])
  }
  return undefined
}

/** To the fruit if it comes within reach, else into the most room while that lasts, and at last round in a circle. */
function lastThrow(start: Arena, most: number): Direction[] {
  const steps: Direction[] = []
  for (let arena = start; !arena.ending; arena = arenaAfter(arena, steps.slice(-1))) {
    const rest = routeTo(arena, arena.fruit)
    if (rest && steps.length + rest.length <= most) return [...steps, ...rest]
    const from = arena
    const room = (way: Direction): number => {
      const next = arenaAfter(from, [way])
      return hasCrashed(next) ? -1 : roomOf(next)
    }
    const clockwise = DIRECTIONS[(DIRECTIONS.indexOf(from.heading ?? 'U') + 1) % DIRECTIONS.length]
    const [roomiest] = legalSteps(from).sort((one, other) => room(other) - room(one))
    steps.push(steps.length < most / 2 ? roomiest : clockwise)
  }
  return steps
}

export const pathfinder: Computer<Snake> = ({ arena }, random, explain) => {
  const most = arena.enteredAt.length
  let safe = byWayOfBonus(arena)
  for (let tries = 0; !safe && tries < WANDERS; tries++) safe = wander(arena, most, random)
  const steps = safe ?? lastThrow(arena, most)
  explain?.((t) => (safe ? snakeWords(t).reason(steps.length) : snakeWords(t).noSafeWay))
  return pathOf(steps)
}
