/** What release 2.0 stored, taken in by the ways that a player's own files take. */
import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './support/app'
import { jsonOf } from './support/cli'
import { historyIds } from './support/history'
import { recordsOf, RELEASE_2 } from './support/releases'

const ENTRIES = recordsOf('export.jsonl', RELEASE_2).slice(1)
const SAVED_GAMES = [
  'mastermind',
  'plus-minus',
  'poker',
  'uno',
  'tic-tac-toe',
  'ultimate',
  'snake',
  'snake-duel',
]

const stored = (name: string) => JSON.parse(readFileSync(join(RELEASE_2, `profile/${name}`), 'utf8'))

test('the profile opens whole: players, saves, notes, history, practice, runs, bots and an open table', async ({
  parlour,
}) => {
  cpSync(join(RELEASE_2, 'profile'), parlour.profile, { recursive: true })
  cpSync(join(RELEASE_2, 'hosted.json'), join(parlour.profile, 'hosted.json'))
  const page = await parlour.launch()
  const ask = async (channel: string, payload?: unknown) => (await parlour.request(channel, payload)).value
  await expect(page.getByRole('dialog', { name: 'Reopen the table?' })).toContainText('Gran')
  await page.getByRole('button', { name: 'Close the table' }).click()

  const { format: _format, memory, ...settings } = stored('settings.json')
  const { window: _window, player: _player, players, kept, ...remembered } = memory
  const profile = await ask('app:start')
  expect(profile).toMatchObject({ ...settings, memory: remembered })
  expect(profile.memory).toMatchObject({
    players: [{ ...players[0], id: profile.memory.playerId }, players[1]],
    kept: { 'mastermind puzzle': kept['first mastermind puzzle'] },
  })
  await expect
    .poll(() => JSON.parse(parlour.read('profile/settings.json')))
    .toEqual({ format: 1, ...settings })
  await page.reload()

  for (const game of SAVED_GAMES) {
    const { cursor, notes } = stored(`saves/${game}.json`)
    const frame = await ask('table:open', game)
    expect(frame, game).toMatchObject({ game, moveNumber: cursor })
    if (notes) expect(frame.notes).toEqual(notes[0])
  }
  const own = ENTRIES.filter(({ match }) => match.seats[0] === 'person' && match.owner !== 'second')
  expect(await historyIds(parlour)).toEqual(expect.arrayContaining(own.map(({ match }) => match.id)))

  await page.clock.setFixedTime(new Date('2027-01-01T12:00'))
  await parlour.press('Control+p')
  await expect(page.getByRole('region', { name: 'Practice', exact: true })).toContainText('due')
  expect(JSON.parse(parlour.read('profile/practice.json')).cards).toEqual(
    expect.arrayContaining(stored('practice.json').cards),
  )

  await parlour.press('Control+l')
  await page.getByRole('tab', { name: 'Runs' }).click()
  await page.getByRole('tabpanel').getByRole('button', { name: /Uno/ }).first().click()
  await expect(page.getByRole('tabpanel')).toContainText('Standard')

  await parlour.press('Alt+Home')
  await ask('profile:change', { memory: { playerId: 'second' } })
  const { cursor } = stored('players/second/saves/tic-tac-toe.json')
  await expect.poll(() => ask('table:open', 'tic-tac-toe')).toMatchObject({ moveNumber: cursor })
  await expect(parlour.notices).toHaveText('')
})

test('each of its saved games plays on', { tag: '@soak' }, async ({ parlour }) => {
  cpSync(join(RELEASE_2, 'profile'), parlour.profile, { recursive: true })
  const page = await parlour.launch()
  for (const game of SAVED_GAMES) {
    const before = stored(`saves/${game}.json`)
    await parlour.press('Alt+Home')
    await parlour.open(game)
    await parlour.press(...'hhh')
    const playIt = page.getByRole('button', { name: 'Play it' })
    await expect(
      playIt.or(page.getByRole('main').getByText('There is nothing to advise')),
      game,
    ).toBeVisible()
    await parlour.press((await playIt.isVisible()) ? 'h' : 'Enter')
    await expect.poll(() => parlour.saved(game).cursor, game).toBeGreaterThan(before.cursor)
    const { id, seed, moves } = parlour.saved(game)
    expect(before).toMatchObject({ id, seed })
    expect(moves.slice(0, before.cursor)).toEqual(before.moves.slice(0, before.cursor))
  }
})

test('every game replays to its outcome, every code deals its game, and a log reads back', ({ parlour }) => {
  const [{ matches }] = jsonOf(parlour, ['replay', join(RELEASE_2, 'export.jsonl'), '--json'])
  expect(matches).toMatchObject(ENTRIES.map(({ match, outcome }) => ({ id: match.id, outcome })))

  const records = recordsOf('codes.jsonl', RELEASE_2)
  expect(jsonOf(parlour, ['code', ...records.map(({ code }) => code), '--json'])).toMatchObject(
    records.map(({ code: _code, ...deal }) => deal),
  )
  expect(jsonOf(parlour, ['replay', join(RELEASE_2, 'uno-family.log'), '--json'])).toMatchObject([
    { games: 3 },
  ])
})
