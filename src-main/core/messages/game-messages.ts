/** What the shell needs to say about any game. A game's catalogue adds whatever else it needs. */
export interface GameMessages {
  name: string
  /** One line for the home page. */
  tagline: string
  /** A few lines on the goal and the keys, for the first time the game is opened. */
  intro: readonly string[]
  /** Paragraphs for the help page. */
  rules: readonly string[]
  /** By field name; `values` names each value of a choice. */
  options: Record<string, { label: string; help?: string; values?: Record<string, string> }>
  presets?: Record<string, string>
  /** By name, each with a line on its style. */
  computers: Record<string, { name: string; style: string }>
  /** An outcome's score with its unit: "5 guesses". */
  score: (score: number) => string
  /** What the Lab's `turns` are in this game: "Turns a game". */
  turnsLabel: string
  review: {
    /** What the chart of a game's course shows, and one value of it. */
    standingLabel: string
    standing: (value: number) => string
    /** A cost or an amount of luck, without sign, with its unit: "0.4 bits". */
    amount: (value: number) => string
  }
}
