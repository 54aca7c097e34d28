import { availableParallelism } from 'node:os'
import { clamp } from '@core/contract/arithmetic'
import { PERSON } from '@core/contract/seats'
import type { Code, Row } from '@core/games/shared/code-game/code'
import { countCodes } from '@core/games/mastermind/rules/pegs'
import { mastermind, MASTERMIND_FIELDS, STRATEGIES } from '@core/games/mastermind/rules'
import { findContradiction, type Signs } from '@core/games/plus-minus/signs'
import { codeWords } from '@core/games/shared/code-game/messages'
import { readSymbols, translate } from '@core/games/shared/code-game/notation/symbols'
import { cli } from '@core/messages/cli'
import { solveWords as words } from '@core/messages/commands/solve'
import { Refusal } from '@core/contract/refusal'
import { forkJoin } from '../pool/fork-join'
import type { Pool } from '../pool/pool'
import type { SolveSetup } from '../jobs/solve'
import type { DefineCommand } from './command'
import { en } from './english'
import { print, showProgress } from './output'
import {
  allSecrets,
  type History,
  historyText,
  positionsOf,
  readHistory,
  readSecret,
  readSecrets,
  SECRETS_LIMIT,
  ownSymbols,
  type WrittenSetup,
} from './solve-input'
import { badUsage, oneOf, wholeNumberIn } from './usage'

const SOURCES = ['secret', 'secrets', 'all', 'history']
/** Smaller than the settings allow, for games played on paper. */
const SMALLEST = 3

interface Flags {
  positions?: string
  colours?: string
  symbols?: string
  repeats: boolean
  strategy?: string
  secret?: string
  secrets?: string
  history?: string
  json?: true
}

function readSetup(name: string | undefined, flags: Flags): WrittenSetup {
  const game = oneOf(cli.nouns.game, name, ['mastermind', 'plus-minus'] as const)
  const misplaced = ['colours', 'symbols'].find((flag) => game === 'plus-minus' && flag in flags)
  if (misplaced) throw badUsage(words.mastermindOnly(`--${misplaced}`))
  if (game === 'plus-minus' && !flags.repeats) throw badUsage(words.mastermindOnly('--no-repeats'))
  const strategies = game === 'mastermind' ? STRATEGIES : (['expert'] as const)
  const strategy = oneOf(cli.nouns.strategy, flags.strategy ?? 'expert', strategies)

  const symbols = flags.symbols === undefined ? undefined : (readSymbols(flags.symbols) ?? '')
  const options = { ...mastermind.defaults.options, repeats: flags.repeats }
  if (symbols) options.colours = clamp([...symbols].length, SMALLEST, MASTERMIND_FIELDS.colours.max)
  for (const name of ['positions', 'colours'] as const) {
    options[name] = wholeNumberIn(`--${name}`, flags[name] ?? String(options[name]), {
      ...MASTERMIND_FIELDS[name],
      min: SMALLEST,
    })
  }
  if (symbols !== undefined && [...symbols].length !== options.colours)
    throw badUsage(words.badSymbols(options.colours))
  const problem = mastermind.checkSetup?.({
    options: { ...options, mode: 'maker' },
    seats: [PERSON, strategy],
  })
  if (problem) throw new Refusal(problem, 'usage')
  return { game, strategy, options, symbols }
}

async function secretsOf(setup: WrittenSetup, { secret, secrets: file }: Flags): Promise<Code[]> {
  if (secret !== undefined) return [readSecret(setup, secret)]
  if (file !== undefined) return readSecrets(setup, file)
  const count = countCodes(setup.options)
  if (count > SECRETS_LIMIT) throw badUsage(words.tooManySecrets(count, SECRETS_LIMIT))
  return [...allSecrets(setup)]
}

async function playSecrets(pool: Pool, setup: WrittenSetup, secrets: Code[], json: boolean): Promise<void> {
  const workers = availableParallelism()
  const size = Math.min(500, Math.ceil(secrets.length / (workers * 16)))
  const pieces = Array.from({ length: Math.ceil(secrets.length / size) }, (_, at) =>
    secrets.slice(at * size, (at + 1) * size),
  )
  const shown = (code: Code): string =>
    setup.symbols ? translate(code, ownSymbols(setup), setup.symbols) : code
  const sums = { done: 0, guesses: 0, worst: 0 }
  await forkJoin({
    pieces,
    workers,
    run: (piece, signal) => pool.background('solveSecrets', { setup, secrets: piece }, { signal }),
    async join(games, piece) {
      const lines = games.map((played, at) => {
        const [secret, guesses] = [shown(piece[at]), played.map(shown)]
        sums.done++
        sums.guesses += guesses.length
        sums.worst = Math.max(sums.worst, guesses.length)
        return json ? JSON.stringify({ secret, guesses }) : `${secret}: ${guesses.join(' ')}`
      })
      await print(`${lines.join('\n')}\n`)
      showProgress(sums.done / secrets.length)
    },
  })
  if (!json) await print(`${words.totals(sums.done, sums.guesses, sums.worst)}\n`)
}

async function suggestGuess(
  pool: Pool,
  setup: SolveSetup,
  { rows: history, write }: History,
  json: boolean,
): Promise<void> {
  const clash = setup.game === 'plus-minus' ? findContradiction(history as Row<Signs>[]) : undefined
  if (clash) {
    throw new Refusal(() =>
      words.contradiction(clash.position + 1, clash.row + 1, (clash.earlierRow ?? clash.row) + 1),
    )
  }
  const answer = await pool.quick('continueHistory', { setup, history })
  if ('deadFrom' in answer) throw new Refusal(() => codeWords(en).notation.nothingFits(answer.deadFrom + 1))
  const { left } = answer
  const next = write(answer.next)
  const line = json
    ? JSON.stringify({ next, remaining: left.count, exact: left.exact })
    : `${codeWords(en).notation.next(next)} ${codeWords(en).codesFit(left.count, left.exact)}`
  await print(`${line}\n`)
}

export const define: DefineCommand = (command, { pool }) =>
  command
    .description(words.summary)
    .argument('[GAME]', words.help.game)
    .option('--positions <N>', words.help.positions)
    .option('--colours <N>', words.help.colours)
    .option('--symbols <SYMBOLS>', words.help.symbols)
    .option('--no-repeats', words.help.noRepeats)
    .option('--strategy <NAME>', words.help.strategy)
    .option('--secret <CODE>', words.help.secret)
    .option('--secrets <FILE>', words.help.secrets)
    .option('--all', words.help.all)
    .option('--history <TEXT>', words.help.history)
    .option('--json', words.help.json)
    .action(async (game: string | undefined, flags: Flags) => {
      const setup = readSetup(game, flags)
      if (SOURCES.filter((source) => source in flags).length !== 1) throw badUsage(words.needsOneSource)
      const { history, json = false } = flags
      if (history === undefined) return playSecrets(pool, setup, await secretsOf(setup, flags), json)
      const text = await historyText(history)
      const sized = readSetup(game, { positions: String(positionsOf(setup, text)), ...flags })
      await suggestGuess(pool, sized, readHistory(sized, text), json)
    })
