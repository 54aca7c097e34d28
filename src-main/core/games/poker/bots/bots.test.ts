import { describe, expect, test } from 'vitest'
import { addValue, meanInterval, noMoments } from '@core/contract/moments'
import { en } from '@core/testing/english'
import { playOut } from '@core/contract/play-out'
import { Random } from '@core/contract/random'
import { engine } from '../engine'
import { experiment } from '../experiment'
import { cards, LADDER, play, position, turnView } from '../testing/set-up'

const { game, computers } = engine
const RIVAL = 'QC QD 6D 4D 2D'
const NOTHING = '9S 7H 5C 3S 2H'

function moveOf(name, state, seed = 1) {
  return computers[name](turnView(state), new Random(seed))
}

describe('drawing', () => {
  test.each([
    ['novice', 'AH JH 8H 3H 5C', 'JH 8H 5C 3H'],
    ['novice', 'KS KH 5H 5C 9S', '9S'],
    ['steady', 'AH JH 8H 3H 5C', '5C'],
    ['steady', '9H 8S 7H 6C KS', 'KS'],
    ['steady', '9H 8S 7H 6C 5S', ''],
  ])('%s holding %s throws "%s"', (name, held, thrown) => {
    const state = position({ held: [held, RIVAL] })
    play(state, 'raise call')
    expect(moveOf(name, state)).toEqual({ kind: 'draw', cards: cards(thrown) })
  })
})

test('steady never bluffs, and folds nothing to a bet', () => {
  const state = position({ held: [NOTHING, LADDER[0]] })
  play(state, 'call call pat pat')
  expect(moveOf('steady', state)).toEqual({ kind: 'call' })
  play(state, 'call raise')
  expect(moveOf('steady', state)).toEqual({ kind: 'fold' })
})

/** The first player's figures, as the Lab would sum them. */
function figuresOver(hands, names) {
  const sums = {}
  for (let seed = 0; seed < hands; seed++) {
    const played = playOut(
      game,
      { ...game.defaults.options, ...experiment.defaults, ...experiment.fixed },
      names.map((name) => computers[name]),
      seed,
    )
    for (const [name, value] of Object.entries(experiment.measure(played).figures[0])) {
      addValue((sums[name] ??= noMoments()), value)
    }
  }
  return (name) => sums[name] ?? noMoments()
}

test.each([
  ['steady', 'novice', 4000],
  ['expert', 'novice', 2000],
])('%s wins chips from %s', (player, rival, hands) => {
  expect(meanInterval(figuresOver(hands, [player, rival])('net'))[0]).toBeGreaterThan(0)
})

test('the Lab reports chips a hand, and the ranks dealt and made', () => {
  const figures = figuresOver(10_000, ['novice', 'novice'])
  const { net, ranksDealt, ranksMade } = experiment.fields(figures)
  expect(net).toMatchObject({ min: -2, max: 2 })
  expect(ranksDealt.ONE_PAIR).toBeCloseTo(1_098_240 / 2_598_960, 1)
  expect(ranksMade.TWO_PAIR).toBeGreaterThan(2 * ranksDealt.TWO_PAIR)
  const [chips, ...shares] = experiment.statistics(figures, en)
  expect(chips.interval[0] * chips.interval[1]).toBeLessThan(0)
  expect(shares.reduce((sum, { value }) => sum + value, 0)).toBeCloseTo(2)
})
