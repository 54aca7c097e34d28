/** A tournament as one HTML file to hand out. It needs nothing else, and runs no script. */
import type { Engine } from '@core/contract/engine'
import { gameWords } from '@core/games'
import { writeWatched } from '@core/lab/bot-fault'
import { metricsOf } from '@core/lab/conclusion'
import { dealOf, gameOf, labMatch } from '@core/lab/deals'
import { entrantsOf, labelsOf } from '@core/lab/lineup'
import { trialsOf, type Plan, type Trial } from '@core/lab/plan'
import { gamesPlayed, type TrialResult } from '@core/lab/results'
import { isRetired } from '@core/lab/scores'
import { experimentOf, labOffer } from '@core/lab/simulate'
import { totalsOf, type Total } from '@core/lab/totals'
import { tournamentOf } from '@core/lab/tournament'
import {
  crossTable,
  faultKinds,
  standingsTable,
  type CrossCell,
  type CrossTable,
} from '@core/lab/tournament-tables'
import { rulesInWords } from '@core/lab/variants'
import { tournamentVerdict } from '@core/lab/verdicts'
import { replay } from '@core/match/match'
import type { Messages } from '@core/messages'
import { seatNames } from '@core/seating/seat-names'
import { Html, markup } from './html'
import styles from './tournament-report.css?raw'

/** As many as fit across a page. */
const COLUMNS_A_TABLE = 20
const MOVES_SHOWN = 40
const MOVE_LENGTH = 60

interface Report {
  engine: Engine
  t: Messages
  trials: Trial[]
  /** By place in the line-up. */
  names: string[]
  /** A lone file's folder is the class's, so what it imports may be a classmate's. */
  imports: string[][]
}

function standings([heading, ...rows]: string[][]): Html {
  const row = ([place, name, ...figures]: string[], rank: number): Html =>
    markup`<tr><td>${place}<th scope="row"><a href="#entrant-${rank + 1}"><bdi>${name}</bdi></a>${figures.map((text) => markup`<td>${text}`)}`
  return markup`<div class="wide"><table class="standings">
<thead><tr>${heading.map((text) => markup`<th scope="col">${text}`)}
<tbody>${rows.map(row)}</table></div>`
}

function crossTables({ rows }: CrossTable): Html[] {
  const count = Math.ceil(rows.length / COLUMNS_A_TABLE)
  const width = Math.ceil(rows.length / count)
  const cell = (own: CrossCell | undefined): Html =>
    markup`<td${own?.isBetter !== undefined && markup` class="${own.isBetter ? 'better' : 'worse'}"`}${own?.detail && markup` title="${own.detail}"`}>${own?.brief}`
  return Array.from({ length: count }, (_, table) => {
    const ranks = [...rows.keys()].slice(table * width, (table + 1) * width)
    return markup`<div class="wide"><table class="cross">
<thead><tr><td>${ranks.map((rank) => markup`<th scope="col" title="${rows[rank].label}">${rank + 1}`)}
<tbody>${rows.map(({ label, cells }, at) => markup`<tr><th scope="row">${at + 1} <bdi>${label}</bdi>${ranks.map((rank) => cell(cells[rank]))}`)}</table></div>`
  })
}

/** A move as a bot writes it, less its punctuation and the names of its fields. */
function moveText(move: unknown): string {
  return typeof move === 'object' && move !== null
    ? Object.values(move).map(moveText).join(' ')
    : String(move)
}

function lostGame(
  { engine: { game, protocol }, t, trials, names }: Report,
  place: number,
  { loss }: Total,
): Html | undefined {
  if (!loss) return undefined
  const trial = trials[loss.number]
  const scheduled = gameOf(trial, loss.index)
  const match = labMatch(game, dealOf(game, trial.players, scheduled), loss.moves)
  const seat = scheduled.seating.indexOf(Number(place > loss.rival))
  const moves = replay(game, match).steps.map((step, at) => {
    const text = moveText(protocol.writeMove(loss.moves[at])).slice(0, MOVE_LENGTH)
    return step.seat === seat ? markup`<b>${text}</b>` : text
  })
  const file = Buffer.from(writeWatched({ match, notes: [], seat })).toString('base64')
  const words = t.tournament
  return markup`<p>${words.lostGame(loss.index + 1, names[loss.rival])}.
<span class="note">${moves.length > MOVES_SHOWN ? words.lastMoves(MOVES_SHOWN) : words.ownMoves}
<a download="game-${place + 1}.json" href="data:application/json;base64,${file}">${words.download}</a></span>
<p class="moves">${moves.slice(-MOVES_SHOWN).map((move, at) => [at > 0 && ' · ', move])}`
}

function entrant(report: Report, place: number, total: Total, rank: number): Html {
  const { t, names } = report
  const words = t.tournament
  const { moves, milliseconds } = total.clock
  const faults = faultKinds(total, t).map(
    ({ first: { index, rival, log }, message, count }) => markup`<p><span class="fault">${message}</span>
<span class="note">${words.inGame(index + 1, names[rival])}${count > 1 && ` · ${words.times(count)}`}</span>
${log.length > 0 && markup`<pre>${log.join('\n')}</pre>`}`,
  )
  const imported = report.imports[place]
  const facts = [
    moves > 0 && `${words.timeAMove(milliseconds / moves)}. `,
    imported.length > 0 && `${words.imports(imported)} `,
    faults.length === 0 && words.noFaults,
  ]
  return markup`<section id="entrant-${rank + 1}"><h3><bdi>${names[place]}</bdi></h3>
<p class="note">${facts}${faults}${isRetired(total.streak) && markup`<p>${words.out}`}${lostGame(report, place, total)}</section>
`
}

export function tournamentReport(
  engine: Engine,
  { plan, results }: { plan: Plan; results: TrialResult[] },
  t: Messages,
  title = '',
): string {
  const { trial } = plan
  const [metric] = metricsOf(experimentOf(engine), plan, t)
  const context = { t, trial, metric }
  const tournament = tournamentOf(plan, results, metric, t)
  const { headline, lines } = tournamentVerdict(context, tournament)
  const imports = entrantsOf(trial).map((each) => Object.keys((each.kind === 'file' && each.modules) || {}))
  const report = {
    engine,
    t,
    trials: trialsOf(plan),
    names: seatNames(t, trial.game, trial.players),
    imports,
  }
  const [labels, totals] = [labelsOf(trial.players), totalsOf(trial, results, metric)]
  const places = tournament.players.map(({ name }) => labels.indexOf(name))
  const cross = crossTable(context, tournament)
  const words = t.tournament
  const heading = title || t.lab.within(words.reportTitle, gameWords(t, trial.game).name)
  const setup = [gameWords(t, trial.game).name, ...rulesInWords(t, trial, labOffer(engine))]
  return markup`<!doctype html>
<html lang="${t.language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${heading}</title>
<style>${new Html(styles)}</style>
<main>
<h1>${heading}</h1>
<p class="verdict">${headline}
<p>${lines.join(' ')}
<p class="note">${setup.join(' · ')}. ${t.lab.finished(gamesPlayed(results), String(trial.seed))}
<h2>${words.standings}</h2>
${standings(standingsTable(context, tournament))}
<p class="note">${words.levelNote}
<h2>${t.lab.charts.crossTable}</h2>
<p class="note">${words.crossNote(cross.axis)}
${crossTables(cross)}
<h2>${words.entrants}</h2>
${places.map((place, rank) => entrant(report, place, totals[place], rank))}</main>
`.markup
}
