/**
 * Each bot's faults running, in a tournament. They are counted in the order of the schedule, but batches are played
 * side by side. So each batch starts from a guess, and is played again if that was wrong. To keep the guesses good, a
 * bot plays one batch at a time until it has finished a game or is out, and so one that hangs does it only five times.
 */
import { kindOf } from '@core/contract/seats'
import type { Trial } from '@core/lab/plan'
import { streaksOf, type TrialResult } from '@core/lab/results'
import { isRetired, type Score } from '@core/lab/scores'

/** A batch, as the places in the line-up of its two players. */
type Batch = readonly number[]

export class Streaks {
  private readonly known: number[]
  private readonly guessed: number[]
  /** By the place of a bot that is still in doubt: its batches that have not ended, in order. */
  private readonly queues = new Map<number, Batch[]>()

  constructor(trial: Trial, results: readonly TrialResult[]) {
    this.known = streaksOf(trial, results)
    this.guessed = [...this.known]
    trial.players.forEach((player, place) => {
      if (kindOf(player) === 'bot' && !isRetired(this.known[place])) this.queues.set(place, [])
    })
  }

  schedule(batch: Batch): void {
    for (const place of batch) this.queues.get(place)?.push(batch)
  }

  isReady(batch: Batch): boolean {
    return batch.every((place) => (this.queues.get(place)?.[0] ?? batch) === batch)
  }

  guess(batch: Batch): number[] {
    return batch.map((place) => this.guessed[place])
  }

  ended(batch: Batch, scores: readonly Score[]): void {
    scores.forEach(({ streak, finished }, side) => {
      const place = batch[side]
      if (!this.queues.get(place)?.shift()) return
      const isSound = finished > 0 && !isRetired(streak)
      this.guessed[place] = isSound ? 0 : streak
      if (isSound || isRetired(streak)) this.queues.delete(place)
    })
  }

  /** What the batch that is next to be joined should have started from. */
  before(batch: Batch): number[] {
    return batch.map((place) => this.known[place])
  }

  joined(batch: Batch, scores: readonly Score[], wasGuessed: boolean): void {
    scores.forEach(({ streak }, side) => {
      const place = batch[side]
      this.known[place] = streak
      if (isRetired(streak)) this.guessed[place] = streak
      else if (!wasGuessed) this.guessed[place] = 0
    })
  }
}
