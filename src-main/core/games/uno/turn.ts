/** What each move of a turn does. All of them take the move to be legal. */
import type { Seat } from '../../game'
import { type Card, colourOf, removeAt, symbolOf, WILD_FOUR } from './cards'
import { colourTrait, dropClue, ruleOut, symbolTrait, traitsOf } from './clues'
import { endTurn, isDecided, pointsInHands } from './ending'
import { canChallenge, mayPlaySeveral, topCard, wantedTraits } from './legal'
import { penalise, takeCard } from './pile'
import { directionAfter, penaltyOf, seatAfter, skipsOf } from './turn-order'
import type { PenaltyCause, Play, UnoEvent, UnoState } from './types'

const MISSED_CALL_CARDS = 2
const LOST_CHALLENGE_CARDS = 2

function moveOn(state: UnoState): void {
  state.mover = seatAfter(state, state.mover, state.direction)
  state.phase = 'turn'
}

function suffer(state: UnoState, cause: PenaltyCause, events: UnoEvent[]): void {
  penalise(state, state.mover, state.threat, cause, events)
  state.threat = 0
  moveOn(state)
}

export function takePenalty(state: UnoState, events: UnoEvent[]): void {
  suffer(state, topCard(state) === WILD_FOUR ? 'wild-four' : 'draw-two', events)
}

function goOut(state: UnoState, seat: Seat, events: UnoEvent[]): void {
  state.out.push(seat)
  events.push({ type: 'went-out', seat, placing: state.out.length })
}

/** Lets the top `count` discards act as the mover's play, and hands the turn on. */
export function resolveTop(state: UnoState, count: number, events: UnoEvent[]): void {
  const player = state.mover
  const card = topCard(state)
  const skips = skipsOf(state, card, count)
  const direction = directionAfter(state, card, count)
  if (state.hands[player].length === 0) goOut(state, player, events)
  const goesOn = !isDecided(state)
  if (direction !== state.direction && goesOn) events.push({ type: 'reversed', direction })
  state.direction = direction
  moveOn(state)
  for (let skipped = 0; skipped < skips && goesOn; skipped++) {
    events.push({ type: 'skipped', seat: state.mover })
    moveOn(state)
  }

  const penalty = penaltyOf(card, count)
  if (penalty === 0 || state.hands[state.mover].length === 0) return
  state.threat += penalty
  state.attacker = player
  // The victim is asked even with no answer in hand, so that being asked gives nothing away.
  if (goesOn && (state.options.stacking || canChallenge(state))) {
    state.phase = 'threat'
    events.push({ type: 'threatened', seat: state.mover, count: state.threat })
  } else takePenalty(state, events)
}

export function playCards(state: UnoState, { cards, colour, call }: Play, events: UnoEvent[]): void {
  const seat = state.mover
  const hand = state.hands[seat]
  const clues = state.clues[seat]
  for (const card of cards) {
    // Of two identical cards, the one just drawn is the one played.
    removeAt(hand, state.drawn > 0 ? hand.lastIndexOf(card) : hand.indexOf(card))
    dropClue(clues, card)
    state.discards.push(card)
  }
  const top = topCard(state)
  if (top === WILD_FOUR) state.bluffed = hand.some((card) => colourOf(card) === state.colour)
  if (colourOf(top) === colour && mayPlaySeveral(state)) {
    ruleOut(clues, symbolTrait(symbolOf(top)), clues.length)
  }
  state.previousColour = state.colour
  state.colour = colour
  state.lastTurnPassed = false
  state.idleTurns = 0
  events.push({ type: 'played', seat, cards, colour, drawn: state.drawn, left: hand.length })

  if (hand.length === 1 && state.options.callUno && !call) {
    penalise(state, seat, MISSED_CALL_CARDS, 'no-call', events)
  }
  resolveTop(state, cards.length, events)
  if (hand.length === 0 && state.out.length === 1) state.prize = pointsInHands(state)
  endTurn(state, events)
}

export function pass(state: UnoState, events: UnoEvent[]): void {
  const seat = state.mover
  const clues = state.clues[seat]
  ruleOut(clues, wantedTraits(state, clues.length), clues.length)
  if (!state.lastTurnPassed) {
    state.lacks[seat] = colourTrait(state.colour) | symbolTrait(symbolOf(topCard(state)))
  }
  state.lastTurnPassed = true
  state.idleTurns = state.drawn === 0 ? state.idleTurns + 1 : 0
  events.push({ type: 'passed', seat, drawn: state.drawn })
  moveOn(state)
  endTurn(state, events)
}

function canPlayAfterDrawing(state: UnoState, hand: readonly Card[], drawn: Card): boolean {
  const wanted = wantedTraits(state, hand.length)
  if ((traitsOf(drawn) & wanted) !== 0) return true
  // A black card that could not be played as the last one now can.
  return state.options.mustPlay && (traitsOf(hand[0]) & wanted) !== 0
}

/** Draws one card at a time until a play is possible, and passes if none becomes so. */
export function drawCards(state: UnoState, events: UnoEvent[]): void {
  const seat = state.mover
  const hand = state.hands[seat]
  const limit = state.options.drawLimit || Infinity
  let canPlay = false
  while (!canPlay && state.drawn < limit) {
    const card = takeCard(state, seat, events)
    if (card === undefined) break
    state.drawn++
    canPlay = canPlayAfterDrawing(state, hand, card)
  }
  if (state.drawn > 0) events.push({ type: 'drew', seat, count: state.drawn })
  if (!canPlay) return pass(state, events)
  ruleOut(state.clues[seat], wantedTraits(state, hand.length - 1), hand.length - 1)
  state.phase = 'drawn'
}

export function challenge(state: UnoState, events: UnoEvent[]): void {
  events.push({ type: 'challenged', seat: state.mover, bluffed: state.bluffed })
  if (state.bluffed) {
    penalise(state, state.attacker, state.threat, 'bluff', events)
    state.threat = 0
    state.phase = 'turn'
  } else {
    state.threat += LOST_CHALLENGE_CARDS
    suffer(state, 'lost-challenge', events)
  }
}
