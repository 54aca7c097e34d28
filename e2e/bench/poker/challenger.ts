/**
 * Learns a best response to a table of like rivals. From each position it sends deals of their hands through
 * the whole public history, and works back to its best move with every holding. Where too few deals went to
 * tell, it plays the solved strategy. What it then wins with real cards is a lower bound on what can be won.
 */
import type { Computer } from '@core/contract/computer'
import { newDeal } from '@core/contract/game'
import { Random } from '@core/contract/random'
import type { Card } from '@core/games/poker/cards/card'
import { DRAW_COUNTS, forEachOutcome } from '@core/games/poker/odds/draw-odds'
import { poker } from '@core/games/poker/rules'
import { dealtSeats } from '@core/games/poker/betting/seats'
import type { Poker, Public } from '@core/games/poker/rules/types'
import { endings, endingsByStrength, starts } from '@core/games/poker/strategy/holdings'
import { AS_SOLVED, Lookahead, type OwnHands } from '@core/games/poker/strategy/lookahead'
import { expectedWorth, prospectOf } from '@core/games/poker/strategy/prospects'
import { readRivals } from '@core/games/poker/strategy/reading'
import { solved } from '@core/games/poker/strategy/solved'
import { holdingOf, moveOf, pickBy, type Strategy } from '@core/games/poker/strategy/strategy'
import { DRAW_CHOICES, throwOf } from '@core/games/poker/strategy/throws'
import { ONE_HAND } from './play'

/** With this many deals behind a draw, it is worked out for the very cards held, and not for their holding. */
const WELL_KNOWN = 20_000

/** It must not learn the deals by heart. */
const CAUTION = { share: 0.4, fewestDeals: 24 }

const COUNTS = Array.from({ length: DRAW_CHOICES }, (_, count) => count)

function historyOf(table: Public): string {
  const draws = dealtSeats(table).map((seat) => table.players[seat].drew)
  return `${table.actions.map(({ wager }) => wager[0]).join('')} ${draws.join()}`
}

/** Of nine: none, any one card, or all but the best three, two or one. */
function bestThrow(hand: Card[], worthsByCount: Float64Array[]): Card[] {
  const byStrength = endingsByStrength()
  const throws = [...hand.map((card) => [card]), ...[0, 2, 3, 4].map((count) => throwOf(hand, count))]
  const worths = throws.map((thrown) => {
    let total = 0
    forEachOutcome(
      hand,
      thrown,
      (strength, ways) => (total += ways * worthsByCount[thrown.length][byStrength[strength]]),
    )
    return total / DRAW_COUNTS[thrown.length]
  })
  return throws[worths.indexOf(Math.max(...worths))]
}

export function learnChallenger(rival: Strategy, size: number, deals: number): Computer<Poker> {
  const choices = new Map<string, Int8Array>()
  const drawWorths = new Map<string, Float64Array[]>()
  const latestWorths: Float64Array[] = []
  const own: OwnHands = { starts: [...starts().keys()], endings: [...endings().keys()], draws: new Map() }
  for (const count of COUNTS) {
    const prospects = starts().map(({ members }) => prospectOf(members, count))
    own.draws.set(count, (worths) => {
      latestWorths[count] = worths
      return new Float64Array(prospects.map((prospect) => expectedWorth(prospect, worths)))
    })
  }
  function onDecision(table: Public, chosen: Int8Array, seenIn: number): void {
    choices.set(historyOf(table), chosen)
    if (table.phase === 'draw' && seenIn >= WELL_KNOWN) drawWorths.set(historyOf(table), [...latestWorths])
  }

  const table = poker.start(newDeal(poker, { options: ONE_HAND, seats: new Array(size).fill('expert') }, 1))
  const strategyAt = (): Strategy => rival
  for (let seat = 0; seat < size; seat++) {
    const ranges = readRivals(table, seat, strategyAt)
    new Lookahead({
      table,
      seat,
      own,
      ranges,
      strategyAt,
      deals,
      random: new Random(seat),
      caution: CAUTION,
      onDecision,
    }).meanWorths(table)
  }

  return (view, random) => {
    const history = historyOf(view)
    const worths = drawWorths.get(history)
    if (worths) return { kind: 'draw', cards: bestThrow(view.hand, worths) }
    const holding = holdingOf(view, view.hand)
    const learnt = choices.get(history)?.[holding] ?? AS_SOLVED
    return moveOf(
      view,
      view.hand,
      learnt === AS_SOLVED ? pickBy(solved(view)(holding), random.fraction()) : learnt,
    )
  }
}
