import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test, type Parlour } from './support/app'
import { expectAccessible } from './support/axe'
import { run } from './support/cli'
import { answer, askLab, startLab } from './support/lab'

const bot = (body: string) =>
  `export default ({ legal, random }) => {\n${body}\nreturn legal[Math.floor(random() * legal.length)]\n}`
const MARKUP = '<img src=x onerror=alert(1)>'
const BROKEN = {
  unparsed: [bot('let = = 1'), 'line 2: its code cannot be read'],
  thrower: [bot('console.log("<b>oh"); throw new Error("<i>no")'), 'line 2: it threw Error: <i>no'],
  endless: [bot('for (;;);'), 'spent its budget'],
  hog: [bot('for (const all = []; ; ) all.push(new Array(1e6).fill(1))'), 'too much memory'],
  illegal: [bot('return 10'), 'it played 10'],
  flaky: [bot('if (legal.join("") % 101 === 7) null.x'), 'TypeError'],
  outside: [`import '../secret.js'\n${bot('')}`, 'line 1: it imports ../secret.js'],
  deep: [bot('const down = () => down() + 1; down()'), 'line 2: its calls went too deep'],
  empty: ['', 'export default'],
  binary: ['\0\x01', 'cannot be read'],
}
const PROGRAMS = {
  hangs: ["require('readline').createInterface(process.stdin); setInterval(() => {}, 1000)", 'no answer'],
  exits: ['process.exit(3)', 'ended (3)'],
  junk: ["process.stdin.on('data', () => console.log('hello'))", 'hello'],
}

function writeClass(parlour: Parlour, sound: number) {
  for (let pupil = 2; pupil < sound; pupil++)
    parlour.write(
      `class/pupil-${pupil}.js`,
      bot(
        `if (random() < ${pupil / sound}) return [5, 1, 9, 3, 7].find((cell) => legal.includes(cell)) ?? legal[0]`,
      ),
    )
  parlour.write(`class/${process.platform === 'win32' ? 'a&amp;b' : MARKUP}.js`, bot(''))
  parlour.write(
    'class/typed/bot.ts',
    "import { pick } from './lib/pick.js'\nexport default ({ legal }: { legal: number[] }) => pick(legal)",
  )
  parlour.write(
    'class/typed/lib/pick.ts',
    "import order from '../order.json'\nexport const pick = (legal: number[]) => order.find((cell: number) => legal.includes(cell))",
  )
  parlour.write('class/typed/order.json', '[5, 1, 3, 7, 9, 2, 4, 6, 8]')
}

test(
  'thirty entries, ten of them broken, play to the end beside broken programs',
  { tag: '@soak' },
  ({ parlour }) => {
    test.setTimeout(240_000)
    const play = (...more: string[]) =>
      run(parlour, [
        ...'tournament tic-tac-toe --games 20 --seed 7 --json --move-time 50'.split(' '),
        ...more,
      ])
    writeClass(parlour, 20)
    const alone = play('--players', 'class')
    expect(alone.status).toBe(0)

    parlour.write('secret.js', '')
    parlour.write('class/misnamed.mjs', bot(''))
    for (const [name, [source]] of Object.entries(BROKEN)) parlour.write(`class/${name}.js`, source)
    const programs = Object.entries(PROGRAMS).flatMap(([name, [source]]) => [
      '--bot',
      `${name}=node "${parlour.write(`${name}.cjs`, source)}"`,
    ])
    const [one, two] = ['1', '2'].map((workers) =>
      play(
        '--players',
        'class,hangs,exits,junk',
        ...programs,
        '--workers',
        workers,
        '--report',
        'report.html',
      ),
    )
    expect([one.status, two.stdout]).toEqual([1, one.stdout])
    expect(one.stderr).toContain(`Left out: ${join('class', 'misnamed.mjs')}.`)
    const { players, pairs } = JSON.parse(one.stdout)
    expect(players).toHaveLength(33)
    for (const [name, [, cause]] of Object.entries({ ...BROKEN, ...PROGRAMS })) {
      const { faults, forfeits, games } = players.find((player) => player.name === name)
      expect(faults[0]?.message ?? 'no fault', name).toContain(cause)
      expect(one.stderr).toContain(faults[0].message)
      expect([games, forfeits]).toEqual([640, name === 'flaky' ? faults.length : 640])
    }
    const results = (all) => all.map(({ players, games, mean }) => ({ players, games, mean }))
    expect(results(pairs)).toEqual(expect.arrayContaining(results(JSON.parse(alone.stdout).pairs)))
    expect(parlour.read('report.html')).not.toMatch(/<img|<i>|<b>oh/)
    if (process.platform !== 'win32')
      expect(String(execFileSync('ps', ['-A', '-ww', '-o', 'args']))).not.toContain(
        join(parlour.folder, 'hangs.cjs'),
      )
  },
)

test('a dropped folder plays in the Lab, and a lost game opens with its review', async ({ parlour }) => {
  writeClass(parlour, 11)
  parlour.write('class/thrower.js', BROKEN.thrower[0])
  parlour.write('class/misnamed/main.js', bot(''))
  const page = await parlour.launch()
  await askLab(parlour, 'Tic-tac-toe', 'Who is best?')
  await parlour.drop(join(parlour.folder, 'class'))
  await expect(page.getByText('class · 12 entries')).toBeVisible()
  await expect(page.getByText('Left out: misnamed.')).toBeVisible()
  await startLab(parlour, { games: 10, seed: 1 })
  await expect(answer(parlour)).toContainText('Played 660 games')
  await expect(page.getByRole('table', { name: 'Standings' }).getByRole('row')).toHaveCount(13)
  await expect(page.getByRole('region', { name: 'Faults' })).toContainText('thrower, line 2')
  await expectAccessible(parlour)
  await page.getByRole('group', { name: 'Watch a game lost by' }).getByRole('button').first().click()
  await expect(page.getByRole('region', { name: 'Coach', exact: true })).toBeVisible()
})
