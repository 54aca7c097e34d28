/**
 * A local best response (Lisý and Bowling, 2017). It knows its rival's strategy, and so its range. It calls down to a
 * given street, and from there takes whichever move is best if the rest of the hand were checked down.
 */
import { callCost } from '@core/games/poker/betting/round'
import { weightsBeside } from '@core/games/poker/holdem/odds/hands'
import { potRaise, raiseRange } from '@core/games/poker/holdem/rules/betting'
import type { Bet, Public } from '@core/games/poker/holdem/rules/types'
import { afterBet, CALL, FOLD, ofKind } from '@core/games/poker/holdem/strategy/strategy'
import { times } from '@core/games/poker/solver/range-game'
import { answered, stakeAt, type Challenger } from './range-play'

const paid = ({ players }: Public, seat: number): number => players[seat].paid

/** `sizes` are shares of the pot, where `Infinity` is all in. It starts to choose with `from` cards on the board. */
export const localBestResponse = (sizes: number[], from: number): Challenger => ({
  foldsFrom: from,
  choose({ table, own, theirs }, rival, leadsHere) {
    const seat = table.turn
    if (table.board.length < from) return [{ table: afterBet(table, CALL), own, theirs }]
    const [leads, range, beside] = [leadsHere(), raiseRange(table, seat), weightsBeside(theirs)]
    const totals = new Set(range && sizes.map((share) => potRaise(table, seat, share, range)))
    const bets: Bet[] = [
      CALL,
      ...(callCost(table, seat) > 0 ? [FOLD] : []),
      ...[...totals].map((to): Bet => ({ kind: 'raise', to })),
    ]
    const options = bets.map((bet) => {
      const next = afterBet(table, bet)
      if (bet.kind === 'fold') return { next, worths: beside.map((weight) => -paid(table, seat) * weight) }
      if (bet.kind === 'call') return { next, worths: leads(theirs).map((lead) => stakeAt(next) * lead) }
      const answers = rival(next)
      const folding = times(theirs, ofKind(answers, 'fold'))
      const [folded, called] = [
        weightsBeside(folding),
        leads(theirs.map((weight, hand) => weight - folding[hand])),
      ]
      return {
        next,
        answers,
        worths: called.map((lead, hand) => stakeAt(next) * lead + paid(table, 1 - seat) * folded[hand]),
      }
    })
    const best = Array.from(own, (_, hand) =>
      options.reduce((most, each) => (each.worths[hand] > most.worths[hand] ? each : most)),
    )
    return options.flatMap((option) => {
      const branch = {
        table: option.next,
        theirs,
        own: own.map((weight, hand) => (best[hand] === option ? weight : 0)),
      }
      return option.answers ? answered(branch, option.answers) : branch
    })
  },
})
