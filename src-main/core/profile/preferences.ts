/** What a player chooses for the whole app, and what the app remembers for them. Each field falls back alone. */
import * as v from 'valibot'
import { strongestOf, type Game, type Setup } from '@core/contract/game'
import { withAbsent } from '@core/contract/options'
import { GAME_IDS, gameById, type AnyGame } from '@core/games'
import { isValidSetup, setupEntries } from '@core/match/match'
import { playerIdSchema } from '@core/match/people'
import { LANGUAGES } from '@core/messages/languages'
import { EMPTY_ROSTER, MOST_PLAYERS, rosterEntries } from './players'
import { type Settings, settingsOf } from './settings'
import { SLOTS } from './slots'

export const THEMES = ['system', 'light', 'dark'] as const
export const PACE_RANGE = { min: 0, max: 2000 }
export const ZOOM_STEPS = [0.5, 0.67, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2, 2.5, 3]

export const preferenceEntries = {
  theme: v.picklist(THEMES),
  language: v.picklist(['system', ...LANGUAGES]),
  /** Milliseconds that a computer's turn lasts at least. */
  pace: v.pipe(v.number(), v.integer(), v.minValue(PACE_RANGE.min), v.maxValue(PACE_RANGE.max)),
  sound: v.boolean(),
  fourColourSuits: v.boolean(),
  /** The code games' helpers. */
  fillNotes: v.boolean(),
  warnOfClashes: v.boolean(),
  clock: v.boolean(),
  /** Whether a chance to move out of turn waits for the player. */
  untimed: v.boolean(),
}

export type Preferences = v.InferOutput<v.ObjectSchema<typeof preferenceEntries, undefined>>

export const DEFAULT_PREFERENCES: Preferences = {
  theme: 'system',
  language: 'system',
  pace: 400,
  sound: true,
  fourColourSuits: false,
  fillNotes: false,
  warnOfClashes: false,
  clock: false,
  untimed: false,
}

const pixels = v.pipe(v.number(), v.safeInteger())

export const OWN_PRESETS = { most: 30, nameLength: 24 }

const ownPresetSchema = v.object({
  game: v.string(),
  name: v.pipe(v.string(), v.nonEmpty(), v.maxLength(OWN_PRESETS.nameLength)),
  options: setupEntries.options,
})

const lessonKeys = v.pipe(v.array(v.pipe(v.string(), v.maxLength(64))), v.maxLength(200))

/** Each player's own. */
export const playerMemoryEntries = {
  lastSlot: v.nullable(v.picklist(SLOTS)),
  /** By place in the rail: which of its games was played last. */
  lastInPlace: v.record(v.picklist(GAME_IDS), v.picklist(GAME_IDS)),
  /** Games, and variants as `GAME:VARIANT`, whose first lesson is no longer offered. */
  introduced: lessonKeys,
  /** Those that have been taken to their end. */
  lessons: lessonKeys,
  /** Small things that games remember outside a match, such as best times. Each checks its own as it reads them. */
  kept: v.record(v.pipe(v.string(), v.maxLength(200)), v.unknown()),
  setups: v.record(v.picklist(GAME_IDS), v.object(setupEntries)),
  /** That of a rung stands in for the player's own, which it leaves as it was, until they choose again. */
  rungSetups: v.record(v.picklist(GAME_IDS), v.object(setupEntries)),
  /** Whether lessons and paths are offered unasked. */
  guided: v.boolean(),
  /** Who takes the other seats at this keyboard, in order; `null` for someone with no name here. */
  company: v.pipe(v.array(v.nullable(playerIdSchema)), v.maxLength(MOST_PLAYERS)),
}

export const sharedMemoryEntries = {
  /** Rules that the household has named and kept. */
  presets: v.pipe(v.array(ownPresetSchema), v.maxLength(OWN_PRESETS.most)),
  window: v.nullable(
    v.object({ x: pixels, y: pixels, width: pixels, height: pixels, maximised: v.boolean() }),
  ),
  zoom: v.picklist(ZOOM_STEPS),
  /** Where a file was last opened or saved. */
  folder: v.nullable(v.string()),
  /** The address that was last chosen for a hosted table. */
  network: v.nullable(v.string()),
}

/** The part that the window's page may change. */
export const pageMemoryEntries = {
  ...rosterEntries,
  ...playerMemoryEntries,
  presets: sharedMemoryEntries.presets,
}

/** The list of players, the profile's memory, and that of whoever is playing. */
export type Memory = v.InferOutput<
  v.ObjectSchema<typeof pageMemoryEntries & typeof sharedMemoryEntries, undefined>
>

export const DEFAULT_MEMORY: Memory = {
  ...EMPTY_ROSTER,
  lastSlot: null,
  lastInPlace: {},
  introduced: [],
  lessons: [],
  kept: {},
  setups: {},
  rungSetups: {},
  guided: true,
  presets: [],
  window: null,
  zoom: 1,
  folder: null,
  network: null,
}

/** Keeps each sound field of `found`, and gives the default for every other. */
export function withFallbacks<Shape extends Record<string, unknown>>(
  entries: Record<keyof Shape, v.GenericSchema>,
  defaults: Shape,
  found: Record<string, unknown> = {},
): Shape {
  const fields = Object.entries(entries).map(([name, schema]) => {
    const { success, output } = v.safeParse(schema, found[name])
    return [name, success ? output : defaults[name]]
  })
  return Object.fromEntries(fields)
}

/** The set-up of the next game: the last one chosen, under today's settings. */
export function nextSetup(game: Game, settings: Settings, remembered: Setup | undefined): Setup {
  const shared = settingsOf(game, settings)
  const { options, seats } = remembered ?? game.defaults
  const last = { ...withAbsent(game.fields, options), ...shared }
  // New settings can put a size beyond the last opponent; the strongest one plays every size.
  const promoted = seats.map((seat) => (game.computers.includes(seat) ? strongestOf(game) : seat))
  const candidates = [seats, promoted].map((lineup) => ({ options: last, seats: lineup }))
  const fallback = { options: { ...game.defaults.options, ...shared }, seats: game.defaults.seats }
  return candidates.find((setup) => isValidSetup(game, setup)) ?? fallback
}

/** The same at this keyboard, where a player may be on a rung of the game's path. */
export function ownSetup(game: AnyGame, { settings, memory }: { settings: Settings; memory: Memory }): Setup {
  const rung = memory.rungSetups[game.id]
  const setup = rung && { ...rung, options: withAbsent(game.fields, rung.options) }
  return setup && isValidSetup(game, setup) ? setup : nextSetup(game, settings, memory.setups[game.id])
}

/** The rungs' set-ups that are left once the player has chosen for the games that `isChosen` picks. */
export function withoutRungs(
  { rungSetups }: Memory,
  isChosen: (game: AnyGame) => boolean,
): Memory['rungSetups'] {
  return Object.fromEntries(Object.entries(rungSetups).filter(([id]) => !isChosen(gameById(id))))
}
