/**
 * The best of several noisy estimates is flattered by its luck. So a review first picks the best move,
 * and then measures the cost of the decision on fresh deals, which had no say in that choice.
 */
import { sum } from '@core/contract/arithmetic'
import type { Coach, CoachContext, Decision, Hint, Judgement } from '@core/contract/coach'
import type { Messages } from '@core/messages'
import type { Random } from '@core/contract/random'
import { unoWords } from '../messages'
import { pointsOf } from '../rules/cards'
import { expert } from '../bots/expert/expert'
import { isOnSameSide } from '../rules/turn-order'
import type { Uno, UnoMove, UnoView } from '../rules/types'
import { moveName } from '../card-names'
import { choicesOf, meanOf, noiseBetween, tryMoves } from './chances'
import { nudgeFor, reasonFor } from './reasons'

/** In the cost of one move by Wise. */
const HINT_BUDGET = 400_000
const CHOOSING_BUDGET = 60_000
const MEASURING_BUDGET = 120_000
const STANDING_BUDGET = 30_000
/** A large hand can have hundreds of plays; only those that Expert rates highest are played out. */
const MOST_PLAYS = 10
/** Below this chance, the estimates cannot tell one move from another. */
const HOPELESS = 0.005

interface Estimate {
  move: UnoMove
  wins: number[]
  chance: number
}

function shortlist(view: UnoView): UnoMove[] {
  return choicesOf(view).filter((move, rank) => rank < MOST_PLAYS || move.kind !== 'play')
}

/** The best first. Expert's own choice leads unless another beats it by more than a standard error. */
function estimate(view: UnoView, moves: readonly UnoMove[], budget: number, random: Random): Estimate[] {
  const estimates = tryMoves(view, moves, budget, random).map((wins, index) => ({
    move: moves[index],
    wins,
    chance: meanOf(wins),
  }))
  const own = effectOf(view, expert(view, random))
  const favourite = estimates.find(({ move }) => effectOf(view, move) === own) ?? estimates[0]
  estimates.sort((a, b) => b.chance - a.chance)
  const [highest] = estimates
  if (highest.chance - favourite.chance > noiseBetween(highest.wins, favourite.wins) / 2) return estimates
  return [favourite, ...estimates.filter((each) => each !== favourite)]
}

function needsCall({ hand, options }: UnoView, move: UnoMove): boolean {
  return options.callUno && move.kind === 'play' && hand.length - move.cards.length === 1
}

function forgetsCall(view: UnoView, move: UnoMove): boolean {
  return needsCall(view, move) && move.kind === 'play' && !move.call
}

/** The same for moves with the same effect, whichever card leads. */
function effectOf(view: UnoView, move: UnoMove): string {
  if (move.kind !== 'play') return JSON.stringify(move)
  return [move.cards.toSorted(), move.colour, forgetsCall(view, move)].join()
}

function forcedHint(view: UnoView, move: UnoMove, t: Messages): Hint<UnoMove> {
  const { coach } = unoWords(t)
  const isPlay = move.kind === 'play'
  if (view.phase === 'chance' || view.phase === 'swapping')
    return {
      nudge: nudgeFor(view, 1, t),
      reason: coach.onlyPlay,
      answer: coach.forced(moveName(move, t)),
      move,
    }
  return {
    nudge: view.phase === 'threat' ? coach.nudges.threat(view.threat) : coach.nudges.match(view.colour),
    reason: isPlay ? coach.onlyPlay : coach.nothingFits,
    answer: coach.forced(moveName(move, t)),
    move,
  }
}

function sheddingHint(view: UnoView, moves: readonly UnoMove[], t: Messages): Hint<UnoMove> {
  const { coach } = unoWords(t)
  const shed = (move: UnoMove): number => (move.kind === 'play' ? sum(move.cards.map(pointsOf)) : -1)
  const move = moves.reduce((best, other) => (shed(other) > shed(best) ? other : best))
  const nudge = coach.nudges.lookAhead(choicesOf(view).length)
  return { nudge, reason: coach.hopeless, answer: coach.shed(moveName(move, t), shed(move)), move }
}

