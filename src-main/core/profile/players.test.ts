import { expect, test } from 'vitest'
import { gameById } from '@core/games'
import { newMatch } from '@core/match/match'
import { tidyName } from '@core/seating/names'
import { clearedWins, rematch, runningScore } from '@core/match/rematch'
import { newEntry, sidesOf } from './history/entry'
import { opponentsOf } from './history/statistics'
import { EMPTY_ROSTER, newPlayer, peopleFor } from './players'

const roster = {
  players: [
    { id: 'first', emblem: 'frog' },
    { id: 'b', name: 'Ben', emblem: 'lion' },
    { id: 'c', name: 'Cleo', removed: true },
  ],
  playerId: 'b',
  company: ['first', 'first', 'c'],
}
const matchOf = (seats, more) => ({
  ...newMatch({ game: 'uno', ...gameById('uno').defaults, seats }, {}),
  ...more,
})
const won = (seat, count) => ({
  results: Array(count).fill('loss').with(seat, 'win'),
  scores: Array(count).fill(0).with(seat, 30),
})

test('someone who plays alone leaves no trace of players in a match, and it is theirs', () => {
  expect(peopleFor(EMPTY_ROSTER, ['wise', 'person'])).toEqual({ owner: 'first' })
  expect(sidesOf(newEntry(matchOf(['wise', 'person']), won(1, 2), 0))).toMatchObject([
    { playerId: 'first', result: 'win', score: 30 },
  ])
})

test('nobody has two seats, and a game is filed for each player from their own side', () => {
  const seats = ['person', 'wise', 'person', 'person', 'person']
  const match = matchOf(seats, peopleFor(roster, seats))
  expect(match.people.map((person) => person && `${person.id} ${person.number} ${person.emblem}`)).toEqual([
    'b 1 lion',
    null,
    'first 2 frog',
    'undefined 3 fox',
    'undefined 4 owl',
  ])
  const sides = sidesOf(newEntry(match, won(2, 5), 0))
  expect(sides).toMatchObject([
    { playerId: 'b', result: 'loss', score: 0 },
    { playerId: 'first', result: 'win', score: 30 },
  ])
  expect(opponentsOf(sides[1])).toEqual(['person#b', 'person:', 'person:', 'wise'])
})

test('neither a new player nor their visitor takes the emblem of someone else who plays here', () => {
  const second = newPlayer(EMPTY_ROSTER, 'North', 'n')
  const both = { players: [...EMPTY_ROSTER.players, second], playerId: 'n', company: [] }
  const emblems = (company) =>
    peopleFor({ ...both, company }, ['person', 'person']).people.map((each) => each.emblem)
  expect([emblems([]), emblems(['first'])]).toEqual([
    ['frog', 'fox'],
    ['frog', 'lion'],
  ])
})

test('a name that was removed brings its player back', () => {
  expect([newPlayer(roster, 'cleo', 'd').id, newPlayer(roster, 'Dan', 'd').id]).toEqual(['c', 'd'])
})

test('a name keeps its script, and loses what would upset the text around it', () => {
  expect(['  Zoe\u0308\n B ', '\u202eنور\u0000', 'می\u200cخواهم'].map(tidyName)).toEqual([
    'Zoë B',
    'نور',
    'می\u200cخواهم',
  ])
})

test('wins follow their players from seat to seat, and can be cleared before or after a game ends', () => {
  const match = matchOf(['person', 'person', 'wise'], {
    people: [{ name: 'A' }, { name: 'B' }, null],
    wins: [2, 0, 1],
  })
  expect(rematch(match, won(0, 3))).toEqual({
    seats: ['person', 'wise', 'person'],
    people: [{ name: 'B' }, null, { name: 'A' }],
    wins: [0, 1, 3],
  })
  expect(rematch(match, undefined)).toEqual({ seats: match.seats, people: match.people, wins: [2, 0, 1] })
  for (const outcome of [undefined, won(1, 3)])
    expect(runningScore({ ...match, wins: clearedWins(match, outcome) }, outcome)).toEqual([0, 0, 0])
})
