import type { Messages } from '../messages'
import { excerpt } from '../refusal'
import type { CodeProblem } from './types'

export function describeCodeProblem(problem: CodeProblem, { codeGames: { rejections } }: Messages): string {
  if (problem.code === 'length') return rejections.length(problem.positions)
  return rejections[problem.code](excerpt(problem.symbol))
}
