/** Whether a review tells the truth: players of known strength play each game, and their seat is reviewed. */
import { sum } from '@core/contract/arithmetic'
import type { Computer } from '@core/contract/computer'
import type { Engine } from '@core/contract/engine'
import { isMistake } from '@core/contract/grades'
import {
  addValue,
  meanInterval,
  noMoments,
  standardError,
  summarise,
  type Moments,
} from '@core/contract/moments'
import type { Options } from '@core/contract/options'
import { Random } from '@core/contract/random'
import { PERSON } from '@core/contract/seats'
import { loadEngine, type GameId } from '@core/games'
import { pathfinder } from '@core/games/snake/bots/pathfinder'
import { replay, type Match } from '@core/match/match'
import { reviewMatch, type Review } from '@core/review/review'
import { accuracyOf, totalOf } from '@core/review/summary'
import { playedMatch, randomPlayer } from '@core/testing/careless'
import { en } from '@core/testing/english'
import type { Figure } from './figure'

export interface Table {
  name: string
  game: GameId
  /** Beside the game's defaults. */
  options?: Options
  rivals: string[]
  /** For random play and for the strongest computer player. */
  games: number
  /** For each of those between them, where a game is slow to review. */
  fewer?: number
  hasChance: boolean
}

export const TABLES: Table[] = [
  { name: 'Mastermind', game: 'mastermind', rivals: [], games: 100, hasChance: true },
  { name: 'Plus/Minus', game: 'plus-minus', rivals: [], games: 100, hasChance: true },
  {
    name: 'Poker',
    game: 'poker',
    options: { knockout: false, hands: 5 },
    rivals: ['novice', 'steady', 'expert'],
    games: 100,
    fewer: 40,
    hasChance: true,
  },
  {
    name: 'Hold’em',
    game: 'holdem',
    options: { mode: 'cash', hands: 10 },
    rivals: ['novice', 'steady'],
    games: 100,
    fewer: 20,
    hasChance: true,
  },
  { name: 'Uno', game: 'uno', rivals: ['wise', 'dumb'], games: 100, fewer: 30, hasChance: true },
  { name: 'Tic-tac-toe', game: 'tic-tac-toe', rivals: ['tactical'], games: 100, hasChance: false },
  { name: 'Ultimate', game: 'ultimate', rivals: ['tactical'], games: 20, hasChance: false },
  {
    name: 'Snake',
    game: 'snake',
    options: { width: 12, height: 12 },
    rivals: [],
    games: 100,
    hasChance: true,
  },
  {
    name: 'Snake duel',
    game: 'snake-duel',
    options: { rounds: 1 },
    rivals: ['greedy'],
    games: 100,
    hasChance: true,
  },
]

const SLIPS = { '1/10': 1 / 10, '1/3': 1 / 3, '2/3': 2 / 3 }
/** Accuracies this close are level: random play’s own varies by more from one hundred games to the next. */
const TIE = 2
/** The most mistakes of each player that are judged again. */
const RECHECKED = 10

interface Reviewed {
  match: Match
  review: Review
  seconds: number
  secondsToFirst: number
}

interface Player {
  name: string
  games: Reviewed[]
  /** Of all its games together, and the mean of those that have one. */
  accuracy: number
  meanAccuracy: number
  result: Moments
  luck: Moments
}

function momentsOf(values: readonly number[]): Moments {
  const moments = noMoments()
  for (const value of values) addValue(moments, value)
  return moments
}

const meanOf = (moments: Moments): number => summarise(moments).mean
const written = (value: number): string => String(Number(value.toPrecision(3)))

/** The computer players, weakest first; then the strongest with some moves made at random; then random play. */
function botsOf({ game, computers }: Engine): [string, Computer][] {
  const strongest = game.computers[game.computers.length - 1]
  const anyMove = randomPlayer(game)
  // The autopilot cannot go on once it has been put off its course, so its stand-in for mazes plays between slips.
  const steadiest = game.id === 'snake' ? (pathfinder as Computer) : computers[strongest]
  return [
    ...game.computers.map((name): [string, Computer] => [name, computers[name]]),
    ...Object.entries(SLIPS).map(([name, share]): [string, Computer] => [
      `${name} random`,
      (view, random) => (random.fraction() < share ? anyMove : steadiest)(view, random),
    ]),
    ['random', anyMove],
  ]
}

/** Processor time, which other work on the machine disturbs less than it does the clock. */
function secondsSince(started: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(started)
  return (user + system) / 1e6
}

function reviewed(engine: Engine, match: Match): Reviewed {
  const started = process.cpuUsage()
  let secondsToFirst = 0
  const review = reviewMatch(engine, match, en, {
    onProgress: () => (secondsToFirst ||= secondsSince(started)),
  })
  return { match, review, seconds: secondsSince(started), secondsToFirst }
}

function play(engine: Engine, table: Table, name: string, bot: Computer, firstSeed: number): Player {
  const setup = {
    options: { ...engine.game.defaults.options, ...table.options },
    seats: [PERSON, ...table.rivals],
  }
  const computers = [bot, ...table.rivals.map((rival) => engine.computers[rival])]
  const isExtreme = name === 'random' || name === engine.game.computers.at(-1)
  const games = Array.from({ length: isExtreme ? table.games : (table.fewer ?? table.games) }, (_, number) =>
    reviewed(engine, playedMatch(table.game, setup, computers, firstSeed + number)),
  )
  const { scale } = engine.coach
  const totals = games.map(({ review }) => totalOf(review.rounds))
  return {
    name,
    games,
    accuracy:
      accuracyOf(
        games.flatMap(({ review }) => review.decisions),
        scale,
      ) ?? NaN,
    meanAccuracy: meanOf(momentsOf(games.flatMap(({ review }) => accuracyOf(review.decisions, scale) ?? []))),
    result: momentsOf(totals.map(({ end }) => end)),
    luck: momentsOf(totals.map(({ luck }) => luck)),
  }
}

