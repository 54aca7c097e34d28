/** One bot in the editor: its text, saved as it is typed, its earlier versions, and how it last did. */
import type { BotVersion } from '@core/api/bots'
import type { ComputerEntrant, FileEntrant } from '@core/contract/entrant'
import type { GameId } from '@core/games'
import { playerName } from '@core/seating/seat-names'
import { bots } from '../../state/bots.svelte'
import { request } from '../../state/bridge'
import { warnOf } from '../../state/notices.svelte'
import { t } from '../../state/profile.svelte'
import { duel, type Duel } from '../lab/duel'

const SAVE_MS = 300

/** A computer player or a bot as a seat has it, or the number of an earlier version. */
export type Rival = string | number

export interface Trial {
  entrants: [FileEntrant, ComputerEntrant | FileEntrant]
  rivalName: string
  duel?: Duel
}

export class Draft {
  source = $state('')
  versions = $state.raw<BotVersion[]>([])
  rival = $state<Rival>('')
  trial = $state.raw<Trial>()
  private running = $state.raw<AbortController>()
  /** The text that the file is known to have. */
  private onDisk: string
  private timer: ReturnType<typeof setTimeout> | undefined
  private saves = 0

  readonly name: string

  constructor(
    readonly game: GameId,
    { name, source }: FileEntrant,
    rival: Rival,
  ) {
    this.name = name
    this.source = this.onDisk = source
    this.rival = rival
    void this.readVersions(false)
  }

  get isRunning(): boolean {
    return this.running !== undefined
  }

  /** Whether the last result is about the text as it stands. */
  get isFresh(): boolean {
    return this.trial?.entrants[0].source === this.source
  }

  get earlier(): BotVersion[] {
    return this.versions.filter(({ source, number }) => source !== this.source || number === this.rival)
  }

  edit(source: string): void {
    this.source = source
    clearTimeout(this.timer)
    this.timer = setTimeout(() => this.save().catch(warnOf), SAVE_MS)
  }

  /** Takes up a change made by another editor, unless there is typing here that it would undo. */
  follow(source: string): void {
    if (source !== this.onDisk && this.timer === undefined && this.saves === 0)
      this.source = this.onDisk = source
  }

  async save(): Promise<void> {
    const { game, name, source } = this
    clearTimeout(this.timer)
    this.timer = undefined
    if (source === this.onDisk && this.saves === 0) return
    this.saves++
    try {
      await request('bots:save', { game, name, source })
      this.onDisk = source
      await bots.load(game)
    } finally {
      this.saves--
    }
    await this.readVersions(false)
  }

  async restore({ source }: BotVersion): Promise<void> {
    await this.save()
    await this.readVersions(true)
    this.edit(source)
  }

  async run(): Promise<void> {
    const rival = this.rivalEntrant()
    if (!rival) return
    this.stop()
    const running = (this.running = new AbortController())
    const trial: Trial = {
      entrants: [{ kind: 'file', name: this.name, source: this.source }, rival],
      rivalName: rival.kind === 'file' ? rival.name : playerName(t, this.game, rival.name),
    }
    const show = (duel?: Duel): void => {
      if (this.running === running) this.trial = { ...trial, duel }
    }
    show()
    try {
      await this.save().catch(warnOf)
      const result = await duel(
        { game: this.game, entrants: trial.entrants },
        { signal: running.signal, onProgress: show },
      )
      // A text that went wrong is no version to go back to.
      await this.readVersions(!result.fault && this.source === trial.entrants[0].source)
      show(result)
    } catch (error) {
      warnOf(error)
    }
    if (this.running === running) this.running = undefined
  }

  stop(): void {
    this.running?.abort()
  }

  private rivalEntrant(): Trial['entrants'][1] | undefined {
    const { rival } = this
    if (typeof rival === 'string') return bots.entrant(this.game, rival)
    const version = this.versions.find(({ number }) => number === rival)
    return version && { kind: 'file', name: `${this.name.slice(0, 80)} v${rival}`, source: version.source }
  }

  private async readVersions(keep: boolean): Promise<void> {
    await request('bots:versions', { game: this.game, name: this.name, keep }).then(
      (found) => (this.versions = found),
      warnOf,
    )
  }
}
