import type { Row } from '../../../code-game/code'
import type { CodeSpace, Pegs } from '../pegs'

export type History = readonly Row<Pegs>[]

export function spaceKey({ positions, colours, repeats }: CodeSpace): string {
  return `${positions}x${colours}${repeats ? '' : ' no repeats'}`
}

export function historyKey(space: CodeSpace, history: History): string {
  let key = spaceKey(space)
  for (const { guess, feedback } of history) key += ` ${guess}:${feedback.exact},${feedback.misplaced}`
  return key
}
