import { createRequire } from 'node:module'
import { Random } from '@core/contract/random'
import { allCards } from '@core/games/poker/cards/card'
import { equities } from '@core/games/poker/holdem/odds/equity'
import { seven } from '@core/games/poker/holdem/odds/seven'
import { CLASS_COUNT } from '@core/games/poker/odds/hand-classes'
import { cardsIn } from '@core/games/poker/read-hands'
import { cpuSeconds } from './cpu-seconds'
import type { Figure } from './figure'

type Evaluator = (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => number

const require = createRequire(import.meta.url)
/** phe's fastest way in, with cards numbered as ours are. */
const phe: Evaluator = require('phe/lib/evaluator7')

const HANDS = 1_000_000
const ROUNDS = 7

/** Two words a hand, a byte a card. */
function randomHands(): Int32Array {
  const [random, deck, bytes] = [new Random(2027), allCards(), new Uint8Array(8 * HANDS)]
  for (let at = 0; at < bytes.length; at += 8) bytes.set(random.shuffle(deck).slice(0, 7), at)
  return new Int32Array(bytes.buffer)
}

// Each evaluator has a loop of its own, so that the compiler can inline both.
function sumOurs(hands: Int32Array, strength: Evaluator): number {
  let sum = 0
  for (let at = 0; at < hands.length; at += 2) {
    const a = hands[at]
    const b = hands[at + 1]
    sum =
      (sum +
        strength(
          a & 63,
          (a >> 8) & 63,
          (a >> 16) & 63,
          (a >> 24) & 63,
          b & 63,
          (b >> 8) & 63,
          (b >> 16) & 63,
        )) |
      0
  }
  return sum
}

function sumPhe(hands: Int32Array): number {
  let sum = 0
  for (let at = 0; at < hands.length; at += 2) {
    const a = hands[at]
    const b = hands[at + 1]
    const place = phe(
      a & 63,
      (a >> 8) & 63,
      (a >> 16) & 63,
      (a >> 24) & 63,
      b & 63,
      (b >> 8) & 63,
      (b >> 16) & 63,
    )
    sum = (sum + CLASS_COUNT - place) | 0
  }
  return sum
}

const best = (work: () => unknown): number =>
  Math.min(...Array.from({ length: ROUNDS }, () => cpuSeconds(work)))

function measureRanking(): Figure {
  const hands = randomHands()
  const building = cpuSeconds(seven)
  const { strength, bytes } = seven()
  const agree = sumOurs(hands, strength) === sumPhe(hands)
  const [ours, theirs] = [best(() => sumOurs(hands, strength)), best(() => sumPhe(hands))]
  const rate = (seconds: number): string => (HANDS / seconds / 1e6).toFixed(1)
  return {
    name: 'Seven cards ranked, a million random hands',
    measured: `${(theirs / ours).toFixed(1)} × phe (${rate(ours)} against ${rate(theirs)} million hands a second, best of ${ROUNDS}), tables of ${Math.round(bytes / 1000)} kB built in ${Math.round(building * 1000)} ms`,
    target: '≥ 10 × phe',
    met: agree && theirs / ours >= 10,
  }
}

function measureEquity(): Figure {
  const showdown = { hands: ['AhKh', 'QsQd'].map((text) => cardsIn(text) ?? []), board: [] }
  const ours = best(() => equities(showdown))
  const { TexasHoldem } = require('poker-odds-calc')
  let wins = 0
  const theirs = cpuSeconds(() => {
    const table = new TexasHoldem().addPlayer(['Ah', 'Kh']).addPlayer(['Qs', 'Qd']).exhaustive()
    wins = table.calculate().getPlayers()[0].getWins()
  })
  return {
    name: 'A♥K♥ against Q♠Q♦, every board',
    measured: `${Math.round(theirs / ours)} × poker-odds-calc (${Math.round(ours * 1000)} ms against ${theirs.toFixed(1)} s)`,
    target: '≥ 100 × poker-odds-calc',
    met: wins === equities(showdown).hands[0].win && theirs / ours >= 100,
  }
}

export async function measure(): Promise<Figure[]> {
  return [measureRanking(), measureEquity()]
}
