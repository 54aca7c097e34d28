/** A lesson as the player gets it: in words, lit up on the board, and ready for their notes. */
import type { Messages } from '@core/messages'
import { sentences } from '../../shared/code-game/coach/analyst'
import type { Code } from '../../shared/code-game/code'
import type { Cited, Deduction, Notes } from '../../shared/code-game/notes'
import type { Outline } from '../bots/fitting'
import { coloursOf } from '../bots/packed'
import type { Rows } from '../bots/rows'
import { mastermindWords } from '../messages'
import { colourName } from './names'
import { findLesson, type Lesson, type Position } from './reasoning/lesson'
import { factsIn, notesOf } from './reasoning/noted'
import type { Step } from './reasoning/step'
import { pointAt, stateFacts, stateStep } from './reasoning/wording'

function cite({ argument, rows, facts }: Step, played: Rows): Cited {
  const spoken =
    argument.kind === 'suppose' ? [...facts, ...argument.links.flatMap((link) => link.facts)] : facts
  const colours = [
    ...spoken.flatMap((fact) => ('count' in fact || argument.kind === 'suppose' ? fact.colour : [])),
    ...('first' in argument ? [...argument.first, ...argument.second] : []),
    ...(argument.kind === 'limit' ? argument.colours : []),
  ]
  const isMeant = (colour: number, position: number): boolean =>
    colours.includes(colour) ||
    ('positions' in argument && argument.positions.includes(position)) ||
    spoken.some((fact) => 'position' in fact && fact.position === position && fact.colour === colour)
  return {
    rows,
    pegs: rows.flatMap((row) =>
      coloursOf(played[row].guess).flatMap((colour, position): Cited['pegs'] =>
        isMeant(colour, position) ? [[row, position]] : [],
      ),
    ),
    positions: [...new Set(facts.flatMap((fact) => ('position' in fact ? fact.position : [])))],
  }
}

/** What only another guess can tell. Of the colours in doubt it names just those that `guess` asks about. */
function stillOpen({ coloursAt, fewest, most }: Outline, guess: Code | undefined, t: Messages): string {
  const words = mastermindWords(t).reasoning
  const open = [...most.keys()].filter((colour) => fewest[colour] < most[colour])
  const tested = open.filter((colour) => !guess || coloursOf(guess).includes(colour))
  if (tested.length > 0 && tested.length < most.length)
    return words.openColours(tested.map((colour) => colourName(colour, t)))
  if (open.length > 0) return words.openAll
  return coloursAt.some((colours) => (colours & (colours - 1)) !== 0) ? words.openOrder : words.checkEach
}

export function deduce(
  position: Omit<Position, 'noted'>,
  notes: Notes,
  t: Messages,
  guess?: Code,
): Deduction & Pick<Lesson, 'kind'> {
  const { space, rows, outline } = position
  const words = mastermindWords(t).reasoning
  const lesson = findLesson({ ...position, noted: factsIn(notes, space) })
  switch (lesson.kind) {
    case 'step': {
      const { step, given } = lesson
      return {
        kind: lesson.kind,
        nudge: pointAt(step, t),
        reason: sentences(
          given.length > 0 && words.given(stateFacts(given, t)),
          stateStep(step, space.positions, t),
        ),
        cited: cite(step, rows),
        notes: notesOf([...given, ...step.facts]),
      }
    }
    case 'wrongNote':
      return {
        kind: lesson.kind,
        nudge: words.nudges.notes,
        reason: words.wrongNote(stateFacts([lesson.fact], t)),
      }
    case 'readOff':
      return { kind: lesson.kind, nudge: words.nudges.readOff, reason: words.readOff }
    case 'none':
      return { kind: lesson.kind, nudge: words.nudges.none, reason: stillOpen(outline, guess, t) }
  }
}
