/** A puzzle is some rows that exactly one code fits. Its level is the hardest technique that it needs. */
import * as v from 'valibot'
import { notesSchema } from '../shared/code-game/notes'

export const LEVELS = [1, 2, 3, 4, 5] as const
export type Level = (typeof LEVELS)[number]

export const PUZZLE_RANGES = { positions: { min: 4, max: 8 }, colours: { min: 6, max: 10 } }
export const USUAL_PUZZLE = { positions: 4, colours: 6, level: 3 } as const

const within = ({ min, max }: { min: number; max: number }): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max))

/** All that decides a puzzle. */
const puzzleDealSchema = v.object({
  positions: within(PUZZLE_RANGES.positions),
  colours: within(PUZZLE_RANGES.colours),
  level: v.picklist(LEVELS),
  seed: within({ min: 0, max: Number.MAX_SAFE_INTEGER }),
})

export type PuzzleDeal = v.InferOutput<typeof puzzleDealSchema>

/** A puzzle as far as it has been solved, which is how a player's memory keeps it. */
export const progressSchema = v.object({
  deal: puzzleDealSchema,
  notes: notesSchema,
  assisted: v.boolean(),
  /** Once it has been found. */
  answer: v.optional(v.pipe(v.string(), v.regex(/^\d{4,8}$/))),
})

export type Progress = v.InferOutput<typeof progressSchema>
