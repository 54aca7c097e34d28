import { readFileSync } from 'node:fs'
import { expect, test, type Parlour } from './support/app'
import { expectAccessible } from './support/axe'
import { run } from './support/cli'
import { enterCode, peekAtSecret } from './support/code-games'
import { answer, askLab, startLab } from './support/lab'

let exports = 0

async function exported(parlour: Parlour, format: string) {
  const name = `export-${format}-${++exports}`
  await parlour.chooseFile(parlour.write(name, ''))
  await parlour.page.getByRole('button', { name: format, exact: true }).click()
  await expect(parlour.notices).toContainText(name)
  return parlour.read(name)
}

test(
  'a run can be played beside and cancelled, and its exports are those of the command line',
  { tag: '@soak' },
  async ({ parlour }) => {
    const page = await parlour.launch()
    await startLab(parlour, { games: 10_000_000, seed: 5 })
    await expect(page.getByText(/About \d+ (second|minute)s? left/)).toBeVisible()
    await expect(page.getByRole('figure', { name: 'Win rate, with 95% intervals' })).toContainText(
      /Wise6\d\.\d%/,
    )

    await parlour.press('Control+2')
    await enterCode(parlour, await peekAtSecret(parlour))
    await expect(parlour.result).toContainText('You win')

    await parlour.press('Control+l', 'c')
    await expect(answer(parlour)).toContainText(/Cancelled after [\d,]+ games/)
    await expectAccessible(parlour)
    const json = await exported(parlour, 'JSON')
    const same = [
      'simulate',
      'uno',
      '--players',
      'wise,dumb',
      '--seed',
      '5',
      '--games',
      String(JSON.parse(json).games),
    ]
    expect(run(parlour, [...same, '--json']).stdout).toBe(json)
  },
)

test('every export, and a numbered game as a replay', { tag: '@soak' }, async ({ parlour }) => {
  const page = await parlour.launch()
  await startLab(parlour, { games: 700, seed: 9 })
  await expect(page.getByText('Played 700 games with seed 9.').first()).toBeVisible()
  const same = ['simulate', 'uno', '--players', 'wise,dumb', '--seed', '9', '--games', '700']
  expect(await exported(parlour, 'CSV')).toBe(run(parlour, [...same, '--csv']).stdout)
  expect(await exported(parlour, 'Classic report')).toBe(
    run(parlour, [...same, '--classic', '--log', 'cli.log', '--rows', 'cli.csv']).stdout,
  )
  expect(await exported(parlour, 'Log')).toBe(parlour.read('cli.log'))
  expect(await exported(parlour, 'A row a game')).toBe(parlour.read('cli.csv'))

  await page.getByRole('spinbutton', { name: 'Game number' }).fill('42')
  await parlour.press('Enter')
  await expect(page.getByRole('heading', { name: 'Lab game 42' })).toBeVisible()
  await parlour.press('ArrowRight', 'ArrowRight')
  await expect(page.getByText(/^Move 2 of \d+$/)).toBeVisible()
  await expectAccessible(parlour)
  await parlour.press('Escape')
  await page.getByRole('button', { name: 'Shortest' }).click()
  await expect(page.getByRole('heading', { name: /^Lab game \d+$/ })).toBeVisible()
})

