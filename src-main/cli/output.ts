/** Results go to standard output, and nothing else does. */

const BAR_WIDTH = 30
const CLEAR_LINE = '\r\x1b[K'

let barShown = false

function write(stream: NodeJS.WriteStream, text: string): Promise<void> {
  clearProgress()
  return new Promise((resolve, reject) => stream.write(text, (error) => (error ? reject(error) : resolve())))
}

/** Resolves once the text has left, which keeps memory flat and makes it safe to exit. */
export function print(text: string): Promise<void> {
  return write(process.stdout, text)
}

export function tell(line: string): Promise<void> {
  return write(process.stderr, `${line}\n`).catch(() => undefined)
}

export function showProgress(share: number): void {
  // On Windows it is the launcher that has the terminal.
  if (!process.stderr.isTTY && !process.env.PARLOUR_TERMINAL) return
  const bar = '█'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░')
  process.stderr.write(`${CLEAR_LINE}${bar} ${Math.floor(share * 100)}%`)
  barShown = true
}

export function clearProgress(): void {
  if (barShown) process.stderr.write(CLEAR_LINE)
  barShown = false
}

/** Rows as columns of text: the one of `names` to the left, the others to the right. */
export function columns(rows: readonly (readonly string[])[], names = 0): string {
  const widths: number[] = []
  for (const row of rows)
    row.forEach(({ length }, column) => (widths[column] = Math.max(widths[column] ?? 0, length)))
  const pad = (cell: string, column: number): string =>
    column === names ? cell.padEnd(widths[column]) : cell.padStart(widths[column])
  return rows.map((row) => `${row.map(pad).join('  ').trimEnd()}\n`).join('')
}
