/** Goes through one seat's moves for its mistakes, in pieces if the match is long. */
import * as v from 'valibot'
import type { Engine } from '@core/contract/engine'
import { GRADES, isFault, isMistake } from '@core/contract/grades'
import type { Seat } from '@core/contract/seats'
import type { Messages } from '@core/messages'
import { replay, wholeNumber, type Match } from '../match/match'
import { contextOf, isDecision } from '../review/review'
import { accuracyOf } from '../review/summary'

const amount = v.pipe(v.number(), v.finite(), v.minValue(0))

/** What the moves before `next` come to, as if they were one decision: its grade is a fault if any was. */
export const tallySchema = v.object({
  next: wholeNumber,
  decisions: wholeNumber,
  cost: amount,
  stake: amount,
  grade: v.picklist(GRADES),
  /** Those that the review grades a mistake or worse, and that a card could teach. `index` is among the match's moves. */
  mistakes: v.array(v.object({ index: wholeNumber, theme: v.string(), cost: amount })),
})

export type Tally = v.InferOutput<typeof tallySchema>
export type Findings = Pick<Tally, 'decisions' | 'mistakes'> & { accuracy: number | null }

export interface SearchRequest {
  match: Match
  seat: Seat
  soFar?: Tally
}

const NOTHING_YET: Tally = { next: 0, decisions: 0, cost: 0, stake: 0, grade: 'best', mistakes: [] }

/** If `shouldPause` says so after a move, gives the tally from which to go on. */
export function findMistakes(
  { game, coach, tutor }: Engine,
  { match, seat, soFar = NOTHING_YET }: SearchRequest,
  t: Messages,
  shouldPause = (): boolean => false,
): Findings | Tally {
  const tally = { ...soFar, mistakes: [...soFar.mistakes] }
  const { state } = replay(game, match, tally.next)

  function count(index: number): void {
    const [view, move] = [game.view(state, seat), match.moves[index]]
    const judgement = coach.judge({ view, move }, contextOf(match, index, t))
    if (!judgement || !isDecision(judgement)) return
    const { cost, stake, grade, bestMove } = judgement
    tally.decisions++
    tally.cost += cost
    tally.stake += stake
    if (isFault(judgement)) tally.grade = grade
    const theme = isMistake(judgement) && tutor.themeOf(view, move, bestMove)
    if (theme) tally.mistakes.push({ index, theme, cost })
  }

  while (tally.next < match.cursor) {
    if (game.turn(state) === seat) count(tally.next)
    game.play(state, match.moves[tally.next++])
    if (tally.next < match.cursor && shouldPause()) return tally
  }
  return { decisions: tally.decisions, mistakes: tally.mistakes, accuracy: accuracyOf([tally], coach.scale) }
}
