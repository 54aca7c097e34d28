/** The contract between a game and the Lab. */
import type { GameTypes } from './game'
import type { Messages } from '@core/messages'
import type { PlayedGame } from './play-out'
import type { Counts, Moments, Summary } from './moments'
import type { Options } from './options'
import type { Seat } from './seats'
import type { Phrase } from './words'

/** What one game came to. Whole numbers only, so that sums do not depend on how work was split. */
export interface Measurement {
  turns: number
  /** In a game that goes on after it is won, the turns up to then: its true length. */
  turnsToWin?: number
  /** An unfinished game counts as one, and in nothing else unless it was played alone. */
  unfinished?: boolean
  /** Several if they are partners. None is a draw, unless the game had one seat. */
  winners: Seat[]
  /** By seat, from 1, in games that rank their players. */
  placings?: number[]
  /** By seat: the game's own counts, by name. */
  figures: Record<string, number>[]
}

/** What tells a better player from a worse one. */
export interface Metric<Label = Phrase> {
  /** The `measure` of the JSON reports. */
  name: string
  label: Label
  /** The one of `Measurement.figures` that holds it. Without one, wins count. */
  figure?: string
  /** The least and the most that it can be in one game, alone or between two. Verdicts rest on these. */
  range: [number, number]
  /** What it is divided by to be shown, such as the hands in a match. */
  per: number
  lowerIsBetter?: boolean
}

/** One player's figures over all finished games. A name that was never counted gives zeros. */
export type PlayerFigures = (name: string) => Moments

/** A row of the Lab's table for one player. */
export interface Statistic {
  label: string
  value: number
  unit: 'number' | 'share'
  /** 95%, for a mean. */
  interval?: [number, number]
  /** Shares under one heading are charted together. */
  chart?: string
}

/** The JSON of `simulate`: a stable interface, to which fields may only be added. */
export interface Report {
  game: string
  games: number
  seed: number
  draws: number
  unfinished: number
  turns: Summary
  players: PlayerReport[]
  /** A log does not state them. */
  options?: Options
  /** Wins by seat. */
  seats: number[]
  /** Games by their `turns`. */
  histogram: Counts
  turnsToWin?: Summary
}

export interface PlayerReport extends Record<string, unknown> {
  name: string
  /** Numbered, where several players have this name. */
  label?: string
  wins: number
  winInterval: [number, number]
  placing?: Summary
}

export interface Experiment<T extends GameTypes = GameTypes> {
  /** The line-up that the Lab offers first. */
  players: string[]
  playerRange: { min: number; max: number }
  /** Options that a simulation holds fixed, and so does not offer. */
  fixed?: Partial<T['options']>
  /** Where the Lab starts from other options than the table does. */
  defaults?: Partial<T['options']>
  /** Whether one game of the Lab is a match of many deals. */
  isMatch?(options: T['options']): boolean
  /** Wins, unless the game knows better. */
  metric?(options: T['options']): Metric
  /** Games in one piece of work: about a fifth of a second with these players. */
  chunkSize(players: readonly string[], options: T['options']): number
  measure(played: PlayedGame<T>): Measurement
  /** The game's own fields of a player in the JSON report. */
  fields(figures: PlayerFigures): Record<string, unknown>
  /** The same for people. */
  statistics(figures: PlayerFigures, t: Messages): Statistic[]
  /** One game as text, ending in a line break, for games with a log format. `index` counts from 0. */
  log?(played: PlayedGame<T>, index: number): string
  /** The report in the layout of the program that this game replaces. */
  classicReport?(report: Report): string
}
