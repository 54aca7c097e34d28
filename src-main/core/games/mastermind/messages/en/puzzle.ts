export const puzzle = {
  title: 'Mastermind puzzle',
  level: 'Level',
  levelNamed: (level: number, name: string) => `Level ${level}: ${name}`,
  prompt: 'Exactly one code fits these rows. Find it.',
  check: 'Check',
  next: 'Next puzzle',
  solved: 'Solved',
  found: 'You found the one code that fits.',
  foundWithHints: 'You found it, with hints.',
  tally: (count: number) => `Solved without hints at this level: ${count}`,
  wrong: (code: string, row: number, feedback: string) =>
    `Not ${code}: row ${row} would have read ${feedback}.`,
  techniques: ['Crossing out', 'Counting', 'Placing', 'Comparing', 'Supposing'],
}
