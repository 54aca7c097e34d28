import { number, plural } from './formats'

export const practice = {
  cards: 'Practice',
  about: 'Your own mistakes come back, further apart as you get them right.',
  due: (count: number) => plural(count, '# position due', '# positions due'),
  noCards: 'Nothing to practise yet. Any clear mistake in a game comes back here.',
  allDone: 'Nothing is due today. Try a puzzle, or play a game.',
  searching: 'Looking through your latest games…',
  start: 'Practise',
  puzzles: 'Puzzles',
  level: (level: number) => `Level ${number(level)}`,
  solved: (count: number) => `Solved: ${number(count)}`,
  puzzleTask: 'Find the best move.',
  codeTask: 'Just one code fits these rows. Find it.',
  trap: (theme: string) => `The usual trap here: ${theme}.`,
  comesAgain: 'You get another try at this one after the others.',
  finding: 'Setting up a position…',
  yourMove: 'Your move',
  cardTask: (day: string) => `From your game of ${day}. Any move as good as the coach’s is right.`,
  dealtAfresh: 'The secret is new, and the rows may have been changed round.',
  right: 'Right',
  wrong: 'There was a better move',
  answer: 'The answer',
  comesBack: (days: number) =>
    plural(days, 'This one comes back tomorrow.', 'This one comes back in # days.'),
  next: 'Next',
  trends: 'Your mistakes over time',
  trendsHelp: 'Each as a share of your decisions in that game. Lower is better.',
  times: (count: number) => plural(count, 'Once', '# times'),
  setAside: (keptAs: string) =>
    `The practice file was damaged or comes from a newer version. It is kept as ${keptAs}, and new positions are taken from your games.`,
}
