/**
 * What a player's choices are worth against known strategies. Many deals of the rivals' hands go through
 * the public tree together, parting where the rivals choose differently, while the player tries everything
 * with every hand that it asks about. Worths are chips to be had from here on, summed over the deals.
 */
import type { Random } from '@core/contract/random'
import type { Seat } from '@core/contract/seats'
import { callCost } from '../betting/round'
import { raiseRefusal } from '../rules/betting'
import { gatheredPots, wholePot } from '../betting/pots'
import type { Public } from '../rules/types'
import { endings } from './holdings'
import { prospect } from './prospects'
import type { Range, Ranges, StrategyAt } from './reading'
import { solved } from './solved'
import { CALL, FOLD, RAISE } from './spot'
import { after, pickBy } from './strategy'

/** The hands to ask about. */
export interface OwnHands {
  starts: number[]
  endings: number[]
  /** For one number of cards, or for all five: from the worth of each of `endings`, that of each of `starts`. */
  draws: Map<number, (worths: Float64Array) => Float64Array>
}

export interface Question {
  table: Public
  seat: Seat
  own: OwnHands
  ranges: Ranges
  strategyAt: StrategyAt
  deals: number
  random: Random
  /**
   * Later on the player keeps to the solved strategy, unless another choice gains more than chance could show: this
   * share of the pot, times the root of the deals that got there, if they are at least so many.
   */
  caution: { share: number; fewestDeals: number }
  /** Told of each of the player's decisions, with the choice for each hand, or `AS_SOLVED`. */
  onDecision?(table: Public, choices: Int8Array, deals: number): void
}

export const AS_SOLVED = -1

interface RivalDeals {
  /** By deal: the holding now, the ending once there is one, and the luck of the draw. */
  holdings: Uint16Array
  endings: Uint16Array
  luck: Float64Array
}

/** Evenly spaced through the range, which leaves less to chance than drawing each at random. */
function dealFrom(range: Range, length: number, random: Random): RivalDeals {
  const sorted: number[] = []
  let reached = random.fraction()
  range.forEach((chance, holding) => {
    for (reached += chance * length; sorted.length + 1 <= reached;) sorted.push(holding)
  })
  const holdings = Uint16Array.from(random.shuffle(sorted))
  return { holdings, endings: holdings.slice(), luck: Float64Array.from(holdings, () => random.fraction()) }
}

export class Lookahead {
  private readonly rivals: RivalDeals[] = []
  private readonly all: number[]
  private readonly wins = new Float64Array(endings().length)

  constructor(private readonly question: Question) {
    const { ranges, deals, random } = question
    for (const [seat, range] of ranges) this.rivals[seat] = dealFrom(range, deals, random)
    this.all = Array.from({ length: deals }, (_, deal) => deal)
  }

  /** The mean worth of a table that has come of the question's: for each own start, or ending if it has drawn. */
  meanWorths(table: Public): Float64Array {
    return this.worths(table, this.all).map((total) => total / this.all.length)
  }

  private worths(table: Public, deals: number[]): Float64Array {
    const { seat } = this.question
    if (table.phase === 'result' || table.players[seat].status !== 'in') return this.payoffs(table, deals)
    return table.turn === seat ? this.decide(table, deals) : this.follow(table, deals)
  }

  private follow(table: Public, deals: number[]): Float64Array {
    const { strategyAt, random } = this.question
    const rival = this.rivals[table.turn]
    const holdings = table.phase === 'second-round' ? rival.endings : rival.holdings
    const mixOf = strategyAt(table.turn)(table)
    const byChoice: number[][] = []
    for (const deal of deals) {
      const mix = mixOf(holdings[deal])
      const sure = mix.indexOf(1)
      const choice = sure === -1 ? pickBy(mix, random.fraction()) : sure
      ;(byChoice[choice] ??= []).push(deal)
      if (table.phase !== 'draw') continue
      const { endings, chances } = prospect(holdings[deal], choice)
      rival.endings[deal] = endings[pickBy(chances, rival.luck[deal])]
    }
    return byChoice
      .map((some, choice) => this.worths(after(table, choice), some))
      .reduce((total, more) => {
        for (let at = 0; at < total.length; at++) total[at] += more[at]
        return total
      })
  }

  private decide(table: Public, deals: number[]): Float64Array {
    const { own, caution, onDecision } = this.question
    const hands = this.hands(table)
    const options = table.phase === 'draw' ? [...own.draws.keys()] : openWagers(table)
    const worths = options.map((choice) => {
      const later = this.worths(after(table, choice), deals)
      return table.phase === 'draw' ? (own.draws.get(choice)?.(later) ?? later) : later
    })
    if (worths.length === 1) return worths[0]
    const mixOf = solved(table)
    const margin =
      deals.length < caution.fewestDeals
        ? Infinity
        : caution.share * wholePot(table) * Math.sqrt(deals.length)
    const choices = new Int8Array(hands.length).fill(AS_SOLVED)
    const result = new Float64Array(hands.length)
    for (let at = 0; at < hands.length; at++) {
      const mix = mixOf(hands[at])
      let best = 0
      for (let option = 0; option < options.length; option++) {
        result[at] += mix[options[option]] * worths[option][at]
        if (worths[option][at] > worths[best][at]) best = option
      }
      if (worths[best][at] - result[at] <= margin) continue
      result[at] = worths[best][at]
      choices[at] = options[best]
    }
    if (margin < Infinity) onDecision?.(table, choices, deals.length)
    return result
  }

  private hands({ players }: Public): number[] {
    const { own, seat } = this.question
    return players[seat].drew === null ? own.starts : own.endings
  }

  private payoffs(table: Public, deals: number[]): Float64Array {
    const { seat, own } = this.question
    const gained = table.players[seat].chips - this.question.table.players[seat].chips
    const totals = new Float64Array(this.hands(table).length).fill(gained * deals.length)
    if (table.players[seat].status !== 'in') return totals
    for (const { amount, contenders } of gatheredPots(table)) {
      if (!contenders.includes(seat)) continue
      const rivals = contenders.filter((other) => other !== seat).map((other) => this.rivals[other].endings)
      const wins = rivals.length > 0 ? this.winsAgainst(rivals, deals) : undefined
      for (let at = 0; at < totals.length; at++)
        totals[at] += amount * (wins ? wins[own.endings[at]] : deals.length)
    }
    return totals
  }

  /** By ending: in how many of the deals it beats these rivals, a tie counting half. Good until the next call. */
  private winsAgainst(rivals: Uint16Array[], deals: number[]): Float64Array {
    const wins = this.wins.fill(0)
    for (const deal of deals) {
      let best = 0
      for (const rival of rivals) best = Math.max(best, rival[deal])
      wins[best]++
    }
    for (let ending = 0, below = 0; ending < wins.length; ending++) {
      const level = wins[ending]
      wins[ending] = below + level / 2
      below += level
    }
    return wins
  }
}

export function openWagers(table: Public): number[] {
  const mayFold = callCost(table, table.turn) > 0
  return [...(mayFold ? [FOLD] : []), CALL, ...(raiseRefusal(table, table.turn) ? [] : [RAISE])]
}
