import { clamp } from '@core/contract/arithmetic'

type Saved = Pick<Draft, 'symbols' | 'held' | 'cursor'>

/** A code that is being typed. */
export class Draft {
  /** An empty string for an empty place. */
  symbols: string[] = $state([])
  /** Places whose symbol is carried into the next row. */
  held: boolean[] = $state([])
  cursor = $state(0)
  /** Whether a key was typed that the row had no room for, so that it may not be what was meant. */
  hasOverflowed = false
  /** What has been typed since the row began; `undefined` once it has been edited in another way. */
  private run: string[] | undefined
  /** Whether typing has reached the end of the row. */
  private isAtEnd = false

  constructor(private readonly positions: number) {
    this.clear()
  }

  get code(): string {
    return this.symbols.join('')
  }

  save(): Saved {
    return { symbols: this.symbols, held: this.held, cursor: this.cursor }
  }

  restore({ symbols, held, cursor }: Saved): void {
    ;[this.symbols, this.held] = [symbols, held]
    this.select(cursor)
  }

  put(symbol: string): void {
    this.place(symbol)
    this.edited()
  }

  /**
   * Typing skips held places, but someone who types on past the last free one means the whole code, held places
   * and all. Gives the place that the symbol took, or nothing if there was none left.
   */
  type(symbol: string): number | undefined {
    const run = this.run && [...this.run, symbol]
    if (this.isAtEnd) {
      this.hasOverflowed = !run || run.length > this.positions
      if (!run || this.hasOverflowed) return undefined
      this.held = this.held.map((held, position) => held && run[position] === this.symbols[position])
      this.symbols = this.held.map((_, position) => run[position] ?? '')
      this.cursor = Math.min(run.length, this.positions - 1)
      this.run = run
      return run.length - 1
    }
    const position = this.cursor
    this.place(symbol)
    this.run = run
    this.isAtEnd = this.cursor === position
    return position
  }

  /** Fills the row, ready to be typed over from its start. */
  load(code: string): void {
    this.held = this.held.map((held, position) => held && code[position] === this.symbols[position])
    this.symbols = [...code]
    this.select(0)
  }

  /** A piece from another place of the row trades with the one that it lands on. */
  drop(symbol: string, to: number, from?: number): void {
    if (from !== undefined) [this.symbols[from], this.held[from]] = [this.symbols[to], false]
    ;[this.symbols[to], this.held[to]] = [symbol, false]
    this.select(to)
  }

  select(position: number): void {
    this.cursor = clamp(position, 0, this.positions - 1)
    this.edited()
  }

  move(by: number): void {
    this.select(this.cursor + by)
  }

  cycle(alphabet: string, by: number): void {
    const current = this.symbols[this.cursor]
    const from = current ? alphabet.indexOf(current) : Math.min(0, -by)
    this.symbols[this.cursor] = alphabet[(from + by + alphabet.length) % alphabet.length]
    this.edited()
  }

  /** Empties the place under the cursor, or, as in text, the one before it. */
  erase(): void {
    if (!this.symbols[this.cursor]) this.move(-1)
    this.symbols[this.cursor] = ''
    this.held[this.cursor] = false
    this.edited()
  }

  toggleHold(): void {
    this.held[this.cursor] = this.symbols[this.cursor] !== '' && !this.held[this.cursor]
  }

  clear(): void {
    this.held = Array<boolean>(this.positions).fill(false)
    this.nextRow()
  }

  nextRow(): void {
    this.symbols = this.held.map((held, position) => (held ? this.symbols[position] : ''))
    this.cursor = Math.max(0, this.held.indexOf(false))
    this.edited()
    this.run = []
  }

  private place(symbol: string): void {
    this.symbols[this.cursor] = symbol
    const next = this.held.findIndex((held, position) => position > this.cursor && !held)
    if (next >= 0) this.cursor = next
  }

  private edited(): void {
    this.run = undefined
    this.isAtEnd = this.hasOverflowed = false
  }
}
