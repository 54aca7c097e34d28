/** Plays a plan for a command, and prints its report. */
import { Refusal } from '@core/contract/refusal'
import { planProblem, REPORT_FORMATS, type Plan } from '@core/lab/plan'
import { gamesPlayed } from '@core/lab/results'
import { simulateWords as words } from '@core/messages/commands/simulate'
import { writePieces } from '../files/write'
import { runSimulation } from '../lab/simulation'
import { whileAwake } from '../system/keep-awake'
import type { CommandContext } from './command'
import { conclusionText, faultsText } from './findings-text'
import { faultRefusal, filesOfBots } from './entrants'
import { MatchFolder } from './match-folder'
import { print, showProgress, tell } from './output'
import { checkOutputs, wordsOfPrograms } from './outputs'
import { readOffer, type PlanFlags } from './plan-flags'
import { badUsage, wholeNumberIn } from './usage'

const WORKERS = { min: 1, max: 64 }

function writingTo<Result>(
  file: string | undefined,
  work: (write?: (text: string) => Promise<void>) => Promise<Result>,
): Promise<Result> {
  return file === undefined ? work() : writePieces(file, work)
}

export async function playPlan(
  plan: Plan,
  flags: PlanFlags,
  { pool, profileDirectory }: CommandContext,
): Promise<void> {
  const problem = planProblem(plan)
  if (problem) throw new Refusal(problem, 'usage')
  const workers = flags.workers === undefined ? undefined : wholeNumberIn('--workers', flags.workers, WORKERS)
  const [format, ...others] = REPORT_FORMATS.filter((name) => name in flags)
  if (others.length > 0) throw badUsage(words.oneFormat)
  checkOutputs(
    { '--log': flags.log, '--rows': flags.rows, '--matches': flags.matches, '--report': flags.report },
    [...wordsOfPrograms(flags.bot), ...(await filesOfBots(plan.trial.game, flags))],
  )
  const { game, seed } = plan.trial
  // Every other form of the report states the seed itself.
  if (format === 'classic' && flags.seed === undefined) await tell(words.seedChosen(seed))

  const folder = flags.matches === undefined ? undefined : await MatchFolder.open(flags.matches)
  const onProgress = (_: unknown, share: number): void => showProgress(share)
  // The report's file is opened first too, so that a path that cannot be written does not cost the run.
  const { results, fault } = await writingTo(flags.report, async (writeReport) => {
    const played = await writingTo(flags.log, (writeLog) =>
      writingTo(flags.rows, (writeRows) =>
        whileAwake(
          runSimulation(pool, plan, {
            workers,
            onProgress,
            writeLog,
            writeRows,
            writeMatches: folder?.write,
          }),
        ),
      ),
    )
    await writeReport?.(await pool.quick('tournamentReport', { plan, results: played.results }))
    return played
  })
  await folder?.close()
  const refusal =
    fault && (await faultRefusal(fault, profileDirectory, (await readOffer(pool, game)).options))
  if (refusal && gamesPlayed(results) === 0) throw refusal
  if (format) await print(await pool.quick('writeReport', { plan, results, format }))
  else {
    const conclusion = await pool.quick('conclude', { plan, results })
    await print(`${words.heading(game, gamesPlayed(results), seed)}\n${conclusionText(plan, conclusion)}`)
  }
  if (refusal) throw refusal
  const faults = faultsText(plan, results)
  if (faults) throw new Refusal(() => faults)
}
