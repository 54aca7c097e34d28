/** Plus/Minus as users' bots see it. */
import type { BotProtocol } from '@core/contract/bot-protocol'
import { codeProtocol } from '../../shared/code-game/protocol'
import { plusMinusSolver } from '../bots'
import { type PlusMinus, signScoring } from '../rules'
import type * as Bot from './types'

export const protocol: BotProtocol<
  PlusMinus,
  { options: Bot.Options; view: Bot.View; move: Bot.Move; event: Bot.GameEvent }
> = codeProtocol(signScoring, plusMinusSolver, ({ guess, feedback }): Bot.Row => ({
  guess,
  signs: feedback,
}))
