/** The unit is the chance of winning a game, which is of going out first. */
import { sum } from '@core/contract/arithmetic'
import type { Coach, CoachContext, Decision, Hint, Judgement } from '@core/contract/coach'
import { gradeMove, type GradeLimits } from '@core/contract/grades'
import type { Messages } from '@core/messages'
import { expert } from '../bots/expert/expert'
import { moveName } from '../card-names'
import { unoWords } from '../messages'
import { pointsOf } from '../rules/cards'
import { isOnSameSide } from '../rules/turn-order'
import type { Uno, UnoMove, UnoView } from '../rules/types'
import { chanceOf, choicesOf, noiseBetween, Trial } from './chances'
import { reasonFor, usualNudge, type Candidate } from './reasons'

/** The deals that all the moves share between them, when the best is chosen. */
const HINT_TRIES = 8000
const CHOOSING_TRIES = 800
/** The deals on which a move's cost is measured, and those for when there is only its stake to find. */
const MEASURING_DEALS = 800
const GLANCING_DEALS = 300
/** A large hand can have hundreds of plays; only those that Expert rates highest can be chosen. */
const MOST_PLAYS = 8
/** Below this chance, the estimates cannot tell one move from another. */
const HOPELESS = 0.005
const LIMITS: GradeLimits = { inaccuracy: 0.02, mistake: 0.05, blunder: 0.15 }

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

/** The best first. Expert's `usual` move leads unless another beats it beyond the noise. */
function rank(view: UnoView, trial: Trial, tries: number, usual: UnoMove): Candidate[] {
  const moves = choicesOf(view).filter((move, place) => place < MOST_PLAYS || move.kind !== 'play')
  const ranked = trial
    .run(moves, tries / moves.length)
    .map((tried, index) => ({ ...tried, move: moves[index] }))
  const own = effectOf(view, usual)
  const favourite = ranked.find(({ move }) => effectOf(view, move) === own) ?? ranked[0]
  const [highest] = ranked.sort((a, b) => chanceOf(b) - chanceOf(a))
  return isClearlyAhead(highest, favourite)
    ? ranked
    : [favourite, ...ranked.filter((each) => each !== favourite)]
}

function isClearlyAhead(one: Candidate, other: Candidate): boolean {
  return chanceOf(one) - chanceOf(other) > noiseBetween(one, other)
}

function forcedHint(view: UnoView, move: UnoMove, t: Messages): Hint<UnoMove> {
  const { coach } = unoWords(t)
  const answer = coach.forced(moveName(move, t))
  if (view.phase === 'chance' || view.phase === 'swapping')
    return { nudge: coach.nudges.noChoice, reason: coach.onlyPlay, answer, move }
  return {
    nudge: view.phase === 'threat' ? coach.nudges.threat(view.threat) : coach.nudges.match(view.colour),
    reason: move.kind === 'play' ? coach.onlyPlay : coach.nothingFits,
    answer,
    move,
  }
}

function sheddingHint(view: UnoView, moves: readonly UnoMove[], t: Messages): Hint<UnoMove> {
  const { coach } = unoWords(t)
  const shed = (move: UnoMove): number => (move.kind === 'play' ? sum(move.cards.map(pointsOf)) : -1)
  const move = moves.reduce((best, other) => (shed(other) > shed(best) ? other : best))
  return {
    nudge: usualNudge(view, t),
    reason: coach.hopeless,
    answer: coach.shed(moveName(move, t), shed(move)),
    move,
  }
}

