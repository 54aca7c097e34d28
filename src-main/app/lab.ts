import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { app } from 'electron'
import type { LabChannel, ConcludedRun, RunProgress } from '@core/api/lab'
import { asPlayed, gamesPlayed, type TrialResult } from '@core/lab/results'
import { RUN_FORMAT, runFileName, type LabRun } from '@core/lab/run'
import { runnerOf, runSimulation } from '../lab/simulation'
import { whileAwake } from '../system/keep-awake'
import { botFolderOf, openEntries } from './bots'
import { askForFolder } from './dialogs'
import type { Handlers } from './handler'
import { labExportHandlers } from './lab-export'
import type { Services } from './services'

const PROGRESS_MS = 250
/** A long run is kept as it goes, in case the app is closed or the power fails. */
const KEEP_MS = 10_000

export function labHandlers(services: Services): Handlers<LabChannel> {
  const { pool, writer } = services
  const folder = join(app.getPath('userData'), 'lab')
  const pathOf = (id: string): string => join(folder, runFileName(id))
  const keep = (run: LabRun): void => writer.replace(pathOf(run.id), JSON.stringify(run))

  async function conclude(run: LabRun): Promise<ConcludedRun> {
    return { run, conclusion: await pool.background('conclude', run) }
  }

  async function play(
    {
      id,
      title,
      startedAt,
      plan,
      results: from,
    }: Pick<LabRun, 'id' | 'title' | 'startedAt' | 'plan'> & Partial<LabRun>,
    signal: AbortSignal,
    progress: (progress: RunProgress) => void,
  ): Promise<ConcludedRun> {
    const runOf = (results: TrialResult[], ending: LabRun['ending']): LabRun => ({
      ...{ format: RUN_FORMAT, id, title, startedAt, ending },
      ...(ending === 'cancelled' ? { plan: asPlayed(plan, results), goal: plan.games } : { plan }),
      results: structuredClone(results),
    })
    const next = { progress: 0, keep: 0 }
    /** How many games there were when they were last shown, and last kept. */
    const last = { shown: 0, kept: 0 }
    function onProgress(results: TrialResult[], share: number): void {
      if (performance.now() < next.progress) return
      const games = gamesPlayed(results)
      if (games > last.kept && performance.now() > next.keep) {
        ;[last.kept, next.keep] = [games, performance.now() + KEEP_MS]
        keep(runOf(results, 'cancelled'))
      }
      const concluding =
        games > last.shown ? conclude(runOf(results, 'cancelled')) : Promise.resolve(undefined)
      ;[last.shown, next.progress] = [games, Infinity]
      concluding
        .then(
          (sofar) => progress({ share, sofar }),
          () => undefined,
        )
        .finally(() => (next.progress = performance.now() + PROGRESS_MS))
    }
    const { results, isCancelled, fault } = await whileAwake(
      runSimulation(pool, plan, { from, signal, onProgress }),
    )
    const run = runOf(results, fault ? 'fault' : isCancelled ? 'cancelled' : 'finished')
    if (gamesPlayed(results) > 0) keep(run)
    return { ...(await conclude(run)), fault }
  }

  return {
    ...labExportHandlers(services),
    'lab:offers': () => pool.background('labOffers', undefined),
    'lab:watch': (request, { signal }) => runnerOf(pool, request.trial)('watchGame', request, { signal }),
    'lab:runs': (_, { signal }) => writer.flush().then(() => pool.background('listRuns', folder, { signal })),
    'lab:open': (id) =>
      writer.flush().then(() => pool.background('readRunFile', { folder, name: runFileName(id) })),
    'lab:keep': keep,
    'lab:delete': (id) => writer.remove(pathOf(id)),
    'lab:conclude': (run) => pool.background('conclude', run),
    async 'lab:folder'() {
      const chosen = await askForFolder(services)
      if (chosen) await openEntries(services, chosen)
    },

    async 'lab:run'(plan, { signal, progress }) {
      if (plan.trial.bots?.length)
        await botFolderOf(services, plan.trial.game)
          .keepVersions(plan.trial.bots)
          .catch(() => undefined)
      return play({ id: randomUUID(), title: '', startedAt: Date.now(), plan }, signal, progress)
    },

    'lab:resume': ({ plan, goal = plan.games, ...run }, { signal, progress }) =>
      play({ ...run, plan: { ...plan, games: goal } }, signal, progress),
  }
}
