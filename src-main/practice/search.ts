/** Looks for mistakes in games that have ended, a piece at a time, on a process of the lowest priority. */
import { SPECTATOR } from '@core/contract/seats'
import { GAME_IDS } from '@core/games'
import { GAMES_SEARCHED, withFindings } from '@core/profile/deck'
import type { GameSummary } from '@core/profile/history/entry'
import type { Pool } from '../pool/pool'
import type { Decks } from '../storage/decks'
import type { History } from '../storage/history'

export interface PracticeServices {
  decks: Decks
  history: Pick<History, 'ask' | 'playerId'>
  pool: Pick<Pool, 'background' | 'quick'>
  changed(): void
  failed(error: unknown): void
}

/** Leaves an ending, and the start of the app, to themselves. */
const PAUSE_MS = 3000

export class MistakeSearch {
  isRunning = false
  private isWanted = false
  private timer: NodeJS.Timeout | undefined

  constructor(private readonly services: PracticeServices) {}

  soon(): void {
    this.timer ??= setTimeout(() => void this.now(), PAUSE_MS).unref()
  }

  async now(): Promise<void> {
    clearTimeout(this.timer)
    this.timer = undefined
    this.isWanted = true
    if (this.isRunning) return
    this.isRunning = true
    try {
      while (this.isWanted) {
        this.isWanted = false
        await this.searchAll()
      }
    } catch (error) {
      this.services.failed(error)
    }
    this.isRunning = false
    this.services.changed()
  }

  private async searchAll(): Promise<void> {
    const { history, decks } = this.services
    const { playerId } = history
    const latest = await Promise.all(
      GAME_IDS.map((game) => {
        const question = { game, skip: 0, count: GAMES_SEARCHED }
        return history.ask('askHistory', { name: 'history:games', question }) as Promise<GameSummary[]>
      }),
    )
    const searched = new Set(
      decks.get(playerId).searched.flatMap(({ match, accuracy }) => (accuracy === undefined ? [] : match)),
    )
    const waiting = latest
      .flat()
      .filter(({ id, seat, retry }) => !searched.has(id) && !retry && seat !== SPECTATOR)
    for (const game of waiting.sort((one, other) => other.endedAt - one.endedAt)) {
      // A game that has just ended goes first.
      if (this.isWanted || history.playerId !== playerId) return
      // A long one waits for the others between its pieces.
      if (!(await this.searchOn(game, waiting))) waiting.push(game)
    }
  }

  /** Says whether the game is done with. */
  private async searchOn(
    { id, game, endedAt, seat, playerId }: GameSummary,
    waiting: GameSummary[],
  ): Promise<boolean> {
    const { history, pool, decks, changed } = this.services
    const match = await history.ask('matchIfSound', id)
    const found = match
      ? await pool.background('findMistakes', { match, seat, soFar: decks.get(playerId).unfinished[id] })
      : { decisions: 0, accuracy: null, mistakes: [] }
    const isDone = 'accuracy' in found
    decks.change(playerId, (deck) => {
      const others = Object.entries(deck.unfinished).filter(
        ([other]) => other !== id && waiting.some((each) => each.id === other),
      )
      const unfinished = Object.fromEntries(isDone ? others : [...others, [id, found]])
      return { ...(isDone ? withFindings(deck, { match: id, game, endedAt }, found) : deck), unfinished }
    })
    if (isDone) changed()
    return isDone
  }
}
