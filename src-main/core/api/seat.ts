/** The seat protocol: what whoever is at a table is sent, and may ask. The window and guests speak it alike. */
import * as v from 'valibot'
import type { Hint } from '@core/contract/coach'
import type { Seed } from '@core/contract/random'
import type { Seat } from '@core/contract/seats'
import type { GameId } from '@core/games'
import { wholeNumber, type Match } from '@core/match/match'
import type { Frame, Refused } from '@core/match/referee'
import type { Thought } from '@core/match/thinking'
import type { Review } from '@core/review/review'
import type { Marked } from '@core/practice/exercises'
import type { Card } from '@core/profile/deck'
import type { DailyName } from '@core/profile/slots'

/** Retries, cards, puzzles and lessons take turns at `exercise`, so that the games in play stay as they are. */
export type TableName = GameId | DailyName | 'exercise' | 'hosted'

export type TimedThought = Thought & { milliseconds: number }

const SEAT_ACTIONS = [
  'undo',
  'redo',
  'hurry',
  'proceed',
  'wake',
  'useHelper',
  'callLate',
  'giveUp',
  'clearScore',
] as const
export type SeatAction = (typeof SEAT_ACTIONS)[number]

/** `premove` is a move that waits for the seat's turn, and `restore` brings back the game that this one replaced. */
type Right = 'move' | 'premove' | 'note' | 'hint' | 'review' | 'copyCode' | 'newGame' | 'restore'

/** What a seat may do: `false` for not now, and `undefined` for never at this table. */
export type Can = Record<SeatAction | Right, boolean | undefined>

/** Who is really there, at a table whose players have devices of their own. */
export interface Attendance {
  /** Whether the host is playing, and so is the one to start a rematch. */
  hostDeals: boolean
  away: Seat[]
  /** Those for whom a computer is playing. */
  standIns: Seat[]
  left: Seat[]
  wantRematch: Seat[]
  /** The names of those who will sit down at the next game. */
  watchers: string[]
  /** After which a computer moves for a person; 0 for no limit. */
  turnSeconds: number
}

/** A chance that is everyone's at once. The view is as if all had let it go, unless that would show cards. */
export interface OpenRace<Move = unknown, Event = unknown> {
  /** This seat's own. */
  claims: Move[]
  /** What the view is ahead of the match by. */
  events: Event[]
  lateCaller: Seat | undefined
}

/** What came of an exercise. Whoever gives up gets `hint`. A card's theme would have given its answer away. */
export type Marking = Marked & {
  hint?: Hint
  /** Of a card or a puzzle: the mistake that it is about. */
  theme?: Card['theme']
  /** Of a card. One that was missed comes back in this sitting too. */
  backInDays?: number
}

/** Where a lesson stands. */
export interface LessonFrame {
  /** What to do, or once the scene is over, what came of it. */
  text: string
  /** From 1, over all its scenes. */
  step: number
  steps: number
  isSceneOver: boolean
  /** While the step waits for it: a right move, whether it is lit from the start, and what else is. */
  move?: unknown
  isShown?: boolean
  cited?: unknown
}

export interface TableFrame extends Frame, Pick<Match, 'id' | 'assisted' | 'exposed' | 'daily' | 'late'> {
  name: TableName
  /** Tells this table from those that had its name before. Requests carry it, so none can reach the wrong match. */
  key: number
  /** Rises with every frame, since answers and events may overtake each other. */
  revision: number
  can: Can
  /** How many moves the hands or rounds that are over took. */
  finishedMoves: number
  /** Between people, the running score by seat. */
  wins?: number[]
  attendance?: Attendance
  race?: OpenRace
  /** The next move is the dealer's, whoever has the turn. */
  isDealing?: true
  /** Between two hands or games: who is ready for the next. */
  ready?: Seat[]
  /** What this seat may do meanwhile, and at one keyboard what any person may. */
  asides?: unknown[]
  /** In a real-time game, the computer's move that the board is to act out. */
  planned?: unknown
  /** What this seat has pencilled in. */
  notes?: unknown
  /** Once an exercise has been answered. It is empty while the coach thinks. */
  answer?: { marking?: Marking; failure?: string }
  lesson?: LessonFrame

  /** The rest are the window's. Whether people who hide things from each other share it. */
  isShared?: boolean
  /** The person whose turn it is, until they ask to see. Meanwhile the frame is a spectator's. */
  curtain?: { seat: Seat; isChance: boolean }
  /** Why the computer whose turn it is has not moved. */
  failure?: string
  /** In developer mode alone. Thoughts are by move number. */
  secrets?: { seed: Seed; state: unknown; thoughts: ReadonlyMap<number, TimedThought> }
}

/** In a race, `by` whom, unless it was by the clock. A `wrong` move is legal, but not what a lesson asks for. */
export type MoveRefusal = Refused | { why: 'beaten'; by: Seat | undefined } | { why: 'wrong'; reason: string }

const key = wholeNumber

/** None names a seat: that follows from who is asking. */
export const SEAT_REQUESTS = {
  'seat:move': v.strictObject({ key, moveNumber: wholeNumber, move: v.unknown() }),
  'seat:act': v.strictObject({ key, action: v.picklist(SEAT_ACTIONS) }),
  'seat:note': v.strictObject({ key, notes: v.unknown() }),
  'seat:hint': v.strictObject({ key }),
  'seat:query': v.strictObject({ key, name: v.string(), question: v.unknown() }),
  'seat:code': v.strictObject({ key }),
  'seat:review': v.strictObject({ key }),
  'seat:pastFrame': v.strictObject({ key, cursor: wholeNumber }),
}

export type SeatChannel = keyof typeof SEAT_REQUESTS
export type SeatPayload<Name extends SeatChannel> = v.InferOutput<(typeof SEAT_REQUESTS)[Name]>

interface Answers {
  'seat:move': { frame: TableFrame; refused?: MoveRefusal }
  'seat:act': TableFrame
  'seat:note': TableFrame
  'seat:hint': Hint
  'seat:query': unknown
  'seat:code': string
  'seat:review': Review
  'seat:pastFrame': Frame
}

/** A table that has been replaced answers nothing. */
export type SeatAnswers = { [Name in SeatChannel]: Answers[Name] | undefined }
