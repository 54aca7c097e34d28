import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { parse } from 'smol-toml'
import { expect, test } from 'vitest'
import { describeError, Refusal } from '@core/contract/refusal'
import { en } from '@core/testing/english'
import { handHistories } from '.'

const DEAL = ['d dh p1 AcAd', 'd dh p2 KcKd', 'd dh p3 7h2s']
const BOARD = ['d db 3c8d9h', 'd db Js', 'd db 4s']
const ALL_IN = [...DEAL, 'p3 f', 'p1 cbr 100', 'p2 cc']

function hand(actions, fields = {}) {
  const all = {
    variant: 'NT',
    antes: [0, 0, 0],
    blinds_or_straddles: [1, 2, 0],
    min_bet: 2,
    starting_stacks: [100, 100, 100],
    actions,
    ...fields,
  }
  return Object.entries(all)
    .map(([name, value]) => `${name} = ${JSON.stringify(value)}\n`)
    .join('')
}

function read(text) {
  try {
    return handHistories.read(text).map((play) => play().stacks)
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    return describeError(error, en)
  }
}

const UNKNOWN = ['d dh p1 ????', 'd dh p2 ????', 'd dh p3 ????', 'p3 f', 'p1 cbr 100', 'p2 cc']

test.each([
  ['an all-in', hand([...ALL_IN, ...BOARD]), [200, 0, 100]],
  [
    'cards that are known only once shown',
    hand([...UNKNOWN, 'p1 sm 2c2d', 'p2 sm KcKd', ...BOARD]),
    [0, 200, 100],
  ],
  ['a winner who mucks', hand([...ALL_IN, ...BOARD, 'p2 sm -', 'p1 sm']), [0, 200, 100]],
  ['a muck against unknown cards', hand([...UNKNOWN, ...BOARD, 'p2 sm']), [200, 0, 100]],
  ['comments', hand([...DEAL, '# a pause', 'p3 f # quickly', '', 'p1 f']), [99, 101, 100]],
  [
    'decimals',
    hand([...DEAL, 'p3 cbr 0.35', 'p1 f', 'p2 f'], { blinds_or_straddles: [0.05, 0.1, 0], min_bet: 0.1 }),
    [99.95, 99.9, 100.15],
  ],
  ['no-break spaces', hand([...ALL_IN, ...BOARD]).replaceAll(' ', '\u00a0'), [200, 0, 100]],
  ['a straddle', hand([...DEAL, 'p1 f', 'p2 f'], { blinds_or_straddles: [1, 2, 4] }), [99, 98, 103]],
  [
    'a posted blind',
    hand([...DEAL, 'p3 cbr 6', 'p1 f', 'p2 f'], { blinds_or_straddles: [1, 2, -2] }),
    [99, 98, 103],
  ],
  [
    'two players, whose blinds and antes are reversed',
    hand([...DEAL.slice(0, 2), 'p2 f'], {
      antes: [0, 3],
      blinds_or_straddles: [1, 2],
      starting_stacks: [50, 50],
    }),
    [51, 49],
  ],
  ['a hand that stops short', hand([...DEAL, 'p3 cbr 6']), [99, 98, 94]],
])('reads %s', (_, text, stacks) => expect(read(text)).toEqual([stacks]))

test('hands come in the order of the file', () => {
  expect(
    handHistories.read(['9', '2'].map((id) => `[${id}]\n${hand(DEAL)}`).join('')).map((play) => play().id),
  ).toEqual(['9', '2'])
})

