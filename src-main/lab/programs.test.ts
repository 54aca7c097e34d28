/** No program, however it misbehaves, gets a wrong figure out of the Lab. */
import { describe, expect, test } from 'vitest'
import { wilsonInterval } from '@core/contract/moments'
import { lineupOf } from '@core/lab/lineup'
import { gamesPlayed } from '@core/lab/results'
import { computer } from '../bots/testing/games'
import { program } from '../bots/testing/programs'
import { ask } from '../testing/lab'

const options = { colours: 6, attempts: 4 }

/** It sends each answer only when it is next asked, or when its input ends, so no stray line is ever early. */
const LAGGING = `let held; lines.on('close', () => held && console.log(held))`
const LAG = 'if (asked > 5) { [held, answer] = [answer, held ?? answer] }'

describe('a line too many is a fault, and no game that it may have touched is counted', () => {
  test.each([
    ['before the first question', '', 'console.log(\'"6666"\')', 0],
    ['doubled', "if (games === 3) answer += '\\n' + answer", '', 2],
    ['late, so that each later answer is stale', LAG, LAGGING, 0],
    ['late, and hidden by a crash', `if (games === 4) process.exit(1); ${LAG}`, LAGGING, 0],
    ['at its exit', '', "lines.on('close', () => console.log('bye'))", 0],
    ['cut short, at its exit', '', "lines.on('close', () => process.stdout.write('by'))", 0],
    ['long after its input ended', '', "lines.on('close', () => setTimeout(console.log, 600, 1))", 0],
  ])('%s', async (_, body, before, games) => {
    const { entrant } = program(body, { before })
    const { fault, results } = await ask('mastermind', { ...lineupOf([entrant]), games: 6, options })
    expect(fault).toMatchObject({
      cause: 'unasked',
      detail: expect.stringMatching(/^("1122"|"6666"|bye?|1)$/),
    })
    expect(gamesPlayed(results)).toBe(games)
  })

  test('even where the stale answer is first noticed as an illegal move', async () => {
    const { entrant } = program(LAG.replace('5', '1'), { before: LAGGING })
    const { fault } = await ask('tic-tac-toe', { ...lineupOf([entrant, computer('a')]), games: 20 })
    expect(fault.cause).toBe('unasked')
  })
})

test('any other fault keeps the games before it, in whole deals', async () => {
  const { entrant } = program("if (games === 4 && turn.view.seat === 1) answer = '10'")
  const lineup = lineupOf([entrant, computer('a')])
  const { fault, tournament } = await ask('tic-tac-toe', {
    question: 'tournament',
    stopsAtFault: true,
    ...lineup,
    games: 20,
  })
  expect([fault.cause, tournament.pairs[0].games]).toEqual(['illegal', 6])
})

test('a program that does not end with its input is ended, and is not at fault', async () => {
  const { entrant } = program('', { before: 'setInterval(() => {}, 1000)', moveTime: 1500 })
  const { fault, results } = await ask('mastermind', { ...lineupOf([entrant]), games: 1, options })
  expect([fault, gamesPlayed(results)]).toEqual([undefined, 1])
})

describe('no process is sent a deal twice', () => {
  const gamesByProcess = (sent) =>
    Object.values(
      sent.reduce((all, { pid, turn }) => (turn.first && (all[pid] ??= []).push(turn), all), {}),
    ) as { seed: number; view: { seat: number } }[][]

  test.each([
    ['in the pairs of a tournament', { question: 'tournament' }, ['simple', 'knuth'], 2],
    ['in the variants of a comparison', { question: 'compare', variants: [{ set: { attempts: 5 } }] }, [], 2],
  ])('%s', async (_, question, others, processes) => {
    const { entrant, sent } = program()
    const lineup = lineupOf([entrant, ...others.map(computer)])
    await ask('mastermind', { ...question, ...lineup, games: 8, options }, { workers: 1 })
    const games = gamesByProcess(sent())
    expect(games).toHaveLength(processes)
    for (const own of games) expect(new Set(own.map(({ seed }) => seed)).size).toBe(own.length)
  })

  test('from the other seat', async () => {
    const { entrant, sent } = program('answer = JSON.stringify(turn.legal.at(-1))')
    await ask('poker', { question: 'tournament', ...lineupOf([entrant, entrant]), games: 12 })
    const seats = gamesByProcess(sent()).map((own) => [...new Set(own.map(({ view }) => view.seat))])
    expect(seats.sort()).toEqual([[0], [0], [1], [1]])
  })
})

test('a program that learns as it goes comes to the same figures on any number of workers', async () => {
  const { entrant } = program('answer = JSON.stringify(turn.legal[asked % turn.legal.length])')
  const question = { ...lineupOf([entrant, computer('a')]), games: 250 }
  const [one, three] = await Promise.all([1, 3].map((workers) => ask('tic-tac-toe', question, { workers })))
  expect([gamesPlayed(one.results), three.results]).toEqual([250, one.results])
})

describe('a snake cannot leave games out by going round in circles', () => {
  // It fills the board along a fixed cycle, unless it `stalls` in a square of four cells.
  const snake = (stalls) =>
    program(`const { body: [{ x, y }], width, height } = turn.view
      const cycle = x === 0 ? (y > 0 ? 'up' : 'right')
        : y % 2 === 0 ? (x < width - 1 ? 'right' : 'down')
        : x > 1 || y === height - 1 ? 'left' : 'down'
      const way = ${stalls} ? [['right', 'down'], ['up', 'left']][y % 2][x % 2] : cycle
      answer = JSON.stringify(way)`).entrant
  const options = { width: 8, height: 8, wrap: false }

  test('of its win rate or its fruit', async () => {
    const { findings, verdict } = await ask('snake', { ...lineupOf([snake('games > 1')]), games: 4, options })
    const { unfinished, players } = findings[0].report
    expect([unfinished, players[0].wins, players[0].winInterval]).toEqual([3, 1, wilsonInterval(1, 4)])
    expect(players[0].score).toBeLessThan(20)
    // Its steps are set against a fixed cycle's for the same fruit, so circling is no saving.
    expect(findings[0].statistics[0][1].value).toBeGreaterThan(1)
    expect(verdict.headline).toContain('25.0%')
  })

  test('of a comparison', async () => {
    const question = { question: 'compare', variants: [{ set: { wrap: true } }], games: 1, options }
    const { comparison } = await ask('snake', { ...question, ...lineupOf([snake('turn.view.wrap')]) })
    expect(comparison.variants[0].differences[1]).toMatchObject({ measure: 'wins', value: -1 })
  })
})

test('a program cannot take the name of a numbered namesake', async () => {
  const lineup = lineupOf([
    computer('perfect'),
    computer('perfect'),
    program('', { name: 'perfect 1' }).entrant,
  ])
  const { tournament, verdict } = await ask('tic-tac-toe', { question: 'tournament', ...lineup, games: 40 })
  expect(tournament.players.map(({ name }) => name)).toEqual(['perfect 2', 'perfect 3', 'perfect 1'])
  expect(verdict.headline).toBe('Perfect 2 leads, but does not clearly beat Perfect 3.')
})

test('a program that forfeits every game is not named as the leader’s rival', async () => {
  const lineup = lineupOf([computer('steady'), computer('novice'), program('process.exit(1)').entrant])
  const { verdict } = await ask('poker', { question: 'tournament', ...lineup, games: 4 })
  expect(verdict.headline).toMatch(/^(Steady|Novice) leads, but does not clearly beat (Novice|Steady)\.$/)
})
