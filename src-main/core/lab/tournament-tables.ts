/** A tournament's tables in words, for the Lab, the command line and the report alike. */
import type { Messages } from '@core/messages'
import { seatNames } from '@core/seating/seat-names'
import { describeFault } from './bot-fault'
import { labelsOf } from './lineup'
import { isWins, writeMerit } from './metric'
import { intervalText } from './standings'
import type { Total } from './totals'
import { pairsOfPlayer, type Pair, type Tournament } from './tournament'
import { pairLabel, type Context } from './verdicts'

export interface CrossCell {
  /** Short enough for a table of many columns, with a mark where the result is clear. */
  brief: string
  text: string
  detail?: string
  isBetter?: boolean
}

export interface CrossTable {
  /** What the figures are. */
  axis: string
  /** Best first, as are the columns. */
  rows: { label: string; cells: (CrossCell | undefined)[] }[]
}

/** One way in which a bot went wrong, with the first game that it happened in. */
export interface FaultKind {
  first: Total['faults'][number]
  message: string
  count: number
}

/** The players' names in the language of `t`, best first. */
export function rankedNames({ t, trial }: Context, { players }: Tournament): string[] {
  const [labels, names] = [labelsOf(trial.players), seatNames(t, trial.game, trial.players)]
  return players.map(({ name }) => names[labels.indexOf(name)])
}

export function writeRating({ t, metric }: Context, rating: number): string {
  return t.formats.signed(rating, isWins(metric) ? 0 : 2)
}

/** As "1–3, 7". */
function rangesOf(places: readonly number[]): string {
  const all = new Set(places)
  const starts = [...all].filter((place) => !all.has(place - 1))
  const ends = [...all].filter((place) => !all.has(place + 1))
  return starts.map((start, at) => (start === ends[at] ? start : `${start}–${ends[at]}`)).join(', ')
}

/** The heading, and then a row a player. The name is the second cell. */
export function standingsTable(
  context: Context,
  tournament: Tournament,
  names = rankedNames(context, tournament),
): string[][] {
  const { t } = context
  const { lab, tournament: words } = t
  const places = new Map(tournament.players.map(({ name, place }) => [name, place]))
  const write = (rating: number): string => writeRating(context, rating)
  return [
    [
      words.place,
      words.player,
      lab.games,
      lab.wins,
      lab.draws,
      words.losses,
      words.forfeits,
      lab.rating,
      t.formats.percent(0.95),
      words.levelWith,
    ],
    ...tournament.players.map((player, rank) => [
      t.formats.number(player.place ?? NaN),
      names[rank],
      ...[player.games, player.wins, player.draws, player.losses, player.forfeits].map((count) =>
        t.formats.number(count),
      ),
      write(player.rating),
      intervalText(player.ratingInterval, write, t) ?? '',
      rangesOf(player.levelWith.flatMap((name) => places.get(name) ?? [])),
    ]),
  ]
}

function crossCell({ t, metric }: Context, { players, mean, interval, games, better }: Pair): CrossCell {
  const [text, low, high] = [mean, ...interval].map((value) => writeMerit(metric, value, t))
  if (Number.isNaN(mean)) return { brief: text, text }
  const isBetter = better === null ? undefined : better === players[0]
  const notes = [
    t.lab.interval(low, high),
    t.lab.gameCount(games),
    ...(better === null ? [] : [t.lab.charts.real]),
  ]
  const figure = isWins(metric)
    ? t.formats.number(100 * mean)
    : t.formats.number(mean, Math.abs(mean) < 10 ? 1 : 0)
  return {
    brief: figure + (better === null ? '' : isBetter ? '+' : '−'),
    text,
    detail: `${text} (${notes.join('; ')})`,
    isBetter,
  }
}

export function crossTable(
  context: Context,
  tournament: Tournament,
  names = rankedNames(context, tournament),
): CrossTable {
  const { players, pairs } = tournament
  return {
    axis: pairLabel(context),
    rows: players.map(({ name }, rank) => {
      const own = new Map(
        pairsOfPlayer(pairs, name, context.metric).map((pair) => [pair.players[1], crossCell(context, pair)]),
      )
      return { label: names[rank], cells: players.map((rival) => own.get(rival.name)) }
    }),
  }
}

/** Faults of one cause at one line are one kind, whatever their details. */
export function faultKinds({ faults }: Total, t: Messages): FaultKind[] {
  const kinds = new Map<string, FaultKind>()
  for (const fault of faults) {
    const key = [fault.cause, fault.file, fault.line].join()
    const kind = kinds.get(key) ?? { first: fault, message: describeFault(t, fault), count: 0 }
    kind.count++
    kinds.set(key, kind)
  }
  return [...kinds.values()]
}
