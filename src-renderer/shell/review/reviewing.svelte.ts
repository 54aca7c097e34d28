import type { HandChoice } from '@core/api/hands'
import { isFault } from '@core/contract/grades'
import { type Seat, PERSON } from '@core/contract/seats'
import type { Match } from '@core/match/match'
import type { Review, ReviewedDecision, ReviewSoFar } from '@core/review/review'
import { reviewOfSeat } from '@core/review/summary'
import type { Highlights } from '../../games/contract'
import { ask } from '../../state/bridge'
import { t } from '../../state/profile.svelte'

/** Kept so that coming back from a retry does not set the coach to work again. */
let last: { match: Match; words: object; review: Review } | undefined

/** The move that was made, and the coach's where that is another. */
export function highlightsOf(decision: ReviewedDecision | undefined): Highlights {
  if (!decision) return {}
  return {
    played: decision.move,
    suggestion: decision.best === decision.played ? undefined : decision.bestMove,
  }
}

/** The coach's review of one match, as it is worked out and afterwards. */
export class Reviewing {
  review = $state.raw<Review>()
  share = $state(0)
  isDone = $state(false)
  failure = $state<string>()

  /** Whose decisions are shown, where people shared the keyboard. */
  seat: Seat

  /** `source` is a finished match, the key of the table at which one goes on, or a hand of the open file. */
  constructor(
    readonly match: Pick<Match, 'game' | 'seats' | 'people' | 'cursor'>,
    readonly source: Match | number | HandChoice,
    seat = match.seats.indexOf(PERSON),
  ) {
    this.seat = $state(seat)
  }

  /** The match, where it can be played on from any move. */
  get finished(): Match | undefined {
    return typeof this.source === 'object' && 'moves' in this.source ? this.source : undefined
  }

  readonly ofSeat = $derived.by(() => this.review && reviewOfSeat(this.review, this.seat))
  /** Those that get a line. */
  readonly decisions: ReviewedDecision[] = $derived(
    this.ofSeat?.decisions.filter(({ routine }) => !routine) ?? [],
  )
  readonly faults = $derived(this.decisions.filter(isFault))

  /** Gives the function that cancels it. */
  start(): (() => void) | undefined {
    const { source } = this
    // The catalogue changes with the language alone, where the profile changes with every setting.
    const words = t.coach
    if (last?.match === source && last.words === words) {
      this.review = last.review
      this.isDone = true
      return undefined
    }
    const handling = {
      onProgress: (soFar: ReviewSoFar) => {
        this.review = soFar
        this.share = soFar.share
      },
      failed: (message: string) => (this.failure = message),
      done: (review: Review | undefined) => {
        if (review && this.finished) last = { match: this.finished, words, review }
        this.review = review
        this.isDone = true
      },
    }
    if (typeof source === 'number') return ask('seat:review', { key: source }, handling)
    return 'moves' in source ? ask('think:review', source, handling) : ask('hands:review', source, handling)
  }
}
