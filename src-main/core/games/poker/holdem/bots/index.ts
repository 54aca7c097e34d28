import type { Computer } from '@core/contract/computer'
import type { Random } from '@core/contract/random'
import type { Phrase } from '@core/contract/words'
import { callCost } from '../../betting/round'
import { pokerWords } from '../../messages'
import { holdemWords } from '../messages'
import { chanceOf, sampleProspects } from '../odds/prospects'
import { topShare } from '../odds/starting-hands'
import { isStreet, potSize } from '../rules/betting'
import type { Bet, Holdem, View } from '../rules/types'
import { byTheBook, chanceNeeded, likelyRivals, roundRaise } from './book'

const DEALS = { novice: 60, steady: 400 }

function computer(decide: (view: View, random: Random) => { bet: Bet; why: Phrase }): Computer<Holdem> {
  return (view, random, explain) => {
    if (!isStreet(view.phase)) {
      explain?.((t) => pokerWords(t).why.dealsOn)
      return { kind: 'next' }
    }
    const { bet, why } = decide(view, random)
    explain?.(why)
    return bet
  }
}

/** It takes no notice of what the betting says, and thinks of one rival at a time. */
export const novice = computer((view, random) => {
  const { seat, phase, round, bigBlind, hand } = view
  const cost = callCost(view, seat)
  const hope =
    phase === 'preflop'
      ? 1 - topShare(hand)
      : chanceOf(sampleProspects({ ...view, actions: [] }, [seat], DEALS.novice, random))
  const say = (bet: Bet): { bet: Bet; why: Phrase } => ({
    bet,
    why: (t) => holdemWords(t).why.novice[bet.kind],
  })
  if (hope > 0.9 && random.below(3) === 0) return say(roundRaise(view, round.highest + potSize(view) / 2))
  const fear = phase === 'preflop' ? Math.min(0.8, 0.1 + 0.06 * (cost / bigBlind)) : 1.25 * chanceNeeded(view)
  return say({ kind: cost > 0 && hope < fear ? 'fold' : 'call' })
})

export const steady = computer((view, random) => {
  const { bet } = byTheBook(view, () =>
    chanceOf(sampleProspects(view, likelyRivals(view), DEALS.steady, random)),
  )
  return { bet, why: (t) => pokerWords(t).why.byTheBook[bet.kind] }
})
