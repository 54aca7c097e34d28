import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { rematch } from '@core/match/rematch'
import { MOST_PLAYERS, presentPlayers } from '@core/profile/players'
import { NEW_PLAYER } from '@core/profile/who-is-who'
import { linesOf, RELEASE_1, RELEASE_2 } from '../../e2e/support/releases'
import { openHousehold, OTHER_EXPORT } from '../testing/households'
import { resultOrMessage, scratchFile, scratchFolder } from '../testing/scratch'

const OTHER_LINES = readFileSync(OTHER_EXPORT, 'utf8').trim().split('\n').slice(1)
const THEIR_SOUTH = 'd8bc43f0-10fa-4ab7-813b-39da9cb7135d'
const SOUTH_AND_NORTH = [
  { id: 'first', name: 'South' },
  { id: 'north', name: 'North', emblem: 'frog' },
]

function open(folder = scratchFolder(), old?) {
  const home = openHousehold(folder, old)
  onTestFinished(async () => void (await home.writer.flush()))
  return home
}

/** As release 2.0 left it. */
function oldProfile(memory, lines: string[] = []) {
  const folder = scratchFolder()
  mkdirSync(join(folder, 'history'))
  for (const name of ['games.jsonl', 'games.copy.jsonl'])
    writeFileSync(join(folder, 'history', name), lines.map((line) => `${line}\n`).join(''))
  return open(folder, memory)
}

const guesses = (home, { rows }) =>
  rows.map(({ name, games, guess }) => [
    name,
    games,
    home.list().find(({ id }) => id === guess)?.name ?? guess,
  ])

test('every profile’s first player has an id of their own, which lasts', async () => {
  const [one, other] = [open(), open()]
  expect(one.list()[0].id).not.toBe(other.list()[0].id)
  expect((await one.restart()).list()).toEqual(one.list())
})

test('another profile’s games go to the players of those names', async () => {
  const home = oldProfile({ players: SOUTH_AND_NORTH })
  const question = await home.players.prepareImport(OTHER_EXPORT)
  expect(question.rows).toEqual([])
  await question.answer([])
  expect(home.names()).toEqual(['South', 'North'])
  expect(await home.resultsOf('South')).toEqual(['loss', 'loss', 'loss'])
  expect(await home.resultsOf('North')).toEqual(['loss', 'win', 'win', 'win'])
  expect(await home.history.finishedDaily('2027-01-01')).toBeUndefined()
  home.memory.change({ playerId: 'north' })
  expect(await home.history.finishedDaily('2027-01-01')).toMatchObject({ owner: 'north' })
})

test('identity goes before the name, in both directions', async () => {
  const [here, there] = [open(), open()]
  for (const home of [here, there]) home.edit({ ...home.list()[0], name: 'North' })
  there.play(there.named('North').id)
  await here.importFile(await there.exportFile())
  here.edit({ ...here.named('North'), name: 'East' })
  here.add('North')
  here.play(here.named('East').id)
  there.play(there.named('North').id)
  await here.importFile(await there.exportFile())
  await there.importFile(await here.exportFile())
  expect([await here.resultsOf('East'), await here.resultsOf('North')]).toEqual([['win', 'win', 'win'], []])
  expect([there.names(), await there.resultsOf('North')]).toEqual([['North'], ['win', 'win', 'win']])
})

test('where someone has no name it asks, and writes nothing until it is answered', async () => {
  const home = open()
  home.play(home.list()[0].id)
  const question = await home.players.prepareImport(OTHER_EXPORT)
  expect(guesses(home, question)).toEqual([
    ['North', 4, NEW_PLAYER],
    ['South', 3, NEW_PLAYER],
  ])
  expect([home.names(), (await home.ids()).length]).toEqual([[undefined], 1])
  await question.answer([NEW_PLAYER, home.list()[0].id])
  expect(home.names()).toEqual(['South', 'North'])
  expect(await home.resultsOf('South')).toEqual(['loss', 'loss', 'loss', 'win'])

  const old = await home.players.prepareImport(join(RELEASE_1, 'export.jsonl'))
  expect(guesses(home, old)).toEqual([[undefined, 63, NEW_PLAYER]])
  await old.answer([])
  expect(await home.gamesOf(home.list()[2].id)).toHaveLength(63)
})

