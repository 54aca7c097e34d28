/** Goes through a match with its coach, who is given views and never the match. */
import type { CoachContext, Judgement, Scale } from '@core/contract/coach'
import type { Engine } from '@core/contract/engine'
import { Random } from '@core/contract/random'
import { PERSON, type Seat } from '@core/contract/seats'
import { replay, type Match } from '@core/match/match'
import type { Messages } from '@core/messages'

/** What changed a seat's standing, other than its own moves. */
export interface Swing {
  rivals: number
  luck: number
}

/** Its swing is what followed it, up to the seat's next decision or the end of the round. */
export interface ReviewedDecision extends Judgement, Swing {
  /** Its place among the match's moves. */
  index: number
  move: unknown
  seat: Seat
  /** Its hand or round, from 1. */
  round: number
}

/** `start + skill + rivals + luck = end`, where `skill` is what the seat's moves cost, and never positive. */
export interface Sums extends Swing {
  start: number
  skill: number
  end: number
}

export interface ReviewedRound extends Sums {
  seat: Seat
  round: number
}

export interface Review {
  decisions: ReviewedDecision[]
  rounds: ReviewedRound[]
  scale: Scale
}

/** A review as it grows, with the share of the moves that it covers. */
export interface ReviewSoFar extends Review {
  share: number
}

export interface ReviewOptions {
  /** The people's, by default. */
  seats?: readonly Seat[]
  effort?: number
  onProgress?: (soFar: ReviewSoFar) => void
}

/** One seat's sums in a round under way. `end` is how it stands so far. */
class Account {
  readonly sums: Sums
  private latest: ReviewedDecision | undefined
  /** The luck that the coach has told apart since the standing last moved, if it is one that can. */
  private luck: number | undefined

  constructor(
    start: number,
    /** At the seat's latest turn. */
    private view: unknown,
    private readonly coach: Engine['coach'],
  ) {
    this.sums = { start, skill: 0, rivals: 0, luck: 0, end: start }
  }

  see(view: unknown): void {
    if (this.coach.luck) this.luck = (this.luck ?? 0) + this.coach.luck(this.view, view)
    this.view = view
  }

  swingTo(standing: number): void {
    const change = standing - this.sums.end
    const luck = this.luck ?? change
    for (const swing of this.latest ? [this.sums, this.latest] : [this.sums]) {
      swing.luck += luck
      swing.rivals += change - luck
    }
    this.luck = undefined
    this.sums.end = standing
  }

  /** Moves on to how the seat stands before a move. */
  reach({ standing, cost, unforeseen = 0 }: Judgement): void {
    const credit = Math.min(unforeseen, cost - this.sums.skill)
    this.swingTo(standing - credit)
    this.sums.skill += credit
    this.sums.end = standing
  }

  charge(decision: ReviewedDecision): void {
    const { cost, forgiven = 0 } = decision
    this.latest = decision
    this.sums.start -= forgiven
    this.sums.skill -= cost
    this.sums.end -= cost + forgiven
  }
}

/** The same move is judged on the same samples, wherever it is asked about. */
export function contextOf(match: Match, index: number, t: Messages, effort?: number): CoachContext {
  return { t, random: new Random(index), players: match.seats, effort }
}

/** A routine move counts only if something hung on it. */
export function isDecision({ routine, stake, cost }: Judgement): boolean {
  return !routine || stake + cost > 0
}

export function reviewMatch(
  { game, coach }: Engine,
  match: Match,
  t: Messages,
  {
    seats = [...match.seats.keys()].filter((seat) => match.seats[seat] === PERSON),
    effort,
    onProgress,
  }: ReviewOptions = {},
): Review {
  const { state } = replay(game, match, 0)
  const endsRound = (events: unknown[]): boolean => events.some((event) => game.endsRound?.(event))
  const review: Review = { decisions: [], rounds: [], scale: coach.scale }
  const accounts = new Map<Seat, Account>()
  let round = 1

  function judge(seat: Seat, index: number): void {
    const [view, move] = [game.view(state, seat), match.moves[index]]
    const context = contextOf(match, index, t, effort)
    const judgement = coach.judge({ view, move }, context)
    let account = accounts.get(seat)
    account?.see(view)
    if (!account) {
      const start = judgement
        ? judgement.standing - (judgement.unforeseen ?? 0)
        : coach.standing?.(view, context)
      if (start === undefined) return
      accounts.set(seat, (account = new Account(start, view, coach)))
    }
    if (!judgement) return
    account.reach(judgement)
    if (!isDecision(judgement)) return
    const decision = { ...judgement, index, move, seat, round, rivals: 0, luck: 0 }
    account.charge(decision)
    review.decisions.push(decision)
    onProgress?.({ ...review, share: (index + 1) / match.cursor })
  }

  function closeRound(isFinished: boolean): void {
    for (const seat of seats) {
      const view = game.view(state, seat)
      const result = isFinished ? coach.result(view) : undefined
      const account =
        accounts.get(seat) ?? (result === undefined ? undefined : new Account(result, view, coach))
      if (!account) continue
      if (result !== undefined) {
        account.see(view)
        account.swingTo(result)
      }
      review.rounds.push({ ...account.sums, seat, round })
    }
    accounts.clear()
    round++
  }

  for (let index = 0; index < match.cursor; index++) {
    const seat = game.turn(state)
    if (seat !== undefined && seats.includes(seat)) judge(seat, index)
    if (endsRound(game.play(state, match.moves[index])) || game.turn(state) === undefined) closeRound(true)
  }
  closeRound(false)
  return review
}
