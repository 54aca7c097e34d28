/** Mastermind as users' bots see it. */
import type { BotProtocol } from '@core/contract/bot-protocol'
import { codeProtocol } from '../../shared/code-game/protocol'
import { solvers } from '../bots'
import { type Mastermind, type MastermindOptions, pegScoring } from '../rules'
import type { Pegs } from '../rules/pegs'
import type * as Bot from './types'

export const protocol: BotProtocol<
  Mastermind,
  { options: Bot.Options; view: Bot.View; move: Bot.Move; event: Bot.GameEvent }
> = codeProtocol<MastermindOptions, Pegs, Bot.Row>(pegScoring, solvers.expert, ({ guess, feedback }) => ({
  guess,
  ...feedback,
}))
