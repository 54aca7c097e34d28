import type { GameMessages } from '@core/contract/words'
import { and, number, percent, plural } from '@core/messages/en/formats'
import { words as plain } from '../../../messages/en'

export const words = {
  name: 'Ultimate tic-tac-toe',
  shortName: 'Ultimate',
  tagline: 'Nine boards in one. Your cell is your opponent’s next board.',
  rules: [
    'Nine small boards make one large one. Three marks in a row win a small board, and three boards in a row win the game. If no move is left before that, it is a draw.',
    'The cell that you take sends your opponent to the board in the same place: after a top left cell, they play in the top left board. If that board is won or full, they choose any open one.',
    'Boards, and the cells of each, are numbered 1 to 9 in reading order.',
  ],
  options: { first: plain.options.first },
  computers: {
    a: plain.computers.a,
    tactical: plain.computers.tactical,
    planner: { name: 'Planner', style: 'Tries a hundred games or so in its head before each move.' },
    expert: { name: 'Expert', style: 'Plays thousands of games in its head before each move.' },
  },
  score: plain.score,
  turnsLabel: plain.turnsLabel,
  review: {
    startLabel: 'Chance at the start',
    standingLabel: 'Chance of winning (a draw counts half)',
    standing: (chance: number) => percent(chance),
    amount: (chance: number) => percent(chance),
    themes: {
      'missed-block': plain.review.themes['missed-block'],
      'poisoned-board': 'Taking a board that costs too much',
      'free-move': 'Giving away a free move',

      'missed-win': plain.review.themes['missed-win'],
      'missed-board': 'Passing up a board',
      'wrong-board': 'Sending your opponent to the wrong board',
    },
  },

  keys: { board: 'Board by number', otherBoard: 'Another board' },
  square: (board: number, cell: number) => `Board ${board}, cell ${cell}`,
  free: 'free',
  boards: {
    open: (board: number) => `Board ${board}`,
    playable: (board: number) => `Board ${board}, in play`,
    full: (board: number) => `Board ${board}, full`,
    won: (board: number, mark: string) => `Board ${board}, won by ${mark}`,
  },
  inBoard: (board: number) => `In board ${board}`,
  tapAgain: 'Tap it again to play there.',
  anyBoard: 'In any open board',
  played: (mark: string, board: number, cell: number) => `${mark} takes board ${board}, cell ${cell}.`,
  closes: { won: 'That wins the board.', full: 'That fills the board.' },
  line: (mark: string, boards: readonly number[]) =>
    `${mark} has three boards in a row: ${and(boards.map(String))}.`,
  full: 'No move is left, and nobody has three boards in a row.',
  taken: 'That cell is taken. Choose a free one.',
  closed: (board: number) => `Board ${board} is won or full. Play in a lit one.`,
  sentElsewhere: (board: number) => `The last move sent you to board ${board}. Play there.`,
  noSuchCell: 'Boards and cells are numbered 1 to 9.',
  over: plain.over,

  reasons: {
    among: (count: number) =>
      plural(count, 'Its rule leaves it one move.', 'It picks at random among # moves.'),
    searched: (points: number, games: number) =>
      `This scores ${percent(points)} in a search of ${number(games)} games.`,
    proven: { ...plain.reasons.solved, loss: 'Every move loses against best play.' },
  },

  coach: {
    nudgeLine: plain.coach.nudgeLine,
    nudgeLost: plain.coach.nudgeLost,
    nudgeWin: 'You can force a win from here.',
    nudgeBoard: 'There is a board to be won.',
    nudgeSending: 'Look at where each cell would send your opponent.',
    winsGame: 'The best move wins a third board in a row, and the game.',
    winsBoard: (board: number) => `The best move wins board ${board}.`,
    blocks: (board: number) => `The best move blocks your opponent’s line in board ${board}.`,
    givesChoice: (board: number, cell: number) =>
      `Board ${board}, cell ${cell} lets your opponent play in any open board, and the best move does not.`,
    givesGame: (board: number, cell: number) =>
      `Board ${board}, cell ${cell} lets your opponent win the game at once.`,
    givesBoard: (board: number, cell: number) =>
      `Board ${board}, cell ${cell} lets your opponent win a board at once, and the best move does not.`,
    play: (board: number, cell: number) => `Play board ${board}, cell ${cell}.`,
    results: { win: 'Wins', draw: 'Draws', loss: 'Loses' },
    alreadyLost: plain.coach.alreadyLost,
    better: (board: number, cell: number) => `Board ${board}, cell ${cell} was better.`,
    nudgeBlock: 'Your opponent has two in a line. Can you leave that be?',
    nudgeThreat: 'Look for a cell that gives you two in a line.',
    forcesWin: 'The best move wins against any defence.',
    allLose: 'Against the right replies, every move loses.',
    threatens: (board: number) =>
      `The best move makes two in a line, and so threatens to win board ${board}.`,
    loses: (board: number, cell: number) =>
      `After board ${board}, cell ${cell}, your opponent can force a win.`,
    furtherAhead: (board: number, cell: number, best: number, other: number) =>
      `Looking further ahead, your chance is about ${percent(best)} after the best move, and ${percent(other)} after board ${board}, cell ${cell}.`,
    sendsToLose: (board: number) =>
      `The best move sends your opponent to board ${board}, where no reply can stop you from winning.`,
  },
} satisfies GameMessages & Record<string, unknown>
