import { isMistake } from '@core/coach'
import type { Match } from '@core/match'
import type { Language } from '@core/messages/languages'
import type { Review, ReviewedDecision } from '@core/thinking'
import { ask } from '../../state/bridge'
import { profile } from '../../state/profile.svelte'

/** Kept so that coming back from a retry does not set the coach to work again. */
let last: { match: Match; language: Language; review: Review } | undefined

/** The coach's review of one match, as it is worked out and afterwards. */
export class Reviewing {
  review = $state.raw<Review>()
  share = $state(0)
  failure = $state<string>()

  constructor(readonly match: Match) {}

  get mistakes(): ReviewedDecision[] {
    return this.review?.decisions.filter(isMistake) ?? []
  }

  get costliest(): ReviewedDecision | undefined {
    return this.mistakes.toSorted((one, other) => other.cost - one.cost).at(0)
  }

  /** Gives the function that cancels it. */
  start(): (() => void) | undefined {
    const { match } = this
    const { language } = profile
    if (last?.match === match && last.language === language) {
      this.review = last.review
      return undefined
    }
    return ask(
      'think:review',
      { match, from: 0 },
      {
        onProgress: (share) => (this.share = share),
        failed: (message) => (this.failure = message),
        done: (review) => {
          last = { match, language, review }
          this.review = review
        },
      },
    )
  }
}
