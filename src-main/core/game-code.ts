/**
 * A deal as a short code: the code's format, the game and its rules version, a character each; then
 * the options, seats and seed packed into one number; then a check. All in Crockford's base 32, which
 * reads look-alike letters as digits. The check is a remainder by a prime, so it catches every single
 * wrong character and every swap of neighbours.
 */
import { GAME_IDS, PERSON, type Game } from './game'
import { GAMES, gameById } from './games'
import { isValidSetup, type Deal } from './match'
import type { Field, OptionValue } from './options'

const CODE_FORMAT = 1
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'
const CHECK_PRIME = 32_749n
const CHECK_LENGTH = 3
const HEAD_LENGTH = 3
export const GAME_CODE_LIMIT = 200

export type GameCodeProblem = 'empty' | 'tooLong' | 'mistyped' | 'newer'

function toBase32(value: bigint): string {
  return [...value.toString(32)].map((digit) => ALPHABET[parseInt(digit, 32)]).join('')
}

function fromBase32(text: string): bigint {
  return [...text].reduce((value, symbol) => value * 32n + BigInt(ALPHABET.indexOf(symbol)), 0n)
}

function checkOf(body: string): string {
  return toBase32(fromBase32(body) % CHECK_PRIME).padStart(CHECK_LENGTH, '0')
}

function valuesOf(field: Field): readonly OptionValue[] {
  if (field.kind === 'switch') return [false, true]
  if (field.kind === 'choice') return field.values
  return Array.from({ length: field.max - field.min + 1 }, (_, offset) => field.min + offset)
}

function seatCounts({ seatRange }: Game): readonly OptionValue[] {
  return valuesOf({ kind: 'number', ...seatRange })
}

export function writeGameCode({ game: id, options, seats, seed }: Deal): string {
  const game = gameById(id)
  const choices: [OptionValue, readonly OptionValue[]][] = [
    ...Object.entries(game.fields).map(([name, field]): [OptionValue, readonly OptionValue[]] => [
      options[name],
      valuesOf(field),
    ]),
    [seats.length, seatCounts(game)],
    ...seats.map((seat): [OptionValue, OptionValue[]] => [seat, [PERSON, ...game.computers]]),
  ]
  const packed = choices.reduceRight(
    (rest, [value, values]) => rest * BigInt(values.length) + BigInt(values.indexOf(value)),
    BigInt(seed),
  )
  const head = [CODE_FORMAT, GAME_IDS.indexOf(id), game.rulesVersion].map((digit) => ALPHABET[digit])
  const body = head.join('') + toBase32(packed)
  return (body + checkOf(body)).replace(/.{4}(?=.)/g, '$&-')
}

function unpack(game: Game, packed: bigint): Deal {
  let rest = packed
  function take<Value>(values: readonly Value[]): Value {
    const value = values[Number(rest % BigInt(values.length))]
    rest /= BigInt(values.length)
    return value
  }
  const fields = Object.entries(game.fields)
  const options = Object.fromEntries(fields.map(([name, field]) => [name, take(valuesOf(field))]))
  const length = Number(take(seatCounts(game)))
  const seats = Array.from({ length }, () => take([PERSON, ...game.computers]))
  return { game: game.id, options, seats, seed: Number(rest) }
}

export function readGameCode(text: string): Deal | GameCodeProblem {
  if (text.length > GAME_CODE_LIMIT) return 'tooLong'
  const code = text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{P}\p{Cf}`]/gu, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1')
  if (code === '') return 'empty'
  const body = code.slice(0, -CHECK_LENGTH)
  const wellFormed = body.length > HEAD_LENGTH && [...code].every((symbol) => ALPHABET.includes(symbol))
  if (!wellFormed || checkOf(body) !== code.slice(-CHECK_LENGTH)) return 'mistyped'

  const [format, gameNumber, rulesVersion] = [...body].map((symbol) => ALPHABET.indexOf(symbol))
  const game = GAMES.find(({ id }) => id === GAME_IDS[gameNumber])
  if (format > CODE_FORMAT || !game || rulesVersion > game.rulesVersion) return 'newer'
  if (format !== CODE_FORMAT || rulesVersion !== game.rulesVersion) return 'mistyped'
  const deal = unpack(game, fromBase32(body.slice(HEAD_LENGTH)))
  return Number.isSafeInteger(deal.seed) && isValidSetup(game, deal) ? deal : 'mistyped'
}
