/** Each player's practice deck. */
import { join } from 'node:path'
import { parseVersioned } from '@core/match/upgrade'
import { deckSchema, EMPTY_DECK, isSameCard, type Deck } from '@core/profile/deck'
import { storedFiles, type Parse, type StoredFile } from './stored-file'
import type { Writer } from './writer'

export class Decks {
  private readonly fileOf: (playerId: string) => StoredFile<Deck>

  constructor(folderOf: (playerId: string) => string, writer: Writer) {
    const parse: Parse<Deck> = (data) => parseVersioned(deckSchema, data)
    const fileAt = storedFiles(parse, writer, (keptAs) => (t) => t.practice.setAside(keptAs))
    this.fileOf = (playerId) => fileAt(join(folderOf(playerId), 'practice.json'))
  }

  get(playerId: string): Deck {
    return this.fileOf(playerId).value ?? EMPTY_DECK
  }

  change(playerId: string, change: (deck: Deck) => Deck): void {
    this.fileOf(playerId).save(change(this.get(playerId)))
  }

  /** `kept` gains all that `gone` has done. */
  merge(gone: string, kept: string): void {
    const theirs = this.get(gone)
    if (theirs === EMPTY_DECK) return
    this.change(kept, (own) => {
      const puzzles = { ...own.puzzles }
      for (const [game, record] of Object.entries(theirs.puzzles)) {
        const { tried = 0, solved = 0 } = puzzles[game] ?? {}
        puzzles[game] = {
          ...record,
          ...puzzles[game],
          tried: tried + record.tried,
          solved: solved + record.solved,
        }
      }
      const tasks = { ...own.tasks }
      for (const [date, results] of Object.entries(theirs.tasks)) tasks[date] = { ...results, ...tasks[date] }
      return {
        ...own,
        puzzles,
        tasks,
        cards: [
          ...own.cards,
          ...theirs.cards.filter((card) => !own.cards.some((each) => isSameCard(each, card))),
        ],
        searched: [
          ...new Map([...theirs.searched, ...own.searched].map((each) => [each.match, each])).values(),
        ],
        dailyPuzzles: [...new Set([...own.dailyPuzzles, ...theirs.dailyPuzzles])],
      }
    })
  }

  /** Of games that turned out to be someone else's. */
  forget(playerId: string, matches: readonly string[]): void {
    const gone = new Set(matches)
    this.change(playerId, (deck) => ({
      ...deck,
      cards: deck.cards.filter(({ match }) => !gone.has(match)),
      searched: deck.searched.filter(({ match }) => !gone.has(match)),
    }))
  }
}
