/**
 * Monte Carlo tree search, which needs no judgement of a position: it plays games out at random, and grows a tree
 * towards the moves that do well. Ends of the game are carried up the tree as proofs, so that a forced win is played
 * as one and a refuted move is never tried again.
 */
import type { Result } from '@core/contract/game'
import type { Random } from '@core/contract/random'
import type { Seat } from '@core/contract/seats'
import {
  boardOf,
  canWinGame,
  cellOf,
  copyOf,
  legalSquares,
  mark,
  winnerOf,
  type Position,
  type Square,
} from './position'
import { RandomPlay } from './random-play'

/** For Expert's move and for a hint. It is a count and not a time, so that a seed gives the same game anywhere. */
export const FULL_EFFORT = 100_000

/** How much a move that has been tried little is favoured over one that has done well. */
const EXPLORATION = 0.6
/** Enough for all but a few searches, which then stop growing their tree. */
const NODES_A_PLAY_OUT = 8
const MOST_MOVES = 81

/** A result for the side that made a node's move. */
type NodeResult = number
const [UNKNOWN, LOSS, DRAW, WIN] = [0, 1, 2, 3]
const RESULTS = [undefined, 'loss', 'draw', 'win'] as const
const opposite = (result: NodeResult): NodeResult => LOSS + WIN - result
const pointsOf = (result: NodeResult): number => (result - LOSS) / 2

type Node = number
const ROOT = 0

export interface Candidate {
  square: Square
  /** What it scored for the mover: 1 for a win, and a half for a draw. */
  points: number
  proven: Result | undefined
}

export interface Findings {
  /** Every legal move, the best first. */
  candidates: Candidate[]
  /** Fewer than were allowed only if the result was proven. */
  playOuts: number
}

/** Nodes are places in flat arrays, with each one's children side by side. */
class Tree {
  private readonly square: Uint8Array
  private readonly firstChild: Int32Array
  private readonly childCount: Uint8Array
  private readonly visits: Int32Array
  private readonly points: Float32Array
  private readonly proof: Uint8Array
  /** 1 where a child is a proven draw. */
  private readonly hasDraw: Uint8Array
  private size = 1

  constructor(
    private readonly root: Position,
    capacity: number,
    private readonly randomPlay: RandomPlay,
  ) {
    this.square = new Uint8Array(capacity)
    this.firstChild = new Int32Array(capacity)
    this.childCount = new Uint8Array(capacity)
    this.visits = new Int32Array(capacity)
    this.points = new Float32Array(capacity)
    this.proof = new Uint8Array(capacity)
    this.hasDraw = new Uint8Array(capacity)
    this.expand(ROOT, root)
  }

  grow(playOuts: number): Findings {
    while (this.visits[ROOT] < playOuts && this.proof[ROOT] === UNKNOWN) this.visit(ROOT, copyOf(this.root))
    const { visits, proof } = this
    const children = Array.from({ length: this.childCount[ROOT] }, (_, at) => this.firstChild[ROOT] + at)
    const promise = (node: Node): number =>
      proof[node] || (this.isOutdone(node, ROOT) ? (LOSS + DRAW) / 2 : DRAW)
    const candidates = children
      .sort((one, other) => promise(other) - promise(one) || visits[other] - visits[one])
      .map((node) => ({ square: this.square[node], points: this.mean(node), proven: RESULTS[proof[node]] }))
    return { candidates, playOuts: visits[ROOT] }
  }

  /** Plays one game on from `node`, using up its `position`. */
  private visit(node: Node, position: Position): NodeResult {
    if (this.visits[node] === 0 && node !== ROOT) this.proof[node] = plainResult(position)
    let result = this.proof[node]
    if (result === UNKNOWN) {
      if (this.visits[node] === 1 && node !== ROOT) this.expand(node, position)
      result = this.childCount[node] > 0 ? this.descend(node, position) : this.playOut(position)
    }
    this.visits[node]++
    this.points[node] += pointsOf(result)
    return result
  }

  private playOut(position: Position): NodeResult {
    const { mover } = position
    return resultFor(1 - mover, this.randomPlay.finish(position))
  }

  private descend(node: Node, position: Position): NodeResult {
    const child = this.mostUrgent(node)
    mark(position, boardOf(this.square[child]), cellOf(this.square[child]))
    const result = this.visit(child, position)
    if (this.proof[child] !== UNKNOWN) this.proof[node] = this.proofFromChildren(node)
    if (this.proof[child] === DRAW) this.hasDraw[node] = 1
    return this.proof[node] || (this.isOutdone(child, node) ? DRAW : opposite(result))
  }

  /** Whether the mover would rather take a sure draw. Such a move is still searched, as it may yet prove a win. */
  private isOutdone(child: Node, parent: Node): boolean {
    return this.hasDraw[parent] === 1 && this.mean(child) < pointsOf(DRAW)
  }

  private expand(node: Node, position: Position): void {
    if (this.size + MOST_MOVES > this.square.length) return
    this.firstChild[node] = this.size
    for (const square of legalSquares(position)) this.square[this.size++] = square
    this.childCount[node] = this.size - this.firstChild[node]
  }

  /** Of the children that are still in doubt, the one with the highest upper confidence bound. */
  private mostUrgent(node: Node): Node {
    const first = this.firstChild[node]
    const reach = EXPLORATION * Math.sqrt(Math.log(this.visits[node]))
    let best = first
    let highest = -1
    for (let child = first; child < first + this.childCount[node]; child++) {
      if (this.visits[child] === 0) return child
      if (this.proof[child] !== UNKNOWN) continue
      const bound = this.points[child] / this.visits[child] + reach / Math.sqrt(this.visits[child])
      if (bound <= highest) continue
      best = child
      highest = bound
    }
    return best
  }

  /** One winning reply refutes a move. Anything else is known only when every reply is. */
  private proofFromChildren(node: Node): NodeResult {
    const first = this.firstChild[node]
    let best = UNKNOWN
    let isComplete = true
    for (let child = first; child < first + this.childCount[node]; child++) {
      best = Math.max(best, this.proof[child])
      if (this.proof[child] === UNKNOWN) isComplete = false
    }
    return best === WIN || isComplete ? opposite(best) : UNKNOWN
  }

  private mean(node: Node): number {
    if (this.proof[node] !== UNKNOWN) return pointsOf(this.proof[node])
    return this.visits[node] === 0 ? pointsOf(DRAW) : this.points[node] / this.visits[node]
  }
}

function resultFor(seat: Seat, winner: Seat | undefined): NodeResult {
  if (winner === undefined) return DRAW
  return winner === seat ? WIN : LOSS
}

/** What can be told without searching, for the side that has just moved. */
function plainResult(position: Position): NodeResult {
  if (position.playable === 0) return resultFor(1 - position.mover, winnerOf(position))
  return canWinGame(position) ? LOSS : UNKNOWN
}

/** For a game that is not over. */
export function search(position: Position, playOuts: number, random: Random): Findings {
  const capacity = 1 + MOST_MOVES + NODES_A_PLAY_OUT * playOuts
  return new Tree(copyOf(position), capacity, new RandomPlay(random.below(2 ** 31))).grow(playOuts)
}
