/** From the text of a file to its hands' fields and actions. Whether those make a legal hand is not looked into. */
import { parse, TomlError } from 'smol-toml'
import * as v from 'valibot'
import { excerpt, Refusal } from '@core/contract/refusal'
import type { Seat } from '@core/contract/seats'
import type { Card } from '../../cards/card'
import { parseCard } from '../../cards/card-text'
import { holdemWords } from '../messages'
import { holdem } from '../rules'

type Faults = ReturnType<typeof holdemWords>['phh']
export type Cause = (words: Faults) => string

/** A card is `undefined` where the file does not give it. */
export type Deed =
  | { verb: 'db'; cards: (Card | undefined)[] }
  | { verb: 'dh' | 'sm'; seat: Seat; cards: (Card | undefined)[]; isMuck: boolean }
  | { verb: 'f' | 'cc'; seat: Seat }
  | { verb: 'cbr'; seat: Seat; to: number }

export type Written = Deed & { refuse(cause: Cause): never }

/** Amounts are whole chips, `scale` to one of the file's units, and lists are by player. */
export interface ParsedHand {
  id: string
  scale: number
  stacks: number[]
  antes: number[]
  /** Negative for one that is posted out of turn. */
  blinds: number[]
  minBet: number
  isAnteDead: boolean
  /** Whether the file says how it ended. */
  isFinished: boolean
  names: string[] | undefined
  actions: Written[]
  refuse(cause: Cause): never
}

const VARIANTS: Record<string, string> = {
  FT: 'Fixed-limit Texas hold’em',
  NS: 'No-limit short-deck hold’em',
  PO: 'Pot-limit Omaha',
  'FO/8': 'Fixed-limit Omaha hi-lo',
  F7S: 'Seven-card stud',
  'F7S/8': 'Seven-card stud hi-lo',
  FR: 'Razz',
  N2L1D: 'No-limit 2-7 single draw',
  F2L3D: 'Fixed-limit 2-7 triple draw',
  FB: 'Badugi',
}
const SCALES = [1, 100, 10_000]
const MOST = 1e10
const MOST_ACTIONS = 1000

const amount = v.pipe(v.number(), v.minValue(0), v.maxValue(MOST))
const positive = v.pipe(amount, v.gtValue(0))
const fieldsSchema = v.object({
  starting_stacks: v.array(positive),
  antes: v.array(amount),
  blinds_or_straddles: v.array(v.pipe(v.number(), v.minValue(-MOST), v.maxValue(MOST))),
  min_bet: positive,
  actions: v.pipe(v.array(v.string()), v.maxLength(MOST_ACTIONS)),
  ante_trimming_status: v.optional(v.boolean(), false),
  players: v.optional(v.array(v.string())),
  finishing_stacks: v.optional(v.unknown()),
})

function parseCards(text: string): (Card | undefined)[] | undefined {
  const names = text.match(/10.|..?/gu) ?? []
  return names.every((name) => /^(\?.|.\?)$/.test(name) || parseCard(name) !== undefined)
    ? names.map(parseCard)
    : undefined
}

/** `undefined` if it is no action of this game between so many. */
function parseDeed([actor, verb, ...rest]: string[], count: number): Deed | undefined {
  const seat = Number(/^p([1-9])$/.exec((verb === 'dh' ? rest.shift() : actor) ?? '')?.[1]) - 1
  const isMuck = rest.length === 0
  const cards = rest[0] === '-' ? [] : parseCards(rest.join(''))
  if (actor === 'd' && verb === 'db') return cards && { verb, cards }
  if (!(seat < count) || (actor === 'd') !== (verb === 'dh')) return undefined
  if (verb === 'dh' || verb === 'sm') return cards && { verb, seat, cards, isMuck }
  if (verb === 'f' || verb === 'cc') return rest.length === 0 ? { verb, seat } : undefined
  const to = rest.length === 1 && /^\d+(\.\d+)?$/.test(rest[0]) ? Number(rest[0]) : Infinity
  return verb === 'cbr' && to <= MOST ? { verb, seat, to } : undefined
}

