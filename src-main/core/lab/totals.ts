/** Each player's scores in a tournament, over all of its pairs. */
import { sum } from '@core/contract/arithmetic'
import type { Metric } from '@core/contract/experiment'
import { pairsOf, type Trial } from './plan'
import { streaksOf, type TrialResult } from './results'
import { addScore, isRetired, noScore, type Score } from './scores'

/** Which game: its pair's number and its own index, and the rival's place in the line-up. */
export interface Fixture {
  number: number
  index: number
  rival: number
}

export interface Total extends Omit<Score, 'faults' | 'loss'> {
  faults: (Score['faults'][number] & Fixture)[]
  loss?: Score['loss'] & Fixture
  /** It was put out without ever finishing a game. So it forfeits them all, even those that a rival forfeited first. */
  isAbsent: boolean
}

/** As far as the sums of a run that kept no scores tell them. */
function scoresOf(
  { scores, tally, margins }: TrialResult,
  isAlone: boolean,
  metric: Metric<unknown>,
): Score[] {
  if (scores) return scores
  const dealsLed = (sign: number): number =>
    sum(Object.entries(margins).map(([margin, deals]) => (Math.sign(Number(margin)) === sign ? deals : 0)))
  const wins = isAlone
    ? (metric.lowerIsBetter ? [-1, 1] : [1, -1]).map(dealsLed)
    : tally.players.map(({ wins }) => wins)
  const finished = isAlone ? tally.games / 2 : tally.games
  const draws = Math.max(0, finished - sum(wins))
  return wins.map((own, side) => ({ ...noScore(), wins: own, draws, losses: wins[1 - side], finished }))
}

/** By place in the line-up. */
export function totalsOf(trial: Trial, results: readonly TrialResult[], metric: Metric<unknown>): Total[] {
  const sums = trial.players.map(noScore)
  const games = trial.players.map((): Pick<Total, 'faults' | 'loss'> => ({ faults: [], loss: undefined }))
  pairsOf(trial.players).forEach((pair, number) =>
    scoresOf(results[number], trial.pairing === 'alone', metric).forEach((score, side) => {
      const [own, fixture] = [games[pair[side]], { number, rival: pair[1 - side] }]
      addScore(sums[pair[side]], { ...score, faults: [] })
      own.faults.push(...score.faults.map((fault) => ({ ...fault, ...fixture })))
      if (score.loss) own.loss = { ...score.loss, ...fixture }
    }),
  )
  return streaksOf(trial, results).map((streak, place) => {
    const { wins, draws, losses, finished } = sums[place]
    const isAbsent = isRetired(streak) && finished === 0
    const all = wins + draws + losses
    const forfeited = isAbsent && { wins: 0, draws: 0, losses: all, forfeits: all }
    return { ...sums[place], ...forfeited, loss: undefined, ...games[place], streak, isAbsent }
  })
}
