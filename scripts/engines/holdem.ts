/**
 * Writes the tables of hold'em's Expert: how each class of starting hand fares against each other, and the betting
 * before the flop at each depth, for two players and for a full table. The same code always gives the same tables.
 * It takes one core; docs/performance.md says for how long.
 *
 *     npx tsx scripts/engines/holdem.ts
 */
import { writeFileSync } from 'node:fs'
import { Random } from '@core/contract/random'
import { countLeads } from '@core/games/poker/holdem/solver/match-ups'
import { DEPTHS, FULL_TABLE, Preflop } from '@core/games/poker/holdem/solver/preflop'
import { RangeSolver } from '@core/games/poker/solver/range-cfr'

const BOARDS = 60_000
/** To warm up, and as many again to keep. */
const ROUNDS = { 2: 1000, [FULL_TABLE]: 200 }

function write(name: string, text: string): void {
  writeFileSync(
    new URL(`../../src-main/core/games/poker/holdem/strategy/${name}.generated.json`, import.meta.url),
    `${text}\n`,
  )
  console.log(`${name}: after ${Math.round(process.cpuUsage().user / 1e6)} s of CPU time`)
}

const leads = countLeads(BOARDS, new Random(1)).map((lead) => Number(lead.toFixed(3)))
write('leads', JSON.stringify([...leads]))

const tables = Object.entries(ROUNDS).flatMap(([size, rounds]) =>
  DEPTHS.map((depth) => {
    const game = new Preflop(Number(size), depth, leads)
    return [
      `${size} at ${depth}`,
      game.rowsOf(new RangeSolver(game).train(rounds).forget().train(rounds).policy),
    ]
  }),
)
write('preflop', JSON.stringify(Object.fromEntries(tables), null, 1))
