/**
 * Breaker, Maker and Duel, for any way of scoring a guess. In Maker the person gives the feedback; in
 * a Duel both secrets are known to the game, which scores both sides.
 */
import * as v from 'valibot'
import type { Game, Outcome, Result } from '@core/contract/game'
import { optionsSchema, type Fields } from '@core/contract/options'
import { Random } from '@core/contract/random'
import { SPECTATOR, isHuman, leadingSeat, type Player } from '@core/contract/seats'
import { checkCode, contradictedRow, isSolved, mayPasteRows } from './checks'
import { secretIn } from './chosen-secret'
import type { Code, Row } from './code'
import { codeWords } from './messages'
import { mirrored } from './mirror'
import { ROW_LIMIT } from './notation/scan'
import { notesSchema } from './notes'
import type * as Types from './types'
import { MODES, type CodeOptions, type Phase, type Scoring, type Side } from './types'

export const CODE_FIELDS = {
  mode: { kind: 'choice', values: [...MODES, 'chosen'], unlisted: ['chosen'], tag: 1, absent: 'breaker' },
  positions: { kind: 'number', min: 4, max: 8, tag: 2, absent: 4 },
  attempts: { kind: 'number', min: 4, max: 30, tag: 3, absent: 12 },
  cheating: { kind: 'switch', tag: 4, absent: true },
} as const

export const CODE_DEFAULTS: CodeOptions = { mode: 'breaker', positions: 4, attempts: 12, cheating: true }

const MOVES_BY_PHASE: Record<Phase, string[]> = {
  secret: ['secret', 'rows'],
  counter: ['secret'],
  guess: ['guess'],
  reply: ['guess'],
  feedback: ['feedback', 'rows'],
  audit: ['audit'],
  mend: ['secret', 'correct'],
  over: [],
}

type Rules<Options extends CodeOptions, Feedback> = Omit<
  Game<Types.CodeTypes<Options, Feedback>>,
  'id' | 'tag' | 'rulesVersion' | 'defaults' | 'computers' | 'computerTags' | 'words'
>

export function seatsFor(mode: CodeOptions['mode']): number {
  return mode === 'maker' || mode === 'duel' ? 2 : 1
}

const arePeople = (seats: readonly Player[]): boolean => seats.length > 1 && seats.every(isHuman)

