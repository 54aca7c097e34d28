import { defineWords } from '@core/contract/words'
import { pokerWords } from '../../messages'
import type { words } from './en'

export const holdemWords = defineWords<typeof words>(
  (language) => import(`./${language}/index.ts`),
  [pokerWords],
)
