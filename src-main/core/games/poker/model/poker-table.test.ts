import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { allCards } from '../cards/card'
import { PokerTable } from './poker-table'

const everyCard = ({ state }) => [state.deck, state.hands, state.discards].flat(2).sort((a, b) => a - b)

describe('PokerTable', () => {
  test.each([1, 10, 2.5])('does not seat %d players', (players) => {
    expect(() => PokerTable.deal(players, 1)).toThrow('2 to 9')
  })

  test('gives copies of hands', () => {
    const table = PokerTable.deal(2, 1)
    const copy = table.getHand(0)
    const before = [...copy]
    table.change(0, before.slice(0, 2))
    expect([...copy]).toEqual(before)
    expect([...table.getHand(0)].filter((card) => before.includes(card))).toEqual(before.slice(2))
    expect(() => table.getHand(2)).toThrow('no player 2')
  })

  test('a refused change changes nothing', () => {
    const table = PokerTable.deal(3, 1)
    const before = JSON.stringify(table.state)
    const [own, other] = [...table].map((each) => [...each])
    expect(table.change(0, [own[0], other[0]])).toBe('not-in-hand')
    expect(table.change(0, [own[0], own[0]])).toBe('named-twice')
    expect(table.change(0, own)).toBe('all-five')
    expect(JSON.stringify(table.state)).toBe(before)
  })

  test('a player who has drawn the whole deck cannot draw from their own discards', () => {
    const table = PokerTable.deal(9, 1)
    expect(table.change(0, table.state.hands[0].slice(1))).toBeUndefined()
    expect(table.change(0, table.state.hands[0].slice(1))).toBe('no-cards-left')
  })

  test('ranks every player, best first', () => {
    for (let seed = 0; seed < 100; seed++) {
      const table = PokerTable.deal(9, seed)
      const ranking = [...table.ranking()]
      expect(ranking.toSorted()).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8])
      ranking.slice(1).forEach((player, above) => {
        expect(table.getHand(ranking[above]).compareTo(table.getHand(player))).toBeGreaterThanOrEqual(0)
      })
    }
  })

  test('when six or more each change four, no card appears twice and nobody gets their own back', () => {
    const changeAll = (players, seed) => {
      const table = PokerTable.deal(players, seed)
      for (let player = 0; player < players; player++) {
        const thrown = table.state.hands[player].slice(1)
        expect(table.change(player, thrown)).toBeUndefined()
        expect([...table.getHand(player)].filter((card) => thrown.includes(card))).toEqual([])
        expect(everyCard(table)).toEqual(allCards())
      }
      expect(table.state.shuffles).toBeGreaterThan(1)
    }
    fc.assert(fc.property(fc.integer({ min: 6, max: 9 }), fc.nat(), changeAll), { seed: 1, numRuns: 200 })
  })
})
