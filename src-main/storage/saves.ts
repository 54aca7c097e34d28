/** The match in each slot: a small file each, replaced whole at every move. */
import { existsSync, mkdirSync, readdirSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { gameById, gameWords } from '@core/games'
import { replay, type Match } from '@core/match/match'
import { readMatch } from '@core/match/upgrade'
import { withPlayers, type FindPlayer } from '@core/profile/identity'
import { gameOfSave, type SaveName } from '@core/profile/slots'
import { isMissing, writeFailure } from '../files/errors'
import { freePath, keepAside, patiently } from '../files/write'
import { readStored, StoredFile, type Parse } from './stored-file'
import type { Writer } from './writer'

function isUnderWay(match: Match): boolean {
  const game = gameById(match.game)
  return match.moves.length > 0 && game.turn(replay(game, match).state) !== undefined
}

function parserFor(name: SaveName): Parse<Match> {
  return (data) => {
    const match = readMatch(data)
    return typeof match === 'string' || match.game === gameOfSave(name) ? match : 'damaged'
  }
}

export class Saves {
  private readonly files = new Map<SaveName, StoredFile<Match>>()

  constructor(
    private readonly folder: string,
    private readonly writer: Writer,
    private readonly findPlayer: FindPlayer,
  ) {}

  /** With its people under the names that they have today. */
  get(name: SaveName): Match | undefined {
    const match = this.fileOf(name).value
    return match && withPlayers(match, this.findPlayer)
  }

  /** A game's saves share a queue with its history entries, so no save goes before what it held is kept. */
  save(name: SaveName, match: Match | undefined): void {
    this.fileOf(name).save(match, gameOfSave(name))
  }

  remove(name: SaveName): void {
    this.save(name, undefined)
  }

  /** Another player's games in progress wait here until their slots are free. All must have been written. */
  takeOver(other: Saves): Promise<void> {
    return patiently(async () => {
      for (const file of existsSync(other.folder) ? readdirSync(other.folder) : []) {
        const name = /^(.*)\.json(\.[a-z]+-\d{1,9})?$/.exec(file)?.[1] as SaveName | undefined
        const match = name && readStored(join(other.folder, file), parserFor(name))
        // One that cannot be read now may be a game in progress too.
        if (!match || (typeof match === 'object' && !isUnderWay(match))) continue
        mkdirSync(this.folder, { recursive: true })
        renameSync(join(other.folder, file), freePath(join(this.folder, `${name}.json`), 'waiting'))
        this.files.delete(name)
      }
    }).catch((error: unknown) => Promise.reject(writeFailure(this.folder, error)))
  }

  /** A file is read when it is first asked for, so that start-up waits for one game only. */
  private fileOf(name: SaveName): StoredFile<Match> {
    return this.files.get(name) ?? this.load(name)
  }

  private load(name: SaveName): StoredFile<Match> {
    const path = join(this.folder, `${name}.json`)
    const file = new StoredFile(path, parserFor(name), this.writer, (keptAs, why) => (t) => {
      const game = gameWords(t, gameOfSave(name)).name
      return why === 'newer' ? t.notices.saveNewer(game, keptAs) : t.notices.saveDamaged(game, keptAs)
    })
    this.files.set(name, file)
    try {
      file.setAside()
      this.bringBack(name, file)
    } catch (error) {
      if (!isMissing(error)) this.writer.report.cannotWrite(path, error)
    }
    return file
  }

  /** A save that was set aside returns once it can be read. A game that it displaces waits until the slot is free. */
  private bringBack(name: SaveName, file: StoredFile<Match>): void {
    for (const aside of readdirSync(this.folder).sort()) {
      const why = aside.startsWith(`${name}.json.`) && /\.(damaged|newer|waiting)-\d+$/.exec(aside)?.[1]
      const match = why && readStored(join(this.folder, aside), parserFor(name))
      if (!match || typeof match === 'string') continue
      const isTaken = file.value !== undefined && isUnderWay(file.value)
      if (isTaken && why === 'waiting') continue
      if (isTaken) keepAside(file.path, 'waiting')
      renameSync(join(this.folder, aside), file.path)
      file.value = match
      return this.writer.report.notice((t) => {
        const game = gameWords(t, match.game).name
        return isTaken ? t.notices.saveBackFirst(game) : t.notices.saveBack(game)
      })
    }
  }
}