test('it asks where a first player of release 2.0 has gone by several names', async () => {
  const home = oldProfile({ players: SOUTH_AND_NORTH })
  const renamed = OTHER_LINES.map((line, at) => (at < 2 ? line : line.replace('North', 'East')))
  const question = await home.players.prepareImport(scratchFile(renamed.join('\n')))
  expect(guesses(home, question)).toEqual([
    ['North', 2, 'North'],
    ['East', 2, NEW_PLAYER],
  ])
  await question.answer(['first:East', NEW_PLAYER])
  expect([await home.resultsOf('North'), (await home.resultsOf('East')).length]).toEqual([[], 4])
})

test('games of 200 players keep to the limit and to unique names, and none is lost', async () => {
  const linesFor = (count) =>
    Array.from({ length: count }, (_, at) =>
      OTHER_LINES[3]
        .replace(/"id":"63bc[^"]*"/, `"id":"game-${at}","owner":"p${at}"`)
        .replace('"first","name":"North"', `"p${at}","name":"${at % 2 ? 'West'.repeat(9) : `East ${at}`}"`),
    ).join('\n')
  let home = oldProfile({ players: SOUTH_AND_NORTH })
  expect(await home.importFile(scratchFile(linesFor(200)))).toMatchObject({ added: 200, unlisted: 182 })
  home = await home.restart()
  expect(presentPlayers(home.memory.current)).toHaveLength(MOST_PLAYERS)
  expect(new Set(home.names()).size).toBe(202)
  expect(Math.max(...home.names().map(({ length }) => length))).toBe(24)
  for (const { id } of home.list().slice(2))
    expect(await home.gamesOf(id)).toMatchObject([{ id: id.replace('p', 'game-') }])
  expect(await resultOrMessage(() => home.importFile(scratchFile(linesFor(1201))))).toContain(
    'more than 1,000 people',
  )
})

test('a player who is renamed is one opponent, under the new name, and so in a rematch', async () => {
  const home = oldProfile({ players: SOUTH_AND_NORTH })
  const south = home.list()[0].id
  const games = [1, 2, 3].map(() => home.play(south, 'north'))
  home.saves.save('tic-tac-toe', games[2])
  home.edit({ ...home.named('North'), name: 'East' })
  expect(rematch(home.saves.get('tic-tac-toe'), undefined).people[1].name).toBe('East')
  home.play(south, 'north')
  const { lineups, played } = await home.history.ask('askHistory', { name: 'history:overview', question: {} })
  expect([played, lineups.length]).toEqual([4, 1])
  expect((await home.gamesOf(south)).map(({ people }) => people[1].name)).toEqual(Array(4).fill('East'))
})

test('whoever has games is found when the list of players is lost', async () => {
  const home = open()
  home.edit({ ...home.list()[0], name: 'South' })
  const north = home.add('North')
  home.play(north, home.named('South').id)
  await home.writer.flush()
  for (const name of ['players.json', 'players.backup.json']) rmSync(join(home.folder, name))
  const again = open(home.folder)
  expect(await again.players.recover()).toMatchObject([{ id: north, name: 'North' }])
  expect(again.names()).toEqual(['South', 'North'])
  expect([await again.resultsOf('South'), await again.resultsOf('North')]).toEqual([['loss'], ['win']])
  expect(await again.players.recover()).toEqual([])
})

test('so is someone whom release 2.0 left off it, by quitting during an import', async () => {
  const home = oldProfile({}, OTHER_LINES)
  await home.players.recover()
  expect([home.names(), await home.resultsOf('South')]).toEqual([
    ['North', 'South'],
    ['loss', 'loss', 'loss'],
  ])
})

test('a damaged list gives way to its backup, and a newer one is left alone', async () => {
  const home = oldProfile({ players: SOUTH_AND_NORTH })
  await home.writer.flush()
  const path = join(home.folder, 'players.json')
  writeFileSync(path, '{"format":1,"players":[]}')
  const mended = await home.restart()
  await mended.writer.flush()
  expect([mended.list(), mended.told.join()]).toEqual([home.list(), expect.stringContaining('damaged-1')])
  writeFileSync(path, '{"format":2}')
  const older = await mended.restart()
  older.add('East')
  await older.writer.flush()
  expect([older.names().length, readFileSync(path, 'utf8')]).toEqual([3, '{"format":2}'])
})

test('a guest who took the host’s id in release 2.0 does not give the host their win', async () => {
  const line = OTHER_LINES[0]
    .replace('["person","person"]', '["guest","person"]')
    .replace(`"${THEIR_SOUTH}","name":"South"`, '"first","name":"North"')
  expect(await oldProfile({ players: [{ id: 'first', name: 'North' }] }, [line]).resultsOf('North')).toEqual([
    'loss',
  ])
})

