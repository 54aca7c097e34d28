/** One life of a profile, from release 1.0's files through repair, play, import and export, and what must outlast it. */
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect } from 'vitest'
import { Random } from '@core/contract/random'
import { Refusal } from '@core/contract/refusal'
import { gameById } from '@core/games'
import { emptyResults } from '@core/lab/results'
import { RUN_FORMAT, runFileName } from '@core/lab/run'
import { EMPTY_DECK } from '@core/profile/deck'
import { DEFAULT_MEMORY } from '@core/profile/preferences'
import { DEFAULT_SETTINGS } from '@core/profile/settings'
import { en } from '@core/testing/english'
import { linesOf, RELEASE_1 } from '../../e2e/support/releases'
import { partyFile } from '../guests/record'
import { Tables } from '../tables/tables'
import { listRuns } from '../jobs/lab-runs'
import { writeProperties } from '../storage/properties'
import { writeText } from '../files/write'
import { SettingsStore } from '../storage/settings-store'
import { openStorage } from './storage'

const LINES = linesOf('profile/history/games.jsonl')
  .sort((one, other) => one.length - other.length)
  .slice(0, 8)
const idOf = (line: string): string => JSON.parse(line).match.id
const IMPORTED = LINES.slice(4).map(idOf)
const textOf = (lines: string[]) => lines.map((line) => `${line}\n`).join('')
const fixture = (name: string) => readFileSync(join(RELEASE_1, 'profile', name), 'utf8')

const NEWER_SAVE = fixture('saves/snake.json').replace('"format":1', '"format":2')
const EARLIER = 'an earlier export\n'

const PUZZLE_DAYS = ['2026-12-24', '2026-12-25']

const RUN_ID = '00000000-0000-4000-8000-000000000000'

function labRun(title: string): string {
  const { options } = gameById('uno').defaults
  const trial = { game: 'uno', options, players: ['wise', 'dumb'], seed: 1, fixedSeats: false }
  const plan = { question: 'simulate', trial, games: 1 } as never
  const results = emptyResults(plan)
  return JSON.stringify({
    format: RUN_FORMAT,
    id: RUN_ID,
    title,
    startedAt: 0,
    plan,
    ending: 'finished',
    results,
  })
}

function hostedTable(guests: number) {
  const seated = Array.from({ length: guests }, (_, seat) => ({ player: 'guest', fingerprint: `${seat}` }))
  const { options } = gameById('uno').defaults
  const seating = {
    owner: 'first',
    game: 'uno',
    options,
    allowsHints: false,
    turnSeconds: 0,
    seated,
    waiting: [],
    isFixed: false,
  }
  return { format: 2, endpoint: { address: '127.0.0.1', port: 4000, code: 'ABCDEFGH' }, seating }
}

/** With players, as release 2.0 listed them. */
const OLD_SETTINGS = fixture('settings.json').replace(
  /"memory": *\{/,
  '$&"players":[{"id":"first","name":"South"},{"id":"east","name":"East"},{"id":"west","name":"West"}],',
)

function openProfile(profile: string) {
  const store = new SettingsStore(profile)
  return { store, ...openStorage(profile, (writer) => store.open(writer)) }
}

/** Each file of the history has a game that the other lacks. */
const FIRST_FILES = {
  'profile/settings.json': OLD_SETTINGS,
  'profile/settings.backup.json': OLD_SETTINGS,
  'profile/players/east/saves/uno.json': fixture('saves/uno.json'),
  'profile/history/games.jsonl': textOf([LINES[0], LINES[1].slice(0, 60), LINES[2], LINES[3]]),
  'profile/history/games.copy.jsonl': textOf(LINES.slice(0, 3)),
  'profile/saves/plus-minus.json': fixture('saves/plus-minus.json'),
  'profile/saves/snake.json': NEWER_SAVE,
  'profile/saves/tic-tac-toe.json.newer-1': fixture('saves/tic-tac-toe.json'),
  [`profile/lab/${runFileName(RUN_ID)}`]: labRun('first title'),
  'profile/practice.json': JSON.stringify({ ...EMPTY_DECK, dailyPuzzles: PUZZLE_DAYS.slice(0, 1) }),
  'profile/hosted.json': JSON.stringify(hostedTable(1)),
  'files/import.jsonl': textOf(['{"parlour":"history","format":1}', ...LINES.slice(3)]),
  'files/export.jsonl': EARLIER,
  'files/params.properties': EARLIER,
}

export function layOut(folder: string): void {
  for (const [name, text] of Object.entries(FIRST_FILES)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), text)
  }
}

