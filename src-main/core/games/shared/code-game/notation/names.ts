/** Guesses written as the names of their colours. */

/** Fewer in a row are feedback, as in “1 black, 2 white”. */
const FEWEST_PEGS = 3

/**
 * Puts the game's `own` symbols in place of the names in tidy, upper-case `text`. `lists` has the names in each
 * language that may have been used, starting with those of the game's own colours in order. A colour that the game
 * has not got takes the place of one that the text does not use. Gives `undefined` if there are no names.
 */
export function readNames(
  text: string,
  lists: readonly (readonly string[])[],
  own: string,
): { text: string; names: string[] } | 'too-many' | undefined {
  const readings = lists.map((list) => {
    const known = list.map((name) => name.toUpperCase())
    const name = `(?:${known.toSorted((one, other) => other.length - one.length).join('|')})(?!\\p{L})`
    // Black or white after a count is feedback, even where a guess follows it.
    const guess = new RegExp(
      `(?<!\\p{L})(?!(?<=(?<!\\d[,/-] ?)\\d ?)(?:BLACK|WHITE))${name}(?:(?: ?[,/-] ?| )${name}){${FEWEST_PEGS - 1},}`,
      'gu',
    )
    const namesIn = (written: string): string[] => written.match(new RegExp(name, 'gu')) ?? []
    return { known, guess, namesIn, used: (text.match(guess) ?? []).flatMap(namesIn) }
  })
  const [{ known, guess, namesIn, used }] = readings.sort((one, other) => other.used.length - one.used.length)
  if (used.length === 0) return undefined

  const names = known.slice(0, own.length)
  for (const name of new Set(used)) {
    if (names.includes(name)) continue
    const free = names.findLastIndex((each) => !used.includes(each))
    if (free < 0) return 'too-many'
    names[free] = name
  }
  const symbolsOf = (written: string): string =>
    namesIn(written)
      .map((name) => own[names.indexOf(name)])
      .join('')
  return {
    text: text.replace(guess, symbolsOf),
    names: names.map((name) => name[0] + name.slice(1).toLowerCase()),
  }
}
