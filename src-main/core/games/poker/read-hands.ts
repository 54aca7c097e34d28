/** Reads a line of cards as people type and spreadsheets save them. */
import type { Card } from './cards/card'
import { parseCard } from './cards/card-text'
import { HAND_SIZE, HandRank } from './model/hand-rank'
import { PokerHand } from './model/poker-hand'

export type LineProblem =
  { code: 'bad-card' | 'repeated-card'; word: string } | { code: 'wrong-count'; count: number }

/** Marks with no width, such as the one that turns a suit sign into an emoji. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu
/** Quotes too, since a spreadsheet may put them round a card or a hand. */
const SEPARATORS = /[\s,;"]+/

/** No hands for a blank line, one for five cards and two for ten. All come from one deck. */
export function readHands(line: string): { hands: PokerHand[] } | { problem: LineProblem } {
  const cards: Card[] = []
  for (const word of line.replace(INVISIBLE, '').split(SEPARATORS)) {
    if (word === '') continue
    const card = parseCard(word)
    if (card === undefined) return { problem: { code: 'bad-card', word } }
    if (cards.includes(card)) return { problem: { code: 'repeated-card', word } }
    cards.push(card)
  }
  if (![0, HAND_SIZE, 2 * HAND_SIZE].includes(cards.length)) {
    return { problem: { code: 'wrong-count', count: cards.length } }
  }
  const hands = [cards.slice(0, HAND_SIZE), cards.slice(HAND_SIZE)].filter((hand) => hand.length > 0)
  return { hands: hands.map((hand) => new PokerHand(hand)) }
}

/** `FULL_HOUSE` for one hand; for two, both ranks and the winner: `ONE_PAIR FLUSH 2`. */
function verdictOn(hands: readonly PokerHand[]): string {
  const ranks = hands.map((hand) => HandRank[hand.getRank()]).join(' ')
  if (hands.length < 2) return ranks
  const order = hands[0].compareTo(hands[1])
  return `${ranks} ${order === 0 ? 'tie' : order > 0 ? 1 : 2}`
}

interface Ranked {
  verdicts: string[]
  /** The first bad line, at which the verdicts stop. */
  fault?: { index: number; problem: LineProblem }
}

/** A verdict for each line that is not blank. */
export function rankLines(lines: readonly string[]): Ranked {
  const verdicts: string[] = []
  for (const [index, line] of lines.entries()) {
    const reading = readHands(line)
    if ('problem' in reading) return { verdicts, fault: { index, problem: reading.problem } }
    if (reading.hands.length > 0) verdicts.push(verdictOn(reading.hands))
  }
  return { verdicts }
}
