/** Gets a move from a computer player or a user's bot. If a bot goes wrong or is gone, a computer takes its seat. */
import type { TimedThought } from '@core/api/seat'
import { textOf, type BotEntrant } from '@core/contract/entrant'
import { strongestOf } from '@core/contract/game'
import { botName, kindOf, type Player } from '@core/contract/seats'
import type { Phrase } from '@core/contract/words'
import { gameById, type GameId } from '@core/games'
import { describeFault } from '@core/lab/bot-fault'
import { playerName } from '@core/seating/seat-names'
import type { Pool } from '../pool/pool'
import type { TableServices } from './services'

interface BotServices {
  pool: Pick<Pool, 'quick' | 'isolated'>
  readBot(game: GameId, name: string): Promise<BotEntrant | undefined>
  notice(phrase: Phrase): void
}

export function moveChooser({ pool, readBot, notice }: BotServices): TableServices['chooseMove'] {
  /** By match and seat: the text that failed, or `undefined` for none at all. A bot that is mended plays on. */
  const benched = new Map<string, string | undefined>()

  return async (match, turn, signal) => {
    const { seat } = turn
    const ask = (computer: Player): Promise<TimedThought> =>
      pool.quick('move', { ...turn, computer, seed: match.seed }, { signal })
    const game = gameById(match.game)
    const standIn = strongestOf(game)
    const kind = kindOf(match.seats[seat])
    if (kind !== 'bot') return ask(kind === 'computer' ? match.seats[seat] : standIn)

    const name = botName(match.seats[seat])
    const bot = await readBot(match.game, name)
    const key = `${match.id} ${seat}`
    const text = bot && textOf(bot)
    if (!benched.has(key) || benched.get(key) !== text) {
      const answer = bot && (await pool.isolated('botMove', { match, bot }, { signal }))
      if (answer && 'move' in answer) return answer
      benched.set(key, text)
      notice((t) => {
        const cause = answer ? describeFault(t, answer.fault) : t.botFaults.gone(name)
        return `${cause}\n${t.botFaults.takesOver(playerName(t, game.id, standIn))}`
      })
    }
    return ask(standIn)
  }
}
