/**
 * Every seat's range, by Bayes' rule from the betting so far, as one seat reads it. It goes by nobody's cards, and it is
 * worked out afresh from the hand's first bet, so what is remembered changes no result.
 */
import type { Seat } from '@core/contract/seats'
import { callCost } from '../../betting/round'
import type { Card } from '../../cards/card'
import { lazy, remembered } from '../../odds/lazy'
import { dot, times, type Numbers } from '../../solver/range-game'
import { anyHand, cardsOf, HAND_COUNT, handOf, normalised, withoutCards } from '../odds/hands'
import { holdings, topShare } from '../odds/starting-hands'
import { BOARD_SIZES, STREETS, type Bet, type Public, type Street } from '../rules/types'
import type { Fork } from '../solver/duel'
import { byPrice, roughChances } from './by-price'
import { isDuel, placeIn, plannedChoices, solve, type Plan } from './plan'
import { entryFor, placeOf, solvedChoices } from './solved-preflop'
import {
  afterBet,
  betOf,
  ofKind,
  onBoard,
  past,
  rewound,
  totalIn,
  type Choice,
  type Strategy,
} from './strategy'

export interface Reader {
  /** Tells one reader's readings from another's. */
  name: string
  seat: Seat
  /** The share of a rival's range that each street spreads over all hands. */
  doubt: number
  /** How far a raise is read as one of any size, and not of just its own. */
  pooling: number
  /** By seat, for those who are known not to play as Expert does. */
  styles: readonly (Strategy | undefined)[]
  /** Those whose ways are unknown. */
  strangers: readonly Seat[]
}

export interface Reading {
  table: Public
  /** By seat. Each adds up to 1. */
  ranges: Numbers[]
  /** From earlier in the street, or at the reader's own turn, solved when it is first needed. */
  plan?: Plan
}

/** The share of a range that a bet leaves as it was: the reader's own, and a rival's. */
const [OWN_DOUBT, DOUBT] = [0.002, 0.03]
/** The share of a stranger's range that, after each bet from the flop on, goes to traps and to bluffs. */
const TRICKY = 0.13
/** The share of an unsolved raise before the flop that is taken to be made with anything. */
const BLUFFED = 0.15

const mixed = (range: Numbers, other: Numbers, share: number): Numbers =>
  range.map((weight, hand) => (1 - share) * weight + share * other[hand])

/** Expert's choices, which the rules may yet have to trim. */
export function choicesAt(reading: Reading): Choice[] {
  const { table, ranges } = reading
  if (isDuel(table)) return plannedChoices(table, (reading.plan ??= solve(table, ranges)))
  const entry = table.phase === 'preflop' ? entryFor(table) : undefined
  return entry ? solvedChoices(table, entry) : byPrice(table, ranges)
}

const limping = lazy(() =>
  anyHand().map(
    (_, hand) =>
      0.25 + 0.75 * past(topShare(cardsOf(hand)), 0.05, 0.1) * past(0.55, topShare(cardsOf(hand)), 0.3),
  ),
)
const bestFirst = lazy(() => Uint16Array.from(holdings(), handOf))

/** A raise before the flop that nothing has solved: the top of the range, and less of it the larger the raise. */
function topOf(range: Numbers, choices: Choice[], to: number): Numbers {
  const usual = totalIn(choices.find(({ bet }) => bet.kind === 'raise')?.bet ?? { kind: 'raise', to })
  const share = Math.min(1, Math.max(0.03, dot(range, ofKind(choices, 'raise'))) * (usual / to) ** 0.6)
  const chances = new Float64Array(HAND_COUNT)
  let better = 0
  for (const hand of bestFirst()) {
    chances[hand] = (1 - BLUFFED) * past(share, better, share) + BLUFFED * share
    better += range[hand]
  }
  return chances
}

/** By hand, in proportion to the chance of that bet. */
function preflopLikelihood(reading: Reading, bet: Bet, isOwn: boolean): Numbers {
  const { table, ranges } = reading
  const [entry, choices] = [entryFor(table), choicesAt(reading)]
  if (bet.kind === 'raise') {
    const known = entry ? choices[placeOf(entry, bet, table.round.highest)] : isOwn ? choices[2] : undefined
    const top = topOf(ranges[table.turn], choices, bet.to)
    return known ? mixed(known.chances, top, isOwn ? OWN_DOUBT : 0.05) : top
  }
  if (!choices.some((each) => each.bet.kind === 'call')) return limping()
  return passively(table, choices)
}

