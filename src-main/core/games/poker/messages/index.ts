import { defineWords } from '@core/contract/words'
import type { words } from './en'

export const pokerWords = defineWords<typeof words>((language) => import(`./${language}/index.ts`))
