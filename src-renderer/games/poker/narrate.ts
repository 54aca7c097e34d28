/** The game in sentences, for the log, the middle of the table and screen readers. */
import { type Seat, isHuman, PERSON, SPECTATOR } from '@core/contract/seats'
import { pokerWords } from '@core/games/poker/messages'
import { evaluate } from '@core/games/poker/model/evaluators'
import { firstDifference, type Difference } from '@core/games/poker/model/hand-rank'
import { startingChips } from '@core/games/poker/rules/stakes'
import type { HandResult, PokerEvent, View } from '@core/games/poker/rules/types'
import { t } from '../../state/profile.svelte'
import type { Seating } from '../contract'
import type { Wagered } from '@core/games/poker/betting/types'

/** "You …" for the person, and "Steady …" for anyone else. Only the second uses the name. */
export function voiceOf(seat: Seat, { seats }: Seating): ReturnType<typeof pokerWords>['they'] {
  return seats[seat] === PERSON ? pokerWords(t).you : pokerWords(t).they
}

/** What set the best hand above the next; `undefined` for a tie, or if no hand was shown. */
export function decisive({ shown }: HandResult): Difference | undefined {
  return shown.length > 1 ? firstDifference(evaluate(shown[0].cards), evaluate(shown[1].cards)) : undefined
}

export function whatDecided(result: HandResult): string {
  const words = pokerWords(t)
  const difference = decisive(result)
  if (difference) return words.decidedBy(difference)
  return result.shown.length === 0 ? words.uncontested : words.tied
}

export function bestSeats({ shown, pots }: HandResult): Seat[] {
  return pots.at(0)?.winners ?? shown.filter(({ place }) => place === 1).map(({ seat }) => seat)
}

export function netWinnings(result: { net: number[] }, seats: readonly Seat[], seating: Seating): string[] {
  return seats.map((seat) => voiceOf(seat, seating).net(result.net[seat], seating.names[seat]))
}

function describeHandResult(result: HandResult, seating: Seating): string {
  const { names, seats } = seating
  const hands = result.shown.map(({ seat, cards }) =>
    voiceOf(seat, seating).show(evaluate(cards), names[seat]),
  )
  const paid = [...bestSeats(result), ...result.pots.flatMap(({ winners }) => winners)]
  const humans = [...seats.keys()].filter((seat) => isHuman(seats[seat]) && result.net[seat] !== 0)
  const concerned = new Set([...paid, ...humans])
  return [...hands, whatDecided(result), ...netWinnings(result, [...concerned], seating)].join('\n')
}

export function describeDeal({
  handNumber,
  risenTo,
}: {
  handNumber: number
  risenTo: number | null
}): string {
  const words = pokerWords(t)
  return [words.dealt(handNumber), ...(risenTo ? [words.blindsRise(risenTo)] : [])].join(' ')
}

export function describeEvent(event: PokerEvent, seating: Seating): string {
  if (event.kind === 'result') return describeHandResult(event.result, seating)
  if (event.kind === 'deal') return describeDeal(event)
  const [voice, name] = [voiceOf(event.seat, seating), seating.names[event.seat]]
  if (event.kind === 'wager') return voice.wager(event, name)
  return event.kind === 'draw' ? voice.draw(event.count, name) : voice.refund(event.amount, name)
}

export function describeResult({ players, options, seat, handNumber }: View, seating: Seating): string {
  const length = pokerWords(t).matchOver(handNumber)
  if (seat === SPECTATOR) return length
  const net = players[seat].chips - startingChips(options)
  return `${length} ${voiceOf(seat, seating).net(net, seating.names[seat])}`
}

/** What a player last did in the betting, in a word or two. */
export function lastWager(
  { players, actions, phase, options, result }: View,
  seat: Seat,
): string | undefined {
  const words = pokerWords(t).status
  const { status, chips, bet } = players[seat]
  if (status !== 'in') return words[status]
  if (options.mode === 'showdown' || result) return undefined
  if (chips === 0) return words.allIn
  const last = actions.findLast(
    (action) => action.seat === seat && action.afterDraw === (phase === 'second-round'),
  )
  return wagerStatus(last, bet)
}

/** With no wager yet in this round, a bet is a blind. */
export function wagerStatus(last: Wagered | undefined, bet: number): string | undefined {
  const words = pokerWords(t).status
  if (!last) return bet > 0 ? words.blind(bet) : undefined
  if (last.wager === 'call') return last.amount === 0 ? words.checked : words.called(last.total)
  return last.facing === 0 ? words.bet(last.total) : words.raised(last.total)
}
