/** The jobs behind a review, in the window and on the command line. */
import type { Grade } from '@core/contract/grades'
import { reviewedSeats, type Seat } from '@core/contract/seats'
import { loadEngine, type GameId } from '@core/games'
import type { Match } from '@core/match/match'
import { reviewMatch, type ReviewSoFar, type Sums } from '@core/review/review'
import { accuracyOf, totalOf } from '@core/review/summary'
import type { JobContext } from '../pool/protocol'

const PROGRESS_MS = 200

/** The JSON of `review`: a stable interface, to which fields may only be added. */
export interface SeatReport extends Sums {
  id: string
  game: GameId
  seat: Seat
  accuracy: number | null
  rounds: (Sums & { round: number })[]
  decisions: {
    /** Its number among all of the match's moves, from 1. */
    move: number
    round: number
    grade: Grade
    cost: number
    stake: number
    played: string
    best: string
    comment: string
  }[]
}

export const REVIEW_JOBS = {
  async review(match: Match, { t, progress }: JobContext) {
    let due = 0
    function onProgress(soFar: ReviewSoFar): void {
      if (performance.now() < due) return
      progress(soFar.share, { ...soFar, decisions: soFar.decisions.filter(({ routine }) => !routine) })
      due = performance.now() + PROGRESS_MS
    }
    return reviewMatch(await loadEngine(match.game), match, t, { seats: reviewedSeats(match), onProgress })
  },

  async reportOnSeat({ match, seat }: { match: Match; seat: Seat }, { t }: JobContext) {
    const { decisions, rounds, scale } = reviewMatch(await loadEngine(match.game), match, t, {
      seats: [seat],
    })
    const report: SeatReport = {
      id: match.id,
      game: match.game,
      seat,
      accuracy: accuracyOf(decisions, scale),
      ...totalOf(rounds),
      rounds: rounds.map((each) => ({ round: each.round, ...totalOf([each]) })),
      decisions: decisions.map(({ index, round, grade, cost, stake, played, best, comment }) => ({
        move: index + 1,
        round,
        grade,
        cost,
        stake,
        played,
        best,
        comment,
      })),
    }
    return { report, scale }
  },
}
