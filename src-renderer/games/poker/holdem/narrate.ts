/** The game in sentences, for the log, the middle of the table and screen readers. */
import { isHuman, PERSON, SPECTATOR, type Seat } from '@core/contract/seats'
import { holdemWords } from '@core/games/poker/holdem/messages'
import { raiseRange } from '@core/games/poker/holdem/rules/betting'
import { netOf, standingOf } from '@core/games/poker/holdem/rules/standings'
import type { HandResult, HoldemEvent, Rejection, View } from '@core/games/poker/holdem/rules/types'
import { pokerWords } from '@core/games/poker/messages'
import { evaluate } from '@core/games/poker/model/evaluators'
import { firstDifference } from '@core/games/poker/model/hand-rank'
import { t } from '../../../state/profile.svelte'
import type { Seating } from '../../contract'
import { describeDeal, netWinnings, voiceOf, wagerStatus } from '../narrate'

export function whatDecided({ ranking, mucked }: HandResult): string {
  const words = pokerWords(t)
  const [best, next] = ranking.map(({ cards }) => evaluate(cards))
  if (!best) return mucked.length > 0 ? holdemWords(t).table.othersMucked : words.uncontested
  const difference = next && firstDifference(best, next)
  const reason = difference
    ? words.decidedBy(difference)
    : next
      ? words.tied
      : holdemWords(t).table.othersMucked
  return `${words.handName(best)}. ${reason}`
}

function describeHandResult(result: HandResult, seating: Seating): string {
  const { seats } = seating
  const humans = [...seats.keys()].filter((seat) => isHuman(seats[seat]) && result.net[seat])
  const concerned = new Set([...result.pots.flatMap(({ winners }) => winners), ...humans])
  return [whatDecided(result), ...netWinnings(result, [...concerned], seating)].join('\n')
}

export function describeEvent(event: HoldemEvent, seating: Seating): string {
  const words = holdemWords(t)
  if (event.kind === 'result') return describeHandResult(event.result, seating)
  if (event.kind === 'board') return words.turnedUp(words.streets[event.street], event.cards)
  if (event.kind === 'deal') return describeDeal(event)
  const name = seating.names[event.seat]
  if (event.kind === 'wager') return voiceOf(event.seat, seating).wager(event, name)
  if (event.kind === 'refund') return voiceOf(event.seat, seating).refund(event.amount, name)
  const voice: typeof words.they = seating.seats[event.seat] === PERSON ? words.you : words.they
  if (event.kind === 'show') return voice.show(event.cards, name)
  if (event.kind === 'muck') return voice.muck(name)
  return voice[event.kind](event.kind === 'knocked-out' ? event.place : event.amount, name)
}

export function describeRejection({ code }: Rejection, view: View): string {
  const { rejections } = holdemWords(t)
  const { min = 0, max = 0 } = raiseRange(view, view.turn) ?? {}
  if (code === 'too-small' || code === 'too-large') return rejections[code](code === 'too-small' ? min : max)
  return code === 'not-reopened' ? rejections[code] : pokerWords(t).rejections[code]
}

export function describeResult(view: View, seating: Seating): string {
  const { players, options, seat, handNumber } = view
  const words = pokerWords(t)
  const length = words.matchOver(handNumber)
  if (seat === SPECTATOR) return length
  if (options.mode === 'tournament') return `${length} ${words.table.standing(standingOf(view, seat))}.`
  return `${length} ${voiceOf(seat, seating).net(netOf(players[seat]), seating.names[seat])}`
}

/** How a player stands, or what they last did, in a word or two. */
export function statusOf(view: View, seat: Seat): string | undefined {
  const { players, options, actions, phase, result } = view
  const { status, presence, chips, bet } = players[seat]
  const [shared, words] = [pokerWords(t), holdemWords(t).status]
  if (options.mode === 'tournament' && (status === 'out' || (result && chips === 0) || phase === 'over'))
    return shared.table.place(standingOf(view, seat))
  if (presence !== 'playing') return presence === 'gone' ? words.gone : words.sittingOut
  if (status === 'out') return chips === 0 ? words.sittingOut : words.waits
  if (status === 'folded') return shared.status.folded
  if (result) return result.mucked.includes(seat) ? words.mucked : undefined
  if (chips === 0) return shared.status.allIn
  return wagerStatus(
    actions.findLast((action) => action.seat === seat && action.street === phase),
    bet,
  )
}
