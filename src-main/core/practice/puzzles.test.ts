import { describe, expect, test } from 'vitest'
import { Random } from '@core/contract/random'
import { gameById, gameWords, loadEngine } from '@core/games'
import { en } from '@core/testing/english'
import { replay } from '../match/match'
import { giveHint, turnAt } from '../match/thinking'
import { readMatch } from '../match/upgrade'
import { markAnswer } from './exercises'
import * as puzzles from './puzzles'

const { afterAnswer, afterPosing, choosePuzzle, levelIn, loadBook, matchOf, NO_PUZZLES } = puzzles

/** The puzzles that a player gets who is right in that share of them. */
function sitting(book: puzzles.Book, count: number, percentRight: number) {
  const random = new Random(percentRight)
  let record = NO_PUZZLES
  return Array.from({ length: count }, () => {
    const puzzle = choosePuzzle(book, record, random)
    record = afterAnswer(afterPosing(book, record, puzzle), random.below(100) < percentRight)
    return puzzle
  })
}

describe.each(puzzles.PUZZLE_GAMES)('the book of %s', (game) => {
  test('replays to the solver’s turn, and names its themes', async () => {
    for (const puzzle of (await loadBook(game)).puzzles) {
      const match = matchOf(game, puzzle)
      expect(readMatch(match)).toEqual(match)
      expect(gameById(game).turn(replay(gameById(game), match).state)).toBe(0)
      expect(gameWords(en, game).review.themes).toHaveProperty(puzzle.theme)
    }
  })

  test.each([0, 65, 100])(
    'has five themes in any twenty, and no puzzle twice, for %i%% right',
    async (share) => {
      const posed = sitting(await loadBook(game), 120, share)
      for (let from = 0; from + 20 <= posed.length; from++) {
        const twenty = posed.slice(from, from + 20)
        expect(new Set(twenty.map(({ theme }) => theme)).size).toBeGreaterThanOrEqual(5)
        expect(new Set(twenty).size).toBe(20)
      }
    },
  )

  test('gets harder for whoever is right', async () => {
    const book = await loadBook(game)
    const meanLevel = (share: number) =>
      sitting(book, 22, share)
        .slice(12)
        .reduce((sum, each) => sum + levelIn(book, each), 0) / 10
    expect(meanLevel(100)).toBeGreaterThan(meanLevel(0) + 1)
  })

  test('has a hardest puzzle whose answer is the coach’s hint', async () => {
    const [engine, book] = await Promise.all([loadEngine(game), loadBook(game)])
    const match = matchOf(game, book.puzzles[book.puzzles.length - 1])
    expect(markAnswer(engine, match, giveHint(engine, turnAt(match), en).move, en).isRight).toBe(true)
  }, 60_000)
})

test('a task of Plus/Minus leaves one attempt', async () => {
  for (const puzzle of (await loadBook('plus-minus')).puzzles) {
    const match = matchOf('plus-minus', puzzle)
    expect(readMatch(match)).toEqual(match)
    const { state } = replay(gameById('plus-minus'), match)
    expect([state.phase, state.puzzles[0].rows.length + 1]).toEqual(['guess', match.options.attempts])
  }
})

test('three right answers are a level, and a wrong one undoes two', () => {
  let record = NO_PUZZLES
  const levels = [...'xooooxooooooooooooooox'].map((mark) =>
    puzzles.levelOf((record = afterAnswer(record, mark === 'o'))),
  )
  expect(levels.join('')).toBe('1112212223334445555555')
})
