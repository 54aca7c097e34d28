/** Files of hand histories: reading them for `replay`, the review and the window, and writing a match as one. */
import type { HandHistoryFormat, RecordedHand } from '@core/contract/hand-history'
import { Refusal } from '@core/contract/refusal'
import { GUEST, PERSON, type Seat } from '@core/contract/seats'
import { GAMES, loadEngine } from '@core/games'
import { newMatch, type Match } from '@core/match/match'
import { NAME_LIMIT } from '@core/match/people'
import { nameplatesAt } from '@core/seating/nameplates'
import type { ViewedHand } from '@core/api/hands'
import { fileName } from '../files/errors'
import { MEGABYTE, readText, type Lines } from '../files/read'
import type { JobContext } from '../pool/protocol'

const SIZE_LIMIT = 50 * MEGABYTE

const [{ id: game }] = GAMES.filter(({ handHistoryExtensions }) => handHistoryExtensions)

async function loadFormat(): Promise<HandHistoryFormat> {
  return (await loadEngine(game)).handHistories as HandHistoryFormat
}

function naming<Result>(path: string, read: () => Result): Result {
  try {
    return read()
  } catch (error) {
    throw error instanceof Refusal ? new Refusal((t) => `${fileName(path, t)}: ${error.phrase(t)}`) : error
  }
}

/** `seat` is the one whose play is looked at, and so is a person's. */
export function matchOfHand({ id, deal, position, moves, names }: RecordedHand, seat?: Seat): Match {
  return {
    ...newMatch({ game, ...deal }, { id, startedAt: 0 }),
    seats: deal.seats.map((_, at) => (at === seat ? PERSON : GUEST)),
    people: deal.seats.map((_, at) => ({ name: names?.[at].slice(0, NAME_LIMIT) || `p${at + 1}` })),
    position,
    moves,
    cursor: moves.length,
  }
}

export async function isHandHistory(firstLine: string): Promise<boolean> {
  return (await loadFormat()).recognises(firstLine)
}

/** Every hand of a file that is already open. */
export async function* readHands(path: string, batches: AsyncIterable<Lines>): AsyncGenerator<RecordedHand> {
  let text = ''
  for await (const { lines } of batches) {
    text += `${lines.join('\n')}\n`
    if (text.length > SIZE_LIMIT)
      throw new Refusal((t) => t.files.tooLarge(fileName(path, t), SIZE_LIMIT / MEGABYTE))
  }
  const format = await loadFormat()
  for (const play of naming(path, () => format.read(text))) yield naming(path, play)
}

/** Someone who steps through a file does not wait for it to be parsed at each hand. */
let last: { text: string; hands: (() => RecordedHand)[] } | undefined

export const HAND_HISTORY_JOBS = {
  /** From the side of the player with that name, if their cards are known. */
  async viewHand({
    path,
    index,
    player,
  }: {
    path: string
    index: number
    player?: string
  }): Promise<ViewedHand> {
    const [text, format] = await Promise.all([readText(path, SIZE_LIMIT), loadFormat()])
    if (last?.text !== text) last = { text, hands: naming(path, () => format.read(text)) }
    const { hands } = last
    const hand = naming(path, hands[Math.min(index, hands.length - 1)])
    const names = matchOfHand(hand).people?.map((person) => person?.name as string) ?? []
    const match = matchOfHand(
      hand,
      hand.known.find((seat) => names[seat] === player),
    )
    return { match, count: hands.length, players: hand.known.map((seat) => names[seat]), scale: hand.scale }
  },

  async writeHands({ match, seat }: { match: Match; seat: Seat }, { t }: JobContext): Promise<string> {
    const names = nameplatesAt(t, match.game, match.seats, match.people).map(({ name }) => name)
    return (await loadFormat()).write(match, match.moves.slice(0, match.cursor), seat, names)
  },
}