function parseHand(id: string, table: unknown): ParsedHand {
  function refuse(cause: Cause): never {
    throw new Refusal((t) => holdemWords(t).phh.inHand(excerpt(id), cause(holdemWords(t).phh)))
  }
  if (!v.is(v.object({ variant: v.string() }), table)) return refuse((words) => words.badField('variant'))
  const { variant } = table
  if (variant !== 'NT')
    refuse((words) =>
      words.otherVariant(
        Object.hasOwn(VARIANTS, variant) ? `${VARIANTS[variant]} (${variant})` : excerpt(variant),
      ),
    )
  const parsed = v.safeParse(fieldsSchema, table)
  if (!parsed.success) return refuse((words) => words.badField(String(parsed.issues[0].path?.[0].key)))
  const fields = parsed.output
  const count = fields.starting_stacks.length
  if (count < holdem.seatRange.min || count > holdem.seatRange.max)
    refuse((words) => words.playerCount(count))
  for (const name of ['antes', 'blinds_or_straddles', 'players'] as const)
    if ((fields[name]?.length ?? count) !== count) refuse((words) => words.onePerPlayer(name, count))

  const actions = fields.actions.flatMap((text, at): Written | [] => {
    const words = text.replace(/#.*/s, '').split(/\s+/).filter(Boolean)
    const refuseAction = (cause: Cause): never =>
      refuse((faults) => faults.inAction(at + 1, excerpt(text), cause(faults)))
    if (words.length === 0) return []
    return {
      ...(parseDeed(words, count) ?? refuseAction((faults) => faults.badAction)),
      refuse: refuseAction,
    }
  })
  const raises = actions.flatMap((action) => (action.verb === 'cbr' ? action.to : []))
  const amounts = [
    ...fields.starting_stacks,
    ...fields.antes,
    ...fields.blinds_or_straddles,
    fields.min_bet,
    ...raises,
  ]
  const isWhole = (value: number): boolean => Math.abs(value - Math.round(value)) <= 1e-9 * Math.abs(value)
  const scale =
    SCALES.find((each) => amounts.every((value) => isWhole(value * each))) ?? refuse((words) => words.tooFine)
  const chips = (value: number): number => Math.round(value * scale)
  const bySeat = (values: number[]): number[] => (count === 2 ? values.toReversed() : values).map(chips)
  return {
    id,
    scale,
    stacks: fields.starting_stacks.map(chips),
    antes: bySeat(fields.antes),
    blinds: bySeat(fields.blinds_or_straddles),
    minBet: chips(fields.min_bet),
    isAnteDead: !fields.ante_trimming_status,
    isFinished: fields.finishing_stacks !== undefined,
    names: fields.players,
    actions: actions.map((action) => (action.verb === 'cbr' ? { ...action, to: chips(action.to) } : action)),
    refuse,
  }
}

const HEADING = /^[ \t]*\[[ \t]*["']?([^[\]"'\n]+?)["']?[ \t]*\][ \t]*(?:#.*)?\r?$/gm

const headingsOf = (text: string): string[] => Array.from(text.matchAll(HEADING), ([, name]) => name)

function parseToml(text: string): Record<string, unknown> {
  try {
    // A hand that was copied from a page has no-break spaces, which TOML does not take for spaces.
    return parse(text.replaceAll('\u00a0', ' '))
  } catch (error) {
    if (!(error instanceof TomlError)) throw error
    const id = headingsOf(text.split('\n', error.line).join('\n')).at(-1) ?? '1'
    throw new Refusal((t) => holdemWords(t).phh.inHand(excerpt(id), holdemWords(t).phh.badToml(error.line)))
  }
}

/** One hand at the top, or many as tables. */
export function parseHands(text: string): (() => ParsedHand)[] {
  const root = parseToml(text)
  if ('variant' in root || 'actions' in root) return [() => parseHand('1', root)]
  // An object lists numbered keys from the lowest, whatever their order in the file.
  const ids = [...new Set([...headingsOf(text), ...Object.keys(root)])].filter(
    (id) => Object.hasOwn(root, id) && !id.startsWith('_'),
  )
  if (ids.length === 0) throw new Refusal((t) => holdemWords(t).phh.empty)
  return ids.map((id) => () => parseHand(id, root[id]))
}