test('a merge repairs an import made by release 2.0', async () => {
  let home = oldProfile({ players: [...SOUTH_AND_NORTH, { id: THEIR_SOUTH, name: 'South' }] }, OTHER_LINES)
  const cards = ['own', JSON.parse(OTHER_LINES[3]).match.id].map((match) => ({
    match,
    game: 'mastermind',
    endedAt: 1,
    index: 0,
    theme: 'any',
  }))
  home.players.decks.change('first', (deck) => ({ ...deck, cards }))
  const question = await home.players.prepareMerge()
  expect(guesses(home, question)).toEqual([
    ['South', 0, 'South'],
    ['North', 0, 'North'],
    ['South 2', 3, 'South 2'],
    ['North', 4, 'North'],
  ])
  await question.answer(question.rows.map(({ guess }) => guess).with(2, home.list()[0].id))
  home = await home.restart()
  expect(home.names()).toEqual(['South', 'North'])
  expect(await home.resultsOf('South')).toEqual(['loss', 'loss', 'loss'])
  expect(await home.resultsOf('North')).toEqual(['loss', 'win', 'win', 'win'])

  expect(home.players.decks.get('first').cards).toEqual([cards[0]])

  const fresh = oldProfile({ players: SOUTH_AND_NORTH })
  await fresh.importFile(await home.exportFile())
  expect(await fresh.resultsOf('North')).toEqual(['loss', 'win', 'win', 'win'])
})

test.each([
  ['second', 0],
  ['first', 1],
])('a merge of the %s player keeps the saves, practice and notes of both', async (_, into) => {
  const folder = scratchFolder()
  cpSync(join(RELEASE_2, 'profile'), folder, { recursive: true })
  const stored = (name) => JSON.parse(readFileSync(join(RELEASE_2, 'profile', name), 'utf8'))
  const home = open(folder, stored('settings.json').memory)
  home.memory.change({ playerId: 'second', kept: { best: 7 } })
  const [[first], name] = [home.list(), home.names()[into]]
  const question = await home.players.prepareMerge()
  await question.answer([0, 1].map(() => home.list()[into].id))

  const again = await home.restart()
  expect(again.memory.current).toMatchObject({ players: [{ id: first.id, name }], playerId: first.id })
  expect(Object.keys(again.memory.current.kept).sort()).toEqual(['best', 'mastermind puzzle'])
  expect(await again.ids()).toHaveLength(linesOf('export.jsonl', RELEASE_2).length - 1)
  const decks = ['practice.json', 'players/second/practice.json'].map(stored)
  expect(again.players.decks.get(first.id).cards).toEqual(decks.flatMap(({ cards }) => cards))
  const saved = readdirSync(join(folder, 'saves')).map(
    (file) => JSON.parse(readFileSync(join(folder, 'saves', file), 'utf8')).id,
  )
  for (const path of ['saves', 'players/second/saves'])
    expect(saved).toContain(stored(`${path}/tic-tac-toe.json`).id)
  again.saves.remove('tic-tac-toe')
  expect((await again.restart()).saves.get('tic-tac-toe')).toMatchObject({
    id: stored('players/second/saves/tic-tac-toe.json').id,
    owner: first.id,
  })
})

test('set-ups, company and first-time help are each player’s own, and release 2.0’s are kept for its players', async () => {
  const setups = { uno: { options: {}, seats: ['person', 'person'] } }
  const old = {
    players: SOUTH_AND_NORTH,
    player: 'north',
    company: ['first'],
    setups,
    introduced: ['uno'],
    kept: { 'first best time': 9, 'north best time': 12 },
    zoom: 1.5,
  }
  const home = await oldProfile(old).restart()
  const [south, east] = [home.list()[0].id, home.add('East')]
  expect(home.memory.current).toMatchObject({
    playerId: 'north',
    company: [south],
    setups,
    kept: { 'best time': 12 },
  })
  home.memory.change({ playerId: east })
  const { setups: own, introduced, company, kept, zoom } = home.memory.current
  expect([own, introduced, company, kept, zoom]).toEqual([{}, [], [], {}, 1.5])
  home.memory.change({ introduced: ['poker'] })
  home.memory.change({ playerId: south })
  expect((await home.restart()).memory.current).toMatchObject({
    introduced: ['uno'],
    kept: { 'best time': 9 },
  })
})