/** Whether each is still worse than the best move, on other samples and ten times as many. */
function rechecks({ game, coach }: Engine, { games }: Player): boolean[] {
  const mistakes = games.flatMap(({ match, review }) =>
    review.decisions.filter(isMistake).map((each) => ({ ...each, match })),
  )
  return new Random(0)
    .shuffle(mistakes)
    .slice(0, RECHECKED)
    .map(({ match, index, seat, move }) => {
      const view = game.view(replay(game, match, index).state, seat)
      const context = { t: en, random: new Random(index, 1), players: match.seats, effort: 10 }
      return (coach.judge({ view, move }, context)?.cost ?? 0) > 0
    })
}

function order(players: Player[]): Omit<Figure, 'name'> {
  const isAhead = ({ result: one }: Player, { result: other }: Player): boolean =>
    meanOf(one) - meanOf(other) > 1.96 * Math.hypot(standardError(one), standardError(other))
  const pairs = players.flatMap((one) =>
    players.filter((other) => isAhead(one, other)).map((other) => [one, other]),
  )
  const wrong = pairs.filter(([one, other]) => one.accuracy < other.accuracy - TIE)
  const list = players
    .toSorted((one, other) => other.accuracy - one.accuracy)
    .map(({ name, accuracy, result }) => `${name} ${accuracy} (${written(meanOf(result))})`)
  return {
    measured: `${list.join(', ')}. Out of order: ${wrong.length} of the ${pairs.length} pairs whose results differ`,
    target: 'In order',
    met: wrong.length === 0,
  }
}

function luck(players: Player[], { hasChance }: Table): Omit<Figure, 'name'> {
  const reviews = players.flatMap(({ games }) => games.map(({ review }) => review))
  if (!hasChance) {
    const lucky = reviews.filter(({ rounds, decisions }) =>
      [...rounds, ...decisions].some(({ luck }) => luck !== 0),
    )
    return {
      measured: `In ${lucky.length} of ${reviews.length} games`,
      target: 'None',
      met: lucky.length === 0,
    }
  }
  const all = momentsOf(reviews.map(({ rounds }) => totalOf(rounds).luck))
  const [low, high] = meanInterval(all)
  const strays = players.filter(({ luck }) => Math.abs(meanOf(luck)) > 1.96 * standardError(luck))
  const alone = strays.map(
    ({ name, luck }) => `${name} ${written(meanOf(luck))} ± ${written(1.96 * standardError(luck))}`,
  )
  return {
    measured: `${written(meanOf(all))} ± ${written((high - low) / 2)} a game. Players alone outside their interval: ${alone.join(', ') || 'none'}`,
    target: 'Zero within its interval',
    met: low <= 0 && high >= 0,
  }
}

export async function measureTable(table: Table): Promise<Figure[]> {
  const engine = await loadEngine(table.game)
  // Each has deals of its own, so that their luck is independent.
  const players = botsOf(engine).map(([name, bot], at) => play(engine, table, name, bot, 1000 * (at + 1)))
  const [strongest, random] = [players[engine.game.computers.length - 1], players[players.length - 1]]
  const games = players.flatMap(({ games }) => games)
  const rounds = games.flatMap(({ review }) => review.rounds)
  const astray = rounds.filter(
    ({ start, skill, rivals, luck, end }) => !(Math.abs(start + skill + rivals + luck - end) < 1e-9),
  )
  const held = players.flatMap((player) => rechecks(engine, player))
  const seconds = games.map((each) => each.seconds).sort((one, other) => one - other)
  const [median, first] = [
    seconds[seconds.length >> 1],
    Math.max(...games.map((each) => each.secondsToFirst)),
  ]
  const accuracy = ({ accuracy, meanAccuracy }: Player): string =>
    `${accuracy} over ${table.games} games; ${Math.round(meanAccuracy)} as the mean of each game’s`
  const rows: Record<string, Omit<Figure, 'name'>> = {
    'accuracy of random play': { measured: accuracy(random), target: '≤ 20', met: random.accuracy <= 20 },
    [`accuracy of ${strongest.name}`]: {
      measured: accuracy(strongest),
      target: '≥ 80',
      met: strongest.accuracy >= 80,
    },
    'accuracies (and mean results)': order(players),
    'rounds whose sums do not add up': {
      measured: `${astray.length} of ${rounds.length}`,
      target: 'None',
      met: astray.length === 0,
    },
    luck: luck(players, table),
    'mistakes that hold with ten times the samples': {
      measured: `${sum(held.map(Number))} of ${held.length}`,
      target: '≥ 95%',
      met: sum(held.map(Number)) >= 0.95 * held.length,
    },
    'processor time': {
      measured: `First decision in at most ${first.toFixed(2)} s; a game in ${median.toFixed(2)} s (median), ${seconds[seconds.length - 1].toFixed(1)} s at most`,
      target: '1 s; 5 s',
      met: first <= 1 && median <= 5,
    },
  }
  return Object.entries(rows).map(([name, row]) => ({ name: `Review, ${table.name}: ${name}`, ...row }))
}

export async function measure(): Promise<Figure[]> {
  const figures: Figure[] = []
  for (const table of TABLES) figures.push(...(await measureTable(table)))
  return figures
}
