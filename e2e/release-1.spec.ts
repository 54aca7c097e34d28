/** What release 1.0 stored, taken in by the ways that a player's own files take. */
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { PLACE_IDS } from '@core/games'
import { expect, test } from './support/app'
import { jsonOf, run } from './support/cli'
import { historyIds } from './support/history'
import { recordsOf, RELEASE_1 } from './support/releases'

const ENTRIES = recordsOf('export.jsonl').slice(1)
const EXPORT = join(RELEASE_1, 'export.jsonl')

test(
  'the profile opens whole, and each of its saved games plays on',
  { tag: '@soak' },
  async ({ parlour }) => {
    cpSync(join(RELEASE_1, 'profile'), parlour.profile, { recursive: true })
    const page = await parlour.launch()
    await page.clock.setFixedTime(new Date('2026-12-25T12:00'))
    await expect(page).toHaveTitle('Uno – Parlour')
    await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(20, 24, 29)')
    expect((await historyIds(parlour)).sort()).toEqual(ENTRIES.map(({ match }) => match.id).sort())

    const slots = [
      ...PLACE_IDS.map((id, index) => [id, id, `Control+${index + 1}`]),
      ['daily', 'daily-2026-12-25', 'Control+d'],
    ]
    for (const [name, savedAs, shortcut] of slots) {
      const [before] = recordsOf(`profile/saves/${name}.json`)
      // The daily challenge warns before its first hint.
      await parlour.press(shortcut, ...(name === 'daily' ? '1hhhh' : 'hhh'))
      const playIt = page.getByRole('button', { name: 'Play it' })
      await expect(playIt.or(page.getByRole('main').getByText('There is nothing to advise'))).toBeVisible()
      await parlour.press((await playIt.isVisible()) ? 'h' : 'Enter')
      await expect.poll(() => parlour.saved(savedAs).cursor, name).toBeGreaterThan(before.cursor)
      const { id, seed, rulesVersion, options, moves } = parlour.saved(savedAs)
      expect(before).toMatchObject({ id, seed, rulesVersion })
      expect(options).toMatchObject(before.options)
      expect(moves.slice(0, before.cursor)).toEqual(before.moves.slice(0, before.cursor))
    }
    await expect(parlour.notices).toHaveText('')
  },
)

test('the export is imported whole, a code deals its game, and a save opens as a replay', async ({
  parlour,
}) => {
  const page = await parlour.launch()
  await parlour.drop(EXPORT)
  await expect(parlour.notices).toContainText(
    'New games: 63. Already here: 0. Damaged or from a newer version: 0.',
  )

  const { code, ...deal } = recordsOf('codes.jsonl').find(({ game }) => game === 'uno')
  await parlour.press('Control+Shift+V')
  await page.getByRole('textbox', { name: 'Game code' }).fill(code)
  await parlour.press('Enter')
  await expect.poll(() => parlour.saved('uno')).toMatchObject({ ...deal, rulesVersion: 1 })

  await parlour.chooseFile(join(RELEASE_1, 'profile/saves/poker.json'))
  await parlour.menu('open')
  await expect(page.getByRole('heading', { name: 'poker.json' })).toBeVisible()
  await expect(parlour.log).toBeVisible()
})

test('replay reaches the stored outcome of every game, by the rules and not by reading it', ({ parlour }) => {
  const matches = ENTRIES.map(({ match, outcome }) => ({
    id: match.id,
    game: match.game,
    moves: match.cursor,
    outcome,
  }))
  expect(jsonOf(parlour, ['replay', EXPORT, '--json'])).toEqual([{ games: 63, matches }])
  const forged = ENTRIES.map((entry) =>
    JSON.stringify({ ...entry, outcome: { results: ['win'], scores: [9] } }),
  )
  expect(jsonOf(parlour, ['replay', '-', '--json'], forged.join('\r\n'))).toEqual([{ games: 63, matches }])
})

test('replay takes a save as an editor leaves it, and names what is wrong with one', ({ parlour }) => {
  const [save] = recordsOf('profile/saves/tic-tac-toe.json')
  const file = (change: object) =>
    parlour.write('match.txt', `\uFEFF\n${JSON.stringify({ ...save, ...change }, null, 2)}`)
  expect(jsonOf(parlour, ['replay', file({}), '--json'])).toEqual([
    { games: 1, matches: [{ id: save.id, game: 'tic-tac-toe', moves: save.cursor, outcome: null }] },
  ])
  for (const [change, words] of [
    [{ moves: [5, 5], cursor: 2 }, 'Move 2 is illegal.'],
    [{ options: { first: 'x', board: 'ultimate-3d' } }, 'comes from a newer version'],
    [{ seed: 'none' }, 'not a whole Parlour match'],
  ] as const) {
    expect(run(parlour, ['replay', file(change)])).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(words),
    })
  }
})

test('code says what every code deals', ({ parlour }) => {
  const records = recordsOf('codes.jsonl')
  const deals = records.map(({ code: _code, ...deal }) => deal)
  expect(jsonOf(parlour, ['code', ...records.map(({ code }) => code), '--json'])).toMatchObject(deals)
  expect(run(parlour, ['code', '1011-CPYD-0SXH-9S89-M2'])).toMatchObject({ status: 1, stdout: '' })
  expect(run(parlour, ['code']).status).toBe(2)
})

test('simulate gives the figures that it gave for a seed', { tag: '@soak' }, ({ parlour }) => {
  for (const { arguments: given, report } of recordsOf('simulations.jsonl')) {
    const [today] = jsonOf(parlour, given.split(' '))
    // The autopilot takes shorter ways than it did.
    if (report.game === 'snake') expect(today.turns.mean).toBeLessThan(report.turns.mean)
    else expect(today, given).toMatchObject(report)
  }
})
