import { describe, expect, test } from 'vitest'
import { sum } from '@core/contract/arithmetic'
import { GAME_IDS, loadEngine } from '@core/games'
import { STANDARD } from '@core/games/uno/rules/switches'
import { conclude } from '@core/lab/conclusion'
import { lineupOf } from '@core/lab/lineup'
import { playerRows } from '@core/lab/rows'
import { en } from '@core/testing/english'
import { gameOf } from '@core/lab/deals'
import { trialsOf } from '@core/lab/plan'
import { asPlayed, emptyResults } from '@core/lab/results'
import { labOffer, trialMatch } from '@core/lab/simulate'
import { EVERY_RULE, variantsOf } from '@core/lab/variants'
import { near } from '@core/testing/near'
import { replay } from '@core/match/match'
import { botWith, computer } from '../bots/testing/games'
import { LAB_JOBS } from '../jobs/lab'
import { ask, planOf, play } from '../testing/lab'

const uno = await loadEngine('uno')

describe('a tournament', () => {
  test('tells Wise from Dumb, and stops there', async () => {
    const { tournament, verdict } = await ask('uno', {
      question: 'tournament',
      players: ['dumb', 'wise'],
      games: 100_000,
      untilClear: true,
    })
    const [{ games, mean, interval, better }] = tournament.pairs
    expect(games).toBeLessThanOrEqual(1000)
    expect([better, verdict.headline]).toEqual(['wise', 'Wise is better than Dumb.'])
    expect(interval[0] < 0.331 && 0.331 < interval[1] && interval[1] < 0.5).toBe(true)
    expect(tournament.players[0]).toMatchObject({
      name: 'wise',
      rating: expect.closeTo(200 * Math.log10((1 - mean) / mean), -0.5),
    })
  })

  test('ranks poker’s players by chips, though Novice takes more pots than Steady', async () => {
    const players = ['novice', 'steady']
    const { tournament, findings } = await ask('poker', {
      question: 'tournament',
      players,
      games: 20_000,
      untilClear: true,
    })
    expect(tournament).toMatchObject({
      measure: 'net',
      players: [{ name: 'steady' }, { name: 'novice' }],
      pairs: [{ better: 'steady' }],
    })
    expect(findings[0].report.players[0].wins).toBeGreaterThan(findings[0].report.players[1].wins)
    expect((await ask('poker', { players, games: 4000 })).verdict.headline).toMatch(/^Steady comes out ahead/)
  })

  test('rates by the totals, but calls best the player that beats all the others', async () => {
    const plan = await planOf('poker', { question: 'tournament', players: ['novice', 'steady', 'expert'] })
    const results = emptyResults(plan).map((result, at) => ({
      ...result,
      margins: { [[-14, -2, -2][at]]: 1000 },
    }))
    const { tournament, verdict } = conclude((await loadEngine('poker')).experiment, plan, results, en)
    expect(tournament.players.map(({ name, rating }) => [name, rating])).toEqual([
      ['steady', 2],
      ['expert', expect.closeTo(2 / 3)],
      ['novice', expect.closeTo(-8 / 3)],
    ])
    expect([verdict.headline, verdict.lines[0]]).toEqual([
      'Expert is best: it beats each of the others.',
      'Steady is rated higher, as it takes more from the other players.',
    ])
  })

  test('that stops early leaves blank the pairs that never played, and unranked a player with no games', async () => {
    const lineup = lineupOf([computer('perfect'), computer('a'), botWith('throw 1')])
    const { plan, results } = await ask(
      'tic-tac-toe',
      { question: 'tournament', stopsAtFault: true, ...lineup },
      { workers: 1 },
    )
    const report = (format) => LAB_JOBS.writeReport({ plan, results, format }, { t: en })
    const { players, pairs } = JSON.parse(await report('json'))
    expect(players.map(({ name }) => name)).toEqual(['perfect', 'a', 'mine'])
    expect(players[2]).toMatchObject({ rating: null, ratingInterval: [null, null] })
    expect(pairs[2]).toMatchObject({ games: 0, mean: null, interval: [null, null], better: null })
    expect(await report('csv')).toContain(',mine,,,,,0,0,0,0,0,0,,,,,')
  })

  test('gives both players every deal, so that the luck of the cards cancels out', async () => {
    const { tournament, verdict } = await ask('uno', {
      question: 'tournament',
      players: ['wise', 'wise'],
      games: 301,
    })
    expect(tournament.pairs).toMatchObject([
      { players: ['wise 1', 'wise 2'], games: 300, mean: 0.5, better: null },
    ])
    expect(verdict.headline).toBe('Wise 1 and Wise 2 are too close to call.')
  })

  test('compares code breakers on the same secrets, where fewer guesses are better', async () => {
    const { plan, tournament } = await ask('mastermind', {
      question: 'tournament',
      players: ['simple', 'knuth'],
      games: 400,
      options: { colours: 6 },
    })
    expect(gameOf(plan.trial, 7)).toEqual({ ...gameOf(plan.trial, 6), index: 7, seating: [1] })
    expect(tournament.pairs).toMatchObject([{ mean: near(5.765 - 4.476, 0.25), better: 'knuth' }])
    expect(tournament.players.map(({ name }) => name)).toEqual(['knuth', 'simple'])
  })

  test('notes games that each player did lose', async () => {
    const { plan, results } = await ask('uno', { question: 'tournament', games: 200 })
    results[0].lost.forEach((games, loser) => {
      expect(games).toHaveLength(20)
      for (const index of games) {
        const { state } = replay(uno.game, trialMatch(uno, trialsOf(plan)[0], index))
        expect(uno.game.outcome(state).results[gameOf(plan.trial, index).seating.indexOf(loser)]).toBe('loss')
      }
    })
  })

  test('stops each pair at the same game, whatever the number of workers', async () => {
    const plan = await planOf('tic-tac-toe', {
      question: 'tournament',
      players: ['a', 'b', 'c', 'perfect'],
      games: 2000,
      untilClear: true,
    })
    const [one, many] = [await play(plan, { workers: 1 }), await play(plan, { workers: 7 })]
    expect(many).toEqual(one)
    expect(new Set(one.tournament.pairs.map(({ games }) => games)).size).toBeGreaterThan(1)
  })
})

