/**
 * Uno for 2–10 players with 108 cards. Its switches span the House rules of the PLUS_4 simulator, the
 * Standard rules of the box, and those that families add. The table, the Lab, the coach and the log reader all play by these.
 */
import * as v from 'valibot'
import type { Game } from '@core/contract/game'
import { PERSON, leadingSeat, isHuman } from '@core/contract/seats'
import { unoWords } from '../messages'
import { BLACK, COLOURS, DECK, FACES } from './cards'
import { deal, emptyTable } from './deal'
import { outcomeOf } from './ending'
import { faultOf } from './legal'
import { pacing } from './pacing'
import { legalMoves } from './plays'
import { EntryKind, entry } from './record'
import { AT_THE_TABLE, FIELDS, HOUSE, STANDARD, FAMILY } from './switches'
import { challenge, drawCards, pass, playCards, takePenalty, answerChance, swap } from './turn'
import type { Uno, UnoEvent, UnoMove, UnoState } from './types'
import { uncopiedView, view } from './view'

const moveSchema: v.GenericSchema<UnoMove> = v.variant('kind', [
  v.strictObject({
    kind: v.literal('play'),
    cards: v.pipe(v.array(v.picklist(FACES)), v.maxLength(DECK.length)),
    colour: v.picklist([...COLOURS, BLACK]),
    call: v.boolean(),
  }),
  v.strictObject({ kind: v.literal('name'), colour: v.picklist(COLOURS) }),
  v.strictObject({ kind: v.literal('draw') }),
  v.strictObject({ kind: v.literal('keep') }),
  v.strictObject({ kind: v.literal('challenge') }),
  v.strictObject({ kind: v.literal('deal') }),
  v.strictObject({ kind: v.literal('jump') }),
  v.strictObject({ kind: v.literal('catch') }),
  v.strictObject({ kind: v.literal('wait') }),
  v.strictObject({ kind: v.literal('swap'), seat: v.pipe(v.number(), v.integer()) }),
])

function play(state: UnoState, move: UnoMove, events: UnoEvent[] = []): UnoEvent[] {
  if (state.shown?.to === state.mover && move.kind !== 'wait') state.shown = null
  switch (move.kind) {
    case 'play':
      playCards(state, move, events)
      break
    case 'draw':
      if (state.phase === 'threat') takePenalty(state, events)
      else drawCards(state, events)
      break
    case 'keep':
      pass(state, events)
      break
    case 'challenge':
      challenge(state, events)
      break
    case 'name':
      state.colour = move.colour
      state.phase = 'turn'
      state.record.push(entry(EntryKind.Named, state.mover, move.colour))
      events.push({ type: 'named', seat: state.mover, colour: move.colour })
      break
    case 'jump':
    case 'catch':
    case 'wait':
      if (state.chance) answerChance(state, state.chance, move.kind, events)
      break
    case 'swap':
      swap(state, move.seat, events)
      break
    case 'deal':
      deal(state, events)
  }
  return events
}

export const uno: Game<Uno> = {
  id: 'uno',
  tag: 3,
  rulesVersion: 2,
  fields: FIELDS,
  defaults: { options: { ...STANDARD, ...AT_THE_TABLE }, seats: [PERSON, 'wise', 'dumb'] },
  presets: { house: HOUSE, standard: STANDARD, family: FAMILY },
  computers: ['dumb', 'wise', 'expert'],
  computerTags: { dumb: 1, wise: 2, expert: 3 },
  words: unoWords,
  logExtensions: ['log', 'txt'],
  seatRange: { min: 2, max: 10 },
  bestScore: 'highest',
  moveSchema,

  checkSetup: ({ options, seats }) =>
    options.partners && seats.length !== 4 ? (t) => unoWords(t).partnersNeedFour : undefined,

  start({ options, seats, seed, rulesVersion }) {
    // Only a round's winner scores, so there is nothing to play on for. Version 1 played on all the same.
    const endsWithWinner = options.match === 'to-500' && rulesVersion > 1
    const state = emptyTable(endsWithWinner ? { ...options, finish: 'first' } : options, seats.length, seed)
    state.lead = leadingSeat(seats)
    if (options.jumpIn || options.catching)
      state.humans = [...seats.keys()].filter((seat) => isHuman(seats[seat]))
    deal(state, state.opening)
    return state
  },
  opening: (state) => state.opening,
  turn: (state) => (state.phase === 'over' ? undefined : state.mover),
  check(state, move) {
    const code = faultOf(state, state.hands[state.mover], move)
    return code && { code }
  },
  legal: legalMoves,
  play,
  view,
  uncopiedView,
  endsRound: ({ type }) => type === 'won' || type === 'unfinished',
  outcome: outcomeOf,
  pacing,
}
