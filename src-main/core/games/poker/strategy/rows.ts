/**
 * How a table is written. It has a row of text for each situation. A row has, for each holding in turn,
 * a character for every choice but the last, which says in how many ninetieths of cases it is made.
 */
export type Table = Record<number, string | undefined>

/** The chance of each choice. */
export type Mix = number[]

export const STEPS = 90
/** From here, 91 characters in a row are plain ASCII. */
const ZERO = '#'.charCodeAt(0)

/** What rounding takes from one holding goes to the next, or bluffs spread thinly over many would all be lost. */
export function writeRow(mixes: Mix[]): string {
  const owed = mixes[0].map(() => 0)
  const characters = mixes.map((mix) => {
    const steps = mix.map((chance, choice) => {
      const due = chance * STEPS + owed[choice]
      owed[choice] = due - Math.round(due)
      return Math.round(due)
    })
    steps[mix.indexOf(Math.max(...mix))] += steps.reduce((left, each) => left - each, STEPS)
    return String.fromCharCode(...steps.slice(0, -1).map((each) => ZERO + each))
  })
  return characters.join('')
}

export function readMix(row: string, holding: number, choices: number): Mix {
  const mix: Mix = []
  let left = STEPS
  for (let choice = 0; choice < choices - 1; choice++) {
    const steps = row.charCodeAt(holding * (choices - 1) + choice) - ZERO
    mix.push(steps / STEPS)
    left -= steps
  }
  mix.push(left / STEPS)
  return mix
}

/** A row mostly repeats itself. A run is stored as `!`, its piece, `~` and a character for its length. */
function packRow(row: string): string {
  return row.replace(/(.{1,4}?)\1{3,89}/g, (run, piece: string) =>
    run.length > piece.length + 3
      ? `!${piece}~${String.fromCharCode(ZERO + run.length / piece.length)}`
      : run,
  )
}

function unpackRow(row: string): string {
  return row.replace(/!(.+?)~(.)/g, (_, piece: string, length: string) =>
    piece.repeat(length.charCodeAt(0) - ZERO),
  )
}

const eachRow = (table: Table, change: (row: string) => string): Table =>
  Object.fromEntries(Object.entries(table).map(([situation, row = '']) => [situation, change(row)]))

export const packed = (table: Table): Table => eachRow(table, packRow)
export const unpacked = (table: Table): Table => eachRow(table, unpackRow)
