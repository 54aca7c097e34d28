import { defineWords } from '@core/contract/words'
import { codeWords } from '../../shared/code-game/messages'
import type { words } from './en'

export const plusMinusWords = defineWords<typeof words>(
  (language) => import(`./${language}/index.ts`),
  [codeWords],
)
