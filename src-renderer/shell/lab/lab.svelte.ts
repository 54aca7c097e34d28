/** The Lab's form and its run. Both outlive the screen, so that one can play while it works. */
import type { Payload } from '@core/api'
import type { EntryFolder } from '@core/api/bots'
import type { ConcludedRun, RunProgress } from '@core/api/lab'
import type { GameId } from '@core/games'
import type { LabOffer, Plan } from '@core/lab/plan'
import type { LabRun } from '@core/lab/run'
import { bots } from '../../state/bots.svelte'
import { request } from '../../state/bridge'
import { announce, notify, send, warnOf } from '../../state/notices.svelte'
import { t } from '../../state/profile.svelte'
import { labActivity } from './activity.svelte'
import { LabForm } from './form.svelte'

export type ExportFormat = Payload<'lab:export'>['format']

export const TABS = ['ask', 'runs', 'bots'] as const

class Lab {
  tab = $state<(typeof TABS)[number]>('ask')
  offers = $state.raw<LabOffer[]>([])
  form = $state.raw<LabForm>()

  /** What is shown: the run that is going, the last one, or one that was opened. */
  shown = $state.raw<ConcludedRun>()
  /** The run that is going, which goes on whatever else is looked at. */
  live = $state.raw<{ plan: Plan; controller: AbortController; sofar?: ConcludedRun }>()
  showsLive = $state(false)
  secondsLeft = $state<number>()
  /** An export of single games, which can take as long as the run did. */
  writing = $state.raw<{ share: number; cancel: () => void }>()

  get running(): boolean {
    return this.live !== undefined
  }

  get game(): GameId | undefined {
    return this.form?.offer.game
  }

  async load(): Promise<void> {
    if (this.form) return
    this.offers = await request('lab:offers', undefined)
    if (!this.form) this.choose('uno')
  }

  offerOf(id: GameId): LabOffer {
    return this.offers.find(({ game }) => game === id) ?? this.offers[0]
  }

  /** The last game's results go. */
  choose(id: GameId): void {
    if (id === this.game) return
    this.showNothing()
    const form = new LabForm(this.offerOf(id))
    if (this.form && form.questions.includes(this.form.question)) form.question = this.form.question
    // A folder does not say which game it is for, so that is often chosen afterwards.
    if (this.form?.folder) form.enter(this.form.folder)
    this.form = form
  }

  /** Sets the form up for a tournament among them. */
  async enter(folder: EntryFolder): Promise<void> {
    await this.load()
    this.form?.enter(folder)
    this.tab = 'ask'
    if (!this.showsLive) this.showNothing()
  }

  run(plan: Plan): Promise<void> {
    return this.follow(plan, undefined, (options) => request('lab:run', plan, options))
  }

  resume(run: LabRun): Promise<void> {
    const plan = { ...run.plan, games: run.goal ?? run.plan.games }
    return this.follow(plan, this.shown, (options) => request('lab:resume', run, options))
  }

  private async follow(
    plan: Plan,
    start: ConcludedRun | undefined,
    play: (options: {
      signal: AbortSignal
      onProgress: (progress: RunProgress) => void
    }) => Promise<ConcludedRun>,
  ): Promise<void> {
    if (this.live) return
    const controller = new AbortController()
    Object.assign(this, {
      live: { plan, controller, sofar: start },
      showsLive: true,
      shown: start,
      secondsLeft: undefined,
    })
    labActivity.share = 0
    // Timed from the first report, which leaves out the time that the processes take to start.
    let first: { time: number; share: number } | undefined
    const onProgress = ({ share, sofar = this.live?.sofar }: RunProgress): void => {
      // A report that comes late must not set it running again.
      if (this.live?.controller !== controller) return
      this.live = { plan, controller, sofar }
      if (this.showsLive) this.shown = sofar
      labActivity.share = share
      const time = performance.now() / 1000
      first ??= { time, share }
      if (share > first.share) this.secondsLeft = ((time - first.time) / (share - first.share)) * (1 - share)
    }
    const ended = await play({ signal: controller.signal, onProgress }).catch(warnOf)
    const wasShown = this.showsLive
    this.live = labActivity.share = undefined
    this.showsLive = false
    if (!ended) return
    if (wasShown) this.shown = ended
    if (!wasShown) notify(t.lab.runs.ended)
    else if (!ended.fault) announce(ended.conclusion.verdict.headline)
  }

  cancel(): void {
    this.live?.controller.abort()
  }

  async show(run: LabRun): Promise<void> {
    if (run.id === this.live?.sofar?.run.id) return this.showLive()
    const [conclusion] = await Promise.all([
      request('lab:conclude', run),
      this.load(),
      bots.load(run.plan.trial.game),
    ])
    this.turnTo(run.plan, { run, conclusion }, false)
  }

  showLive(): void {
    if (this.live) this.turnTo(this.live.plan, this.live.sofar, true)
  }

  showNothing(): void {
    Object.assign(this, { shown: undefined, showsLive: false })
  }

  /** After a change of language. */
  async reword(): Promise<void> {
    const { shown } = this
    const conclusion = shown && (await request('lab:conclude', shown.run))
    if (shown && conclusion && shown === this.shown) this.shown = { ...shown, conclusion }
  }

  retitle(title: string): void {
    if (!this.shown) return
    this.shown = { ...this.shown, run: { ...this.shown.run, title } }
    send('lab:keep', this.shown.run)
  }

  async export(run: LabRun, format: ExportFormat): Promise<void> {
    const controller = new AbortController()
    const onProgress = (share: number): void => {
      this.writing = { share, cancel: () => controller.abort() }
    }
    await request('lab:export', { run, format }, { signal: controller.signal, onProgress }).catch(warnOf)
    this.writing = undefined
  }

  private turnTo(plan: Plan, shown: ConcludedRun | undefined, showsLive: boolean): void {
    this.choose(plan.trial.game)
    this.form?.fill({ ...plan, games: shown?.run.goal ?? plan.games })
    Object.assign(this, { shown, showsLive, tab: 'ask' })
  }
}

export const lab = new Lab()
