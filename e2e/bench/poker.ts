import { createRequire } from 'node:module'
import type { Bot } from '@core/game'
import { callCost, checkRaise } from '@core/games/poker/betting'
import { DECK_SIZE } from '@core/games/poker/cards/card'
import { engine } from '@core/games/poker/engine'
import { evaluate } from '@core/games/poker/model/evaluators'
import { HAND_SIZE, HandRank } from '@core/games/poker/model/hand-rank'
import { CLASS_COUNT } from '@core/games/poker/odds/hand-classes'
import { lookup } from '@core/games/poker/odds/lookup'
import { textbookThrow } from '@core/games/poker/players/textbook'
import type { Poker, View, Wager } from '@core/games/poker/types'
import { addValue, meanInterval, noMoments, summarise } from '@core/lab/moments'
import { playOut } from '@core/play-out'
import { deriveSeed, Random } from '@core/random'
import type { Figure } from './figure'

type Evaluator = (a: number, b: number, c: number, d: number, e: number) => number

/** phe's fastest way in, with cards numbered as ours are. Its best hand is 1 and its worst 7,462. */
const phe: Evaluator = createRequire(import.meta.url)('phe/lib/evaluator5')

const ALL_HANDS = 2_598_960
const HANDS = 100_000
const SEED = 2027
const ROUNDS = 7

function cpuSeconds(work: () => void): number {
  const before = process.cpuUsage()
  work()
  const { user, system } = process.cpuUsage(before)
  return (user + system) / 1e6
}

/** Every hand, five bytes each, with the hands and the cards of each in random order. */
function shuffledHands(): Uint8Array {
  const random = new Random(SEED)
  const places = random.shuffle(Array.from({ length: ALL_HANDS }, (_, hand) => hand * HAND_SIZE))
  const cards = new Uint8Array(ALL_HANDS * HAND_SIZE)
  function extend(hand: number[], from: number): void {
    if (hand.length === HAND_SIZE) cards.set(random.shuffle(hand), places.pop())
    else for (let card = from; card < DECK_SIZE; card++) extend([...hand, card], card + 1)
  }
  extend([], 0)
  return cards
}

// Each evaluator has a loop of its own, so that the compiler can inline both.
function sumOurs(cards: Uint8Array, strength: Evaluator): number {
  let sum = 0
  for (let at = 0; at < cards.length; at += 5) {
    sum = (sum + strength(cards[at], cards[at + 1], cards[at + 2], cards[at + 3], cards[at + 4])) | 0
  }
  return sum
}

function sumPhe(cards: Uint8Array): number {
  let sum = 0
  for (let at = 0; at < cards.length; at += 5) {
    sum = (sum + CLASS_COUNT - phe(cards[at], cards[at + 1], cards[at + 2], cards[at + 3], cards[at + 4])) | 0
  }
  return sum
}

function measureEvaluation(): Figure {
  const cards = shuffledHands()
  const { strength, bytes } = lookup()
  const agree = sumOurs(cards, strength) === sumPhe(cards)
  const rounds = Array.from({ length: ROUNDS }, () => ({
    ours: cpuSeconds(() => sumOurs(cards, strength)),
    theirs: cpuSeconds(() => sumPhe(cards)),
  }))
  const ours = Math.min(...rounds.map((round) => round.ours))
  const theirs = Math.min(...rounds.map((round) => round.theirs))
  const rate = (seconds: number): string => (cards.length / HAND_SIZE / seconds / 1e6).toFixed(1)
  return {
    name: 'Poker evaluation, all hands, shuffled',
    measured: `${(theirs / ours).toFixed(1)} × phe (${rate(ours)} against ${rate(theirs)} million hands a second, best of ${ROUNDS}), tables of ${Math.round(bytes / 1000)} kB`,
    target: '≥ 10 × phe, tables under 1 MB',
    met: agree && theirs / ours >= 10 && bytes < 1e6,
  }
}

/** Draws by the book, and raises, calls or folds as near to its wish as the rules allow. */
function testPlayer(wish: (view: View) => Wager): Bot<Poker> {
  return (view) => {
    if (view.phase === 'draw') return { kind: 'draw', cards: textbookThrow(view.hand) }
    const kind = wish(view)
    const refused = kind === 'raise' ? checkRaise(view, view.seat) : callCost(view, view.seat) === 0
    return { kind: refused ? 'call' : kind }
  }
}

function isStrong({ hand }: View): boolean {
  const { rank, made } = evaluate(hand)
  return rank > HandRank.ONE_PAIR || (rank === HandRank.ONE_PAIR && made[0] > 10)
}

const PLAYERS: Record<string, Bot<Poker>> = {
  ...engine.bots,
  'always-raise': testPlayer(() => 'raise'),
  'fold-unless-strong': testPlayer((view) => (isStrong(view) ? 'raise' : 'fold')),
}

function measureMatch(player: string, rival: string): Figure {
  const options = { mode: 'limit', hands: 1, knockout: false } as const
  const net = noMoments()
  const seconds = cpuSeconds(() => {
    for (let hand = 0; hand < HANDS; hand++) {
      const { state } = playOut(
        engine.game,
        options,
        [PLAYERS[player], PLAYERS[rival]],
        deriveSeed(SEED, hand),
      )
      addValue(net, state.result?.net[0] ?? 0)
    }
  })
  const [low, high] = meanInterval(net)
  return {
    name: `Poker ${player} against ${rival}`,
    measured: `${summarise(net).mean.toFixed(3)} chips a hand (95%: ${low.toFixed(3)} to ${high.toFixed(3)}) over ${HANDS.toLocaleString('en')} hands, in ${seconds.toFixed(0)} s`,
    target: 'Wins chips, clear of the interval',
    met: low > 0,
  }
}

export async function measure(): Promise<Figure[]> {
  return [
    measureEvaluation(),
    measureMatch('steady', 'novice'),
    ...['novice', 'steady', 'always-raise', 'fold-unless-strong'].map((rival) =>
      measureMatch('expert', rival),
    ),
  ]
}
