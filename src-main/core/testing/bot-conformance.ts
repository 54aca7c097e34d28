/** The part of the conformance suite that is about users' bots. */
import fc from 'fast-check'
import { expect, test } from 'vitest'
import type { GameTypes } from '@core/contract/game'
import type { Random } from '@core/contract/random'
import type { Seat } from '@core/contract/seats'
import type { Subject } from './conformance'

type Positions<T extends GameTypes> = (visit: (state: T['state'], seat: Seat, random: Random) => void) => void

const copy = <Data>(data: Data): Data => JSON.parse(JSON.stringify(data))

/** Cards in another order are the same move. */
function unordered(move: unknown): string {
  return JSON.stringify(move, (_, part) => (Array.isArray(part) ? part.map(unordered).sort() : part))
}

export function testBotProtocol<T extends GameTypes>(subject: Subject<T>, positions: Positions<T>): void {
  const { game, protocol } = subject.engine

  test.runIf(game.legal)(
    'its legal moves pass the check, each once, and none that passes is left out',
    () => {
      positions((state, seat, random) => {
        const view = game.view(state, seat)
        const legal = game.legal?.(view) ?? []
        const listed = legal.map((move) => unordered(protocol.writeMove(move)))
        expect(legal.length).toBeGreaterThan(0)
        expect(legal.filter((move) => game.check(state, move))).toEqual([])
        expect(new Set(listed).size).toBe(legal.length)
        if (subject.listsSome) return
        const tried = [
          subject.randomPlayer(view, random),
          ...Array.from({ length: 10 }, () => subject.wildMove(state, random)),
        ]
        for (const move of tried) {
          if (!game.check(state, move)) expect(listed).toContain(unordered(protocol.writeMove(move)))
        }
      })
    },
  )

  test('a bot can answer with any legal move, and what is done for it is legal', () => {
    let answered = 0
    positions((state, seat, random) => {
      const view = game.view(state, seat)
      const routine = protocol.routine?.(view, random)
      if (routine !== undefined) return expect(game.check(state, routine)).toBeUndefined()
      for (const move of game.legal?.(view) ?? [subject.randomPlayer(view, random)]) {
        const written = protocol.writeMove(move)
        if (written === '') continue
        answered++
        expect(protocol.readMove(copy(written))).toEqual(move)
      }
    })
    expect(answered).toBeGreaterThan(0)
  })

  test('no answer, however strange, breaks the reader or the check', () => {
    const words = fc.constantFrom(
      'play',
      'draw',
      'name',
      'red',
      'black',
      'wild',
      '5',
      'Ah',
      'up',
      '1122',
      'constructor',
    )
    const strange = fc.anything({
      key: fc.constantFrom('kind', 'cards', 'colour', 'symbol'),
      values: [words, fc.integer({ min: -1, max: 10 }), fc.constant(null)],
    })
    const answers = fc.sample(strange, { seed: 1, numRuns: 300 })
    positions((state, _seat, random) => {
      const move = protocol.readMove(random.pick(answers))
      if (move === undefined || game.check(state, move)) return
      const branch = copy(state)
      game.play(branch, move)
      subject.checkInvariants(branch)
    })
  })

  test.runIf(subject.disguise)('a bot is told nothing that its seat cannot see', () => {
    positions((state, seat, random) => {
      if (protocol.routine?.(game.view(state, seat), random) !== undefined) return
      const other = copy(state)
      subject.disguise?.(other, seat, random)
      const told = (from: T['state']) => {
        const view = game.view(from, seat)
        return [protocol.view(view), game.legal?.(view).map(protocol.writeMove)]
      }
      expect(told(other)).toEqual(told(state))
    })
  })
}
