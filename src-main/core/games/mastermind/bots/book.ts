/**
 * The expert's opening books, from `scripts/engines/mastermind-books.ts`. A book is a line of entries
 * such as `0110:2344`: after the book's own guesses were answered 0,1 and then 1,0, guess 2344.
 */
import type { Code } from '../../shared/code-game/code'
import type { CodeSpace, Pegs } from '../rules/pegs'
import books from './books.generated.json' with { type: 'json' }
import { type Rows, spaceKey } from './rows'

const lines: Record<string, string | undefined> = books
const opened = new Map<string, Map<string, Code>>()

export function pathStep({ exact, misplaced }: Pegs): string {
  return `${exact}${misplaced}`
}

function open(key: string): Map<string, Code> {
  let book = opened.get(key)
  if (!book) {
    const entries = lines[key]?.split(' ').map((entry) => entry.split(':')) ?? []
    book = new Map(entries.map(([path, guess]) => [path, guess]))
    opened.set(key, book)
  }
  return book
}

/** `undefined` once the history has left the book. */
export function bookGuess(space: CodeSpace, rows: Rows): Code | undefined {
  const book = open(spaceKey(space))
  let path = ''
  for (const { guess, feedback } of rows) {
    if (book.get(path) !== guess) return undefined
    path += pathStep(feedback)
  }
  return book.get(path)
}
