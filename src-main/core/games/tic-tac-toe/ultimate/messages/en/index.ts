import type { GameMessages } from '@core/contract/words'
import { and, number, percent, plural } from '@core/messages/en/formats'
import { words as plain } from '../../../messages/en'

export const words = {
  name: 'Ultimate tic-tac-toe',
  shortName: 'Ultimate',
  tagline: 'Nine boards in one. Your cell is your opponent’s next board.',
  intro: [
    'Win three small boards in a row. The cell that you take sends your opponent to the board in the same place.',
    'Click a cell in a lit board, or type its number. Where you may choose, type the board’s number first.',
  ],
  rules: [
    'Nine small boards make one large one. Three marks in a row win a small board, and three boards in a row win the game. If no move is left before that, it is a draw.',
    'The cell that you take sends your opponent to the board in the same place: after a top left cell, they play in the top left board. If that board is won or full, they choose any open one.',
    'Boards, and the cells of each, are numbered 1 to 9 in reading order. The digit row picks by number, and the numeric keypad by position.',
  ],
  options: { first: plain.options.first },
  computers: {
    a: plain.computers.a,
    tactical: plain.computers.tactical,
    expert: { name: 'Expert', style: 'Plays thousands of games in its head before each move.' },
  },
  score: plain.score,
  turnsLabel: plain.turnsLabel,
  review: { ...plain.review, standingLabel: 'Expected result (a win is 1)' },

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
    nudgeCare: (losing: number, moves: number) =>
      `Take care: at least ${number(losing)} of your ${number(moves)} moves ${plural(losing, 'loses', 'lose')} against best play.`,
    nudgeBoard: 'There is a board to be won.',
    nudgeSending: 'Look at where each cell would send your opponent.',
    bestIsIn: (board: number) => `The coach’s move is in board ${board}.`,
    winsGame: 'It wins a third board in a row, and the game.',
    endsLevel: 'It ends the game in a draw.',
    winsBoard: (board: number) => `It wins board ${board}.`,
    blocks: (board: number) => `It blocks a line in board ${board}.`,
    sends: (board: number) => `Your opponent is sent to board ${board},`,
    givesChoice: 'Your opponent may then play in any open board,',
    givesGame: 'and can win the game at once.',
    givesBoard: 'and can win a board at once.',
    givesNothing: 'and cannot win a board with that move.',
    play: (board: number, cell: number) => `Play board ${board}, cell ${cell}.`,
    choices: 'Expected points',
    results: { win: 'Wins', draw: 'Draws', loss: 'Loses' },
    asGood: 'The coach found nothing clearly better.',
    keepsWin: 'This wins against any defence.',
    alreadyLost: plain.coach.kept.loss,
    missedWin: plain.coach.missedWin,
    losingMove: 'After this, your opponent can force a win.',
    better: (board: number, cell: number) => `Board ${board}, cell ${cell} was better.`,
  },
} satisfies GameMessages & Record<string, unknown>
