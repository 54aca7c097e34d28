import { expect, type Parlour, test } from './support/app'
import { expectAccessible } from './support/axe'
import { run } from './support/cli'

/** Simulates games into `games.log`, and gives the report. */
function simulate(parlour: Parlour, games: number) {
  const args = `simulate uno --players wise,dumb,expert --games ${games} --seed 1 --fixed-seats --log games.log --json`
  return JSON.parse(run(parlour, args.split(' ')).stdout)
}

const firstLines = (parlour: Parlour, count: number) =>
  parlour.read('games.log').split('\n').slice(0, count).join('\n')

test(
  'replay reads our own log back to the same statistics, however it was saved',
  { tag: '@soak' },
  ({ parlour }) => {
    const { seed: _seed, options: _options, players, ...overall } = simulate(parlour, 200)
    const expected = {
      ...overall,
      players: players.map((player, seat) => ({ ...player, name: `seat ${seat}` })),
    }
    const text = parlour.read('games.log')
    const forms = [
      text,
      Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
      Buffer.from(text.replaceAll('\t', '\u00a0'), 'latin1'),
      Buffer.from(text, 'utf16le').swap16(),
      Buffer.concat([Buffer.from(text.slice(0, 9000), 'latin1'), Buffer.from(`\ufeff${text.slice(9000)}`)]),
    ]
    for (const form of forms) {
      expect(JSON.parse(run(parlour, ['replay', parlour.write('saved.log', form), '--json']).stdout)).toEqual(
        expected,
      )
    }
    expect(run(parlour, ['replay', '-'], text).stdout).toMatch(/Games: 200\n[^]+seat 0 +seat 1 +seat 2/)
  },
)

test('replay names the line at fault, and prints nothing else', ({ parlour }) => {
  simulate(parlour, 1)
  expect(run(parlour, ['replay', '-'], firstLines(parlour, 9))).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^parlour: .*line 9: The log stops in the middle of a game\.\n$/),
  })
  expect(run(parlour, ['replay', parlour.write('list.txt', 'milk\neggs\n')])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('is not a saved match, a history export, a hand history or an Uno log'),
  })
  expect(run(parlour, ['replay']).status).toBe(2)
})

test('File ▸ Open replays any game of a log, a turn at a time', { tag: '@soak' }, async ({ parlour }) => {
  simulate(parlour, 3)
  const lines = parlour.read('games.log').split('\n')
  const page = await parlour.launch()
  await parlour.chooseFile(parlour.write('copy.log', lines.join('\r\n')))
  await parlour.menu('open')
  await expect(page.getByText('The log holds 3 legal games.')).toBeVisible()
  await expect(parlour.log).toContainText('Seat 2 deals')
  await parlour.press('ArrowRight', 'ArrowRight')
  await expect(page.getByRole('code')).toHaveText(lines[3])
  await parlour.press('End')
  await expect(parlour.log).toContainText(/goes out third\. Seat \d wins the game\.$/)
  await expectAccessible(parlour)

  await page.getByRole('spinbutton', { name: 'Game' }).fill('3')
  const lastDeal = lines.findLastIndex((line) => line.includes('JAK'))
  await expect(page.getByText(`Line ${lastDeal + 1}`)).toBeVisible()
})

test('a dropped log that is cut off replays that far; another file is refused', async ({ parlour }) => {
  simulate(parlour, 1)
  const page = await parlour.launch()
  await parlour.drop(parlour.write('list.txt', 'milk\neggs\n'))
  await expect(parlour.notices).toContainText(
    'is not a saved match, a history export, a hand history or an Uno log',
  )

  await parlour.drop(parlour.write('cut.log', firstLines(parlour, 9)))
  await expect(
    page.getByRole('alert').filter({ hasText: 'Line 9: The log stops in the middle of a game.' }),
  ).toBeVisible()
  await expect(parlour.log).toBeVisible()
  await parlour.press('End')
  await expect(parlour.log.getByRole('listitem')).toHaveCount(8)
  await parlour.press('Escape')
  await expect(page.getByRole('heading', { name: 'Uno log' })).toBeHidden()
})
