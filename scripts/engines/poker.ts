/**
 * Solves limit draw and writes Expert's three files of tables. The same code always gives the same tables.
 * Each takes one core, so they can run side by side; docs/performance.md says how long they take.
 *
 *     npx tsx scripts/engines/poker.ts heads-up
 *     npx tsx scripts/engines/poker.ts short
 *     npx tsx scripts/engines/poker.ts ring
 */
import { writeFileSync } from 'node:fs'
import { HeadsUp } from '@core/games/poker/solver/heads-up'
import { exploitability, RangeSolver } from '@core/games/poker/solver/range-cfr'
import { Ring } from '@core/games/poker/solver/ring'
import { ringTable } from '@core/games/poker/solver/ring-table'
import { SampledSolver } from '@core/games/poker/solver/sampled-cfr'
import { smoothedPolicy } from '@core/games/poker/solver/short-table'
import { packed, type Table } from '@core/games/poker/strategy/rows'
import { Random } from '@core/contract/random'

const ROUNDS = 500
/** With more, the deep table gives away less than 0.01 chips a hand. */
const SHORT_STACKS = { least: 3, most: 16 }
const DEALS = 120_000_000
/** The table is written after each batch, so that a run which is cut short still leaves one. */
const BATCH = 10_000_000

function write(name: string, table: Table | Record<number, Table>, progress: string): void {
  const file = new URL(`../../src-main/core/games/poker/strategy/${name}.generated.json`, import.meta.url)
  writeFileSync(file, `${JSON.stringify(table, null, 1)}\n`)
  console.log(`${name}: ${progress}, after ${Math.round(process.cpuUsage().user / 1e6)} s of CPU time`)
}

function solveHeadsUp(): void {
  const game = new HeadsUp()
  const solver = new RangeSolver(game)
  solver.train(ROUNDS)
  const table = game.tableOf(solver.policy)
  const [solved, written] = [solver.policy, game.policyOf(table)].map((policy) =>
    exploitability(game, policy),
  )
  write(
    'heads-up',
    packed(table),
    `exploitable by ${solved.toFixed(4)} chips a hand, and ${written.toFixed(4)} as written`,
  )
}

function solveShort(): void {
  const tables: Record<number, Table> = {}
  for (let stack = SHORT_STACKS.least; stack <= SHORT_STACKS.most; stack++) {
    const game = new HeadsUp(stack)
    const table = game.tableOf(
      smoothedPolicy(
        new RangeSolver(game)
          .train(ROUNDS / 5)
          .forget()
          .train(ROUNDS / 5),
      ),
    )
    tables[stack] = packed(table)
    write(
      'short',
      tables,
      `${stack} chips, exploitable by ${exploitability(game, game.policyOf(table)).toFixed(4)}`,
    )
  }
}

function solveRing(): void {
  const random = new Random(1)
  const game = new Ring(random)
  const solver = new SampledSolver(game, random)
  for (let deals = BATCH; deals <= DEALS; deals += BATCH) {
    solver.train(BATCH)
    write(
      'ring',
      packed(ringTable(game, solver)),
      `${deals.toLocaleString('en')} deals, ${game.firstCells.size} situations`,
    )
  }
}

const solve = { 'heads-up': solveHeadsUp, short: solveShort, ring: solveRing }[process.argv[2]]
if (!solve) throw new Error('Name the table to write: heads-up, short or ring')
solve()
