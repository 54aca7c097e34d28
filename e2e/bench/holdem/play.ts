/** Real hands between computers, with as much of the luck taken out as can be without moving the mean. */
import type { Computer } from '@core/contract/computer'
import { newDeal } from '@core/contract/game'
import { addValue, meanInterval, noMoments, summarise, type Moments } from '@core/contract/moments'
import { Playout } from '@core/contract/play-out'
import { Random } from '@core/contract/random'
import { rivalsOf } from '@core/games/poker/betting/seats'
import { allCards, without, type Card } from '@core/games/poker/cards/card'
import { strengthWith } from '@core/games/poker/holdem/odds/seven'
import { holdem } from '@core/games/poker/holdem/rules'
import { potSize } from '@core/games/poker/holdem/rules/betting'
import type { Holdem, HoldemOptions, State } from '@core/games/poker/holdem/rules/types'

export interface Match {
  player: Computer<Holdem>
  /** In every other seat. */
  rival: Computer<Holdem>
  size: number
  /** Whether the player never looks at its cards, so that it can be scored as if it held each hand in turn. */
  isBlind?: boolean
}

const SAMPLES = 200

export function withMargin(moments: Moments): string {
  const { mean } = summarise(moments)
  return [mean, meanInterval(moments)[1] - mean]
    .map((each) => Math.round(each).toLocaleString('en'))
    .join(' ± ')
}

/** The seat's share of a showdown between those who are in, from `board` on. */
export function shareOf(
  state: State,
  seat: number,
  board: Card[],
  random: Random,
  isBlind = false,
  rivals = rivalsOf(state, seat),
): number {
  const deck = without(allCards(), [
    ...board,
    ...state.hands.flatMap((hand, each) => (isBlind && each === seat ? [] : hand)),
  ])
  let won = 0
  for (let sample = 0; sample < SAMPLES; sample++) {
    for (let at = 0; at < 7; at++) {
      const other = at + random.below(deck.length - at)
      ;[deck[at], deck[other]] = [deck[other], deck[at]]
    }
    const full = [...board, ...deck.slice(2, 7 - board.length)]
    const strength = ([a, b]: Card[]): number => strengthWith(a, b, full)
    const [own, others] = [
      strength(isBlind ? deck : state.hands[seat]),
      rivals.map((each) => strength(state.hands[each])),
    ]
    if (own >= Math.max(...others)) won += 1 / (1 + others.filter((each) => each === own).length)
  }
  return won / SAMPLES
}

function playoutOf({ size }: Match, options: Partial<HoldemOptions>, seed: number): Playout<Holdem> {
  const setup = {
    options: { ...holdem.defaults.options, ...options },
    seats: new Array<string>(size).fill('steady'),
  }
  return new Playout(holdem, newDeal(holdem, setup, seed))
}

/** In chips, less what each card of the board gave or took at the pot's size then. Stacks are equal, so there is one pot. */
function playHand(match: Match, stack: number, seat: number, seed: number): number {
  const playout = playoutOf(match, { mode: 'cash', fresh: true, hands: 1, stack }, seed)
  const [{ state }, random] = [playout.played, new Random(seed, 1000 + seat)]
  const me = state.players[seat]
  let luck = 0
  while (!state.result && me.status === 'in') {
    const [board, pot] = [[...state.board], potSize(state)]
    playout.play(playout.ask(state.turn === seat ? match.player : match.rival, state.turn))
    if (state.board.length === board.length) continue
    const [before, after] = [board, state.board].map((cards) =>
      shareOf(state, seat, cards, random, match.isBlind),
    )
    luck += Math.max(pot, potSize(state)) * (after - before)
  }
  if (!match.isBlind || me.status !== 'in' || !state.result?.ranking.length) return me.chips - stack - luck
  const [blind, real] = [true, false].map((isBlind) => shareOf(state, seat, state.board, random, isBlind))
  return me.chips - stack - luck + state.result.pots[0].amount * (blind - real)
}

/** Adds rounds of a hand in each seat, in thousandths of a big blind a hand. A player who looks gets one deal a round. */
export function playDeals(match: Match, bigBlinds: number, deals: number, won = noMoments()): Moments {
  for (const last = won.count + deals; won.count < last;) {
    let chips = 0
    for (let seat = 0; seat < match.size; seat++)
      chips += playHand(
        match,
        10 * bigBlinds,
        seat,
        won.count * (match.isBlind ? match.size : 1) + (match.isBlind ? seat : 0),
      )
    addValue(won, (100 * chips) / match.size)
  }
  return won
}

/** Whether the player wins a tournament with fast blinds. */
export function winsTournament(match: Match, seed: number): boolean {
  const playout = playoutOf(match, { blinds: 'fast' }, seed)
  const { state } = playout.played
  const hasChips = (): boolean => state.players[0].chips > 0
  while (state.phase !== 'over' && (!state.result || hasChips()))
    playout.play(playout.ask(state.turn === 0 ? match.player : match.rival, state.turn))
  return hasChips()
}