/** Whoever would fold checks, where that is free. */
function passively(table: Public, choices: Choice[]): Numbers {
  return callCost(table, table.turn) > 0
    ? ofKind(choices, 'call')
    : ofKind(choices, 'raise').map((chance) => 1 - chance)
}

/** The strongest hands of a range, and unless the bet is a call, the weakest. */
function extremesOf(table: Public, range: Numbers, bet: Bet): Numbers {
  const isCall = bet.kind === 'call' && callCost(table, table.turn) > 0
  const weights = roughChances(table, [range]).map(
    (chance) => 0.01 + past(chance, 0.8, 0.1) + (isCall ? 0 : 2 * past(0.18, chance, 0.1)),
  )
  return normalised(times(range, weights))
}

function afterReading(reading: Reading, bet: Bet, { seat, pooling, styles, strangers }: Reader): Reading {
  const { table, ranges } = reading
  const next: Reading = { table: afterBet(table, bet), ranges }
  if (bet.kind === 'fold') return next
  const [range, isOwn, style] = [ranges[table.turn], table.turn === seat, styles[table.turn]]
  const given = (likelihood: Numbers): Numbers => normalised(times(range, likelihood))
  const byKind = (choices: Choice[]): Numbers =>
    given(bet.kind === 'raise' ? ofKind(choices, 'raise') : passively(table, choices))

  function planned(): Numbers {
    // A size that the plan lacks is put into the tree, which is solved again from here.
    const kept = isOwn ? (reading.plan ??= solve(table, ranges)) : reading.plan
    const plan = kept && placeIn(kept, table, bet) >= 0 ? kept : solve(table, ranges, [bet])
    const [place, choices] = [placeIn(plan, table, bet), plannedChoices(table, plan)]
    const [child, slip] = [plan.fork.children[place], isOwn ? 0 : (plan.fork.slips?.[place] ?? 0)]
    if (child.kind === 'decision') next.plan = { policy: plan.policy, fork: child as Fork }
    const exact = given(choices[place].chances.map((chance) => chance + slip))
    return pooling > 0 ? mixed(exact, byKind(choices), pooling) : exact
  }

  const read = style
    ? byKind(style(table))
    : isDuel(table)
      ? planned()
      : table.phase === 'preflop'
        ? given(preflopLikelihood(reading, bet, isOwn))
        : byKind(choicesAt(reading))
  const doubted = normalised(mixed(read, range, isOwn ? OWN_DOUBT : DOUBT))
  const isTricky = table.phase !== 'preflop' && strangers.includes(table.turn)
  next.ranges = ranges.with(
    table.turn,
    isTricky ? mixed(doubted, extremesOf(table, range, bet), TRICKY) : doubted,
  )
  return next
}

function onStreet({ table, ranges }: Reading, board: Card[], { seat, doubt }: Reader): Reading {
  const any = normalised(withoutCards(anyHand(), board))
  return {
    table: onBoard(table, board),
    ranges: ranges.map((range, each) =>
      table.players[each].status === 'in'
        ? mixed(normalised(withoutCards(range, board)), any, each === seat ? 0 : doubt)
        : range,
    ),
  }
}

const readings = remembered<Reading>(256)

export function readingOf(table: Public, reader: Reader): Reading {
  const { players, button, blindSeats, bigBlind, isAnteDead, actions } = table
  const stacks = players.map(({ status, began, ante, blind }) =>
    status === 'out' ? '' : [began, ante, blind].join('-'),
  )
  let key = [
    reader.name,
    reader.seat,
    button,
    blindSeats,
    bigBlind,
    isAnteDead,
    actions[0]?.seat ?? table.turn,
    stacks,
  ].join()
  let reading = readings(key, () => ({
    table: rewound(table),
    ranges: new Array<Numbers>(players.length).fill(anyHand()),
  }))
  function reach(street: Street): void {
    if (reading.table.phase === street) return
    const board = table.board.slice(0, BOARD_SIZES[STREETS.indexOf(street)])
    reading = readings((key += `/${board.join()}`), () => onStreet(reading, board, reader))
  }
  for (const action of actions) {
    reach(action.street)
    reading = readings((key += ` ${action.wager[0]}${action.total}`), () =>
      afterReading(reading, betOf(action), reader),
    )
  }
  reach(table.phase as Street)
  return reading
}
