import fc from 'fast-check'
import { expect, test } from 'vitest'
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
])('reads %j', (line, verdict) => expect(read(line)).toBe(verdict))

test.each([
  ['KS KH KD 5C 11S', { code: 'bad-card', word: '11S' }],
  ['KS KH KD 5C 5X', { code: 'bad-card', word: '5X' }],
  ['TS 2H 3D 4C 10♠', { code: 'repeated-card', word: '10♠' }],
  ['2S 2H 5D 7C 9S AH KH 9H 5H 2H', { code: 'repeated-card', word: '2H' }],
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
  )
  fc.assert(
    fc.property(lines, (line) => {
      const result = read(line)
      expect(result.code ?? result).toMatch(
        /^(|[A-Z_]+( [A-Z_]+ (1|2|tie))?|bad-card|repeated-card|wrong-count)$/,
      )
    }),
    { seed: 1, numRuns: 5000 },
  )
})
