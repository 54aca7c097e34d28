/** The Lab's sentences and tables as plain text. */
import type { Comparison } from '@core/lab/compare'
import type { Conclusion } from '@core/lab/conclusion'
import type { Plan } from '@core/lab/plan'
import type { Findings } from '@core/lab/report'
import { overallRows, playerRows } from '@core/lab/rows'
import { estimateText } from '@core/lab/standings'
import { lengthName } from '@core/lab/tally'
import type { Tournament } from '@core/lab/tournament'
import { pairsText } from '@core/lab/variants'
import { seatsVerdict, type Verdict } from '@core/lab/verdicts'
import { isWins, writeChange, writeMerit } from '@core/lab/metric'
import { simulateWords as words } from '@core/messages/commands/simulate'
import { en as t } from './english'
import { columns } from './output'

function verdictText({ headline, lines }: Verdict): string {
  return `${[headline, ...lines].join('\n')}\n`
}

export function findingsText(findings: Findings): string {
  const overall = overallRows(findings, t).map(
    ({ label, cells }) => `${label}: ${cells[0].text}${cells[0].detail ? ` (${cells[0].detail})` : ''}\n`,
  )
  const heading = ['', ...findings.report.players.map(({ name, label }) => label ?? name)]
  const rows = playerRows(findings, t).map(({ label, cells }) => [
    label,
    ...cells.map(({ text, detail }) => (detail ? `${text} (${detail})` : text)),
  ])
  return `${overall.join('')}\n${columns([heading, ...rows])}`
}

function tournamentTables(
  { trial }: Plan,
  { metrics: [metric] }: Conclusion,
  { players, pairs }: Tournament,
): string[] {
  const ratings = players.map(({ name, rating, ratingInterval }) => [
    name,
    estimateText(rating, ratingInterval, (value) => t.formats.signed(value, isWins(metric) ? 0 : 2), t),
  ])
  const results = pairs.map(({ players, games, mean, interval, better }) => [
    words.pair(...players),
    t.formats.number(games),
    estimateText(mean, interval, (value) => writeMerit(metric, value, t), t),
    better ?? '',
  ])
  const measure = trial.pairing === 'alone' ? t.lab.differenceIn(metric.label) : metric.label
  return [
    columns([['', t.lab.rating], ...ratings]),
    columns([['', t.lab.games, measure, words.better], ...results]),
  ]
}

function comparisonTables(
  { metrics: [metric], findings: [{ tally, labels }] }: Conclusion,
  { variants }: Comparison,
): string[] {
  const writers = [
    (value: number) => t.formats.signed(value, 2),
    (value: number) => writeChange(metric, value, t),
  ]
  const rows = variants.map(({ set, differences }) => [
    pairsText(set),
    ...differences.flatMap(({ value, interval, real }, at) => [
      estimateText(value, interval, writers[at], t),
      real ? words.real : '',
    ]),
  ])
  return [columns([['', labels[lengthName(tally)], '', metric.label, ''], ...rows]), `${words.realMeans}\n`]
}

export function conclusionText(plan: Plan, conclusion: Conclusion): string {
  const { verdict, tournament, comparison } = conclusion
  const [findings] = conclusion.findings
  const tables = tournament
    ? tournamentTables(plan, conclusion, tournament)
    : comparison && comparisonTables(conclusion, comparison)
  if (tables) return ['', verdictText(verdict), ...tables].join('\n')
  const bySeat = plan.trial.players.length > 1 ? seatsVerdict({ t, trial: plan.trial }, findings) : verdict
  const verdicts = bySeat.headline === verdict.headline ? [verdict] : [verdict, bySeat]
  return [findingsText(findings), ...verdicts.map(verdictText)].join('\n')
}
