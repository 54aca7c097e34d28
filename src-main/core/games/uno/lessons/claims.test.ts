/** What the lessons say of their positions, checked against the rules. */
import { expect, test } from 'vitest'
import { after, walkAll } from '@core/testing/lessons'
import { lessons } from '.'
import { uno } from '../rules'
import { countOfColour, isBlack } from '../rules/cards'
import { cards, colour, play } from '../rules/layout'

const all = walkAll(uno, lessons)
const fitting = ({ moves }) =>
  [...new Set(moves.flatMap((move) => move.cards?.[0] ?? []))].sort((a, b) => a - b)

test('the cards that fit are those that are spoken of', () => {
  const said = {
    first: ['R8', 'G3', '', 'GS G+ W', 'G+ W', 'W', 'B7', 'B7'],
    colours: ['R9 G5', 'G8 B3 B6', 'Y3 B6'],
    wilds: ['R2 W', 'G7 W', 'W'],
    attack: ['R4 R+', 'R4 RS', 'R4 RS', 'R4'],
    house: ['R7', ''],
    family: ['R4', 'B+', 'R2 R7'],
  }
  for (const [id, texts] of Object.entries(said))
    expect(
      all[id].flatMap(({ steps }) => steps.map(fitting)),
      id,
    ).toEqual(texts.map(cards))
})

test('a card that is drawn and does not fit ends the turn, after one or, under House rules, three', () => {
  expect([all.first[0].end, all.house[1].end].map(({ counts, mover }) => [counts[0], mover])).toEqual([
    [3, 1],
    [5, 1],
  ])
})

test('a skip or a reverse gives the turn back, a +2 does so at two cards, and a +4 at four', () => {
  const [{ state }, skipped, hit] = all.first[1].steps
  const instead = (card, ...moves) =>
    after(uno, { ...state, hands: [cards(`${card} B7 B7 B1 B2`), state.hands[1]] }, play(card, 'G'), ...moves)
  expect(
    [skipped.state, instead('GV'), hit.state, instead('W4', { kind: 'draw' })].map(({ mover, counts }) => [
      mover,
      counts[1],
    ]),
  ).toEqual([3, 3, 5, 7].map((count) => [0, count]))
})

test('a missed call costs two cards, and no right move misses one', () => {
  const { state } = all.first[1].steps[3]
  expect(after(uno, state, play('B7', undefined, false)).counts[0]).toBe(3)
  for (const { state, right } of Object.values(all)
    .flat()
    .flatMap(({ steps }) => steps))
    for (const move of right.filter(({ kind }) => kind === 'play'))
      expect(after(uno, state, move).counts[0]).toBeLessThan(state.counts[0])
})

test('the lessons that promise a win end in one, and the last card is the wild', () => {
  for (const { end } of [all.first[1], all.wilds[0], all.attack[1]])
    expect(uno.outcome(end).results[0]).toBe('win')
  expect(isBlack(all.wilds[0].end.top)).toBe(true)
})

test('green leaves three to follow and red none, and the rival does lack blue', () => {
  const [longest, lacking] = all.colours
  const left = (card) => {
    const { hands, colour } = after(uno, longest.state, play(card))
    return countOfColour(hands[0], colour)
  }
  expect([left('G5'), left('R9'), countOfColour(lacking.end.hands[1], colour('B'))]).toEqual([3, 0, 0])
})

test('the plain card would let the rival go out, and the +2 does not', () => {
  for (const { state } of all.attack)
    expect(uno.outcome(after(uno, state, play('R4'), play('R8'))).results[0]).toBe('loss')
  expect(all.attack[0].end).toMatchObject({ mover: 0, counts: [3, 3] })
})

test('three sevens go at once, penalties stack to four, and a 7 swaps the hands', () => {
  expect([all.house[0], ...all.family].map(({ end }) => end.counts)).toEqual([
    [2, 4],
    [2, 6],
    [2, 5],
  ])
})