test(
  'a tournament names the best, and is kept: it opens after a restart, and runs again to the same figures',
  { tag: '@soak' },
  async ({ parlour }) => {
    let page = await parlour.launch()
    await askLab(parlour, 'Tic-tac-toe', 'Who is best?')
    // Perfect's traps are for random play, and Tactical holds it to draws.
    await page.getByRole('button', { name: 'Remove player 2' }).click()
    await startLab(parlour, { games: 4000, seed: 2 })
    await expect(answer(parlour)).toContainText('Perfect is best: it beats each of the others.')
    await page.getByRole('figure', { name: 'Each against each' }).getByText('Show as a table').click()
    await expectAccessible(parlour)
    const json = await exported(parlour, 'JSON')
    const same = 'tournament tic-tac-toe --players perfect,c,b,a --games 4000 --seed 2 --until-clear --json'
    expect(run(parlour, same.split(' ')).stdout).toBe(json)
    await page.getByRole('textbox', { name: 'Title of this run' }).fill('<b>Noughts</b>')
    await parlour.press('Enter')
    await page.getByRole('combobox', { name: 'Game' }).selectOption('Poker')
    await expect(page.getByRole('figure')).toHaveCount(0)

    page = await parlour.restart()
    await parlour.press('Control+l')
    await page.getByRole('tab', { name: 'Runs' }).click()
    await page.getByRole('button', { name: 'Delete: <b>Noughts</b>' }).click()
    await expect(page.getByText('Every run is kept here')).toBeVisible()
    await parlour.press('Enter')
    await page.getByRole('button', { name: /^<b>Noughts/ }).click()
    await expect(answer(parlour)).toContainText('Perfect is best')
    await expect(page.getByRole('spinbutton', { name: 'Seed' })).toHaveValue('2')
    expect(await exported(parlour, 'JSON')).toBe(json)
    await page.getByRole('button', { name: 'Run again' }).click()
    await expect(page.getByRole('textbox', { name: 'Title of this run' })).toHaveValue('')
    expect(await exported(parlour, 'JSON')).toBe(json)
    await page.getByRole('group', { name: 'Watch a game lost by' }).getByRole('button').last().click()
    await expect(page.getByRole('heading', { name: /^Lab game \d+$/ })).toBeVisible()
  },
)

test(
  'a change of rules is answered in a plain sentence, with a chart to copy or save',
  { tag: '@soak' },
  async ({ parlour }) => {
    const page = await parlour.launch()
    await askLab(parlour, 'Uno', 'What does this rule do?')
    await page.getByRole('combobox', { name: 'Change' }).selectOption('The whole set of rules')
    await startLab(parlour, { games: 1000, seed: 1 })
    await expect(answer(parlour)).toContainText('Games are longer with “Rules: Family”.')

    await parlour.setTheme('dark')
    const chart = page.getByRole('figure', { name: 'Game length' }).first()
    async function saved(format: string) {
      const path = parlour.write(`chart.${format}`, '')
      await parlour.chooseFile(path)
      await chart.getByRole('button', { name: `Save as ${format}` }).click()
      await expect(parlour.notices).toContainText(`chart.${format}`)
      return readFileSync(path)
    }
    const svg = String(await saved('SVG'))
    expect(svg).toMatch(/^<svg xmlns=[^>]+><rect [^>]+fill="rgb\(255, 253, 248\)"/)
    expect(svg).toMatch(
      /Change in turns until the first player is out.*Uno · Wise, Dumb · Rules: House.*Seed: 1</,
    )
    const sizeOf = (png: Buffer) => [png.readUInt32BE(16), png.readUInt32BE(20)]
    const size = sizeOf(await saved('PNG'))
    expect(size[0]).toBe(1920)
    await chart.getByRole('button', { name: 'Copy' }).click()
    await expect(parlour.notices).toContainText('The chart is on the clipboard.')
    const copied = await parlour.app.evaluate(async ({ clipboard }) => {
      if (clipboard.readImage) return [...clipboard.readImage().toPNG().subarray(0, 24)]
      const [item] = await clipboard.read()
      return [...new Uint8Array(await (await item.getType('image/png')).arrayBuffer(), 0, 24)]
    })
    expect(sizeOf(Buffer.from(copied))).toEqual(size)

    await askLab(parlour, 'Mastermind', 'What does this rule do?')
    await page.getByRole('combobox', { name: 'Change' }).selectOption('A second set-up')
    await page.getByRole('group', { name: 'A second set-up' }).getByRole('combobox').selectOption('Simple')
    await startLab(parlour, { games: 300, seed: 1 })
    await expect(answer(parlour)).toContainText('Games are longer with “A second set-up”.')
    await expectAccessible(parlour)
  },
)
