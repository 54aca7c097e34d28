/** The Lab's sentences and tables as plain text. */
import type { Comparison } from '@core/lab/compare'
import type { Conclusion } from '@core/lab/conclusion'
import { labelsOf } from '@core/lab/lineup'
import type { TrialResult } from '@core/lab/results'
import { isRetired } from '@core/lab/scores'
import { totalsOf } from '@core/lab/totals'
import { crossTable, faultKinds, standingsTable } from '@core/lab/tournament-tables'
import type { Plan } from '@core/lab/plan'
import type { Findings } from '@core/lab/report'
import { overallRows, playerRows } from '@core/lab/rows'
import { estimateText } from '@core/lab/standings'
import { lengthName } from '@core/lab/tally'
import type { Tournament } from '@core/lab/tournament'
import { pairsText } from '@core/lab/variants'
import { seatsVerdict, type Verdict } from '@core/lab/verdicts'
import { WINS, writeChange, writeMerit } from '@core/lab/metric'
import { simulateWords as words } from '@core/messages/commands/simulate'
import { en as t } from './english'
import { adviceOn } from './entrants'
import { columns } from './output'

/** With more, a line for each pair would bury the standings. */
const PLAYERS_WITH_PAIRS = 10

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
  tournament: Tournament,
): string[] {
  const { players, pairs } = tournament
  const [context, names] = [{ t, trial, metric }, players.map(({ name }) => name)]
  const { axis, rows } = crossTable(context, tournament, names)
  const cross = rows.map(({ label, cells }, rank) => [
    String(rank + 1),
    label,
    ...cells.map((cell) => cell?.brief ?? '·'),
  ])
  const tables = [
    `${columns(standingsTable(context, tournament, names), 1)}${t.tournament.levelNote}\n`,
    `${columns([['', '', ...cross.map(([rank]) => rank)], ...cross], 1)}${t.tournament.crossNote(axis)}\n`,
  ]
  if (players.length > PLAYERS_WITH_PAIRS) return tables
  const results = pairs.map(({ players, games, mean, interval, better }) => [
    words.pair(...players),
    t.formats.number(games),
    estimateText(mean, interval, (value) => writeMerit(metric, value, t), t),
    better ?? '',
  ])
  return [...tables, columns([['', t.lab.games, axis, words.better], ...results])]
}

/** Each way in which each bot of a tournament went wrong. Empty if none did. */
export function faultsText({ question, trial }: Plan, results: readonly TrialResult[]): string {
  if (question !== 'tournament') return ''
  const names = labelsOf(trial.players)
  const lines = totalsOf(trial, results, WINS).flatMap((total) => {
    const kinds = faultKinds(total, t).flatMap(({ first, message, count }) => [
      message,
      `  ${words.faultCount(count, first.index + 1, names[first.rival])}`,
      ...adviceOn(first).map((advice) => `  ${advice}`),
    ])
    return isRetired(total.streak) ? [...kinds, `  ${t.tournament.out}`] : kinds
  })
  return lines.length > 0 ? [words.forfeited, ...lines].join('\n') : ''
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
