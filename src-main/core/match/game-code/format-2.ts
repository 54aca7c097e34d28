/**
 * A row of whole numbers: the game's tag, its rules version, the options that are not at their absent value (how
 * many, then the step to each one's tag, and its value unless it is a switch), the seats (how many, then each
 * player's tag), and 53 bits of seed. Elias gamma coding gives each number its own length, so no range, list or
 * count is part of the format, and a code that uses nothing new reads the same in every version.
 */
import { strongestOf, type Game } from '@core/contract/game'
import type { OptionField, OptionValue } from '@core/contract/options'
import { kindOf, PERSON, type Player } from '@core/contract/seats'
import { GAMES, gameById } from '@core/games'
import type { GameDeal } from '../match'

const SEED_BITS = 53
const DIGIT_BITS = 5
const PERSON_TAG = 0

function gamma(value: number): string {
  const bits = (value + 1).toString(2)
  return '0'.repeat(bits.length - 1) + bits
}

/** A guest is a person to whoever gets the code, and a user's bot cannot travel with it. */
function tagOf(game: Game, player: Player): number {
  const kind = kindOf(player)
  if (kind === 'person' || kind === 'guest') return PERSON_TAG
  return game.computerTags[kind === 'bot' ? strongestOf(game) : player]
}

function numbersOf(field: OptionField, value: OptionValue): number[] {
  if (field.kind === 'switch') return []
  return [field.kind === 'choice' ? field.values.indexOf(String(value)) : Number(value)]
}

export function writeFormat2({ game: id, rulesVersion, options, seats, seed }: GameDeal): number[] {
  const game = gameById(id)
  const given = Object.entries(game.fields)
    .filter(([name, { absent }]) => options[name] !== absent)
    .sort(([, one], [, other]) => one.tag - other.tag)
  const numbers = [
    game.tag,
    rulesVersion - 1,
    given.length,
    ...given.flatMap(([name, field], at) => [
      field.tag - (given[at - 1]?.[1].tag ?? 0) - 1,
      ...numbersOf(field, options[name]),
    ]),
    seats.length - 1,
    ...seats.map((player) => tagOf(game, player)),
  ]
  const bits = numbers.map(gamma).join('') + seed.toString(2).padStart(SEED_BITS, '0')
  return Array.from({ length: Math.ceil(bits.length / DIGIT_BITS) }, (_, at) =>
    parseInt(bits.slice(at * DIGIT_BITS, (at + 1) * DIGIT_BITS).padEnd(DIGIT_BITS, '0'), 2),
  )
}

/** `undefined` for a value that only a later version has. */
function readValue(field: OptionField, next: () => number): OptionValue | undefined {
  if (field.kind === 'switch') return !field.absent
  const number = next()
  if (field.kind === 'choice') return field.values.at(number)
  return number >= field.min && number <= field.max ? number : undefined
}

export function readFormat2(digits: number[]): GameDeal | 'mistyped' | 'newer' {
  let bits = digits.map((digit) => digit.toString(2).padStart(DIGIT_BITS, '0')).join('')
  /** Past the end it gives zeros, and the seed is then found to be missing. */
  function next(): number {
    const length = 2 * bits.indexOf('1') + 1
    const value = length < 0 ? 0 : parseInt(bits.slice(0, length), 2) - 1
    bits = length < 0 ? '' : bits.slice(length)
    return value
  }

  const gameTag = next()
  const game = GAMES.find(({ tag }) => tag === gameTag)
  const rulesVersion = next() + 1
  if (!game || rulesVersion > game.rulesVersion) return 'newer'

  const options: GameDeal['options'] = {}
  for (let left = next(), tag = 0; left > 0; left--) {
    tag += next() + 1
    const [name, field] = Object.entries(game.fields).find(([, each]) => each.tag === tag) ?? []
    const value = field && readValue(field, next)
    if (name === undefined || value === undefined) return 'newer'
    options[name] = value
  }

  const seatCount = next() + 1
  if (seatCount > game.seatRange.max) return 'newer'
  const seats = Array.from({ length: seatCount }, next).map((tag) =>
    tag === PERSON_TAG ? PERSON : game.computers.find((name) => game.computerTags[name] === tag),
  )
  if (!seats.every((player) => player !== undefined)) return 'newer'

  const padding = bits.slice(SEED_BITS)
  if (bits.length < SEED_BITS || padding.length >= DIGIT_BITS || padding.includes('1')) return 'mistyped'
  return { game: game.id, rulesVersion, options, seats, seed: parseInt(bits.slice(0, SEED_BITS), 2) }
}
