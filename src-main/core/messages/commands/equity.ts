import { number, percent, plural } from '../en/formats'

export const equityWords = {
  summary: 'Count the exact chances of hold’em hands',
  help: {
    hands: 'Two to nine hands of two cards: AhKh QsQd',
    board: 'The three, four or five cards that are out: 2c7dJh',
    json: 'Print the counts as JSON',
  },
  handCount: (count: number) => `Give two to nine hands, and not ${count}.`,
  badHand: (word: string) => `“${word}” is not a hand of two cards. Write it as in AhKh.`,
  badBoard: (word: string) => `“${word}” is not a board of three, four or five cards. Write it as in 2c7dJh.`,
  repeatedCard: (card: string) => `The card ${card} is there twice.`,
  hand: ({ cards, win, tie, equity }: { cards: string; win: number; tie: number; equity: number }) =>
    `${cards}  ${percent(equity, 2).padStart(7)}  wins ${number(win)}, ties ${number(tie)}`,
  boards: (count: number) => plural(count, '# board', '# boards'),
}
