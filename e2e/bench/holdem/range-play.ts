/**
 * A hand for two in which all of one player's hands play all of the other's at once. Folds and showdowns are counted
 * whole. Of the ways that go on, one is drawn, and only what it gains over checking down is scaled up; likewise for each
 * new card. That takes out most of the luck, and leaves the mean as it is.
 */
import { sum } from '@core/contract/arithmetic'
import { addValue, noMoments, type Moments } from '@core/contract/moments'
import { Random } from '@core/contract/random'
import { allCards, without, type Card } from '@core/games/poker/cards/card'
import {
  anyHand,
  CLASS_COUNT,
  CLASSES,
  gather,
  scatter,
  weightsBeside,
  withoutCards,
} from '@core/games/poker/holdem/odds/hands'
import { leadsOver, rankingsAfter } from '@core/games/poker/holdem/odds/rankings'
import { potSize } from '@core/games/poker/holdem/rules/betting'
import type { Public } from '@core/games/poker/holdem/rules/types'
import { classLeads } from '@core/games/poker/holdem/strategy/solved-preflop'
import { afterBet, onBoard, type Choice, type Strategy } from '@core/games/poker/holdem/strategy/strategy'
import { dealt } from '@core/games/poker/holdem/testing/tables'
import { lazy } from '@core/games/poker/odds/lazy'
import { addRows, dot, times, type Numbers } from '@core/games/poker/solver/range-game'
import { pickBy } from '@core/games/poker/strategy/strategy'

/** The challenger's range is `own`. */
export interface Branch {
  table: Public
  own: Numbers
  theirs: Numbers
}

/** By hand: the weight of a range that it beats, less that which beats it. */
export type Leads = (range: Numbers) => Numbers

export interface Challenger {
  /** The branches after its move, or after the rival's answer to that. */
  choose(branch: Branch, rival: Strategy, leads: () => Leads): Branch[]
  /** From this many cards on the board, it can be expected to fold a beaten hand. */
  foldsFrom: number
}

/** On a flop it chooses by one sample of the boards to come, and is scored by another. */
interface Sight {
  chosen: () => Leads
  scored: Leads
}

const LAPS = { chosen: 4, scored: 1 }
/** By the cards on the board: how many come next, and the chance that they miss two given hands. */
const COMING: Record<number, [number, number]> = {
  0: [3, (48 * 47 * 46) / (52 * 51 * 50)],
  3: [1, 45 / 49],
  4: [1, 44 / 48],
}

function preflopLeads(range: Numbers): Numbers {
  const leads = new Float64Array(CLASS_COUNT)
  addRows(classLeads(), gather(range, CLASSES, CLASS_COUNT), 1, leads)
  return scatter(leads, CLASSES)
}

function sightOf(board: Card[], random: Random): Sight {
  function sampled(laps: number): Leads {
    const [rankings, known] = [rankingsAfter(board, laps, random), new Map<Numbers, Numbers>()]
    return (range) =>
      known.get(range) ?? (known.set(range, leadsOver(range, rankings, board.length)).get(range) as Numbers)
  }
  const scored = board.length === 0 ? preflopLeads : sampled(LAPS.scored)
  return { scored, chosen: board.length === 3 ? lazy(() => sampled(LAPS.chosen)) : () => scored }
}

export const stakeAt = ({ players }: Public): number => Math.max(players[0].paid, players[1].paid)
const weightOf = ({ own, theirs }: Branch): number => dot(own, weightsBeside(theirs))
const checkedDown = ({ table, own, theirs }: Branch, sight: Sight): number =>
  stakeAt(table) * dot(own, sight.scored(theirs))

export const answered = ({ table, own, theirs }: Branch, answers: Choice[]): Branch[] =>
  answers.map(({ bet, chances }) => ({ table: afterBet(table, bet), own, theirs: times(theirs, chances) }))

export const playing = (strategy: Strategy, foldsFrom = 0): Challenger => ({
  foldsFrom,
  choose: ({ table, own, theirs }) =>
    strategy(table).map(({ bet, chances }) => ({
      table: afterBet(table, bet),
      own: times(own, chances),
      theirs,
    })),
})

export interface Contest {
  challenger: Challenger
  rival: Strategy
  bigBlinds: number
}

/** In chips, from one hand in `seat`. */
function playHand({ challenger, rival, bigBlinds }: Contest, seat: number, random: Random): number {
  const paid = ({ players }: Public, by: number): number => players[by].paid
  const folderAt = ({ players }: Public): number => players.findIndex(({ status }) => status === 'folded')
  const isOver = (table: Public): boolean =>
    folderAt(table) >= 0 || (table.turn < 0 && (table.board.length === 5 || table.players[seat].chips === 0))

  /** Exact where the hand is over, and otherwise a first guess. */
  function guess(branch: Branch, sight: Sight): number {
    const { table, own, theirs } = branch
    const folder = folderAt(table)
    if (folder >= 0) return weightOf(branch) * paid(table, folder) * (folder === seat ? -1 : 1)
    if (table.turn !== seat || table.board.length < challenger.foldsFrom) return checkedDown(branch, sight)
    const beside = weightsBeside(theirs)
    return dot(
      own,
      sight
        .scored(theirs)
        .map((lead, hand) => Math.max(stakeAt(table) * lead, -paid(table, seat) * beside[hand])),
    )
  }

  function dealOn(branch: Branch, sight: Sight): number {
    const { table, own, theirs } = branch
    const [count, clear] = COMING[table.board.length]
    const board = [...table.board, ...random.shuffle(without(allCards(), table.board)).slice(0, count)]
    const next = {
      table: onBoard(table, board),
      own: withoutCards(own, board),
      theirs: withoutCards(theirs, board),
    }
    const seen = sightOf(board, random)
    return checkedDown(branch, sight) + (worthOf(next, seen) - checkedDown(next, seen)) / clear
  }

  function worthOf(branch: Branch, sight: Sight): number {
    const { table } = branch
    if (table.turn < 0) return dealOn(branch, sight)
    const branches = (
      table.turn === seat ? challenger.choose(branch, rival, sight.chosen) : answered(branch, rival(table))
    ).filter((each) => weightOf(each) > 1e-12)
    const guesses = branches.map((each) => guess(each, sight))
    const stakes = branches.map((each) => (isOver(each.table) ? 0 : weightOf(each) * potSize(each.table)))
    if (sum(stakes) === 0) return sum(guesses)
    const chances = stakes.map((stake) => stake / sum(stakes))
    const drawn = pickBy(chances, random.fraction())
    return sum(guesses) + (worthOf(branches[drawn], sight) - guesses[drawn]) / chances[drawn]
  }

  const start = { table: dealt([10 * bigBlinds, 10 * bigBlinds]), own: anyHand(), theirs: anyHand() }
  return worthOf(start, sightOf([], random)) / weightOf(start)
}

/** Adds pairs of hands, one in each seat: what the challenger wins, in thousandths of a big blind a hand. */
export function playRanges(contest: Contest, pairs: number, won = noMoments()): Moments {
  for (const last = won.count + pairs; won.count < last;)
    addValue(won, 50 * sum([0, 1].map((seat) => playHand(contest, seat, new Random(won.count, seat)))))
  return won
}
