import type { Experiment, Metric } from '@core/contract/experiment'
import type { Messages } from '@core/messages'
import type { Language } from '@core/messages/languages'
import { comparisonOf, type Comparison } from './compare'
import { trialsOf, type Plan } from './plan'
import { findings, type Findings } from './report'
import type { TrialResult } from './results'
import { standingsOf } from './standings'
import { tournamentOf, type Tournament } from './tournament'
import { comparisonVerdict, playersVerdict, seatsVerdict, tournamentVerdict, type Verdict } from './verdicts'
import { WINS, worded, metricOf } from './metric'

/** What a plan's results come to, in one language. */
export interface Conclusion {
  language: Language
  verdict: Verdict
  /** These two are by trial. */
  metrics: Metric<string>[]
  findings: Findings[]
  tournament?: Tournament
  comparison?: Comparison
}

/** By trial. A game for one has its guesses or steps compared as its length, which leaves its wins. */
export function metricsOf(experiment: Experiment, plan: Plan, t: Messages): Metric<string>[] {
  const byWins = plan.question === 'compare' && experiment.playerRange.max === 1
  return trialsOf(plan).map(({ options }) => worded(byWins ? WINS : metricOf(experiment, options), t))
}

export function conclude(
  experiment: Experiment,
  plan: Plan,
  results: readonly TrialResult[],
  t: Messages,
): Conclusion {
  const metrics = metricsOf(experiment, plan, t)
  const all = trialsOf(plan).map((trial, number) => findings(experiment, trial, results[number].tally, t))
  const common = { language: t.language, metrics, findings: all }
  const context = { t, trial: plan.trial, metric: metrics[0] }
  switch (plan.question) {
    case 'simulate':
      return { ...common, verdict: playersVerdict(context, all[0]) }
    case 'seats':
      return { ...common, verdict: seatsVerdict(context, all[0]) }
    case 'tournament': {
      const tournament = tournamentOf(plan, results, metrics[0], t)
      return { ...common, tournament, verdict: tournamentVerdict(context, tournament) }
    }
    case 'compare': {
      const reports = all.map(({ report }) => report)
      const comparison = comparisonOf(plan.variants, results, reports, metrics[0])
      const merits = all.map(({ tally }, number) => standingsOf(tally, metrics[number])[0].value)
      return { ...common, comparison, verdict: comparisonVerdict(context, comparison, all, merits) }
    }
  }
}
