import { describe, expect, test } from 'vitest'
import { sum } from '@core/contract/arithmetic'
import { gradeMove, isMistake } from '@core/contract/grades'
import { GAME_IDS, gameWords, loadEngine } from '@core/games'
import { replay } from '@core/match/match'
import { carelessMatch } from '@core/testing/careless'
import { en } from '@core/testing/english'
import { reviewMatch } from './review'
import { accuracyOf, courseOf, momentsOf, shownSums, totalOf } from './summary'

const OPTIONS = {
  poker: { knockout: false, hands: 6 },
  uno: { handSize: 3, match: 'to-500', target: 100, mustPlay: true },
  snake: { width: 8, height: 8 },
  'snake-duel': { width: 8, height: 8 },
}

describe.each(GAME_IDS)('a review of random play at %s', (id) => {
  test('adds up in every round, ends at the result, and charges no move more than there was to lose', async () => {
    const engine = await loadEngine(id)
    for (const seed of [1, 2]) {
      const match = carelessMatch(id, seed, OPTIONS[id], 150)
      const { decisions, rounds, scale } = reviewMatch(engine, match, en, { effort: 0.03 })
      expect(decisions.length).toBeGreaterThan(0)
      for (const { round, start, skill, rivals, luck, end } of rounds) {
        expect(start + skill + rivals + luck).toBeCloseTo(end, 9)
        const costs = sum(decisions.filter((each) => each.round === round).map(({ cost }) => cost))
        if (id === 'uno') expect(skill).toBeLessThan(1e-9)
        else expect(-skill).toBeCloseTo(costs, 9)
        if (id === 'tic-tac-toe' || id === 'ultimate') expect(luck).toBe(0)
        else if (id !== 'snake-duel' && id !== 'holdem') expect(rivals).toBe(0)
      }
      for (const { cost, standing } of decisions) {
        if (scale.isNegated) expect(cost).toBeLessThanOrEqual(Math.min(1, 13 + standing) + 1e-9)
        else if (id !== 'poker' && id !== 'holdem') expect(cost).toBeLessThanOrEqual(standing + 1e-9)
      }
      for (const { index, move, bestMove } of decisions.filter(isMistake)) {
        const theme = engine.tutor.themeOf(
          engine.game.view(replay(engine.game, match, index).state, 0),
          move,
          bestMove,
        )
        if (theme) expect(gameWords(en, id).review.themes).toHaveProperty([theme])
      }
      const outcome = engine.game.outcome(replay(engine.game, match).state)
      if (outcome && ['poker', 'snake', 'tic-tac-toe', 'ultimate'].includes(id))
        expect(totalOf(rounds).end).toBe(outcome.scores[0])
    }
  })
})

test('a win that the rival hands over is put down to the rival, and throwing it away to the player', async () => {
  const match = { ...carelessMatch('tic-tac-toe', 1), moves: [1, 5, 9, 3, 2, 4, 7, 6], cursor: 8 }
  const { rounds, decisions } = reviewMatch(await loadEngine('tic-tac-toe'), match, en)
  expect(decisions.map(({ grade }) => grade)).toEqual(['close', 'close', 'blunder', 'close'])
  expect(rounds).toEqual([{ seat: 0, round: 1, start: 0.5, skill: -1, rivals: 0.5, luck: 0, end: 0 }])
})

test('what the coach finds beyond the play that it supposes is set against the costs, and is no luck', async () => {
  const engine = await loadEngine('tic-tac-toe')
  const match = { ...carelessMatch('tic-tac-toe', 1), moves: [1, 5, 9, 3, 2, 4, 7, 6], cursor: 5 }
  function sumsOf(...judgements) {
    const coach = { scale: {}, judge: () => ({ stake: 1, ...judgements.shift() }) }
    return reviewMatch({ ...engine, coach }, match, en).rounds[0]
  }
  const moves = [
    { standing: 40, cost: 10 },
    { standing: 35, cost: 8, unforeseen: 5 },
  ]
  expect(sumsOf(...moves, { standing: 27, cost: 0 })).toMatchObject({
    start: 40,
    skill: -13,
    luck: 0,
    end: 27,
  })
  // The moves never gain.
  expect(sumsOf(...moves, { standing: 47, cost: 0, unforeseen: 20 })).toMatchObject({
    skill: 0,
    luck: 7,
    end: 47,
  })
})

