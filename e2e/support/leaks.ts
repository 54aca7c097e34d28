/** Searches what a guest was sent for what it may not know. It reads the game's state, and never trusts its views. */
import type { ToGuest } from '@core/api/guests'
import { deriveSeed } from '@core/contract/random'
import { gameById } from '@core/games'
import { replay, type Match } from '@core/match/match'

type Secret = string | number[]

/** Fewer cards than this could stand in a frame by chance. */
const TELLING = 5

const codes = ({ puzzles, lead, phase }, seat) =>
  puzzles.flatMap(({ secret }, guesser) => {
    const isKnown = phase === 'over' || (guesser ^ lead) === 1 - seat
    const isGuessed = puzzles.some((each) => each.rows.some(({ guess }) => guess === secret))
    const isTwin = puzzles[1 - guesser].secret === secret
    return secret === null || isKnown || isGuessed || isTwin ? [] : [`"${secret}"`]
  })

export const hiddenPokerHands = ({ table, dealtIn, result }, seat) =>
  table.hands.filter(
    (_, at) => dealtIn[at] !== seat && !result?.shown.some((shown) => shown.seat === dealtIn[at]),
  )

/** By game: what `seat` must not be told in a position, as it would stand in JSON. */
const SECRETS = {
  mastermind: codes,
  'plus-minus': codes,
  poker: hiddenPokerHands,
  // Two cards could be two seats or two figures, so they are looked for as a hand.
  holdem: ({ hands, shown }, seat) =>
    hands
      .filter((cards, at) => cards.length > 0 && at !== seat && !shown.some((hand) => hand.seat === at))
      .map((cards) => `"hand":[${cards}]`),
  // A player knows a hand that they have passed on.
  uno: ({ hands, pile, phase, shown, given }, seat) =>
    [
      ...hands.filter(
        (_, other) => other !== seat && phase !== 'over' && !(shown?.to === seat && shown.seat === other),
      ),
      pile,
    ].filter(
      (cards) =>
        cards.length >= TELLING &&
        !holds(
          given.filter(({ giver }) => giver === seat),
          cards,
        ),
    ),
}

export function* listsIn(data: unknown) {
  if (typeof data !== 'object' || data === null) return
  if (Array.isArray(data)) yield data
  for (const part of Object.values(data)) yield* listsIn(part)
}

function holds(message: unknown, secret: Secret) {
  if (typeof secret === 'string') return JSON.stringify(message).includes(secret)
  return [...listsIn(message)].some((list) => String(list.toSorted()) === String(secret.toSorted()))
}

/** `received` is all that came while `match` was played. With another's `seat`, it must find plenty. */
export function leaksIn(received: ToGuest[], match: Match, seat: number) {
  const seeds = ['"seed"', ...[match.seed, deriveSeed(match.seed, 0)].map(String)]
  let secrets: Secret[] = []
  return received.flatMap((message) => {
    const frame = message.type === 'state' && message.state.stage === 'table' && message.state.frame
    if (frame && frame.id === match.id)
      secrets = SECRETS[match.game]?.(replay(gameById(match.game), match, frame.moveNumber).state, seat) ?? []
    return [...seeds, ...secrets].filter((secret) => holds(message, secret))
  })
}
