import { expect, test, type Parlour } from './support/app'
import { expectAccessible } from './support/axe'
import { run } from './support/cli'
import { enterCode, peekAtSecret } from './support/code-games'
import { startLab } from './support/lab'

async function exported(parlour: Parlour, format: string) {
  const name = `export-${format}`
  await parlour.chooseFile(parlour.write(name, ''))
  await parlour.page.getByRole('button', { name: format, exact: true }).click()
  await expect(parlour.notices).toContainText(name)
  return parlour.read(name)
}

test('a run can be played beside and cancelled, and its exports are those of the command line', async ({
  parlour,
}) => {
  const page = await parlour.launch()
  await startLab(parlour, { games: 10_000_000, seed: 5 })
  await expect(page.getByText(/About \d+ (second|minute)s? left/)).toBeVisible()
  await expect(page.getByRole('table', { name: 'Win rate, with 95% intervals' })).toContainText(
    /Wise\s*6\d\.\d%/,
  )

  await parlour.press('Control+2')
  await enterCode(parlour, await peekAtSecret(parlour))
  await expect(parlour.result).toContainText('You win')

  await parlour.press('Control+l', 'c')
  await expect(page.getByRole('region', { name: 'Simulation' })).toContainText(/Cancelled after [\d,]+ games/)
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
})

test('every export, and a numbered game as a replay', async ({ parlour }) => {
  const page = await parlour.launch()
  await startLab(parlour, { games: 700, seed: 9 })
  await expect(page.getByText('Played 700 games with seed 9.').first()).toBeVisible()
  const same = ['simulate', 'uno', '--players', 'wise,dumb', '--seed', '9', '--games', '700']
  expect(await exported(parlour, 'CSV')).toBe(run(parlour, [...same, '--csv']).stdout)
  expect(await exported(parlour, 'Classic report')).toBe(
    run(parlour, [...same, '--classic', '--log', 'cli.log']).stdout,
  )
  expect(await exported(parlour, 'Log')).toBe(parlour.read('cli.log'))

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

test('two set-ups are compared in a plain sentence', async ({ parlour }) => {
  const page = await parlour.launch()
  await parlour.press('Control+l')
  await page.getByRole('combobox', { name: 'Game' }).selectOption('Mastermind')
  await page.getByRole('switch', { name: 'Compare with a second set-up' }).click()
  await page.getByRole('group', { name: 'Set-up B' }).getByRole('combobox').selectOption('Simple')
  await expectAccessible(parlour)
  await startLab(parlour, { games: 300, seed: 1 })
  await expect(page.getByText('Played 600 games').first()).toBeVisible()
  await expect(page.getByText(/^Games are longer in B, and the difference is real\./)).toBeVisible()
  await expectAccessible(parlour)
})

test('simulate gives the same bytes with one worker and with two', ({ parlour }) => {
  const outputs = ['1', '2'].map((workers) => {
    const args = [
      'simulate',
      'uno',
      '--players',
      'wise,dumb,dumb',
      '--games',
      '4000',
      '--seed',
      '3',
      '--set',
      'stacking=true',
    ]
    return {
      ...run(parlour, [...args, '--workers', workers, '--log', 'games.log']),
      log: parlour.read('games.log'),
    }
  })
  expect(outputs[0]).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('uno: 4,000 games, seed 3'),
    stderr: '',
  })
  expect(outputs[1].stdout).toBe(outputs[0].stdout)
  expect(outputs[1].log === outputs[0].log).toBe(true)
})
