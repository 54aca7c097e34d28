/** The game in sentences, for the log, the middle of the table and screen readers. */
import { PERSON, type Seat } from '@core/game'
import { evaluate } from '@core/games/poker/model/evaluators'
import { firstDifference, type Difference } from '@core/games/poker/model/hand-rank'
import { HOST } from '@core/games/poker/seats'
import { startingChips } from '@core/games/poker/stakes'
import type { HandResult, PokerEvent, View } from '@core/games/poker/types'
import { t } from '../../state/profile.svelte'
import type { Company } from '../contract'

/** "You …" for the person, and "Steady …" for anyone else. Only the second uses the name. */
function voiceOf(seat: Seat, { seats }: Company): typeof t.games.poker.they {
  return seats[seat] === PERSON ? t.games.poker.you : t.games.poker.they
}

/** What set the best hand above the next; `undefined` for a tie, or if no hand was shown. */
export function decisive({ shown }: HandResult): Difference | undefined {
  return shown.length > 1 ? firstDifference(evaluate(shown[0].cards), evaluate(shown[1].cards)) : undefined
}

export function whatDecided(result: HandResult): string {
  const words = t.games.poker
  const difference = decisive(result)
  if (difference) return words.decidedBy(difference)
  return result.shown.length === 0 ? words.uncontested : words.tied
}

export function bestSeats({ shown, pots }: HandResult): Seat[] {
  return pots.at(0)?.winners ?? shown.filter(({ place }) => place === 1).map(({ seat }) => seat)
}

export function netWinnings(result: HandResult, seats: readonly Seat[], company: Company): string[] {
  return seats.map((seat) => voiceOf(seat, company).net(result.net[seat], company.names[seat]))
}

function describeHandResult(result: HandResult, company: Company): string {
  const { names } = company
  const hands = result.shown.map(({ seat, cards }) =>
    voiceOf(seat, company).show(evaluate(cards), names[seat]),
  )
  const paid = [...bestSeats(result), ...result.pots.flatMap(({ winners }) => winners)]
  const concerned = new Set(result.net[HOST] === 0 ? paid : [...paid, HOST])
  return [...hands, whatDecided(result), ...netWinnings(result, [...concerned], company)].join('\n')
}

export function describeEvent(event: PokerEvent, company: Company): string {
  const words = t.games.poker
  if (event.kind === 'result') return describeHandResult(event.result, company)
  if (event.kind === 'deal') {
    return [words.dealt(event.handNumber), ...(event.risenTo ? [words.blindsRise(event.risenTo)] : [])].join(
      ' ',
    )
  }
  const [voice, name] = [voiceOf(event.seat, company), company.names[event.seat]]
  if (event.kind === 'wager') return voice.wager(event, name)
  return event.kind === 'draw' ? voice.draw(event.count, name) : voice.refund(event.amount, name)
}

export function describeResult({ players, options, seat, handNumber }: View, company: Company): string {
  const net = players[seat].chips - startingChips(options)
  return `${t.games.poker.matchOver(handNumber)} ${voiceOf(seat, company).net(net, company.names[seat])}`
}

/** What a player last did in the betting, in a word or two. */
export function lastWager(
  { players, actions, phase, options, result }: View,
  seat: Seat,
): string | undefined {
  const words = t.games.poker.status
  const { status, chips, bet } = players[seat]
  if (status !== 'in') return words[status]
  if (options.mode === 'showdown' || result) return undefined
  if (chips === 0) return words.allIn
  const last = actions.findLast(
    (action) => action.seat === seat && action.afterDraw === (phase === 'second-round'),
  )
  if (!last) return bet > 0 ? words.blind(bet) : undefined
  if (last.wager === 'call') return last.amount === 0 ? words.checked : words.called(last.total)
  return last.facing === 0 ? words.bet(last.total) : words.raised(last.total)
}
