export const matchFiles = {
  damaged: 'This is not a whole Parlour match.',
  newer: 'This match comes from a newer version of Parlour.',
  notOurs: (file: string) => `${file} is not a saved match, a history export, a hand history or an Uno log.`,
  illegalMove: (move: number) => `Move ${move} is illegal.`,
  cutOff: (file: string, found: number, promised: number) =>
    `${file} is cut off: it holds ${found} of its ${promised} games.`,
}