describe('a comparison', () => {
  test('finds House games shorter than Standard ones, by the turns to the first player out', async () => {
    const { comparison, verdict } = await ask('uno', {
      question: 'compare',
      games: 3000,
      variants: [{ set: STANDARD }],
    })
    const [{ report, differences }] = comparison.variants
    expect([comparison.baseline.turnsToWin.mean, report.turnsToWin.mean]).toEqual([
      near(28.2, 1),
      near(43.7, 1.7),
    ])
    expect(comparison.baseline.turns.mean).toBeGreaterThan(report.turns.mean)
    const value = expect.closeTo(report.turnsToWin.mean - comparison.baseline.turnsToWin.mean)
    expect(differences[0]).toMatchObject({ measure: 'turnsToWin', value, real: true })
    expect(verdict.headline).toBe('Games are longer with “Rules: Standard”.')
  })

  test('flips each rule alone, and finds nothing in one that cannot matter', async () => {
    const offer = labOffer(uno)
    const variants = variantsOf(offer, offer.options, EVERY_RULE)
    expect(new Set(variants.flatMap(({ set }) => Object.keys(set)))).toEqual(new Set(Object.keys(STANDARD)))
    const { comparison } = await ask('uno', { question: 'compare', games: 300, variants })
    const changing = (name) => comparison.variants.find(({ set }) => name in set).differences
    expect(changing('multiCard')[0].real).toBe(true)
    // What happens once the first is out changes neither who that is nor when.
    expect(changing('finish')).toMatchObject([
      { value: 0, real: false },
      { value: 0, real: false },
    ])
  })

  // Who starts is swapped on the same seatings, so the two runs are opposed and their errors add up.
  test('seldom finds a difference where there is none', async () => {
    let found = 0
    for (let seed = 0; seed < 200; seed++) {
      const { comparison } = await ask('tic-tac-toe', {
        question: 'compare',
        players: ['a', 'a'],
        seed,
        variants: [{ set: { first: 'o' } }],
      })
      found += Number(comparison.variants[0].differences.some(({ real }) => real))
    }
    expect(found).toBeLessThanOrEqual(15)
  })
})

