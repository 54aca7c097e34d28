/** The shell's own words. Each game keeps its own, in its folder. */
import type * as english from './en'
import type { Language } from './languages'

/** English sets the shape: a message that another language lacks is a type error. The others are model-translated. */
export type Messages = typeof english.words & { language: Language }

export async function loadShellMessages(language: Language): Promise<Messages> {
  const { words }: typeof english = await import(`./${language}/index.ts`)
  return { ...words, language }
}
