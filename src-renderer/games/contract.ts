/** How a game plugs into the shell, which gives it saves, undo, computer turns, the coach, review and history. */
import type { Component, Snippet } from 'svelte'
import type { Can, LessonFrame, OpenRace, SeatAction, TableFrame } from '@core/api/seat'
import type { Game, GameTypes, Setup } from '@core/contract/game'
import type { Frame } from '@core/match/referee'
import type { Nameplate } from '@core/seating/nameplates'
import type { KeyDeclaration } from '../state/keys.svelte'
import type { Handling } from '../state/latest'
import type { Sound } from '../ui/sound'

/** Who is at the table, by seat. */
export interface Seating {
  /** `PERSON`, or a computer player's name in the rules. */
  seats: readonly string[]
  /** As shown: "You", "Wise", "Fox". */
  names: readonly string[]
}

/** How a match has ended, for the board to show. */
export interface Finale {
  headline: string
  /** Whether there is something for this screen to cheer. */
  isWon: boolean
  isRecord: boolean
  /** Whether it has only just happened, and so is acted out. */
  isFresh: boolean
}

export interface BoardPosition<T extends GameTypes> extends Pick<Frame<T>, 'view' | 'seat' | 'turn'> {
  /** The events of the move just made, to set in motion; empty after an undo or a jump. */
  latest: readonly T['event'][]
  /** Once the match is over. */
  finale: Finale | undefined
  /** A copy of the whole state, secrets and all: in developer mode and in replays between computers. */
  revealed?: T['state']
  /** Someone who must not see it is looking on, so the viewer's own secret stays face down. */
  isShared?: boolean
  notes?: unknown
  race?: OpenRace<T['move']>
  /** Between hands: what this screen's people may do, besides going on. */
  asides?: readonly unknown[]
  /** In real time: the computer's next move, which is made when the board says `proceed`. */
  planned?: T['move']
  /** In a lesson, where a move that is refused is cleared away for another try. */
  lesson?: LessonFrame
}

export interface Highlights<T extends GameTypes = GameTypes> {
  /** The coach's move. */
  suggestion?: T['move']
  /** In a review, the move that was made here, to show beside the coach's. */
  played?: T['move']
  /** What a hint or a lesson speaks of: a list of the game's cards, cells or squares, or a code game's `Cited`. */
  cited?: unknown
}

export interface Controls<T extends GameTypes = GameTypes> {
  /** False in a review or a replay, where a board takes no input and shows no controls. */
  live: boolean
  can: Partial<Can>
  /** Comes to false, and tells the player why, if the move is refused. On a computer's turn it waits for the person's. */
  play: (move: T['move']) => Promise<boolean>
  /** In real time, for a board that is not live: makes one step, if its screen plays it so. */
  step: (move: T['move']) => void
  /** Tells the player why some input does nothing. */
  refuse: (message: string) => void
  act: (action: SeatAction) => void
  /** Holds a move in the making while the player is on another screen. It is made anew when `about` changes. */
  keep: <Kept>(about: unknown, make: () => Kept) => Kept
  /** Puts one of the game's `queries` to its engine. Gives the function that withdraws it. */
  query: <Answer>(name: string, question: unknown, handling: Handling<Answer>) => (() => void) | undefined
}

/** A board is made anew each time that it is shown. It leaves legality to `play`. */
export interface BoardProps<T extends GameTypes> {
  position: BoardPosition<T>
  seating: Seating & { nameplates: readonly Nameplate[] }
  highlights: Highlights<T>
  controls: Controls<T>
}

export interface NotesProps<T extends GameTypes> {
  view: T['view']
  notes: unknown
  assisted: boolean
  onnote: (notes: unknown) => void
  /** Adds what the hint on screen shows. */
  ontake: (() => void) | undefined
  /** Says that a helper is in use. It is left out where they are not allowed. */
  onhelp: (() => void) | undefined
}

export interface PuzzleStage {
  title: string
  subtitle: string
  actions: Snippet
  /** The panel, once it is solved. */
  result: Snippet
}

export interface PuzzleProps<T extends GameTypes> {
  /** Sets up a table from what the engine's `ownPuzzle` takes. `frame` is that table's, and `stage` shows it. */
  open: (progress: unknown) => Promise<void>
  frame: (TableFrame & Frame<T>) | undefined
  stage: Snippet<[PuzzleStage]>
  onback: () => void
}

export interface FormProps<T extends GameTypes> {
  setup: Setup<T['options']>
  onchange: (setup: Setup<T['options']>) => void
}

export interface AfterGameProps<T extends GameTypes> {
  /** Of the match that has ended. */
  id: string
  setup: Setup<T['options']>
  /** Deals a new game. */
  onstart: (setup: Setup<T['options']>) => void
}

/** A paragraph of the rules. `name` is that of the option which brings it in. */
export interface Rule {
  name?: string
  text: string
}

export interface GameUi<T extends GameTypes = GameTypes> {
  game: Game<T>
  Board: Component<BoardProps<T>>
  /** The options and opponents of the next game. */
  Form: Component<FormProps<T>>
  /** An SVG on a 160 × 100 view box, for the felt of the home page. */
  Picture: Component
  /** For a game with `notesSchema`: its part of the panel, when there are notes to take, and how a hint's notes join the player's. */
  notes?: {
    Panel: Component<NotesProps<T>>
    isInUse(view: T['view']): boolean
    add(notes: unknown, more: unknown): unknown
  }
  /** Its part of the panel under a result. */
  AfterGame?: Component<AfterGameProps<T>>
  /** A screen of puzzles of its own kind. */
  loadPuzzles?: () => Promise<Component<PuzzleProps<T>>>
  /** The picture in its rules, which goes after their first paragraph. */
  loadFigure?: () => Promise<{ default: Component | Component<{ options: T['options'] }> }>
  /** How the player stands in those. */
  puzzleRecord?(): { level: number; solved: number }
  /** The viewer of its own text format. */
  LogScreen?: Component<{ file: string; onback: () => void }>

  /** The options in a few words: "Duel · 4 × 10". */
  summarise(setup: Setup<T['options']>): string
  /** The rules that hold at such a table, besides those that always do. */
  rulesInForce?(setup: Setup<T['options']>): (Rule | false)[]
  /** A sentence for the log and for screen readers; `undefined` leaves the event out. */
  describeEvent(event: T['event'], seating: Seating): string | undefined
  describeRejection(rejection: T['rejection'], view: T['view']): string
  /** A sentence or two under "You win" or "You lose". */
  describeResult(view: T['view'], seating: Seating): string
  /** Those that its board binds under these options, for the help page. */
  keys(options: T['options']): Record<string, KeyDeclaration | false>

  /** For options that make it another game to a newcomer: the lesson to offer in place of its first. */
  firstLesson?(options: T['options']): string | undefined
  /** How a finished game went, to paste in a chat, with nothing that would spoil it for others. */
  shareText?(view: T['view']): string
  /** For a game in `realTime`: the single steps among which a practice card is answered. */
  steps?(view: T['view']): { move: T['move']; key: string; label: string }[]
  /** For a game whose score rises as it is played, which a goal of its path may ask for. */
  scoreSoFar?(view: T['view']): number
  sound?(event: T['event']): Sound | undefined
}
