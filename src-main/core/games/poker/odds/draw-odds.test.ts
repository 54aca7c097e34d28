import { expect, test } from 'vitest'
import { allCards, without } from '../cards/card'
import { HandRank } from '../model/hand-rank'
import { cards } from '../testing/set-up'
import { allThrows, drawOdds, forEachOutcome } from './draw-odds'
import { CLASS_COUNT } from './hand-classes'
import { strengthOf } from './lookup'

test('four to a flush make one 9 times in 47', () => {
  const { ways, total } = drawOdds(cards('AH JH 8H 3H 5C'), cards('5C'))
  expect([ways[HandRank.FLUSH], total]).toEqual([9, 47])
})

test('an open straight flush draw has 2, 7 and 6 cards to come', () => {
  expect(drawOdds(cards('5H 6H 7H 8H KC'), cards('KC')).ways).toEqual([20, 12, 0, 0, 6, 7, 0, 0, 2])
})

test('a pair that draws three has the published odds', () => {
  const { ways } = drawOdds(cards('JS JH 8D 5C 2S'), cards('8D 5C 2S'))
  expect(ways).toEqual([0, 11_559, 2592, 1854, 0, 0, 165, 45, 0])
})

test.each(['AS KS QS JS TS', '7S 7H 7D 7C 2S', 'AH 2H 3H 4C 4H', 'KD KC 9D 9H 3D'])(
  'the 31 draws from %s match dealing out all 1,065,021 outcomes',
  (text) => {
    const hand = cards(text)
    const unseen = without(allCards(), hand)
    let outcomes = 0
    for (const thrown of allThrows(hand)) {
      const dealt = new Uint32Array(CLASS_COUNT)
      const deal = (held, from) => {
        if (held.length === 5) dealt[strengthOf(held)]++
        else for (let next = from; next < unseen.length; next++) deal([...held, unseen[next]], next + 1)
      }
      deal(without(hand, thrown), 0)
      const counted = new Uint32Array(CLASS_COUNT)
      forEachOutcome(hand, thrown, (strength, ways) => (counted[strength] += ways))
      expect(counted.join()).toBe(dealt.join())
      outcomes += drawOdds(hand, thrown).total
    }
    expect(outcomes).toBe(1_065_021)
  },
)
