/** How a game brings its own words, in each language. */
import type { Messages } from '@core/messages'
import type { Language } from '@core/messages/languages'

/** Words that are chosen once the language is known. */
export type Phrase = (t: Messages) => string

/** Gives a catalogue in the language of `t`. `loadMessages` loads every game's along with the shell's. */
export interface Words<Catalogue> {
  (t: Messages): Catalogue
  load(language: Language): Promise<void>
}

/** `borrowed` are other words that the same code uses, and so must be loaded with these. */
export function defineWords<Catalogue>(
  importIn: (language: Language) => Promise<{ words: Catalogue }>,
  borrowed: readonly Words<unknown>[] = [],
): Words<Catalogue> {
  const loaded = {} as Record<Language, Catalogue>
  return Object.assign((t: Messages) => loaded[t.language], {
    async load(language: Language): Promise<void> {
      const [{ words }] = await Promise.all([
        importIn(language),
        ...borrowed.map(({ load }) => load(language)),
      ])
      loaded[language] = words
    },
  })
}

/** What the shell needs to say about any game. A game's catalogue adds whatever else it needs. */
export interface GameMessages {
  name: string
  /** For a variant or its parent: its name where the two stand side by side. */
  shortName?: string
  /** One line for the home page, or for the choice between a game and its variants. */
  tagline: string
  /** Paragraphs for the help page, true at every table. Its screens add those that depend on the options. */
  rules: readonly string[]
  /** By field name; `values` names each value of a choice. */
  options: Record<string, { label: string; help?: string; values?: Record<string, string> }>
  presets?: Record<string, string>
  /** By name, each with a line on its style. */
  computers: Record<string, { name: string; style: string }>
  /** An outcome's score with its unit: "5 guesses". */
  score: (score: number) => string
  /** The headline of a game that was played for a score, if the score alone will not do. */
  finished?: (score: number) => string
  /** What the Lab's `turns` are in this game: "Turns a game". */
  turnsLabel: string
  review: {
    /** For a game with `endsRound`: "Hand 3". */
    round?: (round: number) => string
    /** What a round's first standing is called: "Chance at the start". */
    startLabel: string
    /** How a loss is counted, where the result alone would mislead. */
    lossNote?: string
    /** What the chart of a game's course shows, and one value of it. */
    standingLabel: string
    standing: (value: number) => string
    /** A cost or an amount of luck, without sign, with its unit: "0.4 guesses". */
    amount: (value: number) => string
    /** The kinds of mistake that its tutor tells apart, by name. */
    themes: Record<string, string>
  }
}
