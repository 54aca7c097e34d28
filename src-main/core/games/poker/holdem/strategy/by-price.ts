/**
 * Where nothing is solved: before the flop, once the hand has left the solved game, and after it, while three or more
 * are in. Each hand goes by its chance against the others' ranges, and by the price.
 */
import { sum } from '@core/contract/arithmetic'
import type { Seat } from '@core/contract/seats'
import { potWithin } from '../../betting/pots'
import { callCost, rivalsReach } from '../../betting/round'
import { rivalsOf } from '../../betting/seats'
import { dot, type Numbers } from '../../solver/range-game'
import { callEndsBetting, chanceNeeded, likelyRivals, roundRaise } from './book'
import { CLASS_COUNT, CLASSES, gather, normalised, scatter } from '../odds/hands'
import { deadMoney, potSize } from '../rules/betting'
import type { Bet, Public, View } from '../rules/types'
import { classWeightsBeside, potShares, type Contest } from '../solver/match-ups'
import { COMMITTED, squeezed } from '../solver/preflop'
import { expectByGroup, levelsOf, textureOf } from '../solver/texture'
import { classLeads } from './solved-preflop'
import { CALL, FOLD, past, type Choice } from './strategy'

/** The chance against the strongest rival that a raise before the flop needs, and what each more player adds. */
const RAISING = { chance: 0.545, allIn: 0.5, each: 0.012 }
/** After the flop: how far from an even share towards certainty a hand's chance must be. */
const EDGE = { bet: 0.27, raise: 0.6 }
/** Bluffs for each bet for value against two rivals, by the cards on the board. */
const BLUFFS = [0, 0, 0, 0.6, 0.45, 0.3]
const [SLOW_PLAYED, MARGIN] = [0.15, 0.03]

/** As the player to act sees it, whatever they hold. */
export const blindView = (table: Public): View => ({ ...table, seat: table.turn, hand: [] })

function choicesOf(raise: Bet, raises: Numbers, stays: Numbers, groups: ArrayLike<number>): Choice[] {
  return [
    { bet: FOLD, chances: stays.map((chance, at) => (1 - chance) * (1 - raises[at])) },
    { bet: CALL, chances: stays.map((chance, at) => chance * (1 - raises[at])) },
    { bet: raise, chances: raises },
  ].map(({ bet, chances }) => ({ bet, chances: scatter(chances, groups) }))
}

/** By class. */
function sharesAgainst(range: Numbers, contest: Contest = { behind: 0, isLast: false }): Numbers {
  const classes = gather(range, CLASSES, CLASS_COUNT)
  const beside = classWeightsBeside(classes, new Float64Array(CLASS_COUNT))
  return potShares(classLeads(), classes, contest, new Float64Array(CLASS_COUNT)).map(
    (each, at) => each / beside[at],
  )
}

/** Against several at once, the odds against a hand add up. */
const againstAll = (shares: Numbers[]): Numbers =>
  shares[0].map((_, at) => 1 / (1 + sum(shares.map((each) => 1 / each[at] - 1))))

/** By class: what a call before the flop is worth, in chips. */
export function callWorths(table: Public, ranges: Numbers[]): Numbers {
  const { turn, players, button, bigBlind } = table
  const [cost, rivals] = [callCost(table, turn), likelyRivals(blindView(table))]
  const { paid, bet, chips } = players[turn]
  const owed = rivals.map((seat) =>
    Math.min(players[seat].chips, Math.max(0, bet + cost - players[seat].bet)),
  )
  const pot = deadMoney(table) + potWithin(players, paid + cost) + cost + sum(owed)
  const behind =
    Math.max(
      0,
      Math.min(chips - cost, Math.max(...rivals.map((seat, at) => players[seat].chips - owed[at]))),
    ) / pot
  const lateness = (seat: Seat): number => (seat - button - 1 + players.length) % players.length
  const shares = rivals.map((seat) =>
    sharesAgainst(ranges[seat], { behind, isLast: lateness(turn) > lateness(seat) }),
  )
  const forfeit = bigBlind * squeezed('call', rivalsOf(table, turn).length - rivals.length, cost / bigBlind)
  return againstAll(shares).map((share) => share * pot - cost - forfeit)
}

