/** One bot in the editor: its text, saved as it is typed, its earlier versions, and how it last did. */
import type { BotVersion } from '@core/api/bots'
import { type ComputerEntrant, type FileEntrant, SOURCE_LIMIT, textOf } from '@core/contract/entrant'
import type { GameId } from '@core/games'
import { planProblem } from '@core/lab/plan'
import { playerName } from '@core/seating/seat-names'
import { bots } from '../../state/bots.svelte'
import { request } from '../../state/bridge'
import { notify, send, warnOf } from '../../state/notices.svelte'
import { t } from '../../state/profile.svelte'
import { playHeadToHead, type HeadToHead } from './head-to-head'
import type { TestSetup } from './test-setup.svelte'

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
    readonly setup: TestSetup,
  ) {
    this.rival = rival
    void this.readVersions()
  }

  get file(): FileEntrant {
    const { game, name } = this
    return bots.of(game)?.find((bot) => bot.name === name) ?? { kind: 'file', name, source: '' }
  }

  get source(): string {
    return this.file.source
  }

  /** Why the test cannot be played as it is set up. */
  get problem(): string | undefined {
    const rival = this.rivalEntrant()
    return rival && planProblem(this.setup.planFor(this.file, rival))?.(t)
  }

  get isRunning(): boolean {
    return this.running !== undefined
  }

  /** Whether the last result is about the text as it stands. */
  get isFresh(): boolean {
    return this.test !== undefined && textOf(this.test.entrants[0]) === textOf(this.file)
  }

  get earlier(): BotVersion[] {
    return this.versions.filter(
      (version) => textOf(version) !== textOf(this.file) || version.number === this.rival,
    )
  }

  /** Gives whether the text was taken. */
  edit(source: string): boolean {
    const fits = new TextEncoder().encode(source).length <= SOURCE_LIMIT
    if (fits) bots.edit(this.game, this.file, source)
    else notify(t.bots.tooLarge(SOURCE_LIMIT / 1e6), 'warning')
    return fits
  }

  /** The editor has only the bot's own file, so what that imports must be as it was. */
  canRestore(version: BotVersion): boolean {
    const { source, modules } = this.file
    const isSame = ([path, text]: [string, string]): boolean => modules?.[path] === text
    return version.source !== source && Object.entries(version.modules ?? {}).every(isSame)
  }

  restore({ source }: BotVersion): void {
    send('bots:keep', { game: this.game, ...this.file })
    this.edit(source)
  }

  async run(): Promise<void> {
    const rival = this.rivalEntrant()
    if (!rival || this.problem) return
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
      const result = await playHeadToHead(this.setup.nextPlan(...test.entrants), running.signal, show)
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
    return version && { ...version, kind: 'file', name: `${this.name.slice(0, 80)} v${rival}` }
  }

  async readVersions(): Promise<void> {
    await request('bots:versions', { game: this.game, name: this.name }).then(
      (found) => (this.versions = found),
      warnOf,
    )
  }
}