function advice(view: UnoView, context: CoachContext): Hint<UnoMove> | undefined {
  const { t, random } = context
  const moves = choicesOf(view)
  if (moves.length < 2) return moves.length === 1 ? forcedHint(view, moves[0], t) : undefined
  const { coach } = unoWords(t)
  const [best, ...others] = rank(view, new Trial(view, context), HINT_TRIES, expert(view, random))
  if (chanceOf(best) < HOPELESS && view.phase === 'turn') return sheddingHint(view, moves, t)
  // A move that is as good needs no arguing against.
  const worse = others.find((other) => isClearlyAhead(best, other))
  const reason = worse && reasonFor(view, best, worse, t)
  const answer = (view.out.length === 0 ? coach.answer : coach.answerForPlace)(
    moveName(best.move, t),
    chanceOf(best),
  )
  const [second] = others
  return {
    nudge: reason?.nudge ?? usualNudge(view, t),
    reason: reason?.text ?? (worse ? coach.addsUp(chanceOf(best) - chanceOf(worse)) : t.coach.littleAtStake),
    answer: worse === second ? answer : `${answer} ${coach.asGood(moveName(second.move, t))}`,
    choices: {
      title: coach.chances,
      full: 1,
      bars: [best, ...others].map((each) => ({
        label: t.formats.capital(moveName(each.move, t)),
        value: chanceOf(each),
        figure: t.formats.percent(chanceOf(each)),
      })),
    },
    move: best.move,
  }
}

function hint(view: UnoView, context: CoachContext): Hint<UnoMove> | undefined {
  const given = advice(view, context)
  if (!given?.move || !needsCall(view, given.move)) return given
  return { ...given, answer: `${given.answer} ${unoWords(context.t).coach.withCall}` }
}

function judge({ view, move }: Decision<Uno>, context: CoachContext): Judgement<UnoMove> | undefined {
  const { t, random } = context
  const moves = choicesOf(view)
  // Once someone is out the game is won and lost, and no later move changes that.
  if (view.out.length > 0 || (moves.length < 2 && !forgetsCall(view, move))) return undefined
  const { coach } = unoWords(t)
  const trial = new Trial(view, context)
  const usual = expert(view, random)
  const [chosen, ...others] = rank(view, trial, CHOOSING_TRIES, usual)
  const isBest = effectOf(view, chosen.move) === effectOf(view, move)
  const distinct = new Map([chosen.move, move, usual].map((each) => [effectOf(view, each), each]))
  const [average, ...tried] = trial.run(
    [moves, ...distinct.values()],
    isBest ? GLANCING_DEALS : MEASURING_DEALS,
  )
  const [best, played, ofExpert] = [chosen.move, move, usual].map((each) => ({
    ...tried[[...distinct.keys()].indexOf(effectOf(view, each))],
    move: each,
  }))
  const cost = chanceOf(best) - chanceOf(played)
  // Forgetting the call is a move too, though no list has it.
  const stake = Math.max(
    chanceOf(best) - chanceOf(average),
    forgetsCall(view, move) ? cost / (moves.length + 1) : 0,
  )
  const graded = gradeMove(
    { cost, stake, noise: noiseBetween(best, isBest ? average : played), isBest },
    LIMITS,
  )

  function comment(): string {
    if (forgetsCall(view, move)) return coach.forgotCall
    if (graded.grade === 'close') return isBest ? t.coach.littleAtStake : t.coach.tooClose
    if (isBest) {
      const worse = others.find((other) => isClearlyAhead(chosen, other))
      return (worse && reasonFor(view, chosen, worse, t)?.text) ?? coach.wellPlayed(chanceOf(best))
    }
    // Two chances that read the same would say nothing.
    if (t.formats.percent(chanceOf(best)) === t.formats.percent(chanceOf(played)))
      return graded.grade === 'best' ? coach.wellPlayed(chanceOf(played)) : t.coach.tooClose
    const better = coach.better(moveName(best.move, t), chanceOf(best), chanceOf(played))
    return [better, reasonFor(view, best, played, t)?.text].filter(Boolean).join(' ')
  }

  return {
    ...graded,
    standing: chanceOf(played) + graded.cost,
    unforeseen: chanceOf(played) + graded.cost - chanceOf(ofExpert),
    played: t.formats.capital(moveName(move, t)),
    best: t.formats.capital(moveName(isBest ? move : best.move, t)),
    bestMove: isBest ? move : best.move,
    comment: comment(),
  }
}

export const coach: Coach<Uno> = {
  scale: { grain: 0.01, leastStake: 0.05, isChance: true },
  hint,
  judge,
  standing(view, context) {
    if (view.out.length > 0 || choicesOf(view).length === 0) return undefined
    return chanceOf(new Trial(view, context).run([expert(view, context.random)], MEASURING_DEALS)[0])
  },
  result: (view) => Number(view.out.length > 0 && isOnSameSide(view, view.out[0], view.seat)),
}