test('a game that was left unfinished ends where it stood', async () => {
  const { rounds, decisions } = reviewMatch(
    await loadEngine('plus-minus'),
    carelessMatch('plus-minus', 1, {}, 1),
    en,
  )
  expect(rounds).toMatchObject([{ luck: 0, end: decisions[0].standing - decisions[0].cost }])
  expect(rounds[0].start).toBeCloseTo(-3.7517, 9)
})

test.each([
  [{ cost: 0, stake: 1, noise: 0 }, 'best'],
  [{ cost: 0, stake: 0, noise: 0 }, 'close'],
  [{ cost: 0, stake: 1, noise: 0.1, isBest: true }, 'best'],
  [{ cost: 0, stake: 0.05, noise: 0.1, isBest: true }, 'close'],
  [{ cost: -0.3, stake: 1, noise: 0.1 }, 'close'],
  [{ cost: 9, stake: 1, noise: 9 }, 'close'],
  [{ cost: 0.5, stake: 1, noise: 0.1 }, 'good'],
  [{ cost: 1, stake: 1, noise: 0.1 }, 'inaccuracy'],
  [{ cost: 2, stake: 1, noise: 0.1 }, 'mistake'],
  [{ cost: 3, stake: 1, noise: 0.1 }, 'blunder'],
])('%o is graded %s', (measured, grade) => {
  expect(gradeMove(measured, { inaccuracy: 1, mistake: 2, blunder: 3 }).grade).toBe(grade)
})

test('accuracy is the share of the stakes that was kept, and nothing where they were too small', () => {
  const accuracy = (...pairs) =>
    accuracyOf(
      pairs.map(([cost, stake]) => ({ cost, stake })),
      { grain: 1, leastStake: 1 },
    )
  expect(accuracy([1, 2], [0, 2], [0, 0])).toBe(75)
  expect(accuracy([5, 2])).toBe(0)
  expect(accuracyOf([{ cost: 1, stake: 1000, grade: 'blunder' }], { leastStake: 1 })).toBe(99)
  expect([accuracy(), accuracy([0, 0.5]), accuracy([1, 0.1])]).toEqual([null, null, 0])
})

test('the sums that are shown still add up once rounded, and rounding makes no luck', () => {
  const round = { start: 0.314, skill: -0.146, rivals: 0, luck: -0.168, end: 0 }
  const scale = { grain: 0.01, leastStake: 0, isChance: true }
  const inPercent = (sums) => Object.values(sums).map((part: number) => Math.round(100 * part))
  expect(inPercent(shownSums([round], scale))).toEqual([31, -15, 0, -16, 0])
  expect(inPercent(shownSums([{ ...round, rivals: round.luck, luck: 0 }], scale))).toEqual([
    31, -15, -16, 0, 0,
  ])
  expect(inPercent(shownSums([round, { ...round, luck: 0.832, end: 1 }], scale))).toEqual([
    31, -15, 0, 34, 50,
  ])
})

test('the course runs on in chips and starts afresh in chances, and the moments are faults before finds', () => {
  const decisions = [
    { round: 1, standing: 1, grade: 'best', cost: 0, stake: 5 },
    { round: 2, standing: 2, grade: 'inaccuracy', cost: 1, stake: 1 },
    { round: 2, standing: 3, grade: 'close', cost: 4, stake: 9 },
    { round: 2, standing: 4, grade: 'blunder', cost: 3, stake: 1 },
  ]
  const rounds = [1, 2].map((round) => ({ round, start: 0, skill: 0, rivals: 0, luck: 0, end: 10 }))
  expect(courseOf({ decisions, rounds, scale: {} })).toEqual([1, 12, 13, 14, 20])
  expect(courseOf({ decisions, rounds, scale: { isChance: true } })).toEqual([1, 2, 3, 4, 10])
  expect(momentsOf(decisions).map(({ standing }) => standing)).toEqual([4, 2, 1])
})
