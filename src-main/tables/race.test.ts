import { afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest'
import { newDeal } from '@core/contract/game'
import { Random } from '@core/contract/random'
import { SPECTATOR } from '@core/contract/seats'
import { loadEngine } from '@core/games'
import { wise } from '@core/games/uno/bots/wise'
import { uno } from '@core/games/uno/rules'
import { DRAW_TWO, symbolOf } from '@core/games/uno/rules/cards'
import { AT_THE_TABLE, FAMILY } from '@core/games/uno/rules/switches'
import { replay } from '@core/match/match'
import { askAt, moveAt, openTable } from '../testing/tables'
import { frameFor } from './frames'
import { PAUSES } from './pacer'
import { hosted, SOLO } from './policy'

const GUESTS = ['guest', 'guest', 'guest', 'guest']
const [JUMP, CATCH] = [{ kind: 'jump' }, { kind: 'catch' }]

beforeAll(() => loadEngine('uno'))
beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }))
afterEach(() => void vi.useRealTimers())

const holders = ({ hands, top, mover, chance }) =>
  [mover, ...chance.queue].filter((seat) => chance.mayJump && hands[seat].includes(top))

/** A table at the first chance that `holds`, in games where nobody calls Uno or takes a chance. */
function tableAt(holds, { seats = GUESTS, rules = {}, policy = hosted({ hints: false }) } = {}) {
  const options = { ...FAMILY, ...AT_THE_TABLE, ...rules }
  for (let seed = 1; ; seed++) {
    const [state, moves] = [uno.start(newDeal(uno, { options, seats }, seed)), []]
    while (state.phase !== 'over') {
      if (state.chance && moves.at(-1).kind === 'play' && holds(state))
        return { ...openTable({ game: 'uno', seats, seed, options, moves }, policy), state }
      const move = state.chance ? { kind: 'wait' } : wise(uno.view(state, state.mover), new Random(0))
      moves.push(move.kind === 'play' ? { ...move, call: false } : move)
      uno.play(state, moves.at(-1))
    }
  }
}

const isPlain = ({ top }) => symbolOf(top) > 0 && symbolOf(top) < 7

test('nobody is asked: the next player may move at once, and the table writes the passes', async () => {
  const { table, state } = tableAt((state) => isPlain(state) && holders(state).length === 0)
  const { turn, view, can } = frameFor(table, table.shown.turn)
  expect([view.phase, view.mover, can.move]).toEqual(['turn', turn, true])
  const before = table.match.cursor
  expect(await moveAt(table, { kind: 'draw' }, turn)).toBeUndefined()
  const passes = Array(1 + state.chance.queue.length).fill({ kind: 'wait' })
  expect(table.match.moves.slice(before)).toEqual([...passes, { kind: 'draw' }])
})

test.each([0, 1, 2])('a twin jumps in from place %i of the rules’ queue', async (place) => {
  const { table, state } = tableAt(
    (state) => holders(state)[0] === [state.mover, ...state.chance.queue][place] && holders(state).length > 0,
  )
  const [[seat], before] = [holders(state), table.match.cursor]
  const claims = [SPECTATOR, 0, 1, 2, 3].filter((each) =>
    frameFor(table, each).race.claims.some(({ kind }) => kind === 'jump'),
  )
  expect(claims).toEqual([seat])
  expect(await moveAt(table, JUMP, (seat + 1) % 4)).toBeDefined()
  expect(await moveAt(table, JUMP, seat)).toBeUndefined()
  expect(table.match.moves.slice(before)).toEqual([...Array(place).fill({ kind: 'wait' }), JUMP])
  expect(replay(uno, table.match).steps.at(-1).seat).toBe(seat)
})

test('of two who catch at once, the first wins, and the other is told who', async () => {
  const { table, state } = tableAt(({ chance }) => chance.uncalled)
  const [first, second] = state.chance.queue.filter((seat) => seat !== state.chance.player).toReversed()
  const number = table.match.cursor
  expect(await moveAt(table, CATCH, first, number)).toBeUndefined()
  const { match } = table
  expect(await moveAt(table, CATCH, second, number)).toEqual({ why: 'beaten', by: first })
  expect(await moveAt(table, CATCH, first, number)).toEqual({ why: 'stale' })
  expect(table.match).toBe(match)
})

test('a late call lets the catch go, and the next player’s move is still in time', async () => {
  const { table, state } = tableAt((state) => state.chance.uncalled && isPlain(state))
  const [{ player }, number, next] = [state.chance, table.match.cursor, table.shown.turn]
  await askAt(table, 'seat:act', { action: 'callLate' }, next)
  expect(table.match.cursor).toBe(number)
  await askAt(table, 'seat:act', { action: 'callLate' }, player)
  expect(await moveAt(table, CATCH, next, number)).toEqual({ why: 'beaten', by: undefined })
  expect(await moveAt(table, { kind: 'draw' }, next, number)).toBeUndefined()
  expect(frameFor(table, player).view.hand).toHaveLength(1)
})

