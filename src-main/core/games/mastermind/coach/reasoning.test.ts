import { describe, expect, test } from 'vitest'
import { loadMessages } from '@core/games'
import { LANGUAGES } from '@core/messages/languages'
import { en } from '@core/testing/english'
import { addNotes, NO_NOTES, withMark } from '../../shared/code-game/notes'
import { plainNotes } from '../plain-notes'
import { LEVELS, USUAL_PUZZLE } from '../puzzle'
import { everyCode } from '../testing/every-code'
import { checkHints, checkPuzzle } from '../testing/reasoning'
import { mastermind } from '../rules'
import { hintPuzzle, ownPuzzle } from './puzzle-table'
import { makePuzzle, walkThrough } from './puzzles'
import { Knowledge } from './reasoning/knowledge'
import { factsIn } from './reasoning/noted'
import { workOut } from './reasoning/solver'

function hintFor(deal, notes) {
  const { position } = ownPuzzle({ deal, notes, assisted: false })
  return hintPuzzle(mastermind.view(position, 0), { t: en, notes })
}

const classic = { positions: 4, colours: 6, repeats: true }

test('every step of a hint is true of every code that fits, and is news', () => {
  const used = [classic, { ...classic, repeats: false }, { ...classic, eachPeg: true }].flatMap((space) => [
    ...checkHints(space, 240).techniques,
  ])
  expect(new Set(used).size).toBe(15)
})

describe.each(LEVELS)('a puzzle of level %i', (level) => {
  const deal = { ...USUAL_PUZZLE, level, seed: 7 }

  test('has one answer, needs its technique and can spare no row', () => {
    const all = everyCode(classic)
    const puzzles = Array.from({ length: 10 }, (_, seed) => checkPuzzle({ ...deal, seed }, all))
    expect(new Set(puzzles).size).toBe(10)
    expect(checkPuzzle(deal, all)).toBe(puzzles[7])
  })

  test('is solved by taking its hints into the notes, in the steps of its walk-through', () => {
    const puzzle = makePuzzle(deal)
    const reasons = []
    let [notes, answer] = [NO_NOTES, undefined as string | undefined]
    while (!answer) {
      const hint = hintFor(deal, notes)
      ;[notes, answer] = [addNotes(notes, hint.notes ?? NO_NOTES), hint.move?.code]
      reasons.push(hint.reason)
    }
    expect(answer).toBe(puzzle.answer)
    expect(reasons).toEqual(walkThrough(deal, puzzle, en))
  })

  test('is explained in whole sentences in every language', async () => {
    for (const t of await Promise.all(LANGUAGES.map(loadMessages))) {
      for (const step of walkThrough(deal, makePuzzle(deal), t)) {
        expect(step).toMatch(/^\p{Lu}.+\.$/u)
        expect(step).not.toMatch(/undefined|NaN| {2}/)
      }
    }
  })
})

test('a wrong note is named, and not built on', () => {
  const deal = { ...USUAL_PUZZLE, seed: 1 }
  const notes = withMark(NO_NOTES, 'crossed', makePuzzle(deal).answer[2], 2)
  const hint = hintFor(deal, notes)
  expect(hint.reason).toMatch(/^Your notes say that .+ is not at position 3, but no code/)
  expect(hint.move).toBeUndefined()
})

test('the helper fills in just what the first level finds', () => {
  for (let seed = 0; seed < 20; seed++) {
    const rows = makePuzzle({ ...USUAL_PUZZLE, level: 2, seed }).rows
    const filled = Knowledge.atStart(classic).with(factsIn(plainNotes(rows), classic))
    expect(filled.coloursAt).toEqual(workOut(classic, rows, 1).coloursAt)
  }
})
