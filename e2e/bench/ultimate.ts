import { wilsonInterval } from '@core/contract/moments'
import { playOut } from '@core/contract/play-out'
import { deriveSeed, Random } from '@core/contract/random'
import { engine } from '@core/games/tic-tac-toe/ultimate/engine'
import { emptyPosition, winnerOf } from '@core/games/tic-tac-toe/ultimate/position'
import { FULL_EFFORT, search } from '@core/games/tic-tac-toe/ultimate/search'
import { sequences } from '@core/games/tic-tac-toe/ultimate/testing/sequences'
import type { Figure } from './figure'

/** Not among the seeds that anything was tuned on. */
const SEED = 2026
const GAMES = 100
const SEQUENCES = [81, 720, 6336, 55_080, 473_256, 4_020_960, 33_782_544]

const { game, computers } = engine
const written = (count: number): string => Math.round(count).toLocaleString('en')
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`
const quantile = (values: number[], share: number): number =>
  values.toSorted((one, other) => one - other)[Math.round(share * (values.length - 1))]

function timed<Value>(work: () => Value): [value: Value, milliseconds: number] {
  const start = performance.now()
  return [work(), performance.now() - start]
}

function moveCounts(): Figure {
  const counts = SEQUENCES.map((_, index) => sequences(emptyPosition(0), index + 1))
  return {
    name: 'Ultimate, sequences of 1 to 7 moves',
    measured: counts.map(written).join('; '),
    target: 'The known counts',
    met: counts.join() === SEQUENCES.join(),
  }
}

/** The baseline is the same number of random games, played as the Lab plays them. */
function speed(): Figure {
  const rounds = Array.from({ length: 7 }, (_, round) => {
    const [{ playOuts }, ours] = timed(() => search(emptyPosition(0), FULL_EFFORT, new Random(SEED, round)))
    const [, tenth] = timed(() => {
      for (let seed = 0; seed < playOuts / 10; seed++)
        playOut(game, game.defaults.options, [computers.a, computers.a], seed)
    })
    return { playOuts, ours, ratio: (10 * tenth) / ours }
  })
  const [playOuts, time, ratio] = (['playOuts', 'ours', 'ratio'] as const).map((name) =>
    quantile(
      rounds.map((round) => round[name]),
      0.5,
    ),
  )
  return {
    name: 'Expert’s first move, the median of seven',
    measured: `${written(playOuts)} play-outs in ${written(time)} ms, ${ratio.toFixed(0)} × as fast as random games in the Lab`,
    target: '≥ 80,000 in 500 ms',
    met: playOuts >= 80_000 && time <= 500,
  }
}

/** The first player is passed off as a person, and starts every other game. */
function played(player: typeof computers.a, number: number): number | undefined {
  const options = { first: number % 2 === 0 ? 'x' : 'o' } as const
  return winnerOf(
    playOut(game, options, [player, computers.tactical], deriveSeed(SEED, number)).state.position,
  )
}

function strength(): Figure[] {
  const times: number[] = []
  function expert(view, random): number {
    const [move, time] = timed(() => computers.expert(view, random))
    times.push(time)
    return move
  }
  const games = Array.from({ length: GAMES }, (_, number) => played(expert, number))
  const [wins, losses] = [0, 1].map((seat) => games.filter((winner) => winner === seat).length)
  return [
    {
      name: `Expert against Tactical, ${GAMES} games`,
      measured: `${wins} won (95%: ${wilsonInterval(wins, GAMES).map(percent).join(' to ')}), ${losses} lost`,
      target: '≥ 95% won',
      met: wins >= 0.95 * GAMES,
    },
    {
      name: `Its ${written(times.length)} moves in them`,
      measured: `Median ${written(quantile(times, 0.5))} ms, 99th percentile ${written(quantile(times, 0.99))} ms`,
      target: '500 ms',
      met: quantile(times, 0.99) <= 500,
    },
  ]
}

export function measure(): Figure[] {
  return [moveCounts(), speed(), ...strength()]
}
