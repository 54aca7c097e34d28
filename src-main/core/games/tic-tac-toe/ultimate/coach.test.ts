import { expect, test } from 'vitest'
import { Random } from '@core/contract/random'
import { carelessMatch } from '@core/testing/careless'
import { testClaims } from '@core/testing/claims'
import { en } from '@core/testing/english'
import { coach } from './coach'
import { engine } from './engine'
import { ultimateWords } from './messages'
import { after, boardOf, boardWinner, legalSquares, squareAt, winnerOf } from './position'
import { search } from './search'
import { randomGame } from './testing/random-game'
import { tutor } from './tutor'

const viewOf = (position) => ({ starter: 0, position, last: null, seat: position.mover })
const judge = (position, move) =>
  coach.judge({ view: viewOf(position), move }, { t: en, random: new Random(0) })
const winsGame = (position, square) => winnerOf(after(position, square)) !== undefined
const winningSquares = (position) => legalSquares(position).filter((square) => winsGame(position, square))

test('a win that is thrown away for a loss costs everything, and becomes a card', () => {
  const endings = Array.from({ length: 8 }, (_, seed) => randomGame(seed).slice(-6)).flat()
  const loses = (position) => (square) => winningSquares(after(position, square)).length > 0
  const position = endings.find(
    (each) => winningSquares(each).length === 1 && legalSquares(each).some(loses(each)),
  )
  const [[win], blunder] = [winningSquares(position), legalSquares(position).find(loses(position))]
  expect(judge(position, win)).toMatchObject({ grade: 'best', cost: 0, standing: 1 })
  expect(judge(position, blunder)).toMatchObject({ grade: 'blunder', cost: 1, noise: 0, bestMove: win })
  expect(tutor.themeOf(viewOf(position), blunder, win)).toBe('missed-win')
})

const winsBoard = (position, square) =>
  boardWinner(after(position, square), boardOf(square)) === position.mover
const canWinBoard = (position) => legalSquares(position).some((square) => winsBoard(position, square))
const onlyIn = (position, board, mover) => ({ ...position, playable: 1 << board, mover })
const hasChoice = (position, square) =>
  legalSquares(after(position, square)).some((reply) => boardOf(reply) !== square % 10)

/** For the side that makes the move, by a search that is sure of it. */
function provenAfter(position, square) {
  const next = after(position, square)
  if (next.playable === 0) return winsGame(position, square) ? 'win' : 'draw'
  return { win: 'loss', loss: 'win' }[search(next, 50_000, new Random(1)).candidates[0].proven]
}

const of =
  (holds) =>
  ({ view: { position }, best }) =>
    holds(position, best)
const inBoard = (holds) => (at, board) => boardOf(at.best) === board && of(holds)(at)
/** The move that is named does it, and the best does not. */
const onlyOther =
  (holds) =>
  ({ view: { position }, best }, board, cell) =>
    holds(position, squareAt(board, cell)) && !holds(position, best)
const blocks = (position, square) => winsBoard({ ...position, mover: 1 - position.mover }, square)
const threatens = (position, square) =>
  canWinBoard(onlyIn(after(position, square), boardOf(square), position.mover))
const forcesWin = (position, square) => provenAfter(position, square) === 'win'
const allLose = of((position) =>
  legalSquares(position).every((square) => provenAfter(position, square) === 'loss'),
)
const isNamed = ({ best }, board, cell) => best === squareAt(board, cell)

testClaims({
  engine,
  words: ultimateWords(en).coach,
  matches: [1, 2, 3, 4, 5, 6].map((seed) => carelessMatch('ultimate', seed, {}, 81)),
  effort: 0.01,
  labels: ['nudgeSending', 'results.win', 'results.draw', 'results.loss'],
  claims: {
    nudgeLine: of(winsGame),
    winsGame: of(winsGame),
    nudgeWin: of(forcesWin),
    forcesWin: of(forcesWin),
    sendsToLose: (at, board) => of(forcesWin)(at) && !of(hasChoice)(at) && at.best % 10 === board,
    nudgeLost: allLose,
    allLose,
    alreadyLost: allLose,
    nudgeBoard: of(winsBoard),
    winsBoard: inBoard(winsBoard),
    nudgeBlock: of(blocks),
    blocks: inBoard(blocks),
    nudgeThreat: of(threatens),
    threatens: inBoard(threatens),
    givesGame: onlyOther((position, square) => winningSquares(after(position, square)).length > 0),
    givesBoard: onlyOther((position, square) => canWinBoard(after(position, square))),
    givesChoice: onlyOther(hasChoice),
    loses: ({ view: { position } }, board, cell) => provenAfter(position, squareAt(board, cell)) === 'loss',
    furtherAhead: (at, board, cell, best, other) => !isNamed(at, board, cell) && best > other,
    play: isNamed,
    better: (at, board, cell) => isNamed(at, board, cell) && at.judgement.cost > at.judgement.noise,
  },
})
