import { expect, test } from 'vitest'
import { en } from '@core/testing/english'
import { readRows } from '../shared/code-game/notation'
import { signNotation } from './notation'
import { plusMinus, signScoring } from './rules'

const read = (text) =>
  readRows(text, { scoring: signScoring, notation: signNotation, options: plusMinus.defaults.options }, en)

test.each([
  '5555:=-++ 5277:-+=-',
  '5555==-++\n5277=-+=-',
  '5555 =-++, 5277 -+=-',
  '[5, 5, 5, 5] -> = − + +\n[5, 2, 7, 7] -> − + = −',
  '5 5 5 5 = =,-,+,+; 5 2 7 7 = -,+,=,-',
])('%j is the same two rows', (text) => {
  expect(read(text).rows).toEqual([
    { guess: '5555', feedback: '=-++' },
    { guess: '5277', feedback: '-+=-' },
  ])
})

test.each(['5555:+-=', '5555:+-=++', '5555:1,0'])('%s is refused', (text) =>
  expect(read(text).problem).toBeDefined(),
)
