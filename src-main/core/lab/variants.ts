/** The changes of rule that a comparison tries, and their names. */
import type { Game } from '@core/contract/game'
import type { Field, Options, OptionValue } from '@core/contract/options'
import { gameById, gameWords } from '@core/games'
import { seatNames } from '@core/seating/seat-names'
import type { Messages } from '@core/messages'
import type { LabOffer, Trial, Variant } from './plan'

/** In place of an option's name: every rule in turn, and every preset. */
export const EVERY_RULE = 'all'
export const PRESETS = 'rules'

const MOST_STEPS = 10

function valuesOf(field: Field): readonly OptionValue[] {
  if (field.kind === 'switch') return [false, true]
  if (field.kind === 'choice') return field.values
  const steps = Math.min(MOST_STEPS, field.max - field.min)
  return Array.from({ length: steps + 1 }, (_, step) =>
    Math.round(field.min + ((field.max - field.min) * step) / steps),
  )
}

/** A number has no other side to flip to, but for the values that presets give it. */
function flipsOf({ fields, presets = {} }: Game, name: string): readonly OptionValue[] {
  if (fields[name].kind !== 'number') return valuesOf(fields[name])
  return [...new Set(Object.values(presets).flatMap((preset) => preset[name] ?? []))]
}

/** What `changed` sets differently. */
export function changesFrom(options: Options, changed: Partial<Options>): Options {
  return Object.fromEntries(
    Object.entries(changed).filter(([name, value]) => options[name] !== value),
  ) as Options
}

/** The options that the Lab offers and that have an effect beside these. */
export function settableWith({ game, settable }: LabOffer, options: Options): string[] {
  const overruled = gameById(game).overruled?.(options)
  return settable.filter((name) => !overruled?.names.includes(name))
}

/** `vary` is an option's name, `EVERY_RULE` or `PRESETS`. What the baseline has already is left out. */
export function variantsOf(offer: LabOffer, options: Options, vary: string): Variant[] {
  const game = gameById(offer.game)
  const each = (name: string, values: readonly OptionValue[]): Options[] =>
    values.map((value) => ({ [name]: value }))
  // What the presets leave alone, such as the length of a match, is no rule of play.
  const isRule = (name: string): boolean =>
    Object.values(game.presets ?? {}).every((preset) => name in preset)
  const sets =
    vary === EVERY_RULE
      ? settableWith(offer, options)
          .filter(isRule)
          .flatMap((name) => each(name, flipsOf(game, name)))
      : vary === PRESETS
        ? Object.values(game.presets ?? {})
        : each(vary, valuesOf(game.fields[vary]))
  return sets
    .map((set) => ({ set: changesFrom(options, set) }))
    .filter(({ set }) => Object.keys(set).length > 0)
}

function settingName(t: Messages, game: string, [name, value]: [string, OptionValue]): string {
  const { label, values } = gameWords(t, game).options[name]
  const text = typeof value === 'boolean' ? t.lab[value ? 'on' : 'off'] : (values?.[value] ?? String(value))
  return t.lab.within(label, text)
}

function presetName(t: Messages, game: string, options: Options): string | undefined {
  const presets = Object.entries(gameById(game).presets ?? {})
  const found = presets.find(([, preset]) => Object.keys(changesFrom(options, preset)).length === 0)
  return found && gameWords(t, game).presets?.[found[0]]
}

export function variantName(t: Messages, { game, options }: Trial, { set, players }: Variant): string {
  const settings = Object.entries(set)
  if (players || settings.length === 0) return t.lab.secondSetup
  if (settings.length === 1) return settingName(t, game, settings[0])
  const preset = presetName(t, game, { ...options, ...set })
  const isByPreset = preset !== undefined && preset !== presetName(t, game, options)
  return isByPreset ? t.lab.within(t.table.preset, preset) : t.lab.secondSetup
}

/** Whose results a comparison follows. */
export function firstPlayerName(t: Messages, trial: Trial, variants: readonly Variant[]): string {
  const isSame = variants.every(({ players = trial.players }) => players[0] === trial.players[0])
  return isSame ? seatNames(t, trial.game, trial.players)[0] : t.lab.firstPlayer
}

/** The rules in as few words as will do: the nearest preset, and whatever is set otherwise. */
export function rulesInWords(t: Messages, { game, options }: Trial, offer: LabOffer): string[] {
  const { presets } = gameById(game)
  const settings = (start: Options): [string, OptionValue][] => Object.entries(changesFrom(start, options))
  if (!presets) return settableWith(offer, options).map((name) => settingName(t, game, [name, options[name]]))
  const [nearest] = Object.values(presets)
    .map((preset) => ({ ...offer.options, ...preset }) as Options)
    .sort((one, other) => settings(one).length - settings(other).length)
  return [
    t.lab.within(t.table.preset, presetName(t, game, nearest) ?? ''),
    ...settings(nearest).map((setting) => settingName(t, game, setting)),
  ]
}

/** As `stacking=true drawLimit=1`. */
export function pairsText(record: object, link = '='): string {
  const pairs = Object.entries(record).map((pair) => pair.join(link))
  return pairs.join(' ')
}
