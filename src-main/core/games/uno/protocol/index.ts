/** Uno as users' bots see it. */
import * as v from 'valibot'
import type { BotProtocol } from '@core/contract/bot-protocol'
import { wise } from '../bots/wise'
import {
  type Card,
  cardOf,
  colourOf,
  colourTrait,
  FACES,
  symbolOf,
  symbolTrait,
  type Traits,
} from '../rules/cards'
import { leads } from '../rules/legal'
import { legalMoves } from '../rules/plays'
import { playersLeft, seatAfter } from '../rules/turn-order'
import type { Uno } from '../rules/types'
import type * as Bot from './types'

const COLOURS = ['red', 'yellow', 'green', 'blue'] as const
const CARD_COLOURS = [...COLOURS, 'black'] as const
const SYMBOLS = [
  ...('0123456789' as Iterable<Bot.CardSymbol>),
  'skip',
  'reverse',
  'draw-two',
  'wild',
  'wild-four',
] as const

function writeCard(card: Card): Bot.Card {
  return { colour: CARD_COLOURS[colourOf(card)], symbol: SYMBOLS[symbolOf(card)] }
}

function writeTraits(traits: Traits): Bot.View['lacks'][number] {
  if (traits === 0) return []
  return [
    ...CARD_COLOURS.filter((_, colour) => traits & colourTrait(colour)),
    ...SYMBOLS.filter((_, symbol) => traits & symbolTrait(symbol)),
  ]
}

const cardSchema = v.object({ colour: v.picklist(CARD_COLOURS), symbol: v.picklist(SYMBOLS) })

const moveSchema = v.variant('kind', [
  v.object({
    kind: v.literal('play'),
    cards: v.pipe(v.array(cardSchema), v.nonEmpty()),
    colour: v.nullish(v.picklist(CARD_COLOURS)),
  }),
  v.object({ kind: v.picklist(['draw', 'keep', 'challenge', 'jump', 'catch', 'wait']) }),
  v.object({ kind: v.literal('swap'), seat: v.pipe(v.number(), v.integer()) }),
  v.object({ kind: v.literal('name'), colour: v.picklist(COLOURS) }),
])

export const protocol: BotProtocol<
  Uno,
  { options: Bot.Options; view: Bot.View; move: Bot.Move; event: Bot.GameEvent }
> = {
  view: (view) => ({
    seat: view.seat,
    phase: view.phase as Bot.View['phase'],
    hand: view.hand.map(writeCard),
    top: writeCard(view.top),
    colour: CARD_COLOURS[view.colour],
    counts: view.counts,
    direction: view.direction,
    next: seatAfter(view, view.seat, view.direction),
    threat: view.threat,
    attacker: view.threat > 0 ? view.attacker : null,
    lacks: view.lacks.map(writeTraits),
    points: view.points,
    partner: view.options.partners ? (view.seat + 2) % 4 : null,
    given: view.given.map(({ cards }) => cards.map(writeCard)),
    shown: view.shown && { seat: view.shown.seat, hand: view.shown.cards.map(writeCard) },
  }),

  event(event) {
    if (event.type === 'dealt') return { ...event, cards: event.cards.map(writeCard) }
    if (event.type === 'named') return { ...event, colour: COLOURS[event.colour] }
    if (event.type !== 'played') return event
    return { ...event, cards: event.cards.map(writeCard), colour: COLOURS[event.colour] }
  },

  writeMove(move) {
    if (move.kind === 'play')
      return { kind: 'play', cards: move.cards.map(writeCard), colour: COLOURS[move.colour] }
    return move.kind === 'name' ? { kind: 'name', colour: COLOURS[move.colour] } : (move as Bot.Move)
  },

  readMove(answer) {
    const { success, output: move } = v.safeParse(moveSchema, answer)
    if (!success) return undefined
    if (move.kind === 'name') return { kind: 'name', colour: COLOURS.indexOf(move.colour) }
    if (move.kind !== 'play') return move
    const cards = move.cards.map(({ colour, symbol }) =>
      cardOf(CARD_COLOURS.indexOf(colour), SYMBOLS.indexOf(symbol)),
    )
    if (!cards.every((card) => FACES.includes(card))) return undefined
    const colour = move.colour ? CARD_COLOURS.indexOf(move.colour) : colourOf(cards[cards.length - 1])
    return { kind: 'play', cards, colour, call: true }
  },

  routine(view, random) {
    if (view.phase === 'between') return { kind: 'deal' }
    // Playing on alone changes no placing, and would be most of a bot's moves.
    if (playersLeft(view) === 1) return wise(view, random)
    // Two different cards that fit are a choice, and that is quicker to see than every move.
    const fitting = leads(view, view.hand)
    if (fitting.some((index) => view.hand[index] !== view.hand[fitting[0]])) return undefined
    const moves = legalMoves(view)
    return moves.length === 1 ? moves[0] : undefined
  },
}
