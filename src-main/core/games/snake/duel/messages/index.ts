import { defineWords } from '@core/contract/words'
import { snakeWords } from '../../messages'
import type { words } from './en'

export const duelWords = defineWords<typeof words>(
  (language) => import(`./${language}/index.ts`),
  [snakeWords],
)
