/** What sets one move apart from another, and the nudge that points at it. */
import type { Messages } from '@core/messages'
import { WORTH_CHALLENGING } from '../bots/expert/expert'
import { meritsOver, type Merit } from '../bots/expert/merits'
import { bluffChance, knowledgeOf } from '../bots/expert/unseen'
import { losesByJumping } from '../bots/routine'
import { unoWords } from '../messages'
import { colourTrait, countOfColour, isBlack, longestColour } from '../rules/cards'
import { canChallenge } from '../rules/legal'
import { movesHands } from '../rules/seven-zero'
import { nextMover, seatAfter, directionAfter } from '../rules/turn-order'
import type { Play, UnoMove, UnoView } from '../rules/types'
import { choicesOf, type Tried } from './chances'

/** A smaller difference in the cards that are held is not worth a sentence. */
const NOTABLE_CARDS = 0.2
const NO_CHANCE = 0.01

/** These are the cause only if playing on bears them out, by leaving the rivals with more cards. */
const SETBACKS: Merit[] = ['hitsLeader', 'blocks', 'makesDraw']

export interface Candidate extends Tried {
  move: UnoMove
}

export interface Reason {
  text: string
  /** Where the reason has a nudge of its own. */
  nudge?: string
}

function nudgeAt(merit: Merit, view: UnoView, { cards, colour }: Play, t: Messages): string | undefined {
  const { nudges } = unoWords(t).coach
  if (merit === 'keepsBlack') return nudges.black
  if (merit === 'hitsLeader')
    return nudges.nearlyOut(
      view.counts[seatAfter(view, view.seat, directionAfter(view, cards[0], cards.length))],
    )
  if (merit !== 'blocks') return undefined
  const next = nextMover(view, cards[0], cards.length)
  const hasDrawnOnIt = (knowledgeOf(view).clues[next][0] & colourTrait(colour)) !== 0
  return hasDrawnOnIt && next === seatAfter(view, view.seat, view.direction)
    ? nudges.lacks(colour)
    : undefined
}

function reasonToPlay(
  view: UnoView,
  best: Play,
  other: UnoMove,
  setsBack: boolean,
  t: Messages,
): Reason | undefined {
  const { merits, coach } = unoWords(t)
  const merit = meritsOver(view, best, other.kind === 'play' ? other : undefined).find(
    (each) => setsBack || !SETBACKS.includes(each),
  )
  if (merit) return { text: merits[merit], nudge: nudgeAt(merit, view, best, t) }
  if (other.kind === 'play' || movesHands(view, best.cards[0])) return undefined
  if (view.phase === 'threat')
    return { text: coach.passItOn(view.threat), nudge: coach.nudges.threat(view.threat) }
  return { text: view.phase === 'drawn' ? coach.playBeatsKeeping : coach.playBeatsDrawing }
}

/** A reason that can be read off the table. */
function plainReason(
  view: UnoView,
  best: UnoMove,
  other: UnoMove,
  setsBack: boolean,
  t: Messages,
): Reason | undefined {
  const { merits, coach } = unoWords(t)
  const { hand, counts } = view
  switch (best.kind) {
    case 'play':
      return reasonToPlay(view, best, other, setsBack, t)
    case 'jump':
      return other.kind === 'wait' && !losesByJumping(view) ? { text: coach.jumpIn } : undefined
    case 'catch':
      return { text: coach.catchThem }
    case 'wait':
      return other.kind === 'jump' && losesByJumping(view) ? { text: merits.keepsHand } : undefined
    case 'swap': {
      const isSmallest = counts.every(
        (held, seat) => seat === view.seat || held === 0 || held >= counts[best.seat],
      )
      return isSmallest && other.kind === 'swap' && counts[other.seat] > counts[best.seat]
        ? { text: coach.takesHand(counts[best.seat], hand.length), nudge: coach.nudges.swap }
        : undefined
    }
    case 'name': {
      const held = countOfColour(hand, best.colour)
      return held === countOfColour(hand, longestColour(hand)) &&
        other.kind === 'name' &&
        held > countOfColour(hand, other.colour)
        ? { text: coach.holding(held, best.colour), nudge: coach.nudges.naming }
        : undefined
    }
  }
  if (canChallenge(view) && other.kind !== 'play') {
    const chance = bluffChance(view)
    // Playing on can overrule the odds, as where hands are about to change places.
    if ((best.kind === 'challenge') !== chance > WORTH_CHALLENGING) return undefined
    const nudge = coach.nudges.challenge(counts[view.attacker], knowledgeOf(view).previousColour)
    if (chance < NO_CHANCE) return { text: coach.noBluff, nudge }
    return { text: (best.kind === 'challenge' ? coach.likelyBluff : coach.unlikelyBluff)(chance), nudge }
  }
  return other.kind === 'play' && isBlack(other.cards[0]) ? { text: merits.keepsBlack } : undefined
}

/** Where nothing on the table shows it, the reason is what came of playing on. */
export function reasonFor(view: UnoView, best: Candidate, other: Candidate, t: Messages): Reason | undefined {
  const { coach } = unoWords(t)
  const plain = plainReason(view, best.move, other.move, best.rivalCards > other.rivalCards, t)
  if (plain) return plain
  const [shed, added] = [other.ownCards - best.ownCards, best.rivalCards - other.rivalCards]
  if (!(Math.max(shed, added) >= NOTABLE_CARDS)) return undefined
  return {
    text:
      shed >= added
        ? coach.fewerSoon(best.ownCards, other.ownCards)
        : coach.slowsRival(best.rivalCards, other.rivalCards),
  }
}

export function usualNudge(view: UnoView, t: Messages): string {
  const { nudges } = unoWords(t).coach
  return view.phase === 'chance' ? nudges.chance : nudges.lookAhead(choicesOf(view).length)
}
