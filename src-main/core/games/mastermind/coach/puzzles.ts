/**
 * Makes puzzles. Rows are added until the techniques of the level find the secret, passing over any row that would let
 * easier ones find it; then every row that can be spared is taken out. Each technique is sound, so one code fits.
 */
import { Random } from '@core/contract/random'
import type { Messages } from '@core/messages'
import { sentences } from '../../shared/code-game/coach/analyst'
import type { Code, Row } from '../../shared/code-game/code'
import { mastermindWords } from '../messages'
import type { Level, PuzzleDeal } from '../puzzle'
import { COLOUR_SYMBOLS, scorePegs, type CodeSpace, type Pegs } from '../rules/pegs'
import { describeCode } from './names'
import { Knowledge } from './reasoning/knowledge'
import { stepsFrom, workOut } from './reasoning/solver'
import { stateStep } from './reasoning/wording'

export interface Puzzle {
  rows: Row<Pegs>[]
  answer: Code
}

/** A secret is given up after this many rows have been tried on it, for each of its positions. */
const TRIES_A_POSITION = 12
/** A puzzle is drawn again if it has more rows than this, beyond one for each position. */
const MOST_EXTRA_ROWS = 8
/** By level: how often a row has no exact peg on purpose, and how often it is an earlier row slightly changed. */
const UNPLACED_SHARE = { 1: 1, 2: 0.75, 3: 0.3, 4: 0.1, 5: 0 }
const VARIED_SHARE = { 1: 0, 2: 0, 3: 0, 4: 0.5, 5: 0.1 }

function drawGuess(
  { colours, level }: PuzzleDeal,
  secret: Code,
  rows: readonly Row<Pegs>[],
  random: Random,
): Code {
  const palette = [...COLOUR_SYMBOLS.slice(0, colours)]
  if (rows.length > 0 && random.fraction() < VARIED_SHARE[level]) {
    const pegs = [...random.pick(rows).guess]
    for (let changes = 1 + random.below(2); changes > 0; changes--)
      pegs[random.below(pegs.length)] = random.pick(palette)
    return pegs.join('')
  }
  const isUnplaced = random.fraction() < UNPLACED_SHARE[level]
  // Half of the rows keep to a few colours, as a player's do, which gives counting something to work on.
  const some = random.below(2) === 0 ? palette : random.shuffle(palette).slice(0, 2 + random.below(3))
  return Array.from(secret, (own) => random.pick(some.filter((peg) => !isUnplaced || peg !== own))).join('')
}

/** Some rows, with what the level's techniques make of them and what the easier ones do. */
interface Sketch {
  rows: Row<Pegs>[]
  known: Knowledge
  knownEasily: Knowledge
}

function candidates(known: Knowledge): number {
  return known.most.reduce((count, _, colour) => count + known.roomFor(colour), 0)
}

/** How many colours, at all the positions together, only the level's own technique rules out. */
function lead({ known, knownEasily }: Sketch): number {
  return candidates(knownEasily) - candidates(known)
}

function gatherRows(
  deal: PuzzleDeal,
  space: CodeSpace,
  secret: Code,
  random: Random,
): Row<Pegs>[] | undefined {
  const { level, positions } = deal
  const start = Knowledge.atStart(space)
  let sketch: Sketch = { rows: [], known: start, knownEasily: start }
  for (let tries = 0; tries < TRIES_A_POSITION * positions; tries++) {
    const guess = drawGuess(deal, secret, sketch.rows, random)
    if (guess === secret) continue
    const rows = [...sketch.rows, { guess, feedback: scorePegs(secret, guess) }]
    const knownEasily = level === 1 ? start : workOut(space, rows, (level - 1) as Level, sketch.knownEasily)
    if (knownEasily.answer) continue
    const next = { rows, knownEasily, known: workOut(space, rows, level, sketch.known) }
    if (next.known.answer) return rows
    // Without a lead to keep, the easier techniques would draw level with the last row.
    if (lead(next) < Math.min(lead(sketch), positions)) continue
    if (lead(next) === 0 && rows.length > positions) return undefined
    if (rows.length <= positions + 2 || candidates(next.known) < candidates(sketch.known)) sketch = next
  }
  return undefined
}

/** The same deal always gives the same puzzle. */
export function makePuzzle(deal: PuzzleDeal): Puzzle {
  const { positions, colours, level, seed } = deal
  const space = { positions, colours, repeats: true }
  const random = new Random(seed, level)
  for (;;) {
    const answer = Array.from({ length: positions }, () => COLOUR_SYMBOLS[random.below(colours)]).join('')
    let rows = gatherRows(deal, space, answer, random)
    if (!rows) continue
    for (const row of random.shuffle([...rows])) {
      const fewer: Row<Pegs>[] = rows.filter((other) => other !== row)
      if (workOut(space, fewer, level).answer) rows = fewer
    }
    if (rows.length <= positions + MOST_EXTRA_ROWS) return { rows, answer }
  }
}

/** Every step from the bare rows to the answer. */
export function walkThrough(
  { positions, colours, level }: PuzzleDeal,
  { rows, answer }: Puzzle,
  t: Messages,
): string[] {
  const space = { positions, colours, repeats: true }
  const words = mastermindWords(t).reasoning
  const steps = Array.from(stepsFrom(Knowledge.atStart(space), space, rows, level), (step) =>
    stateStep(step, positions, t),
  )
  return [...steps, sentences(words.readOff, words.answer(describeCode(answer, t)))]
}
