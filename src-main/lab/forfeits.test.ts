import { expect, test } from 'vitest'
import { lineupOf } from '@core/lab/lineup'
import { botWith, computer, play as playGames } from '../bots/testing/games'
import { program } from '../bots/testing/programs'
import { ask, planOf, play } from '../testing/lab'

test('a run that was stopped resumes to the same figures, faults and all', async () => {
  const flaky = botWith('if (random() < 0.2) throw 1')
  const lineup = lineupOf([computer('a'), flaky, computer('b')])
  const plan = await planOf('tic-tac-toe', { question: 'tournament', games: 120, ...lineup })
  const controller = new AbortController()
  const onProgress = ([{ tally }]) => tally.games > 0 && controller.abort()
  const stopped = await play(plan, { signal: controller.signal, onProgress, workers: 1 })
  const [whole, resumed] = [await play(plan, { workers: 5 }), await play(plan, { from: stopped.results })]
  expect([stopped.isCancelled, resumed.tournament]).toEqual([true, whole.tournament])
})

test('a bot that is put out midway does not part two equal entries, of which only one had met it', async () => {
  const twin = (name) => ({ ...botWith('return legal[0]'), name })
  // Only the middle entry opens in the last corner.
  const middle = { ...botWith('return legal.at(-1)'), name: 'middle' }
  const brittle = botWith(`if (legal.length >= 7 && !legal.includes(9)) throw 1
    return [5, 3, 7, 2, 8, 4, 6, 1, 9].find((cell) => legal.includes(cell))`)
  const lineup = lineupOf([brittle, twin('early'), middle, twin('late')])
  const { tournament } = await ask(
    'tic-tac-toe',
    { question: 'tournament', games: 20, ...lineup },
    { workers: 1 },
  )
  const [early, late, out] = ['early', 'late', 'mine'].map((name) =>
    tournament.players.find((player) => player.name === name),
  )
  expect(late.wins).toBeGreaterThan(early.wins)
  expect(early).toMatchObject({ place: late.place, rating: late.rating })
  expect(out).toMatchObject({ place: null, rating: NaN })
})

test('a forfeit is the worst result that the game could have had', async () => {
  const lineup = lineupOf([botWith('throw 1'), computer('novice')])
  const { tournament, metrics } = await ask('poker', { question: 'tournament', games: 20, ...lineup })
  expect(tournament.players[1]).toMatchObject({
    name: 'mine',
    place: null,
    forfeits: 20,
    faults: { length: 5 },
  })
  expect(tournament.pairs[0].mean).toBeLessThan(0.5 * metrics[0].range[0])
})

test('a program is started afresh, and loses only the games of its faults', async () => {
  const { entrant } = program('if (games === 3) process.exit(1)')
  const lineup = lineupOf([entrant, computer('a')])
  const { tournament } = await ask('tic-tac-toe', { question: 'tournament', games: 8, ...lineup })
  expect(tournament.players.find(({ name }) => name === 'mine')).toMatchObject({
    games: 8,
    forfeits: 1,
    faults: [{ game: 5 }],
  })
})

test('a line too many at its exit forfeits the games that it may have touched', async () => {
  const { entrant } = program('', { before: "lines.on('close', () => console.log(1))" })
  const lineup = lineupOf([entrant, computer('a')])
  const { tournament } = await ask('tic-tac-toe', { question: 'tournament', games: 8, ...lineup })
  expect(tournament.pairs[0]).toMatchObject({ games: 8, mean: 0 })
})

test('a program is told how its last game ended, once, with its next first question', async () => {
  const { entrant, sent } = program()
  const { engine, played } = await playGames('tic-tac-toe', [entrant, computer('a')], { games: 2 })
  const turns = sent().map(({ turn }) => turn)
  const second = turns.findLastIndex(({ first }) => first)
  const { events, result } = turns[second].previous
  expect(turns.filter(({ previous }) => previous)).toHaveLength(1)
  expect(result).toBe(engine.game.outcome(played[0].state).results[0])
  expect([...turns.slice(0, second).flatMap((turn) => turn.events), ...events]).toEqual(
    played[0].events.map(engine.protocol.event),
  )
})
