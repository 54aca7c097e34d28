/** Sums over any number of games, in memory that does not grow with their number. */
import type { Measurement, PlayerFigures } from '@core/contract/experiment'
import { addMoments, addValue, noMoments, type Counts, type Moments } from '@core/contract/moments'

export interface PlayerTally {
  wins: number
  placing: Moments
  /** How often the player came first, second and so on. */
  placings: number[]
  figures: Record<string, Moments>
}

export interface Lengths extends Moments {
  /** Games by length, cut to three significant digits. */
  histogram: Counts
  /** The index of the first game of the least and the greatest length. */
  shortest: number
  longest: number
}

export interface Tally {
  games: number
  unfinished: number
  draws: number
  turns: Lengths
  /** Empty in a game that ends when it is won. */
  turnsToWin: Lengths
  /** Wins by seat. */
  seats: number[]
  players: PlayerTally[]
}

export function emptyTally(playerCount: number): Tally {
  const zeros = (): number[] => Array<number>(playerCount).fill(0)
  const noLengths = (): Lengths => ({ ...noMoments(), histogram: {}, shortest: 0, longest: 0 })
  return {
    games: 0,
    unfinished: 0,
    draws: 0,
    turns: noLengths(),
    turnsToWin: noLengths(),
    seats: zeros(),
    players: zeros().map(() => ({ wins: 0, placing: noMoments(), placings: zeros(), figures: {} })),
  }
}

/** The size of the steps in which a length is kept. */
export function lengthGrain(turns: number): number {
  let grain = 1
  while (turns >= 1000 * grain) grain *= 10
  return grain
}

export function addCount(counts: Counts, value: number, times = 1): void {
  counts[value] = (counts[value] ?? 0) + times
}

function addLength(lengths: Lengths, index: number, turns: number): void {
  if (turns < lengths.min) lengths.shortest = index
  if (turns > lengths.max) lengths.longest = index
  addValue(lengths, turns)
  addCount(lengths.histogram, turns - (turns % lengthGrain(turns)))
}

function addLengths(lengths: Lengths, later: Lengths): void {
  if (later.min < lengths.min) lengths.shortest = later.shortest
  if (later.max > lengths.max) lengths.longest = later.longest
  addMoments(lengths, later)
  for (const [turns, count] of Object.entries(later.histogram))
    addCount(lengths.histogram, Number(turns), count)
}

/** A lone player's unfinished game is its own doing. Left out, it would let a bot choose which games count. */
export function isCounted({ unfinished }: Measurement, seating: readonly number[]): boolean {
  return !unfinished || seating.length === 1
}

/** `seating` gives the player in each seat. */
export function addGame(tally: Tally, index: number, game: Measurement, seating: readonly number[]): void {
  tally.games++
  if (game.unfinished) tally.unfinished++
  if (!isCounted(game, seating)) return
  addLength(tally.turns, index, game.turns)
  if (game.turnsToWin !== undefined) addLength(tally.turnsToWin, index, game.turnsToWin)

  for (const seat of game.winners) {
    tally.seats[seat]++
    tally.players[seating[seat]].wins++
  }
  if (game.winners.length === 0 && seating.length > 1) tally.draws++

  seating.forEach((number, seat) => {
    const player = tally.players[number]
    if (game.placings) {
      addValue(player.placing, game.placings[seat])
      player.placings[game.placings[seat] - 1]++
    }
    const figures = game.figures[seat]
    for (const name in figures) addValue((player.figures[name] ??= noMoments()), figures[name])
  })
}

/** `later` must hold the games that follow those of `tally`. */
export function addTally(tally: Tally, later: Tally): void {
  tally.games += later.games
  tally.unfinished += later.unfinished
  tally.draws += later.draws
  addLengths(tally.turns, later.turns)
  addLengths(tally.turnsToWin, later.turnsToWin)
  later.seats.forEach((wins, seat) => (tally.seats[seat] += wins))
  later.players.forEach(({ wins, placing, placings, figures }, number) => {
    const player = tally.players[number]
    player.wins += wins
    addMoments(player.placing, placing)
    placings.forEach((count, place) => (player.placings[place] += count))
    for (const name in figures) addMoments((player.figures[name] ??= noMoments()), figures[name])
  })
}

/** Those that the wins and the figures are out of. */
export function countedGames({ turns }: Tally): number {
  return turns.count
}

/** Which of a tally's lengths is the one that counts. */
export function lengthName({ turnsToWin }: Tally): 'turns' | 'turnsToWin' {
  return turnsToWin.count > 0 ? 'turnsToWin' : 'turns'
}

export function figuresOf(player: PlayerTally): PlayerFigures {
  return (name) => player.figures[name] ?? noMoments()
}