test.each([
  [hand(DEAL, { variant: 'PO' }), 'it is Pot-limit Omaha (PO)'],
  [hand(DEAL, { min_bet: 'two' }), '“min_bet” is missing'],
  [hand(DEAL, { antes: [0] }), '“antes” needs one entry for each of the 3 players'],
  [hand(DEAL, { starting_stacks: Array(10).fill(5) }), 'a table seats 2 to 9, and it has 10'],
  [hand([...DEAL, 'p1 f']), 'action 4, “p1 f”: it is p3’s turn'],
  [hand([...DEAL, 'p3 cbr 3']), 'action 4, “p3 cbr 3”: the total must be from 4 to 100'],
  [hand([...DEAL, 'p3 cbr 101']), 'action 4, “p3 cbr 101”: the total must be from 4 to 100'],
  [hand([...DEAL, 'p4 f']), 'action 4, “p4 f”: that is no action'],
  [hand([...DEAL, BOARD[0]]), 'action 4, “d db 3c8d9h”: it is p3’s turn'],
  [hand([...DEAL, 'p3 f', 'p1 f', 'p2 cc']), 'action 6, “p2 cc”: that cannot be done'],
  [hand([...ALL_IN, 'd db Ac8d9h']), 'action 7, “d db Ac8d9h”: Ac is dealt twice'],
  [hand([...ALL_IN, 'd db 8d9h']), 'action 7, “d db 8d9h”: 3 cards are needed'],
  [hand([...ALL_IN, 'p1 sm QcQd']), 'action 7, “p1 sm QcQd”: these are not the cards'],
  [hand(ALL_IN, { finishing_stacks: [200, 0, 100] }), 'its actions stop before it is over'],
  [hand([...UNKNOWN, ...BOARD]), 'it reaches a showdown at which no cards are known'],
  [hand(DEAL).slice(0, -9), 'line 15 is not valid TOML'],
])('names the hand and the cause of fault %#', (text, cause) => {
  expect(read(`[1]\n${hand(DEAL)}\n[7]\n${text}`)).toContain(`Hand 7: ${cause}`)
})

test('a damaged file is refused, or leaves the chips whole', () => {
  const actions = [
    ...DEAL,
    'p3 cbr 6',
    'p1 cc',
    'p2 cc',
    BOARD[0],
    'p1 cbr 94',
    'p2 cc',
    'p3 f',
    'p1 sm AcAd',
    'p2 sm',
    ...BOARD.slice(1),
  ]
  const amounts = fc.array(fc.constantFrom(0, 0, 1, 2, 2.5, -2, 100, 1e300), { minLength: 3, maxLength: 3 })
  const edits = fc.array(
    fc.tuple(
      fc.nat(14),
      fc.nat(2),
      fc.subarray([...actions, 'p3 sm', 'p2 f', 'd dh', 'p1 sm ????', 'd db ??'], { maxLength: 1 }),
    ),
    { maxLength: 3 },
  )
  const fields = fc.record({ antes: amounts, blinds_or_straddles: amounts }, { requiredKeys: [] })
  const scribble = fc.option(fc.tuple(fc.nat(400), fc.string({ maxLength: 2 })), { freq: 2 })
  let accepted = 0
  fc.assert(
    fc.property(edits, fields, scribble, (edits, fields, scribble) => {
      const edited = edits.reduce((list, [at, count, more]) => list.toSpliced(at, count, ...more), actions)
      const text = hand(edited, { ...fields, finishing_stacks: [] })
      const result = read(
        scribble ? text.slice(0, scribble[0]) + scribble[1] + text.slice(scribble[0] + 1) : text,
      )
      if (typeof result === 'string') return void expect(result).not.toMatch(/undefined|NaN/)
      expect(result[0].every((stack) => stack >= 0)).toBe(true)
      if (!scribble) expect(result[0].reduce((a, b) => a + b)).toBeCloseTo(300)
      accepted++
    }),
    { seed: 1, numRuns: 1500 },
  )
  expect(accepted).toBeGreaterThan(10)
})

/** A folder of `.phhs` files with finishing stacks, such as PokerKit's. */
const FOLDER = process.env.PARLOUR_HAND_HISTORIES ?? ''

test.runIf(existsSync(FOLDER))('published hands reach their finishing stacks, the odd chip aside', () => {
  const wrong = readdirSync(FOLDER)
    .filter((name) => name.endsWith('.phhs'))
    .flatMap((name) => {
      const text = readFileSync(join(FOLDER, name), 'utf8')
      const tables = parse(text)
      return handHistories.read(text).flatMap((play) => {
        try {
          const { id, stacks } = play()
          return stacks.some((stack, seat) => Math.abs(stack - tables[id].finishing_stacks[seat]) > 0.5)
            ? `${name} ${id}: ${stacks}`
            : []
        } catch (error) {
          return `${name} ${describeError(error, en)}`
        }
      })
    })
  expect(wrong).toEqual([])
})
