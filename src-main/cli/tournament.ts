import { gameById } from '@core/games'
import { pairingOf, TOURNAMENT_PLAYERS } from '@core/lab/plan'
import { simulateWords as words } from '@core/messages/commands/simulate'
import type { DefineCommand } from './command'
import { readGames, readOffer, readTrial, withPlanFlags, type PlanFlags } from './plan-flags'
import { playPlan } from './play-plan'

const MOST_UNTIL_CLEAR = 10_000

export const define: DefineCommand = (command, context) =>
  withPlanFlags(command.description(words.summary.tournament).option('--until-clear', words.help.untilClear))
    .option('--matches <DIR>', words.help.matches)
    .option('--report <FILE>', words.help.report)
    .action(async (game: string | undefined, flags: PlanFlags & { untilClear?: boolean }) => {
      const { untilClear = false } = flags
      const offer = await readOffer(context.pool, game)
      const players = [...gameById(offer.game).computers]
      const trial = await readTrial(offer, flags, {
        players,
        playerRange: TOURNAMENT_PLAYERS,
        name: words.aTournament,
      })
      const games = readGames(flags, untilClear ? MOST_UNTIL_CLEAR : undefined, 2)
      await playPlan(
        { question: 'tournament', trial: { ...trial, pairing: pairingOf(offer) }, games, untilClear },
        flags,
        context,
      )
    })
