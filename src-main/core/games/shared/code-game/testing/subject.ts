import { expect } from 'vitest'
import type { Engine } from '@core/contract/engine'
import type { Random } from '@core/contract/random'
import { PERSON, SPECTATOR } from '@core/contract/seats'
import type { Subject } from '@core/testing/conformance'
import { checkCode, wrongRows, mayPasteRows } from '../checks'
import { seatsFor } from '../rules'
import { MODES, type CodeOptions, type CodeTypes, type Scoring } from '../types'

/** A code game for the conformance suite, played by someone who often lies about their secret. */
export function codeSubject<Options extends CodeOptions, Feedback>(
  engine: Engine<CodeTypes<Options, Feedback>>,
  scoring: Scoring<Options, Feedback>,
  ownOptions: (random: Random) => Omit<Options, keyof CodeOptions>,
): Subject<CodeTypes<Options, Feedback>> {
  return {
    engine,
    randomSetup(random) {
      const mode = random.pick(MODES)
      const shared = { mode, positions: 4, attempts: 4 + random.below(8), cheating: random.below(2) === 0 }
      const computer = random.pick(engine.game.computers)
      const seats = seatsFor(mode) === 1 ? [computer] : random.shuffle([PERSON, computer])
      return { options: { ...shared, ...ownOptions(random) } as Options, seats }
    },
    randomPlayer(view, random) {
      const { options, phase, pending, puzzles } = view
      const anyCode = () => scoring.drawSecret(options, random)
      const { secret, rows } = puzzles[1]
      if (phase === 'audit') return engine.computers.expert(view, random)
      if (phase === 'guess' || phase === 'reply') return { type: 'guess', code: anyCode() }
      if (mayPasteRows(view) && random.below(4) === 0) {
        const [guess, code] = [anyCode(), anyCode()]
        if (guess !== code) return { type: 'rows', rows: [{ guess, feedback: scoring.score(code, guess) }] }
      }
      if (phase === 'feedback') {
        const lying = options.cheating && random.below(3) === 0
        return { type: 'feedback', feedback: scoring.score(lying || !secret ? anyCode() : secret, pending) }
      }
      if (phase === 'mend' && secret) {
        const [row] = wrongRows(scoring, puzzles[1])
        return { type: 'correct', row, feedback: scoring.score(secret, rows[row].guess) }
      }
      const keeps =
        phase === 'secret' && options.mode === 'maker' && options.cheating && random.below(2) === 0
      return { type: 'secret', code: keeps ? null : anyCode() }
    },
    wildMove({ options }, random) {
      const code = () => Array.from({ length: 3 + random.below(3) }, () => random.below(10)).join('')
      const feedback = scoring.score(scoring.drawSecret(options, random), scoring.drawSecret(options, random))
      return random.pick([
        { type: 'secret', code: random.pick([code(), null]) },
        { type: 'guess', code: code() },
        { type: 'feedback', feedback },
        { type: 'correct', row: random.below(6) - 1, feedback },
      ])
    },
    checkInvariants({ options, puzzles }) {
      for (const { secret, rows } of puzzles) {
        expect(rows.length).toBeLessThanOrEqual(options.attempts)
        const codes = [...(secret ? [secret] : []), ...rows.map(({ guess }) => guess)]
        expect(codes.flatMap((code) => checkCode(scoring, options, code) ?? [])).toEqual([])
      }
      expect(wrongRows(scoring, puzzles[0])).toEqual([])
      if (!options.cheating) expect(wrongRows(scoring, puzzles[1])).toEqual([])
    },
    disguise({ options, puzzles, lead }, seat, random) {
      for (const puzzle of seat === SPECTATOR ? puzzles : [puzzles[seat ^ lead]]) {
        if (puzzle.secret) puzzle.secret = scoring.drawSecret(options, random)
      }
    },
  }
}