test.each([true, false])(
  'a +2 acts after the same beat, whether or not its twin is held: %s',
  async (isHeld) => {
    const { table, state } = tableAt(
      (state) => symbolOf(state.top) === DRAW_TWO && holders(state).length === Number(isHeld),
      { rules: { stacking: false } },
    )
    const counts = () => frameFor(table, SPECTATOR).view.counts
    expect(await moveAt(table, { kind: 'draw' }, table.race.ahead.turn)).toEqual({ why: 'out-of-turn' })
    await vi.advanceTimersByTimeAsync(PAUSES.race - 1)
    expect(counts()).toEqual(state.counts)
    await vi.advanceTimersByTimeAsync(1)
    expect(counts().reduce((a, b) => a + b)).toBe(state.counts.reduce((a, b) => a + b) + 2)
  },
)

test('a computer takes a person’s time to jump in, and leaves people time before it moves', async () => {
  const seats = ['guest', 'wise', 'wise', 'wise']
  const jumping = tableAt((state) => isPlain(state) && holders(state)[0] > 0, { seats }).table
  const waiting = tableAt(
    (state) =>
      isPlain(state) &&
      !state.chance.uncalled &&
      state.chance.player === 1 &&
      state.direction > 0 &&
      holders(state).length === 0,
    { seats },
  ).table
  const start = [jumping.match.cursor, waiting.match.cursor]
  const haveMoved = () => [jumping, waiting].map(({ match }, at) => match.cursor > start[at])
  await vi.advanceTimersByTimeAsync(PAUSES.reaction - 1)
  expect(haveMoved()).toEqual([false, false])
  await vi.advanceTimersByTimeAsync(1)
  await vi.waitUntil(() => haveMoved()[0], { interval: 1 })
  expect([jumping.match.moves.at(-1), haveMoved()[1]]).toEqual([JUMP, false])
  await vi.advanceTimersByTimeAsync(PAUSES.race - PAUSES.reaction)
  expect(haveMoved()).toEqual([true, true])
})

test('a hurry ends at the person’s turn, also where that comes in a race', async () => {
  const { table } = tableAt(
    (state) =>
      isPlain(state) &&
      state.chance.player === 3 &&
      state.direction > 0 &&
      state.hands[0].some((card) => card !== state.top && symbolOf(card) === symbolOf(state.top)),
    { seats: ['guest', 'wise', 'wise', 'wise'] },
  )
  table.services.profile.current.preferences.pace = 60_000
  table.services.chooseMove = async (_match, { view }) => ({
    move: wise(view, new Random(0)),
  })
  table.pacer.hurry()
  table.wake()
  const play = uno.legal(frameFor(table, 0).view).find(({ cards }) => cards && isPlain({ top: cards.at(-1) }))
  expect(await moveAt(table, play, 0)).toBeUndefined()
  const { cursor } = table.match
  await vi.advanceTimersByTimeAsync(10_000)
  expect(table.match.moves.slice(cursor).filter(({ kind }) => kind !== 'wait')).toEqual([])
})

test('what the others are sent is the same, whoever holds the twin', () => {
  const { table, state } = tableAt((state) => holders(state).length === 1)
  const [holder] = holders(state)
  const without = structuredClone(state)
  const swap = without.pile.findIndex((card) => card !== state.top)
  without.hands[holder][without.hands[holder].indexOf(state.top)] = without.pile[swap]
  without.pile[swap] = state.top
  const framesAt = (position) => {
    const match = { ...table.match, position, moves: [], cursor: 0 }
    const twin = new table.constructor('uno', match, table.policy, table.services, table.owner)
    return [SPECTATOR, 0, 1, 2, 3].map((seat) => ({ ...frameFor(twin, seat), key: 0, revision: 0 }))
  }
  const [one, other] = [framesAt(state), framesAt(without)]
  expect(one.toSpliced(holder + 1, 1)).toEqual(other.toSpliced(holder + 1, 1))
  expect(one[holder + 1].race).not.toEqual(other[holder + 1].race)
})

test('at one keyboard, only a person who can act is asked', async () => {
  const seats = ['person', 'person', 'person']
  const { table } = openTable({ game: 'uno', seats, seed: 5, options: FAMILY }, SOLO)
  let asked = 0
  while (table.referee.turn !== undefined) {
    await vi.advanceTimersByTimeAsync(5000)
    table.curtain.lift()
    const { view } = frameFor(table, table.referee.turn)
    if (view.chance) expect(uno.legal(view).length, String(++asked)).toBeGreaterThan(1)
    expect(await moveAt(table, wise(view, new Random(0)))).toBeUndefined()
  }
  expect(asked).toBeGreaterThan(0)
})