export function codeRules<Options extends CodeOptions, Feedback>(
  scoring: Scoring<Options, Feedback>,
  fields: Fields<Options>,
): Rules<Options, Feedback> {
  type State = Types.CodeState<Options, Feedback>
  type Event = Types.CodeEvent<Feedback>
  type Rejection = Types.CodeRejection<Feedback>

  const solved = (state: State, side: Side): boolean => isSolved(scoring, state.puzzles[side].rows)
  const finished = (state: State, side: Side): boolean =>
    solved(state, side) || state.puzzles[side].rows.length >= state.options.attempts

  function checkFeedback(state: State, guess: Code, feedback: Feedback): Rejection | undefined {
    if (!scoring.isPossible(feedback, guess, state.options)) return { code: 'impossible-feedback' }
    const { secret } = state.puzzles[1]
    if (state.options.cheating || secret === null) return undefined
    const right = scoring.score(secret, guess)
    return scoring.isSame(right, feedback) ? undefined : { code: 'wrong-feedback', right }
  }

  function checkRows(state: State, rows: readonly Row<Feedback>[]): Rejection | undefined {
    if (!mayPasteRows(state)) return { code: 'not-now' }
    if (rows.length >= state.options.attempts || rows.some((row) => isSolved(scoring, [row])))
      return { code: 'no-attempt-left' }
    return rows
      .map(
        ({ guess, feedback }) =>
          checkCode(scoring, state.options, guess) ?? checkFeedback(state, guess, feedback),
      )
      .find(Boolean)
  }

  function checkAnswer({ puzzles: [{ rows }] }: State, code: Code): Rejection | undefined {
    const row = contradictedRow(scoring, rows, code)
    return row === undefined
      ? row
      : { code: 'contradicts', guess: code, row, would: scoring.score(code, rows[row].guess) }
  }

  function addRow(state: State, side: Side, guess: Code, feedback: Feedback): Event {
    const row = state.puzzles[side].rows.push({ guess, feedback }) - 1
    return { type: 'scored', seat: side ^ state.lead, row, guess, feedback }
  }

  function playGuess(state: State, guess: Code): Event {
    const side = state.phase === 'guess' ? 0 : 1
    const { secret } = state.puzzles[side]
    if ((state.options.mode === 'maker' && !state.byPeople) || secret === null) {
      state.pending = guess
      state.phase = 'feedback'
      return { type: 'asked', guess }
    }
    const event = addRow(state, side, guess, scoring.score(secret, guess))
    // The computer always gets its reply, so that both sides of a duel have the same number of tries.
    if (state.options.mode === 'duel' && side === 0) state.phase = 'reply'
    else if (finished(state, 0) || finished(state, 1)) state.phase = 'over'
    else if (state.options.mode !== 'maker') state.phase = 'guess'
    return event
  }

  function setByPerson(state: State, code: Code | null): Event {
    const side = state.phase === 'secret' ? 0 : 1
    state.puzzles[1 - side].secret = code
    state.phase = side === 1 ? 'guess' : state.options.mode === 'duel' ? 'counter' : 'reply'
    return { type: 'secret-set', typed: true, seat: side ^ state.lead }
  }

  function afterSoundFeedback(state: State): Phase {
    return finished(state, 1) ? 'over' : 'reply'
  }

  function results(state: State): Result[] {
    const [first, second] = [solved(state, 0), solved(state, 1)]
    if (state.options.mode === 'breaker') return [first ? 'win' : 'loss']
    if (state.options.mode === 'duel' && first === second) return ['draw', 'draw']
    return second ? ['loss', 'win'] : ['win', 'loss']
  }

  const codeSchema = v.pipe(v.string(), v.maxLength(CODE_FIELDS.positions.max))
  const feedback = scoring.feedbackSchema

  const rowsSchema = v.pipe(
    v.array(v.object({ guess: codeSchema, feedback })),
    v.minLength(1),
    v.maxLength(ROW_LIMIT),
  )

  return {
    fields,
    seatRange: { min: 1, max: 2 },
    bestScore: 'lowest',
    // A maker scores the guesses that the code held out for.
    scoringSeat: ({ options, seats }) => (options.mode === 'maker' && !arePeople(seats) ? 1 : undefined),
    moveSchema: v.variant('type', [
      v.object({ type: v.literal('secret'), code: v.nullable(codeSchema) }),
      v.object({ type: v.literal('guess'), code: codeSchema }),
      v.object({ type: v.literal('feedback'), feedback }),
      v.object({ type: v.literal('rows'), rows: rowsSchema }),
      v.object({ type: v.literal('audit'), fits: v.boolean() }),
      v.object({ type: v.literal('correct'), row: v.pipe(v.number(), v.integer()), feedback }),
    ]) as v.GenericSchema<Types.CodeMove<Feedback>>,

    pacing: {
      duration: ({ type }) => (type === 'audit' ? 0 : 1),
      notesSchema,
      queries: {
        nextGuess: {
          isHelp: true,
          schema: v.pipe(
            v.object({ options: optionsSchema(fields), rows: rowsSchema }),
            v.check(({ options, rows }) =>
              rows.every(({ guess }) => !checkCode(scoring, options as Options, guess)),
            ),
          ),
        },
      },
    },

    checkSetup: ({ options, seats }) =>
      seats.length === seatsFor(options.mode) ? undefined : (t) => codeWords(t).wrongSeats,

    start({ options, seats, seed }) {
      const [{ mode }, byPeople] = [options, arePeople(seats)]
      const drawn = mode === 'maker' || byPeople ? null : scoring.drawSecret(options, new Random(seed))
      return {
        options: {
          ...options,
          ...(mode === 'chosen' && { mode: 'breaker' }),
          ...(byPeople && { cheating: false }),
        },
        lead: leadingSeat(seats),
        phase: seatsFor(mode) === 1 ? 'guess' : 'secret',
        puzzles: [
          { secret: mode === 'chosen' ? secretIn(scoring, options, seed) : drawn, rows: [] },
          { secret: null, rows: [] },
        ],
        pending: null,
        ...(byPeople && { byPeople }),
      }
    },

    turn: ({ phase, lead }) =>
      phase === 'over'
        ? undefined
        : phase === 'reply' || phase === 'audit' || phase === 'counter'
          ? 1 - lead
          : lead,

    check(state, move) {
      if (!MOVES_BY_PHASE[state.phase].includes(move.type)) return { code: 'not-now' }
      const { options } = state
      switch (move.type) {
        case 'secret': {
          if (move.code !== null) return checkCode(scoring, options, move.code)
          const mayKeep = state.phase === 'secret' && options.mode === 'maker' && options.cheating
          return mayKeep ? undefined : { code: 'secret-needed' }
        }
        case 'guess':
          return checkCode(scoring, options, move.code) ?? (state.isPuzzle && checkAnswer(state, move.code))
        case 'feedback':
          return checkFeedback(state, state.pending ?? '', move.feedback)
        case 'rows':
          return checkRows(state, move.rows)
        case 'audit':
          return undefined
        case 'correct': {
          const row = state.puzzles[1].rows[move.row]
          if (!row) return { code: 'not-now' }
          if (scoring.isSame(row.feedback, move.feedback)) return { code: 'unchanged' }
          return checkFeedback(state, row.guess, move.feedback)
        }
      }
    },

    play(state, move) {
      const theirs = state.puzzles[1]
      switch (move.type) {
        case 'secret':
          if (state.byPeople) return [setByPerson(state, move.code)]
          theirs.secret = move.code
          if (state.phase === 'secret') state.phase = state.options.mode === 'duel' ? 'guess' : 'reply'
          return [{ type: 'secret-set', typed: move.code !== null }]
        case 'guess':
          return [playGuess(state, move.code)]
        case 'feedback': {
          const event = addRow(state, 1, state.pending ?? '', move.feedback)
          state.pending = null
          state.phase = state.options.cheating ? 'audit' : afterSoundFeedback(state)
          return [event]
        }
        case 'rows':
          theirs.rows = move.rows.map(({ guess, feedback }) => ({ guess, feedback }))
          state.pending = null
          state.phase = 'audit'
          return [{ type: 'pasted' }]
        case 'audit':
          state.phase = move.fits ? afterSoundFeedback(state) : 'mend'
          return move.fits ? [] : [{ type: 'nothing-fits' }]
        case 'correct':
          theirs.rows[move.row] = { guess: theirs.rows[move.row].guess, feedback: move.feedback }
          // A guess that turns out to have been right ends the game there.
          if (isSolved(scoring, [theirs.rows[move.row]])) theirs.rows.length = move.row + 1
          state.phase = 'audit'
          return [{ type: 'corrected', row: move.row, feedback: move.feedback }]
      }
    },

    view(state, seat) {
      const side = seat === 1 - state.lead ? 1 : 0
      const puzzle = (guesser: Side): Types.Puzzle<Feedback> => ({
        secret:
          (guesser === side || seat === SPECTATOR) && state.phase !== 'over'
            ? null
            : state.puzzles[guesser].secret,
        rows: state.puzzles[guesser].rows.map(({ guess, feedback }) => ({
          guess,
          feedback: typeof feedback === 'object' ? { ...feedback } : feedback,
        })),
      })
      const seen: Types.CodeView<Options, Feedback> = {
        ...state,
        options: { ...state.options },
        puzzles: [puzzle(0), puzzle(1)],
        side,
      }
      return state.byPeople && side === 1 ? mirrored(seen) : seen
    },

    outcome(state): Outcome | undefined {
      if (state.phase !== 'over') return undefined
      const bySide = results(state)
      const sides = bySide.map((_, seat) => seat ^ state.lead)
      return {
        results: sides.map((side) => bySide[side]),
        scores: sides.map((side) => state.puzzles[side].rows.length),
      }
    },
  }
}
