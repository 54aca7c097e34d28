/** One bot against one opponent, for the Bots page. It is kept like any run. */
import { sum } from '@core/contract/arithmetic'
import type { ConcludedRun } from '@core/api/lab'
import type { Plan } from '@core/lab/plan'
import { gamesPlayed } from '@core/lab/results'
import { standingsOf } from '@core/lab/standings'
import { figureOf, type Verdict } from '@core/lab/verdicts'
import { request } from '../../state/bridge'
import { t } from '../../state/profile.svelte'

export interface HeadToHead extends Pick<ConcludedRun, 'run' | 'fault'> {
  games: number
  /** Of the most that may be played. */
  share: number
  standing: 'better' | 'worse' | 'unclear'
  verdict: Verdict
  /** The first games that the bot lost, counting from 0. A table of more than two notes none. */
  lost?: number[]
}

/** Among copies of one rival, a bot as good as they are would get the table's mean. */
function standingIn({
  run,
  conclusion: { tournament, findings, metrics },
}: ConcludedRun): HeadToHead['standing'] {
  if (tournament) {
    const [{ players, better }] = tournament.pairs
    return better === null ? 'unclear' : better === players[0] ? 'better' : 'worse'
  }
  // A run that is stopped when it looks good would look surer than it is.
  if (run.ending !== 'finished') return 'unclear'
  const all = standingsOf(findings[0].tally, metrics[0])
  const [[low, high], mean] = [all[0].interval, sum(all.map(({ value }) => value)) / all.length]
  return low > mean ? 'better' : high < mean ? 'worse' : 'unclear'
}

function headToHeadOf(concluded: ConcludedRun, share: number): HeadToHead {
  const { run, fault, conclusion } = concluded
  const { tournament, verdict, findings, metrics } = conclusion
  return {
    ...{ run, fault, share },
    games: gamesPlayed(run.results),
    standing: standingIn(concluded),
    verdict: tournament
      ? verdict
      : { ...verdict, lines: [figureOf({ t, trial: run.plan.trial, metric: metrics[0] }, findings[0], 0)] },
    lost: tournament && run.results[0].lost[0],
  }
}

export async function playHeadToHead(
  plan: Plan,
  signal: AbortSignal,
  show: (sofar: HeadToHead) => void,
): Promise<HeadToHead> {
  const ended = await request('lab:run', plan, {
    signal,
    onProgress: ({ sofar, share }) => sofar && show(headToHeadOf(sofar, share)),
  })
  return headToHeadOf(ended, 1)
}
