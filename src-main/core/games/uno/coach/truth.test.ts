/** Holds each of the coach's reasons against its move, under rules drawn at random. */
import { Random } from '@core/contract/random'
import { playedMatch, randomPlayer } from '@core/testing/careless'
import { everydayOr, testClaims } from '@core/testing/claims'
import { en } from '@core/testing/english'
import { prospectOf } from '../bots/expert/prospect'
import { bluffChance, knowledgeOf } from '../bots/expert/unseen'
import { moveName } from '../card-names'
import { engine } from '../engine'
import { unoWords } from '../messages'
import { uno } from '../rules'
import {
  colourOf,
  COLOURS,
  countOfColour,
  DRAW_TWO,
  isBlack,
  pointsOf,
  SKIP,
  symbolOf,
  WILD_FOUR,
} from '../rules/cards'
import { movesHands } from '../rules/seven-zero'
import { nextMover, penaltyOf, seatAfter } from '../rules/turn-order'
import { randomOptions } from '../testing/positions'

const { merits, coach } = unoWords(en)
const anyMove = randomPlayer(uno)

/** It sometimes forgets to call Uno. */
function player(view, random) {
  const move = (random.below(3) === 0 ? anyMove : engine.computers.wise)(view, random)
  return move.kind === 'play' ? { ...move, call: random.below(3) > 0 } : move
}

const keptAfter = ({ hand }, { cards = [] }) =>
  cards.reduce((left, card) => left.toSpliced(left.indexOf(card), 1), hand)
const count = (cards, isCounted) => cards.filter(isCounted).length
const kinds = (cards, kindOf) => new Set(cards.filter((card) => !isBlack(card)).map(kindOf)).size
const penalty = ({ cards }) => penaltyOf(cards[0], cards.length)
const is =
  (kind) =>
  ({ best }) =>
    best.kind === kind
const hasOneMove = ({ view }) => uno.legal(view).length === 1
const namesBest = ({ best }, name) => name === moveName(best, en)
const plays = (view) =>
  uno.legal(view).filter((move) => move.kind === 'play' && !movesHands(view, move.cards[0]))

/** The reason argues for no other move: of the plays that spend no more black cards, none has more of what it praises. */
function hasMost(measure, margin = 0) {
  return ({ view, best, played }) => {
    const blacks = (move) => count(move.cards, isBlack)
    const of = (move) => measure(keptAfter(view, move), move, view)
    const beaten = played?.kind === 'play' && played !== best ? [played] : plays(view)
    return (
      !movesHands(view, best.cards[0]) &&
      plays(view).every((move) => blacks(move) > blacks(best) || of(move) <= of(best) + margin) &&
      beaten.some((move) => of(move) < of(best))
    )
  }
}

/** Praise for the cards that are kept is never given to a move that spends a black one. */
const keepsMost = (measure, margin) => (at) => !isBlack(at.best.cards[0]) && hasMost(measure, margin)(at)
const foresee = (move, view) => prospectOf(view, knowledgeOf(view), move)
const keepsBlack = ({ view, best }) =>
  count(keptAfter(view, best), isBlack) === count(view.hand, isBlack) && view.hand.some(isBlack)
const holdsMost = ({ view, best }) =>
  COLOURS.every((colour) => countOfColour(view.hand, colour) <= countOfColour(view.hand, best.colour))
const takesFewest = ({ view, best }) =>
  view.counts.every((held, seat) => seat === view.seat || held === 0 || held >= view.counts[best.seat])

