/** Whose game is it? Imports, merges and names, in the window. */
import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, ROOT, test, type Parlour } from './support/app'
import { expectAccessible } from './support/axe'
import { historyIds, historyLine, storeHistory } from './support/history'

/** Release 2.0 wrote it: North, the first player there, beat South three times and lost a daily challenge. */
const EXPORT = join(ROOT, 'e2e/fixtures/imports/export-from-another-profile.jsonl')
const LINES = readFileSync(EXPORT, 'utf8').replace(/.*\n/, '')
const players = [
  { id: 'first', name: 'South' },
  { id: 'north', name: 'North', emblem: 'frog' },
]

async function choose(parlour: Parlour, name: string) {
  await parlour.menu('players')
  await parlour.page.getByRole('radio', { name, exact: true }).check()
  await parlour.press('Enter')
}

async function expectResults(parlour: Parlour, name: string, results: string[]) {
  await choose(parlour, name)
  const games = async () => (await parlour.request('history:games', { skip: 0, count: 9 })).value
  await expect.poll(async () => (await games()).map(({ result }) => result).sort()).toEqual(results)
}

test(
  'an import asks who is who before it writes, and can be called off',
  { tag: '@soak' },
  async ({ parlour }) => {
    storeHistory(parlour, historyLine('own'))
    const page = await parlour.launch()
    const dialog = page.getByRole('dialog', { name: 'Who is who?' })
    await parlour.drop(EXPORT)
    await expect(dialog).toContainText(/North\s*4 games.*South\s*3 games/s)
    await expectAccessible(parlour)
    await parlour.press('Escape')
    expect(await historyIds(parlour)).toEqual(['own'])

    await parlour.drop(EXPORT)
    await dialog.getByRole('combobox', { name: 'South' }).selectOption('Player 1')
    await parlour.press('Enter')
    await expect(parlour.notices).toContainText('New games: 4.')
    await expectResults(parlour, 'North', ['loss', 'win', 'win', 'win'])
    await expectResults(parlour, 'South', ['loss', 'loss', 'loss', 'win'])
  },
)

test(
  'an import that release 2.0 made is asked about, and a merge repairs it',
  { tag: '@soak' },
  async ({ parlour }) => {
    parlour.store({
      memory: { players: [...players, { id: 'd8bc43f0-10fa-4ab7-813b-39da9cb7135d', name: 'South' }] },
    })
    storeHistory(parlour, LINES)
    const page = await parlour.launch()
    await expect(page.getByRole('combobox', { name: 'Played as North' })).toHaveValue('north')
    await parlour.press('Escape')
    await parlour.menu('players')
    await page.getByRole('button', { name: 'Merge…' }).click()
    await page.getByRole('combobox', { name: 'South 2' }).selectOption('The same as South')
    await parlour.press('Enter')
    await expect.poll(() => JSON.parse(parlour.read('profile/players.json')).players).toHaveLength(2)
    await expectResults(parlour, 'North', ['loss', 'win', 'win', 'win'])
    await expectResults(parlour, 'South', ['loss', 'loss', 'loss'])

    await parlour.quit()
    for (const name of ['settings', 'players'].flatMap((file) => [`${file}.json`, `${file}.backup.json`]))
      rmSync(join(parlour.profile, name))
    await parlour.launch([], { LANGUAGE: 'en' })
    await expect(parlour.notices).toContainText('is back on the list')
    await expectResults(parlour, 'South', ['loss', 'loss', 'loss'])
  },
)

test('a name that is taken or erased leaves the old one, and a new name is the same opponent', async ({
  parlour,
}) => {
  const setups = { 'tic-tac-toe': { options: { first: 'x' }, seats: ['person', 'person'] } }
  parlour.store({ memory: { players, company: ['north'], setups } })
  const page = await parlour.launch()
  await parlour.press('Control+5', ...'14253')
  await expect(parlour.result).toContainText('South wins')

  const name = page.getByRole('textbox', { name: 'Name', exact: true })
  for (const keys of [
    ['Control+a', ...'North'],
    ['End', ...Array(5).fill('Backspace')],
  ]) {
    await parlour.menu('players')
    await name.focus()
    await parlour.press(...keys)
    await expect(page.getByRole('dialog').getByRole('alert')).toBeVisible()
    await parlour.press('Escape')
    await expect(page.getByRole('button', { name: 'South', exact: true })).toBeVisible()
  }
  await parlour.menu('players')
  await name.fill('East')
  await parlour.press('Enter', 'Control+5', 'Enter', ...'14253')
  await expect(page.getByRole('region', { name: 'Score', exact: true })).toContainText(/North\s*1.*East\s*1/s)
  await choose(parlour, 'North')
  await parlour.press('Control+y')
  await expect(page.getByRole('table', { name: 'Games' }).getByRole('cell', { name: 'East' })).toHaveCount(2)
  expect((await parlour.request('history:overview', {})).value.lineups).toHaveLength(1)
})

test(
  'a new player has their own set-ups and first-time help, and one who was removed can be brought back',
  { tag: '@soak' },
  async ({ parlour }) => {
    const setups = { uno: { options: {}, seats: ['person', 'person'] } }
    parlour.store({ memory: { setups, introduced: ['uno'] } })
    const page = await parlour.launch()
    await parlour.menu('players')
    await page.getByRole('textbox', { name: 'A new player’s name' }).fill('West')
    await parlour.press('Enter', 'Enter', 'Control+4')
    await expect(page.getByRole('button', { name: 'Learn it in two minutes' })).toBeVisible()
    await expect(page.locator('[data-curtain]')).toBeHidden()

    await parlour.menu('players')
    await page.getByRole('button', { name: 'Remove West' }).click()
    await expectAccessible(parlour)
    await page.getByRole('combobox', { name: 'Bring back' }).selectOption('West')
    await expect(page.getByRole('radio', { name: 'West' })).toBeChecked()
    await expect(page.getByRole('radio', { name: 'West' })).toBeFocused()
  },
)
