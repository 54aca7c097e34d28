import type { Computer } from '@core/contract/computer'
import type { Random } from '@core/contract/random'
import type { Phrase } from '@core/contract/words'
import { pokerWords } from '../../messages'
import { holdemWords } from '../messages'
import { chanceOf, sampleProspects } from '../odds/prospects'
import { topShare } from '../odds/starting-hands'
import { isStreet } from '../rules/betting'
import type { Bet, Holdem, View } from '../rules/types'
import { byTheBook, likelyRivals } from '../strategy/book'
import { noviceBet } from './novice'

const DEALS = { novice: 60, steady: 400 }

export function computer(
  decide: (view: View, random: Random) => { bet: Bet; why: Phrase },
): Computer<Holdem> {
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
  const { seat, phase, hand } = view
  const hope =
    phase === 'preflop'
      ? 1 - topShare(hand)
      : chanceOf(sampleProspects({ ...view, actions: [] }, [seat], DEALS.novice, random))
  const bet = noviceBet(view, hope, () => random.below(3) === 0)
  return { bet, why: (t) => holdemWords(t).why.novice[bet.kind] }
})

export const steady = computer((view, random) => {
  const bet = byTheBook(view, () => chanceOf(sampleProspects(view, likelyRivals(view), DEALS.steady, random)))
  return { bet, why: (t) => pokerWords(t).why.byTheBook[bet.kind] }
})
