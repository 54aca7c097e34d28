/** Two small games of poker whose solutions are known, for checking the solvers. */
import type { Node, Player, RangeGame } from '../solver/range-game'
import type { SampledGame } from '../solver/sampled-cfr'

interface Rules {
  cards: number
  /** The size of a bet in each round. A card is turned up before the second. */
  steps: number[]
  maxBets: number
  strength(card: number, board?: number): number
}

interface Position {
  round: number
  bets: number
  turn: Player
  paid: number[]
  acted: boolean
  board?: number
}

function rangeGame({ cards, steps, maxBets, strength }: Rules): RangeGame {
  function end({ paid, board }: Position, folder?: Player): Node {
    // The solver deals each card on its own, so this allows for the cards that are gone.
    const weight = cards / (cards - 1) / (board === undefined ? 1 : cards - 2)
    const won = (player: Player, own: number, other: number) => {
      if (own === other || own === board || other === board) return 0
      if (folder !== undefined) return folder === player ? -paid[folder] : paid[folder]
      return paid[0] * Math.sign(strength(own, board) - strength(other, board))
    }
    return {
      kind: 'end',
      values: (player, ranges, out) =>
        out.forEach((_, own) => {
          out[own] = ranges[1 - player].reduce(
            (sum, chance, other) => sum + weight * chance * won(player, own, other),
            0,
          )
        }),
    }
  }
  function close(at: Position): Node {
    if (at.round === steps.length - 1) return end(at)
    const next = (board: number) => decide({ ...at, round: 1, bets: 0, turn: 0, acted: false, board })
    return { kind: 'sum', children: Array.from({ length: cards }, (_, board) => next(board)) }
  }
  function decide(at: Position): Node {
    const turn = 1 - at.turn
    const paying = (more: number) => ({
      ...at,
      turn,
      acted: true,
      paid: at.paid.with(at.turn, at.paid[turn] + more),
    })
    const children = [
      ...(at.bets > 0 ? [end(at, at.turn)] : []),
      (at.acted ? close : decide)(paying(0)),
      ...(at.bets < maxBets ? [decide({ ...paying(steps[at.round]), bets: at.bets + 1 })] : []),
    ]
    return { kind: 'decision', player: at.turn, children }
  }
  return {
    root: decide({ round: 0, bets: 0, turn: 0, paid: [1, 1], acted: false }),
    dealt: [0, 1].map(() => new Float64Array(cards).fill(1 / cards)),
  }
}

export const kuhn = rangeGame({ cards: 3, steps: [1], maxBets: 1, strength: (card) => card })

export const leduc = rangeGame({
  cards: 6,
  steps: [2, 4],
  maxBets: 2,
  strength: (card, board = 0) => (card >> 1) + (card >> 1 === board >> 1 ? 3 : 0),
})

/** Kuhn poker's decisions, by their histories: `p` is a check or a fold, and `b` a bet or a call. */
export const KUHN_HISTORIES = ['', 'p', 'b', 'pb']

interface KuhnDeal {
  cards: number[]
  history: string
}

const kuhnCell = ({ cards, history }: KuhnDeal) =>
  3 * KUHN_HISTORIES.indexOf(history) + cards[history.length % 2]

export const sampledKuhn: SampledGame<KuhnDeal> = {
  cells: 12,
  deal: (random) => ({ cards: random.shuffle([0, 1, 2]), history: '' }),
  players: () => 2,
  isOver: ({ history }) => !KUHN_HISTORIES.includes(history),
  turn: ({ history }) => history.length % 2,
  cell: kuhnCell,
  broadCell: kuhnCell,
  choices: () => 0b11,
  copy: (deal) => ({ ...deal }),
  play: (deal, choice) => (deal.history += 'pb'[choice]),
  payoff({ cards, history }, player) {
    if (history.endsWith('bp')) return history.length % 2 === player ? 1 : -1
    return Math.sign(cards[player] - cards[1 - player]) * (history === 'pp' ? 1 : 2)
  },
}
