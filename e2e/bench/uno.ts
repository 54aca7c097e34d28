import { type Card, Color, Game as PeerGame } from 'uno-engine'
import { playOut } from '@core/contract/play-out'
import { engine } from '@core/games/uno/engine'
import { experiment } from '@core/games/uno/experiment'
import { SHARES } from '@core/games/uno/log/tally'
import { uno } from '@core/games/uno/rules'
import { AS_LOGGED, HOUSE, type UnoOptions } from '@core/games/uno/rules/switches'
import { wilsonInterval } from '@core/contract/moments'
import { simulateChunk } from '@core/lab/simulate'
import type { Tally } from '@core/lab/tally'
import { deriveSeed } from '@core/contract/random'
import { cpuSeconds } from './cpu-seconds'
import type { Figure } from './figure'

/** Not the seed that the expert was trained on. */
const SEED = 2026
const OPTIONS = { ...HOUSE, ...AS_LOGGED }
const LIKENESS_GAMES = 200_000
const STRENGTH_GAMES = 100_000
const PEER_COLOURS = [Color.RED, Color.YELLOW, Color.GREEN, Color.BLUE]
const SPEED_ROUNDS = 7
const SPEED_TURNS = 1_000_000
const SPEED_CHUNK = 5000

/** Wise against Dumb as a worker of the Lab plays it, seating and tally included. */
function wiseAgainstDumb(first: number, count: number): Tally {
  const trial = { game: uno.id, options: OPTIONS, players: ['wise', 'dumb'], seed: SEED, fixedSeats: false }
  return simulateChunk(engine, { trial, first, count, withLog: false }).tally
}

/** Plays game number `game`, with the first of `players` moving one seat on each time. */
function firstWins(players: string[], options: UnoOptions, game: number): boolean {
  const seat = game % players.length
  const computers = players.map((_, place) => engine.computers[players.at(place - seat) ?? ''])
  const { winners } = experiment.measure(playOut(uno, options, computers, deriveSeed(SEED, game)))
  return winners[0] === seat
}

/** The peer has no players of its own, so it gets Dumb: any card that fits, at random, else a draw. */
function peerTurns(): number {
  const game = new PeerGame(['a', 'b'])
  const pick = <Item>(items: Item[]): Item | undefined => items[Math.floor(Math.random() * items.length)]
  const choose = (): Card | undefined =>
    pick(game.currentPlayer.hand.filter((held) => held.isWildCard() || held.matches(game.discardedCard)))
  let over = false
  let turns = 0
  game.on('end', () => void (over = true))
  for (; !over; turns++) {
    let card = choose()
    if (!card) {
      game.draw()
      card = choose()
    }
    if (card?.isWildCard()) card.color = pick(PEER_COLOURS)
    if (card) game.play(card)
    else game.pass()
  }
  return turns
}

function turnsPerSecond(playBatch: (batch: number) => number): number {
  let turns = 0
  const seconds = cpuSeconds(() => {
    for (let batch = 0; turns < SPEED_TURNS; batch++) turns += playBatch(batch)
  })
  return turns / seconds
}

function speed(): Figure {
  const rounds = Array.from({ length: SPEED_ROUNDS }, () => ({
    ours: turnsPerSecond((chunk) => wiseAgainstDumb(chunk * SPEED_CHUNK, SPEED_CHUNK).turns.sum),
    peer: turnsPerSecond(peerTurns),
  })).sort((a, b) => a.ours / a.peer - b.ours / b.peer)
  const { ours, peer } = rounds[SPEED_ROUNDS >> 1]
  return {
    name: 'Uno simulation, Wise against Dumb, one core',
    measured: `${(ours / peer).toFixed(1)} × uno-engine (${Math.round(ours)} against ${Math.round(peer)} turns a second; median of ${SPEED_ROUNDS} rounds)`,
    target: 'Faster',
    met: ours > peer,
  }
}

function strength(against: string, opponents: string[], rules: string, target: number): Figure {
  const options = { ...OPTIONS, ...uno.presets?.[rules] }
  let wins = 0
  for (let game = 0; game < STRENGTH_GAMES; game++)
    wins += Number(firstWins(['expert', ...opponents], options, game))
  const percent = (rate: number): string => `${(100 * rate).toFixed(1)}%`
  const interval = wilsonInterval(wins, STRENGTH_GAMES).map(percent).join('–')
  return {
    name: `Uno expert against ${against}, ${rules} rules`,
    measured: `${percent(wins / STRENGTH_GAMES)} (${interval}) of ${STRENGTH_GAMES} games`,
    target: `≥ ${percent(target)}`,
    met: wins / STRENGTH_GAMES >= target,
  }
}

/** PLUS_4's own figures for Wise and for Dumb, in percentages and lines a game. */
const PLUS_4 = [
  {
    wins: 66.9,
    lines: 21.1,
    unos: 1.73,
    sameColour: 49.9,
    sameSymbol: 10.1,
    black: 4.9,
    namedColour: 8.6,
    couldNotPlay: 27.7,
  },
  {
    wins: 33.1,
    lines: 45.3,
    unos: 2.95,
    sameColour: 48.2,
    sameSymbol: 4.7,
    black: 3.7,
    namedColour: 6.2,
    couldNotPlay: 37.8,
  },
]
const PLUS_4_TURNS = 66.4

function likeness(): Figure {
  const tally = wiseAgainstDumb(0, LIKENESS_GAMES)
  const ours = tally.players.map(({ wins, figures }): Record<string, number> => ({
    wins: (100 * wins) / LIKENESS_GAMES,
    lines: figures.lines.sum / LIKENESS_GAMES,
    unos: figures.unos.sum / LIKENESS_GAMES,
    ...Object.fromEntries(SHARES.map((name) => [name, (100 * figures[name].sum) / figures.lines.sum])),
  }))
  const turns = tally.turns.sum / LIKENESS_GAMES
  const gaps = PLUS_4.flatMap((theirs, player) =>
    Object.entries(theirs).map(([name, value]) => Math.abs(ours[player][name] - value)),
  )
  const widest = Math.max(Math.abs(turns - PLUS_4_TURNS), ...gaps)
  return {
    name: 'Uno, Wise against Dumb, beside PLUS_4',
    measured: `Wise wins ${ours[0].wins.toFixed(1)}% of ${LIKENESS_GAMES} games of ${turns.toFixed(1)} turns; widest gap ${widest.toFixed(2)}`,
    target: 'every figure within 0.5',
    met: widest <= 0.5,
  }
}

export async function measure(): Promise<Figure[]> {
  return [
    speed(),
    likeness(),
    strength('Dumb', ['dumb'], 'house', 0.75),
    strength('Wise', ['wise'], 'house', 0.6165),
    strength('Wise', ['wise'], 'standard', 0.6265),
    strength('Wise', ['wise'], 'family', 0.58),
    strength('Dumb', ['dumb'], 'family', 0.58),
    strength('three Wise', ['wise', 'wise', 'wise'], 'house', 0.26),
    strength('three Wise', ['wise', 'wise', 'wise'], 'family', 0.26),
  ]
}
