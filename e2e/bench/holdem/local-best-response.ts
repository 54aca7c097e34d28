/**
 * A local best response (Lisý and Bowling, 2017). It knows its rival's strategy, and so its range. It calls down to a
 * given street, and from there takes whichever move is best if the rest of the hand were checked down.
 *
 * All its hands play all the rival's at once. Folds and showdowns are counted whole; of the ways that go on, one is
 * drawn, and only what it gains over checking down is scaled up, as is only what each new card gains. That takes out most
 * of the luck, and leaves the mean as it is.
 */
import { sum } from '@core/contract/arithmetic'
import { addValue, noMoments, type Moments } from '@core/contract/moments'
import { Random } from '@core/contract/random'
import { callCost } from '@core/games/poker/betting/round'
import { allCards, without, type Card } from '@core/games/poker/cards/card'
import {
  anyHand,
  CLASS_COUNT,
  CLASSES,
  gather,
  HAND_COUNT,
  scatter,
  weightsBeside,
  withoutCards,
} from '@core/games/poker/holdem/odds/hands'
import { leadsOver, rankingsAfter } from '@core/games/poker/holdem/odds/rankings'
import { potRaise, potSize, raiseRange } from '@core/games/poker/holdem/rules/betting'
import type { Bet, Public } from '@core/games/poker/holdem/rules/types'
import { classLeads } from '@core/games/poker/holdem/strategy/solved-preflop'
import {
  afterBet,
  CALL,
  FOLD,
  onBoard,
  type Choice,
  type Strategy,
} from '@core/games/poker/holdem/strategy/strategy'
import { dealt } from '@core/games/poker/holdem/testing/tables'
import { lazy } from '@core/games/poker/odds/lazy'
import { addRows, dot, times, type Numbers } from '@core/games/poker/solver/range-game'
import { pickBy } from '@core/games/poker/strategy/strategy'

export interface Challenge {
  bigBlinds: number
  /** Shares of the pot, where `Infinity` is all in. */
  sizes: number[]
  /** The cards on the board when it starts to choose. */
  from: number
}

interface Branch {
  table: Public
  own: Numbers
  theirs: Numbers
}

type Leads = (range: Numbers) => Numbers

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

/** In chips, from one hand in `seat`. */
function playHand(
  rival: Strategy,
  { bigBlinds, sizes, from }: Challenge,
  seat: number,
  random: Random,
): number {
  const paid = ({ players }: Public, by: number): number => players[by].paid
  const stakeAt = (table: Public): number => Math.max(paid(table, 0), paid(table, 1))
  const weightOf = ({ own, theirs }: Branch): number => dot(own, weightsBeside(theirs))
  const checkedDown = ({ table, own, theirs }: Branch, sight: Sight): number =>
    stakeAt(table) * dot(own, sight.scored(theirs))

  const answered = ({ table, own, theirs }: Branch, answers: Choice[]): Branch[] =>
    answers.map(({ bet, chances }) => ({ table: afterBet(table, bet), own, theirs: times(theirs, chances) }))

  function chosen({ table, own, theirs }: Branch, sight: Sight): Branch[] {
    if (table.board.length < from) return [{ table: afterBet(table, CALL), own, theirs }]
    const [leads, range, beside] = [sight.chosen(), raiseRange(table, seat), weightsBeside(theirs)]
    const totals = new Set(range && sizes.map((share) => potRaise(table, seat, share, range)))
    const bets: Bet[] = [
      CALL,
      ...(callCost(table, seat) > 0 ? [FOLD] : []),
      ...[...totals].map((to): Bet => ({ kind: 'raise', to })),
    ]
    const options = bets.map((bet) => {
      const next = afterBet(table, bet)
      if (bet.kind === 'fold') return { next, worths: beside.map((weight) => -paid(table, seat) * weight) }
      if (bet.kind === 'call') return { next, worths: leads(theirs).map((lead) => stakeAt(next) * lead) }
      const answers = rival(next)
      const folding = times(
        theirs,
        answers.find((each) => each.bet.kind === 'fold')?.chances ?? new Float64Array(HAND_COUNT),
      )
      const [folded, called] = [
        weightsBeside(folding),
        leads(theirs.map((weight, hand) => weight - folding[hand])),
      ]
      return {
        next,
        answers,
        worths: called.map((lead, hand) => stakeAt(next) * lead + paid(table, 1 - seat) * folded[hand]),
      }
    })
    const best = Array.from(own, (_, hand) =>
      options.reduce((most, each) => (each.worths[hand] > most.worths[hand] ? each : most)),
    )
    return options.flatMap((option) => {
      const branch = {
        table: option.next,
        theirs,
        own: own.map((weight, hand) => (best[hand] === option ? weight : 0)),
      }
      return option.answers ? answered(branch, option.answers) : branch
    })
  }

  const folderAt = ({ players }: Public): number => players.findIndex(({ status }) => status === 'folded')
  const isOver = (table: Public): boolean =>
    folderAt(table) >= 0 || (table.turn < 0 && (table.board.length === 5 || table.players[seat].chips === 0))

  /** Exact where the hand is over, and otherwise a first guess. */
  function guess(branch: Branch, sight: Sight): number {
    const { table, own, theirs } = branch
    const folder = folderAt(table)
    if (folder >= 0) return weightOf(branch) * paid(table, folder) * (folder === seat ? -1 : 1)
    if (table.turn !== seat || table.board.length < from) return checkedDown(branch, sight)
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
    const branches = (table.turn === seat ? chosen(branch, sight) : answered(branch, rival(table))).filter(
      (each) => weightOf(each) > 1e-12,
    )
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

/** What it wins, in thousandths of a big blind a hand, over so many pairs of hands, one in each seat. */
export function localBestResponse(rival: Strategy, challenge: Challenge, pairs: number): Moments {
  const won = noMoments()
  for (let pair = 0; pair < pairs; pair++)
    addValue(won, 50 * sum([0, 1].map((seat) => playHand(rival, challenge, seat, new Random(pair, seat)))))
  return won
}
