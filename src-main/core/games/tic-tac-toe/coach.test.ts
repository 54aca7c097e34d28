import { expect, test } from 'vitest'
import { carelessMatch } from '@core/testing/careless'
import { testClaims } from '@core/testing/claims'
import { en } from '@core/testing/english'
import { Random } from '@core/contract/random'
import { coach } from './coach'
import { engine } from './engine'
import { ticTacToeWords } from './messages'
import { after, freeCells, resultOf, threatenedCells } from './position'
import { pliesLeft, prospectOf, winChance } from './solve'

const context = { t: en, random: new Random(0) }
const viewAfter = (moves, variant = 'plain') => ({ variant, starter: 0, moves, seat: moves.length % 2 })
const hintAfter = (...moves) => coach.hint(viewAfter(moves), context)

const judge = (moves, move) => coach.judge({ view: viewAfter(moves), move }, context)

test.each([1, 3, 7, 9])('after X takes corner %i, only the centre saves O', (corner) => {
  const hint = hintAfter(corner)
  expect(hint.move).toBe(5)
  expect(hint.nudge).toBe('Take care: 7 of the 8 free cells lose.')
  expect(hint.answer).toContain('You draw with 5. You lose with')
})

test('a win comes before a block', () => {
  expect(hintAfter(1, 4, 2, 5)).toMatchObject({ move: 3, reason: 'Cell 3 completes a line.' })
})

test('a threat is named', () => {
  expect(hintAfter(1, 5, 2)).toMatchObject({ move: 3, reason: expect.stringContaining('wins at 3') })
})

test('a fork is named, with both its threats', () => {
  expect(hintAfter(1, 5, 9, 3).reason).toBe(
    'Cell 7 is a fork: it threatens 4 and 8, and only one can be blocked.',
  )
})

test('the move that lost is found, with the fork that it allowed', () => {
  const judgement = judge([1, 5, 9], 3)
  expect(judgement).toMatchObject({ grade: 'mistake', cost: 0.5, standing: 0.5 })
  // Two of the six free cells lose.
  expect(judgement.stake).toBeCloseTo(0.5 / 3)
  expect(judgement.comment).toContain(
    'forks at 7, threatening 4 and 8. Cell 2, 4, 6 or 8 would have held it.',
  )
})

test('in a lost game, leaving a line open costs nothing, but the block is named', () => {
  expect(judge([1, 2, 5], 3)).toMatchObject({
    grade: 'close',
    cost: 0,
    bestMove: 9,
    comment: 'No move could save the game against best play. Cell 9 would have held out longer.',
  })
})

test('a sound move costs nothing, and the last free cell is no decision', () => {
  expect(judge([], 5)).toMatchObject({ cost: 0, bestMove: 5 })
  expect(judge([1, 5, 2, 3, 7, 4, 6, 8], 9)).toBeUndefined()
})

test('in misère the coach warns of a line, and never asks for one', () => {
  const hint = (...moves) => coach.hint(viewAfter(moves, 'misere'), context)
  expect(hint()).toMatchObject({ move: 5, nudge: 'Take care: 8 of the 9 free cells lose.' })
  expect(hint(5, 1, 9, 2, 8).reason).toBe('Cell 3 completes a line of your own, which loses.')
})

test('where marks vanish, the coach counts the moves and names a threat that cannot be blocked', () => {
  const hint = (...moves) => coach.hint(viewAfter(moves, 'vanishing'), context)
  expect(hint().reason).toBe('After cell 2, no defence holds: you win within 6 more moves.')
  expect(hint(2, 7, 5, 8, 9, 1, 3, 6, 7, 5).reason).toBe(
    'Cell 4 threatens 1, which your opponent must leave and so cannot block.',
  )
})

const cellsThat = (view, result) => freeCells(view).filter((cell) => prospectOf(view, cell) === result)
const wins = (view, cell) => resultOf(after(view, cell)) === 'loss'
const winningCells = (view) => freeCells(view).filter((cell) => wins(view, cell))
/** Where the side that has just moved would complete a line. */
const threats = (view) => threatenedCells(view).join()
const isSame = (cells, others) => cells.join() === others.join()
const losesTo = ({ view }, cell, reply) =>
  prospectOf(view, cell) === 'loss' && prospectOf(after(view, cell), reply) === 'win'