testClaims({
  engine,
  words: { merits, coach },
  effort: 0.01,
  seats: [0],
  matches: Array.from({ length: everydayOr(5, 120) }, (_, seed) => {
    const seats = Array(2 + (seed % 3)).fill('wise')
    const options = {
      ...randomOptions(new Random(seed), seats.length),
      match: 'one-game',
      finish: 'one-left',
    }
    return playedMatch(
      'uno',
      { options, seats },
      [player, ...seats.map(() => (seed % 4 === 1 ? player : engine.computers.wise))],
      seed,
      90,
    )
  }),
  labels: ['coach.chances'],
  rare: ['merits.shedsBlack', 'coach.catchThem', 'coach.unlikelyBluff'],
  share: everydayOr(0.5, 1),
  claims: {
    'merits.goesOut': ({ view, best }) => keptAfter(view, best).length === 0,
    'merits.anotherTurn': ({ view, best }) =>
      nextMover(view, best.cards[0], best.cards.length) === view.seat &&
      keptAfter(view, best).some(
        (card) => colourOf(card) === best.colour || symbolOf(card) === symbolOf(best.cards[0]),
      ),
    'merits.hitsLeader': (at) =>
      hasMost((_, move) => penalty(move))(at) &&
      at.view.counts[seatAfter(at.view, at.view.seat, at.view.direction)] <= 3,
    'merits.makesDraw': hasMost((_, move) => penalty(move)),
    'merits.keepsBlack': keepsBlack,
    'merits.shedsBlack': ({ view, best }) => isBlack(best.cards[0]) && !view.options.blackLast,
    'merits.blocks': ({ view, best }) => foresee(best, view).rivalStuck > 0.5,
    'merits.fewerSymbols': keepsMost((kept) => -kinds(kept, symbolOf)),
    'merits.keepsAction': hasMost((kept) =>
      count(kept, (card) => card === WILD_FOUR || [SKIP, DRAW_TWO].includes(symbolOf(card))),
    ),
    'merits.longColour': hasMost((kept, move) => countOfColour(kept, move.colour)),
    'merits.keepsColours': keepsMost((kept) => kinds(kept, colourOf)),
    'merits.keepsBridge': keepsMost((kept) => kinds(kept, (card) => card) - kinds(kept, symbolOf)),
    'merits.staysFlexible': keepsMost((_, move, view) => foresee(move, view).answers, 0.1),
    'merits.fewerCards': hasMost((kept) => -kept.length),
    'merits.swapsDown': ({ view, best }) =>
      movesHands(view, best.cards[0]) &&
      view.counts.some((held) => held > 0 && held < keptAfter(view, best).length),
    'merits.keepsHand': ({ view, best }) =>
      view.options.sevenZero && !(best.kind === 'play' && movesHands(view, best.cards[0])),
    'coach.nudges.match': ({ view }, colour) => view.colour === colour,
    'coach.nudges.naming': holdsMost,
    'coach.holding': (at, held, colour) =>
      holdsMost(at) && colour === at.best.colour && held === countOfColour(at.view.hand, colour),
    'coach.nudges.challenge': ({ view }, held) =>
      view.top === WILD_FOUR && view.counts[view.attacker] === held,
    'coach.nudges.threat': ({ view }, cards) => view.threat === cards,
    'coach.nudges.nearlyOut': ({ best }, held) => held <= 3 && penalty(best) > 0,
    'coach.nudges.lacks': ({ best }, colour) => best.colour === colour,
    'coach.nudges.black': keepsBlack,
    'coach.nudges.lookAhead': ({ view }, choices) => uno.legal(view).length === choices,
    'coach.nudges.chance': ({ view }) => view.phase === 'chance',
    'coach.nudges.swap': takesFewest,
    'coach.takesHand': (at, theirs, own) =>
      takesFewest(at) && theirs === at.view.counts[at.best.seat] && own === at.view.hand.length,
    'coach.nudges.noChoice': hasOneMove,
    'coach.onlyPlay': hasOneMove,
    'coach.forced': (at, name) => hasOneMove(at) && namesBest(at, name),
    'coach.nothingFits': ({ view }) => uno.legal(view).every(({ kind }) => kind !== 'play'),
    'coach.passItOn': ({ view, best }, cards) => best.kind === 'play' && view.threat === cards && cards > 0,
    'coach.playBeatsDrawing': ({ view, best }) => view.phase === 'turn' && !movesHands(view, best.cards[0]),
    'coach.playBeatsKeeping': ({ view, best }) => view.phase === 'drawn' && !movesHands(view, best.cards[0]),
    'coach.jumpIn': is('jump'),
    'coach.catchThem': is('catch'),
    'coach.likelyBluff': ({ view, best }, chance) =>
      best.kind === 'challenge' && chance === bluffChance(view) && chance > 0.25,
    'coach.unlikelyBluff': ({ view, best }, chance) =>
      best.kind === 'draw' && chance === bluffChance(view) && chance <= 0.25,
    'coach.noBluff': ({ view, best }) => best.kind === 'draw' && bluffChance(view) < 0.01,
    'coach.fewerSoon': (_, best, other) => best.toFixed(1) < other - 0.1,
    'coach.slowsRival': (_, best, other) => best.toFixed(1) > other + 0.1,
    'coach.addsUp': (_, lead) => lead >= 0.0005,
    'coach.answer': (at, name) => namesBest(at, name) && at.view.out.length === 0,
    'coach.answerForPlace': (at, name) => namesBest(at, name) && at.view.out.length > 0,
    'coach.asGood': (at, name) =>
      !namesBest(at, name) && at.hint.choices.bars[1].label.toLowerCase() === name,
    'coach.hopeless': ({ view }) => view.phase === 'turn',
    'coach.shed': ({ best }, _, points) =>
      best.cards.reduce((total, card) => total + pointsOf(card), 0) === points,
    'coach.withCall': ({ view, best }) => view.options.callUno && keptAfter(view, best).length === 1,
    'coach.forgotCall': ({ view, played }) =>
      view.options.callUno && !played.call && keptAfter(view, played).length === 1,
    'coach.wellPlayed': ({ judgement }, chance) =>
      judgement.grade === 'best' && chance === judgement.standing,
    'coach.better': (at, name, best, played) =>
      namesBest(at, name) &&
      best - played > at.judgement.noise &&
      en.formats.percent(best) !== en.formats.percent(played),
  },
})
