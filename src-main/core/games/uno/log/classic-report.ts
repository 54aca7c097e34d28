/** The report that PLUS_4 prints: in Finnish, with decimal commas except in two averages. */
import * as v from 'valibot'
import type { Summary } from '@core/contract/moments'
import { type Share, SHARES } from './tally'

/** A mean of no games is `NaN`. */
const figure = v.union([v.number(), v.nan()])
const summarySchema = v.object({ mean: figure, sd: figure, min: figure, max: figure })

const playerSchema = v.object({
  name: v.string(),
  placing: v.optional(summarySchema, { mean: NaN, sd: NaN, min: NaN, max: NaN }),
  dealt: figure,
  turnsPerGame: figure,
  unosPerGame: figure,
  shares: v.object(v.entriesFromList(SHARES, figure)),
})

const reportSchema = v.object({ games: figure, turns: summarySchema, players: v.array(playerSchema) })

const RULE = '-'.repeat(24)
const PLAYER_NAMES = new Map([
  ['dumb', 'Tyhmä'],
  ['wise', 'Viisas'],
  ['expert', 'Mestari'],
])
const SHARE_LABELS: Record<Share, string> = {
  sameColour: 'Sama väri',
  sameSymbol: 'Sama merkki',
  black: 'Musta',
  namedColour: 'Vastustajan valitsema väri',
  couldNotPlay: 'Ei voi laittaa mitään -tilanteet',
}

function decimal(value: number): string {
  return value.toFixed(2).replace('.', ',')
}

function average(value: number): string {
  return value.toFixed(4).replace(/0{1,3}$/, '')
}

function spread({ mean, sd, min, max }: Summary): string {
  return `${decimal(mean)}, hajonta: ${decimal(sd)}, min: ${min}, max: ${max}`
}

function playerBlock(player: v.InferOutput<typeof playerSchema>): string[] {
  return [
    '',
    `Tekoälyn ${PLAYER_NAMES.get(player.name) ?? player.name} -tilasto (pelit keskimäärin):`,
    `  Sijoitus: ${spread(player.placing)}`,
    `  Jaot: ${decimal(100 * player.dealt)}%`,
    `  Pelatut vuorot per peli: ${average(player.turnsPerGame)}`,
    `  Uunot per peli: ${average(player.unosPerGame)}`,
    '  Lyönnit (pelatuista vuoroista): ',
    ...SHARES.map((name) => `    ${SHARE_LABELS[name]}: ${decimal(100 * player.shares[name])}%`),
  ]
}

/** Takes the JSON report of an Uno simulation. The text ends in a line break. */
export function classicReport(report: unknown): string {
  const { games, turns, players } = v.parse(reportSchema, report)
  const lines = [
    RULE,
    'Pelitilasto'.padEnd(RULE.length),
    RULE,
    'Kaikki pelaajat:',
    `  Pelaajia: ${players.length}`,
    `  Pelien määrä: ${games}`,
    `  Vuorot per peli: ${spread(turns)}`,
    ...players.flatMap(playerBlock),
  ]
  return `${lines.join('\n').replaceAll(/(?<=: )NaN%?/g, '–')}\n`
}
