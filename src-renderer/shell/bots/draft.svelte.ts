/** One bot in the editor: its text, saved as it is typed, its earlier versions, and how it last did. */
import type { BotVersion } from '@core/api/bots'
import { type ComputerEntrant, type FileEntrant, SOURCE_LIMIT } from '@core/contract/entrant'
import type { GameId } from '@core/games'
import { playerName } from '@core/seating/seat-names'
import { bots } from '../../state/bots.svelte'
import { request } from '../../state/bridge'
import { notify, send, warnOf } from '../../state/notices.svelte'
import { t } from '../../state/profile.svelte'
import { playHeadToHead, type HeadToHead } from './head-to-head'

/** A computer player or a bot as a seat has it, or the number of an earlier version. */
export type Rival = string | number

export interface BotTest {
  entrants: [FileEntrant, ComputerEntrant | FileEntrant]
  rivalName: string
  outcome?: HeadToHead
}

export class Draft {
  versions = $state.raw<BotVersion[]>([])
  rival = $state<Rival>('')
  test = $state.raw<BotTest>()
  private running = $state.raw<AbortController>()

  constructor(
    readonly game: GameId,
    readonly name: string,
    rival: Rival,
  ) {
    this.rival = rival
    void this.readVersions()
  }

  get source(): string {
    return bots.of(this.game)?.find(({ name }) => name === this.name)?.source ?? ''
  }

  private get file(): FileEntrant {
    return { kind: 'file', name: this.name, source: this.source }
  }

  get isRunning(): boolean {
    return this.running !== undefined
  }

  /** Whether the last result is about the text as it stands. */
  get isFresh(): boolean {
    return this.test?.entrants[0].source === this.source
  }

  get earlier(): BotVersion[] {
    return this.versions.filter(({ source, number }) => source !== this.source || number === this.rival)
  }

  /** Gives whether the text was taken. */
  edit(source: string): boolean {
    const fits = new TextEncoder().encode(source).length <= SOURCE_LIMIT
    if (fits) bots.edit(this.game, this.file, source)
    else notify(t.bots.tooLarge(SOURCE_LIMIT / 1e6), 'warning')
    return fits
  }

  restore({ source }: BotVersion): void {
    send('bots:keep', { game: this.game, name: this.name, source: this.source })
    this.edit(source)
  }

  async run(): Promise<void> {
    const rival = this.rivalEntrant()
    if (!rival) return
    this.stop()
    const running = (this.running = new AbortController())
    const test: BotTest = {
      entrants: [this.file, rival],
      rivalName: rival.kind === 'file' ? rival.name : playerName(t, this.game, rival.name),
    }
    const show = (outcome?: HeadToHead): void => {
      if (this.running === running) this.test = { ...test, outcome }
    }
    show()
    try {
      const result = await playHeadToHead(
        { game: this.game, entrants: test.entrants },
        { signal: running.signal, onProgress: show },
      )
      await this.readVersions()
      show(result)
    } catch (error) {
      warnOf(error)
    }
    if (this.running === running) this.running = undefined
  }

  stop(): void {
    this.running?.abort()
  }

  private rivalEntrant(): BotTest['entrants'][1] | undefined {
    const { rival } = this
    if (typeof rival === 'string') return bots.entrant(this.game, rival)
    const version = this.versions.find(({ number }) => number === rival)
    return version && { kind: 'file', name: `${this.name.slice(0, 80)} v${rival}`, source: version.source }
  }

  async readVersions(): Promise<void> {
    await request('bots:versions', { game: this.game, name: this.name }).then(
      (found) => (this.versions = found),
      warnOf,
    )
  }
}