function advice(view: UnoView, { t, random }: CoachContext, effort: number): Hint<UnoMove> | undefined {
  const moves = shortlist(view)
  if (moves.length < 2) return moves.length === 1 ? forcedHint(view, moves[0], t) : undefined
  const { coach } = unoWords(t)
  const [best, ...others] = estimate(view, moves, effort * HINT_BUDGET, random)
  if (best.chance < HOPELESS && view.phase === 'turn') return sheddingHint(view, moves, t)
  const [second] = others
  const isClose = best.chance - second.chance <= noiseBetween(best.wins, second.wins)
  const answer = view.out.length === 0 ? coach.answer : coach.answerForPlace
  return {
    nudge: nudgeFor(view, choicesOf(view).length, t),
    reason: reasonFor(
      view,
      best.move,
      others.map(({ move }) => move),
      t,
    ),
    answer: [
      answer(moveName(best.move, t), best.chance, best.wins.length),
      ...(second.chance > best.chance
        ? [coach.withinNoise(moveName(second.move, t))]
        : isClose
          ? [coach.tooClose]
          : []),
    ].join(' '),
    choices: {
      title: coach.chances,
      full: 1,
      bars: [best, ...others].map(({ move, chance }) => ({
        label: t.formats.capital(moveName(move, t)),
        value: chance,
        figure: t.formats.percent(chance),
      })),
    },
    move: best.move,
  }
}

function hint(view: UnoView, context: CoachContext, effort: number): Hint<UnoMove> | undefined {
  const given = advice(view, context, effort)
  if (!given?.move || !needsCall(view, given.move)) return given
  return { ...given, answer: `${given.answer} ${unoWords(context.t).coach.withCall}` }
}

/** The chance of winning the game that `before` belongs to, as it stands at `after`. */
function chanceLater(before: UnoView, after: UnoView, budget: number, random: Random): number {
  const { seat } = before
  const { out, points } = after
  const scorer = points.findIndex((total, other) => total > before.points[other])
  const winner = scorer >= 0 ? scorer : out.at(0)
  if (winner !== undefined) return Number(isOnSameSide(before, winner, seat))
  if (choicesOf(after).length === 0) return 0
  return meanOf(tryMoves(after, [expert(after, random)], budget, random)[0])
}

function judge(
  { view, move, next }: Decision<Uno>,
  { t, random }: CoachContext,
  effort: number,
): Judgement<UnoMove> | undefined {
  const moves = shortlist(view)
  // Once someone is out the game is won and lost, and no later move changes that.
  if (view.out.length > 0 || (moves.length < 2 && !forgetsCall(view, move))) return undefined
  const { coach } = unoWords(t)
  const [{ move: candidate }] = estimate(view, moves, effort * CHOOSING_BUDGET, random)
  const agrees = effectOf(view, candidate) === effectOf(view, move)
  const [played, rival = played] = tryMoves(
    view,
    agrees ? [move] : [move, candidate],
    effort * (agrees ? STANDING_BUDGET : MEASURING_BUDGET),
    random,
  )
  const [chance, rivalChance] = [meanOf(played), meanOf(rival)]
  const cost = Math.max(0, rivalChance - chance)
  const noise = noiseBetween(played, rival)
  const bestMove = cost > 0 ? candidate : move
  const best = moveName(bestMove, t)

  function comment(): string {
    if (forgetsCall(view, move)) return coach.forgotCall
    if (cost === 0) return coach.wellPlayed(chance)
    if (cost <= noise) return coach.asGood(best)
    return coach.better(best, rivalChance, chance, reasonFor(view, bestMove, [move], t))
  }

  return {
    played: t.formats.capital(moveName(move, t)),
    best: t.formats.capital(best),
    bestMove,
    comment: comment(),
    cost,
    noise,
    luck: chanceLater(view, next, effort * STANDING_BUDGET, random) - chance,
    standing: chance + cost,
  }
}

/** `effort` scales the budgets: more is slower, with less noise. */
export function coachWith(effort: number): Coach<Uno> {
  return {
    hint: (view, context) => hint(view, context, effort),
    judge: (decision, context) => judge(decision, context, effort),
    most: 1,
    finalStanding: (view) => Number(view.out.length > 0 && isOnSameSide(view, view.out[0], view.seat)),
  }
}
