import { expect, test } from 'vitest'
import { playOut } from '@core/contract/play-out'
import { Random } from '@core/contract/random'
import { computers } from './bots'
import { effectsOf } from './effects'
import { after, emptyPosition, legalSquares, winnerOf } from './position'
import { ultimate } from './rules'
import { search } from './search'
import { randomGame } from './testing/random-game'

/** For the side that has just moved, by looking at every way to go on. */
function exactPoints(position) {
  if (position.playable === 0) return winnerOf(position) === undefined ? 0.5 : 1
  let best = 0
  for (const square of legalSquares(position))
    if (best < 1) best = Math.max(best, exactPoints(after(position, square)))
  return 1 - best
}

test('it plays an ending perfectly, and what it proves is what a full search finds', () => {
  const proofs = new Set()
  for (let seed = 0; seed < 150; seed++) {
    const position = randomGame(seed).find(
      (each) => legalSquares({ ...each, playable: each.open }).length <= 10,
    )
    if (!position) continue
    const { candidates } = search(position, 5000, new Random(seed))
    expect(exactPoints(after(position, candidates[0].square))).toBe(1 - exactPoints(position))
    for (const { square, points, proven } of candidates.filter(({ proven }) => proven)) {
      expect(points).toBe(exactPoints(after(position, square)))
      proofs.add(proven)
    }
  }
  expect(proofs.size).toBe(3)
})

test('Expert plays out all that it may, and a seed gives the same search', () => {
  const [one, again, other] = [1, 1, 2].map((seed) => search(emptyPosition(0), 5000, new Random(seed)))
  expect(one.playOuts).toBe(5000)
  expect(again).toEqual(one)
  expect(other).not.toEqual(one)
})

test.each(['tactical', 'expert'])('%s wins the game when it can', (name) => {
  const chances = Array.from({ length: 30 }, (_, seed) => randomGame(seed))
    .flat()
    .filter((position) =>
      legalSquares(position).some((square) => winnerOf(after(position, square)) !== undefined),
    )
  expect(chances.length).toBeGreaterThan(20)
  for (const position of chances)
    expect(winnerOf(after(position, computers[name]({ position }, new Random(1))))).toBe(position.mover)
})

test('Tactical hands over the game only when every move does', () => {
  for (const position of Array.from({ length: 30 }, (_, seed) => randomGame(seed)).flat()) {
    if (!effectsOf(position, computers.tactical({ position }, new Random(1))).givesGame) continue
    expect(legalSquares(position).filter((square) => !effectsOf(position, square).givesGame)).toEqual([])
  }
})

test('a search of a hundredth of Expert’s beats Tactical, which beats A', () => {
  const brief = ({ position }, random) => search(position, 1000, random).candidates[0].square
  const winsOf = (players) =>
    Array.from({ length: 10 }, (_, seed) =>
      playOut(ultimate, { first: seed % 2 ? 'x' : 'o' }, players, seed),
    ).filter(({ state }) => winnerOf(state.position) === 0).length
  expect(winsOf([brief, computers.tactical])).toBeGreaterThanOrEqual(8)
  expect(winsOf([computers.tactical, computers.a])).toBeGreaterThanOrEqual(8)
})
