import type { Computer } from '@core/contract/computer'
import { pokerWords } from '../messages'
import type { Poker } from '../rules/types'
import { solved } from '../strategy/solved'
import { holdingOf, moveOf, pickBy, type Strategy } from '../strategy/strategy'
import { dealOn } from './bot'
import { byTheOdds } from './by-the-odds'

export const expertStrategy: Strategy = (table) => (byTheOdds(table) ?? solved)(table)

/** Plays the solved strategy, mixing its moves as that says. */
export const expert: Computer<Poker> = (view, random, explain) => {
  if (view.phase === 'result') return dealOn(explain)
  const mix = expertStrategy(view)(holdingOf(view, view.hand))
  const choice = pickBy(mix, random.fraction())
  explain?.((t) => (byTheOdds(view) ? pokerWords(t).why.byTheOdds : pokerWords(t).why.solved(mix[choice])))
  return moveOf(view, view.hand, choice)
}
