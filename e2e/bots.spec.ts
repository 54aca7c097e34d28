import { expect, test, type Parlour } from './support/app'
import { expectAccessible } from './support/axe'
import { run } from './support/cli'

const RANDOM_BOT = 'export default ({ legal, random }) => legal[Math.floor(random() * legal.length)]'
const editor = ({ page }: Parlour) => page.getByRole('textbox', { name: /^Code of / })

async function openBots(parlour: Parlour) {
  await parlour.press('Control+l')
  await parlour.page.getByRole('tab', { name: 'Bots' }).click()
}

test(
  'a bot is written in the window, mended, run, and its run found after a restart',
  { tag: '@soak' },
  async ({ parlour }) => {
    const page = await parlour.launch()
    await openBots(parlour)
    await page.getByRole('button', { name: 'New bot' }).click()
    await page.keyboard.type('hasty')
    await parlour.press('Enter')
    await expect(editor(parlour)).toBeFocused()
    await expect(editor(parlour)).toContainText('export default function choose')

    await parlour.press('Control+a')
    await page.keyboard.insertText('export default function choose({ legal }) {\n  return legel[0]\n}')
    await page.getByRole('combobox', { name: 'Against' }).selectOption('wise')
    await parlour.press('Control+Enter')
    await expect(page.getByRole('alert').filter({ hasText: 'hasty' })).toContainText(
      /^hasty, line 2: .*legel/,
    )
    await expectAccessible(parlour)

    await editor(parlour).click()
    await parlour.press('Control+a')
    await page.keyboard.insertText(
      'export default function choose({ legal, explain }) {\n  explain("<i>first</i>")\n  return legal[0]\n}',
    )
    await parlour.press('Control+Enter')
    await expect(page.getByRole('heading', { name: 'Worse than Wise' })).toBeVisible()
    await parlour.resize(900, 600)
    await parlour.setTheme('dark')
    // In a short game it may never have had a choice, and so said nothing.
    const reasons = []
    for (let game = 0; game < 6 && !reasons.join().includes('<i>first</i>'); game++) {
      await page
        .getByRole('button', { name: /^Game \d+$/ })
        .nth(game)
        .click()
      await expect(parlour.board).toBeVisible()
      await parlour.press('End')
      reasons.push(await page.getByRole('region', { name: 'Coach and log' }).innerText())
      await parlour.press('Escape')
    }
    expect(reasons.join()).toContain('<i>first</i>')
    await expect(page.getByRole('heading', { name: 'Worse than Wise' })).toBeVisible()

    await parlour.restart()
    await parlour.press('Control+l')
    await parlour.page.getByRole('tab', { name: 'Runs' }).click()
    await parlour.page.getByRole('tabpanel').getByRole('button', { name: /hasty/ }).first().click()
    await expect(parlour.page.getByRole('tabpanel')).toContainText(/Wise .*hasty/)
  },
)

test('a dropped file is added, and a change by another editor is picked up', async ({ parlour }) => {
  await parlour.launch()
  await parlour.drop(parlour.write('stranger.js', `\ufeff${RANDOM_BOT}\r\n`))
  await expect(parlour.page.getByRole('dialog', { name: 'Add a bot' })).toBeVisible()
  await parlour.press('Enter')
  await expect(editor(parlour)).toContainText('Math.floor')
  parlour.write('profile/bots/uno/stranger.js', 'export default ({ legal }) => legal.at(-1)')
  await expect(editor(parlour)).toContainText('legal.at(-1)')
})

test('at the table a bot plays, and a computer takes over when it goes wrong', async ({ parlour }) => {
  parlour.write('profile/bots/tic-tac-toe/once.js', 'export default () => 9')
  parlour.save({ game: 'tic-tac-toe', options: { first: 'x' }, seats: ['person', 'bot:once'], seed: 1 })
  await parlour.launch()
  await parlour.press('Control+5', '1')
  await expect.poll(() => parlour.saved('tic-tac-toe').moves).toHaveLength(2)
  await parlour.press('2')
  await expect(parlour.notices).toContainText(
    /once: it played 9, which is not legal here\.\s*Perfect takes over\./,
  )
  await expect.poll(() => parlour.saved('tic-tac-toe').moves).toHaveLength(4)
})

test(
  'with a file and a program, one worker and two give the same bytes; a fault is bad input',
  { tag: '@soak' },
  ({ parlour }) => {
    parlour.write('mine.js', RANDOM_BOT)
    parlour.write(
      'first.cjs',
      "require('readline').createInterface(process.stdin).on('line', (line) => console.log(JSON.stringify(JSON.parse(line).legal[0])))",
    )
    const simulate = (players: string, workers: string) =>
      run(parlour, [
        ...'simulate uno --games 300 --seed 5 --json'.split(' '),
        '--bot',
        'first=node first.cjs',
        '--players',
        players,
        '--workers',
        workers,
      ])
    const [one, two] = ['1', '2'].map((workers) => simulate('./mine.js,first,wise', workers))
    expect(JSON.parse(one.stdout).players.map(({ name }) => name)).toEqual(['mine', 'first', 'wise'])
    expect(two).toEqual(one)
    parlour.write('broken.js', 'export default () => {\n  throw new Error("no idea")\n}')
    expect(simulate('./broken.js,wise', '2')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/broken, line 2: .*no idea/),
    })
  },
)
