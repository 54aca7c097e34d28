/** The match in each slot: a small file each, replaced whole at every move. */
import { readFileSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import { parseJson } from '@core/history/entry'
import { readMatch, type Match, type Unreadable } from '@core/match'
import { gameWords } from '@core/messages'
import { gameOfSlot, SLOTS, type Slot } from '@core/preferences'
import { errorCode } from '../files/errors'
import { keepAside, replaceFile } from '../files/write'
import type { StorageReport } from './report'

export class Saves {
  /** Kept in memory too, so that a crashed window loses nothing even if the disk cannot be written. */
  readonly matches: Partial<Record<Slot, Match>> = {}

  constructor(
    private readonly directory: string,
    private readonly report: StorageReport,
  ) {
    for (const slot of SLOTS) {
      const found = this.read(slot)
      if (typeof found === 'string') this.setAside(slot, found)
      else if (found) this.matches[slot] = found
    }
  }

  save(slot: Slot, match: Match): void {
    this.matches[slot] = match
    try {
      replaceFile(this.pathOf(slot), JSON.stringify(match))
    } catch (error) {
      this.report.cannotWrite(this.pathOf(slot), error)
    }
  }

  private pathOf(slot: Slot): string {
    return join(this.directory, 'saves', `${slot}.json`)
  }

  private read(slot: Slot): Match | Unreadable | undefined {
    try {
      const match = readMatch(parseJson(readFileSync(this.pathOf(slot), 'utf8').trim()))
      return typeof match === 'string' || match.game === gameOfSlot(slot) ? match : 'damaged'
    } catch (error) {
      return ['ENOENT', 'ENOTDIR'].includes(errorCode(error) ?? '') ? undefined : 'damaged'
    }
  }

  private setAside(slot: Slot, why: Unreadable): void {
    const path = this.pathOf(slot)
    try {
      const keptAs = basename(keepAside(path, why))
      rmSync(path)
      this.report.notice((say) => {
        const game = gameWords(say, gameOfSlot(slot)).name
        return why === 'newer' ? say.notices.saveNewer(game, keptAs) : say.notices.saveDamaged(game, keptAs)
      })
    } catch (error) {
      this.report.cannotWrite(path, error)
    }
  }
}
