import fc from 'fast-check'
import { expect, test } from 'vitest'
import { textLike } from '@core/testing/arbitraries'
import { allCards, rankOf, suitOf } from './cards/card'
import { rankLines, readHands } from './read-hands'

function read(line) {
  const { verdicts, fault } = rankLines([line])
  return fault?.problem ?? verdicts.join()
}

test.each([
  ['KS KH KD 5C 5S', 'FULL_HOUSE'],
  ['1h;kh;qh;jh;10h', 'STRAIGHT_FLUSH'],
  ['\ufeff"A♠\ufe0f", "2♡",\t3♦\u00a04♣ 5♣,,\r', 'STRAIGHT'],
  ['2S 2H 5D 7C 9S AH KH 9H 5H 3H', 'ONE_PAIR FLUSH 2'],
  ['5S 5H AD KC 6S 5D 5C AH TC 8S', 'ONE_PAIR ONE_PAIR 1'],
  ['AS KS 9S 5S 2S AC KC 9C 5C 2C', 'FLUSH FLUSH tie'],
  [' ;; ', ''],
  ['Ah Kh 2h 7h Jh Js', 'FLUSH'],
  ['[2c 2d] [2h 9s 9d 9c Ah]', 'FULL_HOUSE'],
  ['9h9d9c4s4d', 'FULL_HOUSE'],
  ['As10sKsQsJs/2h2d3c4c5c', 'STRAIGHT_FLUSH ONE_PAIR 1'],
  ['9D,9S,4C,QH,2H|JC,JD,3S,8H,KC', 'ONE_PAIR ONE_PAIR 2'],
  ['[7c 7d Ah 4s 2d] [Kh Qh 8h 5h 3h]', 'ONE_PAIR FLUSH 2'],
  ["['7c', '7d', 'Ah', '4s', '2d']", 'ONE_PAIR'],
  ['North: shows [Qs Js 9c 6d Td] (high card Queen)', 'HIGH_CARD'],
  ['Seat 2: As [ME] showed [Kh 7s Ac Kc 8s] and won (120) against [2c 2d 2h 5s 5d]', 'ONE_PAIR FULL_HOUSE 2'],
  ['7c/7d/Ah/4s/2d', 'ONE_PAIR'],
  ['North: 3C 6D 8S JH AC  South: 4D 4H 7S 9C QD', 'HIGH_CARD ONE_PAIR 2'],
  ['Player 1: 3C 6D 8S JH AC vs. Игрок 2 : 4D 4H 7S 9C QD', 'HIGH_CARD ONE_PAIR 2'],
  ['AS: 3C 6D 8S JH AC, KD: 4D 4H 7S 9C QD', 'HIGH_CARD ONE_PAIR 2'],
  ['R♥ D♥ V♥ 10♥ 9♥', 'STRAIGHT_FLUSH'],
  ['rs ds vs ts 9s', 'STRAIGHT_FLUSH'],
  ['rs ds vs ts 9s vs 2h 2d dd dh dc', 'STRAIGHT_FLUSH FULL_HOUSE 1'],
  ['(7c 7d Ah 4s 2d) VS (Kh Qh 8h 5h 3h)', 'ONE_PAIR FLUSH 2'],
])('reads %j', (line, verdict) => expect(read(line)).toBe(verdict))

test.each([
  ['KS KH KD 5C 11S', { code: 'bad-card', word: '11S' }],
  ['KS KH KD 5C 5X', { code: 'bad-card', word: '5X' }],
  ['TS 2H 3D 4C 10♠', { code: 'repeated-card', word: '10♠' }],
  ['2S 2H 5D 7C 9S AH KH 9H 5H 2H', { code: 'repeated-card', word: '2H' }],
  ['8с 8h Kd 5s 2d', { code: 'foreign-letter', word: '8с', letter: 'с', alphabet: 'Cyrillic' }],
  ['Αs 8h Kd 5s 2d', { code: 'foreign-letter', word: 'Αs', letter: 'Α', alphabet: 'Greek' }],
  ['7c 7d Ah 4s | 2d Kh Qh 8h 5h 3h', { code: 'uneven-hands', counts: [4, 6] }],
  ['7c 7d Ah 4s vs Kh Qh 8h 5h 3h', { code: 'ambiguous-vs' }],
  ['9h9d9c4s4', { code: 'bad-card', word: '9h9d9c4s4' }],
  ['[7c 7d Ah 4s 2d] Kh Qh 8h 5h 3x', { code: 'bad-card', word: '3x' }],
  ['shows [7c 7d Ah 4s 2d] beats [Kh Qh 8h 5h 3x]', { code: 'bad-card', word: '3x' }],
  ['KS KH KD 5C', { code: 'wrong-count', count: 4 }],
])('names the fault in line %#', (line, problem) => expect(read(line)).toEqual(problem))

test('any hand reads back, however it is spelt', () => {
  const ranks = ['2', '3', '4', '5', '6', '7', '8', '9', 'T t 10', 'J j', 'Q q', 'K k', 'A a 1']
  const suits = ['C c ♣', 'D d ♦', 'H h ♥', 'S s ♠']
  const hands = fc.shuffledSubarray(allCards(), { minLength: 5, maxLength: 5 })
  fc.assert(
    fc.property(hands, fc.constantFrom(' ', ',', '; '), fc.infiniteStream(fc.nat()), (hand, gap, dice) => {
      const pick = (forms) => forms.split(' ')[dice.next().value % forms.split(' ').length]
      const reading = readHands(
        hand.map((card) => pick(ranks[rankOf(card) - 2]) + pick(suits[suitOf(card)])).join(gap),
      )
      expect('hands' in reading && [...reading.hands[0]]).toEqual(hand)
    }),
    { seed: 1, numRuns: 500 },
  )
})

test('any text gives a verdict or a problem', () => {
  const nearCards = fc.array(fc.stringMatching(/^(10|[0-9ATJQKx])[CDHS♠]$/), { maxLength: 11 })
  const lines = fc.oneof(
    fc.string({ unit: 'binary' }),
    nearCards.map((words) => words.join(' ')),
    textLike('As', '10h', 'vs', 'R♥', '2c3c4c5c', ' ', ':', '|', '[', ']', 'Me'),
  )
  fc.assert(
    fc.property(lines, (line) => {
      const result = read(line)
      expect(result.code ?? result).toMatch(
        /^(|[A-Z_]+( [A-Z_]+ (1|2|tie))?|bad-card|repeated-card|wrong-count|foreign-letter|uneven-hands|ambiguous-vs)$/,
      )
    }),
    { seed: 1, numRuns: 5000 },
  )
})
