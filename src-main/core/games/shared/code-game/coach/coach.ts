/** The unit is the guess. A standing is minus the number that the game can be expected to take in all. */
import type { Coach } from '@core/contract/coach'
import { Random } from '@core/contract/random'
import { isSolved } from '../checks'
import type { CodeOptions, CodeTypes } from '../types'
import { recommend, type AnalystFor } from './analyst'
import { hint } from './hint'
import { judge } from './judge'

export function codeCoach<Options extends CodeOptions, Feedback>(
  analystFor: AnalystFor<Options, Feedback>,
): Coach<CodeTypes<Options, Feedback>> {
  return {
    scale: { grain: 0.1, leastStake: 0.5, isNegated: true },
    hint: (view, context) => hint(analystFor(view.options), view, context),
    judge: (decision, context) => judge(analystFor(decision.view.options), decision, context),

    result({ options, puzzles, side }) {
      const analyst = analystFor(options)
      const { rows } = puzzles[side]
      if (rows.length === 0) return undefined
      if (isSolved(analyst.scoring, rows)) return -rows.length
      if (rows.length >= options.attempts) return -rows.length - 1
      if (analyst.solver.codesLeft(options, rows).count === 0) return undefined
      // A duel that the other side ended counts as long as it promised to be.
      const analysis = analyst.analyse(options, rows, { random: new Random(0) })
      return -rows.length - analysis.length(recommend(analyst, analysis, options, rows)).guesses
    },
  }
}
