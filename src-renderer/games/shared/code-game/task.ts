/** What the person is being asked to do, as the board needs to know it. */
import { isSolved, wrongRows } from '@core/games/shared/code-game/checks'
import { codeWords } from '@core/games/shared/code-game/messages'
import type { CodeOptions, CodeView } from '@core/games/shared/code-game/types'
import { t } from '../../../state/profile.svelte'
import type { Skin } from './skin'

export type Task<Feedback> = { prompt: string } & (
  | { kind: 'guess' }
  | { kind: 'secret'; mayKeep: boolean }
  | { kind: 'score'; row: number; correcting: boolean; start: Feedback; cursor: number; suspects: number[] }
)

/** What a person chose while mending feedback without having shown their secret. */
export interface MendChoice {
  /** Which of the clashing rows to correct. */
  suspect: number
  showSecret: boolean
}

export function isGuessing({
  options,
  phase,
}: Pick<CodeView<CodeOptions, unknown>, 'options' | 'phase'>): boolean {
  return options.mode !== 'maker' && (phase === 'guess' || phase === 'reply')
}

/** `undefined` once the game is over. During the computer's turn in a duel, the next guess can be typed. */
export function taskOf<Options extends CodeOptions, Feedback>(
  skin: Skin<Options, Feedback>,
  { phase, options, byPeople, puzzles: [own, theirs] }: CodeView<Options, Feedback>,
  choice: MendChoice,
): Task<Feedback> | undefined {
  const { prompts } = codeWords(t)
  if (phase === 'over' || phase === 'counter') return undefined
  if (phase === 'secret') {
    const mayKeep = options.mode === 'maker' && options.cheating
    return { kind: 'secret', mayKeep, prompt: mayKeep ? prompts.secretOrKeep : prompts.secret }
  }
  if (options.mode !== 'maker') {
    const row = Math.min(own.rows.length + 1, options.attempts)
    if (isSolved(skin.scoring, own.rows)) return { kind: 'guess', prompt: prompts.awaitReply }
    if (isSolved(skin.scoring, theirs.rows)) return { kind: 'guess', prompt: prompts.lastReply }
    return {
      kind: 'guess',
      prompt: row === options.attempts ? prompts.last : prompts.guess(row, options.attempts),
    }
  }
  if (byPeople) return undefined
  if (phase !== 'mend') {
    const row = theirs.rows.length
    const start = skin.blankFeedback(options.positions)
    const prompt = phase === 'feedback' ? prompts.feedback(row + 1) : t.coach.thinking
    return { kind: 'score', row, correcting: false, start, cursor: 0, suspects: [], prompt }
  }
  if (theirs.secret !== null) {
    const wrong = wrongRows(skin.scoring, theirs)
    const start = skin.scoring.score(theirs.secret, theirs.rows[wrong[0]].guess)
    const prompt = prompts.mend(
      wrong.map((row) => row + 1),
      skin.describe(start),
    )
    return { kind: 'score', row: wrong[0], correcting: true, start, cursor: 0, suspects: [], prompt }
  }
  const clash = choice.showSecret ? undefined : skin.clash?.(theirs.rows)
  if (!clash) return { kind: 'secret', mayKeep: false, prompt: prompts.reveal }
  const row = clash.rows[choice.suspect % clash.rows.length]
  const { feedback: start } = theirs.rows[row]
  return {
    kind: 'score',
    row,
    correcting: true,
    start,
    cursor: clash.position,
    suspects: clash.rows,
    prompt: clash.message,
  }
}