/** What the player has done: `kept` as of the last time that all was said to be written. */
export interface Progress {
  games: string[]
  attempts: number
  runTitle: string
  guests: number
  /** Each state of the Plus/Minus slot in turn, with the games that had ended by then. */
  positions: { id: string; cursor: number; games: string[] }[]
  exported?: number
  isMerged?: boolean
}

export async function live(folder: string): Promise<{ done: Progress; kept: Progress; told: string[] }> {
  const random = new Random(12)
  const { store, writer, history, players, saves, told } = openProfile(join(folder, 'profile'))
  const done: Progress = {
    games: LINES.slice(0, 4).map(idOf),
    attempts: 15,
    runTitle: 'first title',
    guests: 1,
    positions: [],
  }
  let kept = structuredClone(done)
  const settle = async () => (await writer.flush()) && (kept = structuredClone(done))
  const refusable = (work: Promise<unknown>) =>
    work.catch((error) => (error instanceof Refusal ? told.push(error.phrase(en)) : Promise.reject(error)))

  const ended: string[] = []
  const settings = { ...DEFAULT_SETTINGS, positions: 8, attempts: 4 }
  const tables = new Tables({
    profile: { current: { settings, memory: DEFAULT_MEMORY }, t: en },
    savesOf: () => ({
      get: (name) => saves.get(name),
      remove: (name) => saves.remove(name),
      save(name, match) {
        if (name === 'plus-minus')
          done.positions.push({ id: match.id, cursor: match.cursor, games: [...ended] })
        saves.save(name, match)
      },
    }),
    history: {
      add(entry) {
        for (const list of [ended, done.games]) list.push(entry.match.id)
        history.add(entry)
      },
      hasPlayed: async () => false,
      finishedDaily: async () => undefined,
    },
    send() {},
  } as never)

  function play(guesses: number, table = tables.dealAfresh('plus-minus')): void {
    for (let made = 0; made < guesses; made++) {
      const code = Array.from(
        { length: Number(table.match.options.positions) },
        () => 1 + random.below(8),
      ).join('')
      table.play(0, { type: 'guess', code })
    }
  }

  tables.loadSaves('2026-12-25')
  // The game from release 1.0 is abandoned, and another ends while the history is being repaired.
  const repaired = history.check()
  play(4)
  play(1 + random.below(3))
  await repaired
  await settle()

  done.attempts = 20
  store.save({ ...store.stored, settings: { ...store.stored.settings, attempts: done.attempts } }, writer)
  play(1, await tables.openDaily('daily-2026-12-26'))
  await settle()

  // Its games have no name, and go to a new player.
  const imported = players.prepareImport(join(folder, 'files/import.jsonl')).then(({ answer }) => answer([]))
  await refusable(imported.then(() => [done, kept].map(({ games }) => games.push(...IMPORTED))))
  const merged = players
    .prepareMerge()
    .then(({ rows, answer }) => answer(rows.map(({ guess }) => (guess === 'east' ? 'west' : guess))))
  await refusable(merged.then(() => (kept.isMerged = done.isMerged = true)))
  play(4)
  await settle()

  partyFile(join(folder, 'profile'), writer).save(hostedTable(++done.guests), 'uno')
  done.runTitle = 'second title'
  players.decks.change('first', (deck) => ({
    ...deck,
    dailyPuzzles: PUZZLE_DAYS,
  }))
  writer.replace(join(folder, 'profile/lab', runFileName(RUN_ID)), labRun(done.runTitle))
  const exported = history.exportTo(join(folder, 'files/export.jsonl'))
  await refusable(exported.then(() => (kept.exported = done.exported = done.games.length)))
  await refusable(writeText(join(folder, 'files/params.properties'), writeProperties(DEFAULT_SETTINGS)))
  await settle()
  return { done, kept, told }
}

