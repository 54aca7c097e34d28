import { expect, test } from './support/app'
import { run } from './support/cli'

const HANDS = ['KS KH KD 5C 5S', '', '2♠,2♥,5♦,7♣,9♠; ah kh 10h 5h 3h', 'AS KS 9S 5S 2S 1C KC 9C 5C 2C']
const VERDICTS = { status: 0, stdout: 'FULL_HOUSE\nONE_PAIR FLUSH 2\nFLUSH FLUSH tie\n', stderr: '' }

test('rank reads standard input, and a file as Windows saves it', ({ parlour }) => {
  expect(run(parlour, ['rank'], HANDS.join('\n'))).toEqual(VERDICTS)
  const file = parlour.write('hands.txt', Buffer.from(`\ufeff${HANDS.join('\r\n')}\r\n`, 'utf16le'))
  expect(run(parlour, ['rank', file])).toEqual(VERDICTS)
})

for (const [fault, line, cause] of [
  ['a bad card', 'KS KH KD 5C 5X', '“5X” is not a card'],
  ['a repeated card', 'KS KH KD 5C ks', '“ks” is there twice'],
  ['a wrong count', 'KS KH KD 5C', 'this one has 4'],
  ['a line past the limit', 'KS '.repeat(400), '1,000'],
]) {
  test(`rank names the line of ${fault}`, ({ parlour }) => {
    const { status, stdout, stderr } = run(parlour, ['rank', '-'], `AS 2H 3D 4C 5S\n\n${line}\n`)
    expect([status, stdout]).toEqual([1, 'STRAIGHT\n'])
    expect(stderr).toMatch(/^parlour: .*line 3\b.*\n$/)
    expect(stderr).toContain(cause)
  })
}

test('simulate reports chips a hand and ranks, whatever the number of workers', ({ parlour }) => {
  const args = ['simulate', 'poker', '--players', 'expert,novice', '--games', '2000', '--seed', '1', '--json']
  const { stdout } = run(parlour, [...args, '--workers', '1'])
  expect(run(parlour, [...args, '--workers', '2']).stdout).toBe(stdout)
  const [expert, novice] = JSON.parse(stdout).players
  expect(expert.netInterval[0]).toBeGreaterThan(0)
  expect(novice.net).toEqual({
    ...expert.net,
    mean: -expert.net.mean,
    min: -expert.net.max,
    max: -expert.net.min,
  })
  expect(novice.ranksMade.TWO_PAIR).toBeGreaterThan(novice.ranksDealt.TWO_PAIR)
})
