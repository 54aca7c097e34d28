/** Where `--matches` puts a run's games. */
import { existsSync } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { type WatchedGame, writeWatched } from '@core/lab/bot-fault'
import { simulateWords as words } from '@core/messages/commands/simulate'
import { writeFailure } from '../files/errors'
import { tell } from './output'

export class MatchFolder {
  private count = 0

  private constructor(private readonly directory: string) {}

  static async open(directory: string): Promise<MatchFolder> {
    await mkdir(directory, { recursive: true }).catch((error: unknown) =>
      Promise.reject(writeFailure(directory, error)),
    )
    return new MatchFolder(directory)
  }

  /** One deal may be played many times, so the number goes into the id too. */
  readonly write = async (games: readonly WatchedGame[]): Promise<void> => {
    for (const { match, ...said } of games) {
      const path = this.pathOf(++this.count)
      const text = `${writeWatched({ ...said, match: { ...match, id: `${match.id}-${this.count}` } })}\n`
      await writeFile(path, text).catch((error: unknown) => Promise.reject(writeFailure(path, error)))
    }
  }

  async close(): Promise<void> {
    const next = this.pathOf(this.count + 1)
    if (existsSync(next)) await tell(words.olderMatches(next))
  }

  private pathOf(number: number): string {
    return join(this.directory, `${number}.json`)
  }
}
