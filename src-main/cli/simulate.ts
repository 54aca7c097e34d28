import { simulateWords as words } from '@core/messages/commands/simulate'
import type { DefineCommand } from './command'
import { readGames, readOffer, readTrial, withPlanFlags, type PlanFlags } from './plan-flags'
import { playPlan } from './play-plan'

export const define: DefineCommand = (command, context) =>
  withPlanFlags(command.description(words.summary.simulate))
    .option('--matches <DIR>', words.help.matches)
    .action(async (game: string | undefined, flags: PlanFlags) => {
      const trial = await readTrial(await readOffer(context.pool, game), flags)
      await playPlan({ question: 'simulate', trial, games: readGames(flags) }, flags, context)
    })