test('the first seat’s edge is found where there is one, and only where it can be told', async () => {
  const headline = async (game, more) =>
    (await ask(game, { question: 'seats', games: 1000, ...more })).verdict.headline
  expect(await headline('tic-tac-toe', { players: ['a', 'a'] })).toBe('Seat 1 has an edge.')
  expect(await headline('tic-tac-toe', { players: ['a', 'a'], options: { first: 'o' } })).toBe(
    'Seat 2 has an edge.',
  )
  expect(await headline('tic-tac-toe', { players: ['perfect', 'perfect'] })).toMatch(/^Every game was drawn/)
  expect(await headline('poker', { players: ['novice', 'novice', 'novice'] })).toMatch(/^No seat has an edge/)
  expect(await headline('tic-tac-toe', { fixedSeats: true })).toMatch(/^With fixed seats/)
})

test('whole matches: Uno to 500, and poker over many hands', async () => {
  const [{ report }] = (await ask('uno', { games: 60, options: { match: 'to-500' } })).findings
  expect(report.turnsToWin.min).toBeGreaterThan(60)
  expect([sum(report.seats), sum(Object.values(report.histogram))]).toEqual([60, 60])
  expect(report.players[0].placing.mean).toBeCloseTo(2 - report.players[0].wins / 60)

  const players = ['steady', 'novice']
  const { tournament, findings } = await ask('poker', {
    question: 'tournament',
    players,
    games: 60,
    options: { hands: 50 },
  })
  expect(findings[0].report.turns.mean).toBeGreaterThan(100)
  expect(tournament.pairs[0].mean).toBeCloseTo(findings[0].report.players[0].net.mean)
  expect(tournament.pairs[0].mean).toEqual(near(0.5, 0.5))
})

test('a cancelled run comes to the same figures when it is played again', async () => {
  const plan = await planOf('uno', {
    question: 'tournament',
    players: ['wise', 'dumb', 'dumb'],
    games: 100_000,
  })
  const controller = new AbortController()
  const onProgress = ([{ tally }]) => tally.games > 300 && controller.abort()
  const { results, isCancelled } = await play(plan, { signal: controller.signal, onProgress })
  expect(isCancelled).toBe(true)
  expect((await play(asPlayed(plan, results))).results).toEqual(results)
})

test('a row a game adds up to the report', async () => {
  let text = ''
  const { findings } = await ask(
    'poker',
    { players: ['novice', 'steady', 'steady'], games: 50 },
    { writeRows: (more) => (text += more) },
  )
  const [heading, ...rows] = text
    .trimEnd()
    .split('\n')
    .map((line) => line.split(','))
  expect(heading.slice(5, 8)).toEqual(['winner', 'seats.0.player', 'seats.0.net'])
  const chips = rows.map((cells) => Number(cells[cells.lastIndexOf('steady 2') + 1]))
  expect(sum(chips) / 50).toBeCloseTo(findings[0].report.players[2].net.mean)
})

test('a share of no games is blank', async () => {
  const { findings } = await ask('ultimate', { players: ['a', 'a'], games: 1, fixedSeats: true })
  const { players } = JSON.parse(JSON.stringify(findings[0].report))
  expect([players[0].winRates.following, players[1].winRates.starting]).toEqual([null, null])
  expect(playerRows(findings[0], en).at(-1).cells[0].text).toBe('–')
})

test.each(GAME_IDS)('no figure of %s is made up from no games', async (game) => {
  const plan = await planOf(game)
  const { experiment } = await loadEngine(game)
  const [findings] = conclude(experiment, plan, emptyResults(plan), en).findings
  // The first row is a count of wins.
  const rows = playerRows(findings, en).slice(1)
  for (const { cells } of rows) expect(cells[0]).toEqual({ text: '–' })
  expect(experiment.classicReport?.(findings.report) ?? '').not.toMatch(/NaN|0,00/)
})