export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => name.replaceAll('\\', '/'))
}

/** Starts again on what was left. */
export async function expectNothingLost(folder: string, done: Progress, kept: Progress): Promise<void> {
  const [profile, read] = [
    join(folder, 'profile'),
    (name: string) => readFileSync(join(folder, name), 'utf8'),
  ]
  const { store, history, memory, players, saves, ids, writer } = openProfile(profile)
  await history.check()
  expect(await players.recover()).toEqual([])
  const names = memory.current.players.flatMap(({ name }) => name ?? []).join()
  expect(kept.isMerged ? ['South,West'] : ['South,West', 'South,East,West']).toContain(names)
  expect(memory.current.introduced).toEqual(['uno', 'poker'])
  expect(['east', 'west'].map((id) => players.savesOf(id).get('uno')?.id)).toContain(
    JSON.parse(fixture('saves/uno.json')).id,
  )
  const found = await ids()
  expect(found.filter((id) => IMPORTED.includes(id))).toEqual([])
  memory.change({ playerId: memory.current.players.find(({ name }) => !name)?.id })
  found.push(...(await ids()))
  memory.change({ playerId: 'first' })
  expect(found).toEqual(expect.arrayContaining(kept.games))
  for (const id of found) expect((await history.ask('findMatch', id)).id).toBe(id)
  expect(read('profile/history/games.copy.jsonl')).toBe(read('profile/history/games.jsonl'))

  const { settings, preferences } = store.stored
  expect([kept.attempts, done.attempts]).toContain(settings.attempts)
  expect([settings.positions, preferences.theme]).toEqual([5, 'dark'])

  const saved = saves.get('plus-minus')
  const at = done.positions.findLastIndex(({ id, cursor }) => id === saved?.id && cursor === saved.cursor)
  expect(at).toBeGreaterThanOrEqual(kept.positions.length - 1)
  if (at < 0) expect(saved).toMatchObject(JSON.parse(FIRST_FILES['profile/saves/plus-minus.json']))
  // No save is ever ahead of the history.
  expect(found).toEqual(expect.arrayContaining(done.positions[at]?.games ?? []))
  if (kept.attempts === 20) expect(saves.get('daily-2026-12-26')?.cursor).toBe(1)
  expect(saves.get('tic-tac-toe')).toMatchObject(JSON.parse(fixture('saves/tic-tac-toe.json')))
  const snakes = filesIn(folder).filter((name) => name.includes('snake.json'))
  expect(snakes.map(read)).toEqual([NEWER_SAVE])

  expect([kept.guests, done.guests].map(hostedTable)).toContainEqual(partyFile(profile, writer).value)

  const { runs, unreadable } = await listRuns(join(profile, 'lab'))
  expect([runs.length, unreadable]).toEqual([1, []])
  expect([kept.runTitle, done.runTitle]).toContain(runs[0].title)

  const { dailyPuzzles } = players.decks.get('first')
  expect(
    kept.runTitle === 'first title' ? [PUZZLE_DAYS.slice(0, 1), PUZZLE_DAYS] : [PUZZLE_DAYS],
  ).toContainEqual(dailyPuzzles)

  const [heading, ...games] = read('files/export.jsonl').trim().split('\n')
  if (kept.exported || `${heading}\n` !== EARLIER) {
    expect(games.map(idOf)).toHaveLength(JSON.parse(heading).games)
    expect(games.map(idOf)).toEqual(expect.arrayContaining(done.games))
  }
  expect([EARLIER, writeProperties(DEFAULT_SETTINGS)]).toContain(read('files/params.properties'))
  expect(await writer.flush()).toBe(true)
}
