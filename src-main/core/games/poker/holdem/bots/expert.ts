import type { Seat } from '@core/contract/seats'
import { pokerWords } from '../../messages'
import { pickBy } from '../../strategy/strategy'
import { holdemWords } from '../messages'
import { handOf } from '../odds/hands'
import type { Public } from '../rules/types'
import { isDuel } from '../strategy/plan'
import { choicesAt, readingOf, type Reader } from '../strategy/reading'
import { entryFor } from '../strategy/solved-preflop'
import { withinRules, type Strategy } from '../strategy/strategy'
import { computer } from '.'

/** It takes everyone to play as it does, with some doubt. */
const readerAt = (seat: Seat): Reader => ({
  name: 'expert',
  seat,
  doubt: 0.07,
  pooling: 0,
  styles: [],
  strangers: [],
})

export const expertStrategy: Strategy = (table) =>
  withinRules(table, choicesAt(readingOf(table, readerAt(table.turn))))

const isSolved = (table: Public): boolean =>
  isDuel(table) || (table.phase === 'preflop' && entryFor(table) !== undefined)

/** Mixes its moves as its strategy says. */
export const expert = computer((view, random) => {
  const choices = expertStrategy(view)
  const mix = choices.map(({ chances }) => chances[handOf(view.hand)])
  const choice = pickBy(mix, random.fraction())
  return {
    bet: choices[choice].bet,
    why: (t) => (isSolved(view) ? pokerWords(t).why.solved(mix[choice]) : holdemWords(t).why.byPrice),
  }
})
