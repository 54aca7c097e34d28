/** @param {import('./parlour').Turn} turn */
export default function choose({ view, options, random, explain }) {
  /** @param {number} count */
  const below = (count) => Math.floor(random() * count)
  let code = [...view.symbols.repeat(2).slice(0, options.positions)]
  let misfit = misfitOf(code, view.rows)

  // Change a peg at a time, until the code could be the secret.
  for (let tries = 0; tries < 500 && misfit > 0; tries++) {
    const [other, place, colour] = [[...code], below(code.length), view.symbols[below(view.symbols.length)]]
    if (code.includes(colour) && (!options.repeats || below(2))) other[code.indexOf(colour)] = code[place]
    other[place] = colour
    const otherMisfit = misfitOf(other, view.rows)
    if (otherMisfit <= misfit || below(20) === 0) [code, misfit] = [other, otherMisfit]
  }
  explain(misfit === 0 ? 'This fits every row' : 'This is as near as I got')
  return code.join('')
}

// By how many pegs the rows would differ, were this code the secret.
/** @param {string[]} code @param {import('./parlour').Row[]} rows */
function misfitOf(code, rows) {
  let misfit = 0
  for (const { guess, exact, misplaced } of rows) {
    let unmatched = guess
    for (const colour of code) unmatched = unmatched.replace(colour, '')
    misfit += Math.abs(code.filter((colour, place) => colour === guess[place]).length - exact)
    misfit += Math.abs(code.length - unmatched.length - exact - misplaced)
  }
  return misfit
}
