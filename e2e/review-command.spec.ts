import { carelessMatch } from '@core/testing/careless'
import { expect, test } from './support/app'
import { jsonOf, run } from './support/cli'

test('a tournament’s games are written as matches, and any seat in them can be reviewed', ({ parlour }) => {
  jsonOf(
    parlour,
    'tournament tic-tac-toe --players a,perfect --games 6 --seed 1 --matches games --json'.split(' '),
  )
  const files = [1, 2, 3, 4, 5, 6].map((number) => `games/${number}.json`)
  const [{ matches }] = jsonOf(parlour, ['review', ...files, '--player', 'A', '--json'])
  expect(matches.map(({ id, seat }) => [id, seat])).toEqual(
    files.map((file) => JSON.parse(parlour.read(file))).map(({ id, seats }) => [id, seats.indexOf('a')]),
  )
  for (const { start, skill, rivals, luck, end, decisions } of matches) {
    // Perfect gives nothing back.
    expect({ start, rivals, luck, end }).toEqual({ start: 0.5, rivals: 0, luck: 0, end: start + skill })
    expect(decisions.filter(({ grade }) => grade === 'mistake')).toHaveLength(end === 0 ? 1 : 0)
  }
  expect(matches.some(({ end }) => end === 0)).toBe(true)
})

test('review takes each person’s seat, and says why it can take none', ({ parlour }) => {
  const match = { ...carelessMatch('tic-tac-toe', 1), moves: [1, 5, 9, 3, 2, 4, 7, 6], cursor: 8 }
  parlour.write('match.json', JSON.stringify(match, null, 2))
  expect(run(parlour, ['review', 'match.json']).stdout).toBe(
    `tic-tac-toe-1: tic-tac-toe, seat 0, accuracy 0
  With best play 0.5 points. Your moves −1 point. Your rival’s moves +0.5 points. Result 0 points.
  Move 5, blunder: Cell 2 cost 1 point. There was a win here. Cell 7 is a fork: it threatens 4 and 8, and only one can be blocked.\n`,
  )
  expect(run(parlour, ['review', 'match.json', '--seat', '2'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('No match has a seat 2'),
  })
  expect(run(parlour, ['review', 'match.json', '-', '--json'], 'not a match')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('is not a saved match'),
  })
})
