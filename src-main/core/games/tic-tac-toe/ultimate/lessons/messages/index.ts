import type { LessonWords } from '@core/contract/lesson'
import { defineWords } from '@core/contract/words'

export const lessonWords = defineWords<LessonWords>((language) => import(`./${language}/index.ts`))
