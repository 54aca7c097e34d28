/** Each player's practice deck. */
import { join } from 'node:path'
import { FIRST_PLAYER } from '@core/match/people'
import { parseVersioned } from '@core/match/upgrade'
import { deckSchema, EMPTY_DECK, type Deck } from '@core/profile/deck'
import { StoredFile } from './stored-file'
import type { Writer } from './writer'

export class Decks {
  private readonly files = new Map<string, StoredFile<Deck>>()

  constructor(
    private readonly directory: string,
    private readonly writer: Writer,
  ) {}

  get(player: string): Deck {
    return this.fileOf(player).value ?? EMPTY_DECK
  }

  change(player: string, change: (deck: Deck) => Deck): void {
    this.fileOf(player).save(change(this.get(player)))
  }

  private fileOf(player: string): StoredFile<Deck> {
    const path = join(
      this.directory,
      ...(player === FIRST_PLAYER ? [] : ['players', player]),
      'practice.json',
    )
    const file =
      this.files.get(path) ??
      new StoredFile(
        path,
        (data) => parseVersioned(deckSchema, data),
        this.writer,
        (keptAs) => (t) => t.practice.setAside(keptAs),
      )
    this.files.set(path, file)
    return file
  }
}