const isWon = ({ view }) => cellsThat(view, 'win').length > 0
const isLost = ({ view }) => isSame(cellsThat(view, 'loss'), freeCells(view))
const allDraw = ({ view }) => isSame(cellsThat(view, 'draw'), freeCells(view))
const cannotBlock = (view, threat) =>
  threatenedCells(view).includes(threat) && !freeCells(view).includes(threat)

testClaims({
  engine,
  words: ticTacToeWords(en).coach,
  matches: ['plain', 'misere', 'vanishing'].flatMap((variant) =>
    Array.from({ length: 60 }, (_, seed) => carelessMatch('tic-tac-toe', seed, { variant }, 14)),
  ),
  claims: {
    nudgeLine: ({ view, best }) => wins(view, best),
    nudgeFork: ({ view, best }) => view.variant === 'plain' && threatenedCells(after(view, best)).length > 1,
    nudgeLaterFork: (at) => isWon(at) && threatenedCells(after(at.view, at.best)).length < 2,
    nudgeBlock: ({ view, best }) => view.variant !== 'misere' && threatenedCells(view).includes(best),
    nudgeCare: ({ view }, losing, free) =>
      cellsThat(view, 'loss').length === losing && freeCells(view).length === free,
    nudgeLevel: allDraw,
    nudgeAny: allDraw,
    allDraw,
    level: (at) =>
      allDraw(at) &&
      freeCells(at.view).every((cell) => winChance(at.view, cell) <= winChance(at.view, at.best)),
    nudgeLost: isLost,
    alreadyLost: isLost,
    holdOut: (at, cell) =>
      isLost(at) &&
      freeCells(at.view).every((other) => pliesLeft(at.view, other) <= pliesLeft(at.view, cell)),
    longer: ({ view, played }, cell) => pliesLeft(view, cell) > pliesLeft(view, played),
    threatened: ({ view, best }, cell) =>
      cell === best &&
      freeCells(view).every((other) => other === cell || winningCells(after(view, other)).includes(cell)),
    completes: ({ view }, cell) => wins(view, cell),
    forks: ({ view }, cell, cells) =>
      cells.length > 1 &&
      threats(after(view, cell)) === cells.join() &&
      winningCells(after(view, cell)).length === 0,
    prepares: ({ view }, cell) => prospectOf(view, cell) === 'win',
    allowsLine: ({ view }, cell, reply) => wins(after(view, cell), reply),
    allowsFork: (at, cell, reply, cells) =>
      losesTo(at, cell, reply) && threats(after(after(at.view, cell), reply)) === cells.join(),
    allowsAttack: losesTo,
    play: ({ best }, cell) => cell === best,
    'outcomes.win': ({ view }, cells) => isSame(cells, cellsThat(view, 'win')),
    'outcomes.draw': ({ view }, cells) => isSame(cells, cellsThat(view, 'draw')),
    'outcomes.loss': ({ view }, cells) => isSame(cells, cellsThat(view, 'loss')),
    holdsDraw: ({ view, played }, losing) =>
      prospectOf(view, played) === 'draw' && isSame(losing, cellsThat(view, 'loss')),
    missedWin: (at) => isWon(at) && prospectOf(at.view, at.played) !== 'win',
    losingMove: (at) => !isWon(at) && !isLost(at) && prospectOf(at.view, at.played) === 'loss',
    saves: ({ view }, cells) => isSame(cells, cellsThat(view, 'draw')),
    'misere.nudgeWin': isWon,
    'misere.ownLine': ({ view }, cell) => resultOf(after(view, cell)) === 'win',
    'misere.squeezes': ({ view }, cell) =>
      freeCells(after(view, cell)).every((reply) => resultOf(after(after(view, cell), reply)) === 'win'),
    'misere.allowsSqueeze': losesTo,
    'vanishing.nudgeWin': isWon,
    'vanishing.unblockable': ({ view }, cell, threat) => cannotBlock(after(view, cell), threat),
    'vanishing.winsIn': ({ view }, cell, moves) =>
      prospectOf(view, cell) === 'win' && pliesLeft(view, cell) === 2 * moves + 1,
    'vanishing.allowsUnblockable': ({ view }, cell, reply, threat) =>
      cannotBlock(after(after(view, cell), reply), threat),
    'vanishing.allowsWin': losesTo,
  },
})
