/** Reads a line of cards as people type and spreadsheets save them. */
import { sum } from '@core/contract/arithmetic'
import type { Card } from './cards/card'
import { parseCard } from './cards/card-text'
import { HAND_SIZE, HandRank } from './model/hand-rank'
import { PokerHand } from './model/poker-hand'
import { bestFive } from './model/best-five'

export type LineProblem =
  | { code: 'bad-card' | 'repeated-card'; word: string }
  | { code: 'foreign-letter'; word: string; letter: string; alphabet: string }
  | { code: 'wrong-count'; count: number }
  | { code: 'uneven-hands'; counts: number[] }
  | { code: 'ambiguous-vs' }

/** Marks with no width, such as the one that turns a suit sign into an emoji. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu
/** Between cards. Quotes too, since a spreadsheet may put them round a card or a hand. */
const GAPS = /[\s,;"'`‘’“”«»\ufffd]+/
/** Between hands, unless they stand between all the cards. A label is split at its colon. */
const BREAKS = /([|/()[\]{}<>:])/
const BRACKETED = /\[[^[\]]*\]/g
/** Of these, the best five are ranked. */
const HOLDEM_COUNTS = [6, 7]
const MOST_CHANCE_CARDS = 2
const ONE_CARD = /(?:10|.)./gu
/** Roi, dame and valet. */
const FRENCH_RANKS: Record<string, string> = { R: 'K', D: 'Q', V: 'J' }
const LOOK_ALIKE_ALPHABETS = { Cyrillic: /\p{Script=Cyrillic}/u, Greek: /\p{Script=Greek}/u }
const VERSUS = /^vs\.?$/i

/** One card, or several run together; `undefined` unless the whole word is cards. */
function cardsOf(word: string): Card[] | undefined {
  const pieces = word.match(ONE_CARD) ?? []
  const cards = pieces.map((piece) =>
    parseCard(piece.replace(/^./, (rank) => FRENCH_RANKS[rank.toUpperCase()] ?? rank)),
  )
  return pieces.join('') === word && cards.every((card) => card !== undefined) ? cards : undefined
}

/** The cards of some text that holds nothing else. */
export function cardsIn(text: string): Card[] | undefined {
  const words = groupsOf(text).flat().map(cardsOf)
  return words.every((cards) => cards !== undefined) ? words.flat() : undefined
}

/** The words of each stretch between breaks, without the labels. */
function groupsOf(line: string): string[][] {
  const parts = line.normalize('NFKC').replace(INVISIBLE, '').split(BREAKS)
  return parts.flatMap((part, at) => {
    if (at % 2 === 1) return []
    const words = part.split(GAPS).filter(Boolean)
    if (parts[at + 1] !== ':') return [words]
    // A label is the word before the colon, and whatever stands between that and the last card.
    return [words.slice(0, words.slice(0, -1).findLastIndex(cardsOf) + 1)]
  })
}

function countCards(words: readonly string[]): number {
  return sum(words.map((word) => cardsOf(word)?.length ?? 1))
}

/** “vs” is also the French jack of spades, so it parts two hands only where five cards stand on each side. */
function splitAtVersus(groups: string[][]): string[][] {
  const words = groups.flat()
  const sidesOf = (at: number): string[][] => [words.slice(0, at), words.slice(at + 1)]
  const at = words.findIndex(
    (word, index) => VERSUS.test(word) && sidesOf(index).every((side) => countCards(side) === HAND_SIZE),
  )
  return at < 0 ? groups : sidesOf(at)
}

/** Among more than five cards of which no other is French, “vs” is more likely a card short than a card. */
function hasDoubtfulVersus(words: readonly string[]): boolean {
  const french = words.filter((word) => word[0].toUpperCase() in FRENCH_RANKS)
  return (
    [...HOLDEM_COUNTS, 2 * HAND_SIZE].includes(countCards(words)) &&
    french.length === 1 &&
    VERSUS.test(french[0])
  )
}

function problemWith(word: string): LineProblem {
  for (const [alphabet, letters] of Object.entries(LOOK_ALIKE_ALPHABETS)) {
    const letter = letters.exec(word)?.[0]
    if (letter) return { code: 'foreign-letter', word, letter, alphabet }
  }
  return { code: 'bad-card', word }
}

type Reading = { hands: PokerHand[] } | { problem: LineProblem }

function readCards(line: string): Reading {
  const groups = splitAtVersus(groupsOf(line))
  const words = groups.flat()
  if (hasDoubtfulVersus(words)) return { problem: { code: 'ambiguous-vs' } }
  const cards: Card[] = []
  for (const word of words) {
    const found = cardsOf(word)
    if (!found) return { problem: problemWith(word) }
    for (const card of found) {
      if (cards.includes(card)) return { problem: { code: 'repeated-card', word } }
      cards.push(card)
    }
  }
  if (HOLDEM_COUNTS.includes(cards.length)) return { hands: [new PokerHand(bestFive(cards).cards)] }
  if (![0, HAND_SIZE, 2 * HAND_SIZE].includes(cards.length)) {
    return { problem: { code: 'wrong-count', count: cards.length } }
  }
  const counts = groups.map(countCards).filter(Boolean)
  if (counts.length === 2 && cards.length > HAND_SIZE && counts[0] !== counts[1])
    return { problem: { code: 'uneven-hands', counts } }
  const hands = [cards.slice(0, HAND_SIZE), cards.slice(HAND_SIZE)].filter((hand) => hand.length > 0)
  return { hands: hands.map((hand) => new PokerHand(hand)) }
}

function cardsAmong(text: string): number {
  return sum(groupsOf(text).flatMap((words) => words.map((word) => cardsOf(word)?.length ?? 0)))
}

/**
 * No hands for a blank line, one for five to seven cards and two for ten. All come from one deck. A hand history has its
 * cards in square brackets among words, a few of which, such as “as”, may look like cards.
 */
export function readHands(line: string): Reading {
  const whole = readCards(line)
  if ('hands' in whole) return whole
  const bracketed = line.match(BRACKETED)?.filter((text) => cardsAmong(text) > 0) ?? []
  const hasOthers = cardsAmong(line.replace(BRACKETED, ' ')) > MOST_CHANCE_CARDS
  return bracketed.length === 0 || hasOthers ? whole : readCards(bracketed.join(' '))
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