function beforeTheFlop(table: Public, ranges: Numbers[]): Choice[] {
  const { turn, players, round } = table
  const view = blindView(table)
  const rivals = likelyRivals(view)
  const stack = Math.min(players[turn].bet + players[turn].chips, rivalsReach(table, turn))
  const usual = round.highest + potSize(table) + callCost(table, turn)
  const isAllIn = usual > COMMITTED * stack
  const least =
    (stack <= usual ? RAISING.allIn : RAISING.chance) + RAISING.each * (rivalsOf(table, turn).length - 1)
  const chances = rivals.map((seat) => sharesAgainst(ranges[seat]))
  const stays = callWorths(table, ranges).map((worth) => past(worth / potSize(table), 0, 0.02))
  const raises = stays.map(
    (chance, at) => chance * past(Math.min(...chances.map((each) => each[at])), least, 0.03),
  )
  return choicesOf(roundRaise(view, isAllIn ? Infinity : usual), raises, stays, CLASSES)
}

/** By the board's groups: the chance at a showdown against all those ranges. */
function groupChances(board: Public['board'], ranges: Numbers[]): Numbers {
  const texture = textureOf(board)
  const wins = new Float64Array(texture.levels).fill(1)
  for (const range of ranges) {
    let weaker = 0
    levelsOf(texture, normalised(gather(range, texture.groups, texture.count))).forEach((weight, level) => {
      wins[level] *= weaker + weight / 2
      weaker += weight
    })
  }
  const chances = new Float64Array(texture.count)
  expectByGroup(texture, wins, chances)
  return chances
}

/** By hand, and good to a few points. */
export function roughChances({ board }: Public, ranges: Numbers[]): Numbers {
  if (board.length > 0) return scatter(groupChances(board, ranges), textureOf(board).groups)
  return scatter(againstAll(ranges.map((range) => sharesAgainst(range))), CLASSES)
}

function inACrowd(table: Public, ranges: Numbers[]): Choice[] {
  const { turn, players, board, round } = table
  const [view, rivals, cost] = [blindView(table), rivalsOf(table, turn), callCost(table, turn)]
  const { groups, count, spreads } = textureOf(board)
  const chances = groupChances(
    board,
    rivals.map((seat) => ranges[seat]),
  )
  const even = 1 / (1 + rivals.length)
  const least = even + (1 - even) * (cost > 0 ? EDGE.raise : EDGE.bet)
  const values = chances.map((chance) => (1 - SLOW_PLAYED) * past(chance, least, 0.12))
  // The best bluffs are draws, and on the river, hands that cannot win otherwise.
  const fitness = chances.map((chance, at) =>
    chance > least ? 0 : board.length === 5 ? past(0.05, chance, 0.1) : spreads[at] ** 3,
  )
  const own = gather(ranges[turn], groups, count)
  const canBluff = rivals.every((seat) => players[seat].chips > 0)
  const bluffs = canBluff ? (dot(own, values) * BLUFFS[board.length] * (cost > 0 ? 1 : 2)) / rivals.length : 0
  const scale = bluffs / (dot(own, fitness) + Number.EPSILON)
  const raises = values.map((chance, at) => Math.max(chance, Math.min(0.7, scale * fitness[at])))
  const needed = chanceNeeded(view) + (callEndsBetting(view) ? 0 : MARGIN)
  const stays = chances.map((chance) => past(chance, needed, 0.04))
  return choicesOf(roundRaise(view, round.highest + 0.6 * (potSize(table) + cost)), raises, stays, groups)
}

/** A fold, a call and a raise. `ranges` are by seat. */
export const byPrice = (table: Public, ranges: Numbers[]): Choice[] =>
  table.phase === 'preflop' ? beforeTheFlop(table, ranges) : inACrowd(table, ranges)
