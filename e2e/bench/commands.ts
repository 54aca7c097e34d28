/** Each command as a whole, at a usual size and at ten times that, beside an Electron that only exits. */
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { Random } from '@core/contract/random'
import { Parlour, ROOT } from '../support/app'
import type { Figure } from './figure'
import { median, SANDBOX_SWITCH } from './processes'

const SMALL_RUNS = 15
const SIZED_RUNS = 3
const DECK = [...'23456789TJQKA'].flatMap((rank) => [...'cdhs'].map((suit) => rank + suit))

export async function measure(): Promise<Figure[]> {
  const parlour = new Parlour()
  function time(app: string, command: string): number {
    const args = [
      ...SANDBOX_SWITCH,
      '--ozone-platform=headless',
      app,
      '--',
      `--user-data-dir=${parlour.profile}`,
    ]
    const started = performance.now()
    const { status, stderr } = spawnSync(
      process.env.PARLOUR_ELECTRON ?? '',
      [...args, ...command.split(' ')],
      {
        cwd: parlour.folder,
        stdio: ['ignore', 'ignore', 'pipe'],
      },
    )
    if (status !== 0) throw new Error(`${command} exited with ${status}: ${stderr}`)
    return performance.now() - started
  }
  /** By turns, after one run of each that fills the caches. */
  function medians(runs: number, commands: [app: string, command: string][]): number[] {
    const rounds = Array.from({ length: runs + 1 }, () => commands.map((each) => time(...each))).slice(1)
    return commands.map((_, at) => median(rounds.map((round) => round[at])))
  }

  const random = new Random(2027)
  const lines = (name: string, count: number, line: () => string): string =>
    parlour.write(`${name}-${count}.txt`, Array.from({ length: count }, line).join('\n'))
  const hands = (count: number): string =>
    lines('hands', count, () => random.shuffle(DECK).slice(0, 7).join(' '))
  const secrets = (count: number): string =>
    lines('secrets', count, () => Array.from({ length: 5 }, () => random.pick([...'12345678'])).join(''))
  function unoLog(games: number): string {
    time(ROOT, `simulate uno --seed 7 --games ${games} --log ${games}.log`)
    return `${games}.log`
  }
  function savedMatches(games: number): string {
    time(ROOT, `simulate mastermind --seed 7 --games ${games} --matches m${games}`)
    return Array.from({ length: games }, (_, game) => `m${games}/${game + 1}.json`).join(' ')
  }

  const empty = join(ROOT, 'e2e/bench/empty-app/exit.mjs')
  const small = [
    `rank ${hands(1)}`,
    'solve mastermind --secret 3632',
    'equity AhKh QsQd',
    'code 1112-SJ6H-JF14-AMT',
    'settings',
  ]
  const [exits, forks, ...times] = medians(SMALL_RUNS, [
    [empty, 'exit'],
    [empty, 'fork'],
    ...small.map((command): [string, string] => [ROOT, command]),
  ])
  const ratio = (ms: number): string =>
    `${(ms / exits).toFixed(2)} × (${ms.toFixed(0)} against ${exits.toFixed(0)} ms)`
  const figures: Figure[] = [
    {
      name: 'An empty utility process, against an Electron that only exits',
      measured: ratio(forks),
      target: 'none',
      met: true,
    },
    ...small.map((command, at) => ({
      name: `A small \`${command.split(' ')[0]}\`, against the same`,
      measured: ratio(times[at]),
      target: '≤ 2 ×',
      met: times[at] / exits <= 2,
    })),
  ]

  const sized: [unit: string, size: number, command: (size: number) => string][] = [
    ['hands of seven cards', 10_000, (size) => `rank ${hands(size)}`],
    [
      'secrets at 5 × 8',
      100,
      (size) => `solve mastermind --positions 5 --colours 8 --secrets ${secrets(size)}`,
    ],
    ['puzzles', 10, (size) => `puzzle --seed 7 --count ${size}`],
    ['games of Uno', 1000, (size) => `simulate uno --seed 7 --games ${size}`],
    ['hands of hold’em', 1000, (size) => `simulate holdem --seed 7 --games ${size}`],
    ['games of Uno each way', 1000, (size) => `compare uno --vary stacking --seed 7 --games ${size}`],
    ['games of Uno a pair', 1000, (size) => `tournament uno --seed 7 --games ${size}`],
    ['logged games of Uno', 1000, (size) => `replay ${unoLog(size)}`],
    ['games of Mastermind', 3, (size) => `review --seat 0 ${savedMatches(size)}`],
  ]
  for (const [unit, size, commandOf] of sized) {
    const commands = [commandOf(size), commandOf(10 * size)]
    const [usual, tenfold] = medians(
      SIZED_RUNS,
      commands.map((command) => [ROOT, command]),
    )
    figures.push({
      name: `\`${commands[0].split(' ')[0]}\`, ${size.toLocaleString('en')} ${unit}`,
      measured: `${ratio(usual)}; ten times as many take ${(tenfold / usual).toFixed(1)} × that`,
      target: '≤ 10 × for ten times',
      met: tenfold / usual <= 10,
    })
  }
  await parlour.dispose()
  return figures
}
