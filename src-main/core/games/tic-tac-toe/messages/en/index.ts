import type { GameMessages } from '@core/contract/words'
import { and, number, or, percent, plural } from '@core/messages/en/formats'

const all = (cells: readonly number[]) => and(cells.map(String))
const any = (cells: readonly number[]) => or(cells.map(String))
const points = (count: number) => plural(count, '# point', '# points')

export const words = {
  name: 'Tic-tac-toe',
  tagline: 'Three in a row, against five computers or a friend.',
  rules: ['X and O take turns to mark a free cell. Cells are numbered 1 to 9 in reading order.'],
  ruleBook: {
    line: 'The first with three in a row, a column or a diagonal wins.',
    fullGrid: 'A full grid with no line is a draw.',
    fork: 'A fork is a move that threatens two lines at once. Only one can be blocked, so it wins.',
  },
  variants: {
    misere: { rule: 'In misère, whoever makes three in a row loses.', reminder: 'Three in a row loses' },
    vanishing: {
      rule: 'With vanishing marks, you have three at most. A fourth removes your oldest, whose cell you cannot take on that move. The same position for the third time is a draw.',
      reminder: 'A fourth mark removes the oldest',
    },
  },
  options: {
    variant: { label: 'Rules', values: { plain: 'Plain', misere: 'Misère', vanishing: 'Vanishing' } },
    first: { label: 'Who starts', values: { x: 'X', o: 'O' } },
  },
  computers: {
    a: { name: 'Computer A', style: 'Plays any free cell, at random.' },
    b: { name: 'Computer B', style: 'Takes the centre, then corners, then edges. It never blocks.' },
    c: { name: 'Computer C', style: 'Plays odd and even cells by turns. It never blocks.' },
    tactical: { name: 'Tactical', style: 'Sees one move ahead, no more.' },
    perfect: { name: 'Perfect', style: 'Makes no mistake, and sets the traps that catch most.' },
  },
  score: points,
  turnsLabel: 'Moves a game',
  review: {
    standingLabel: 'Result with best play (a win is 1)',
    standing: (value: number) => number(value, 2),
    amount: points,
    startLabel: 'With best play',
    themes: {
      'missed-win': 'Missing a win',
      'missed-block': 'Not blocking a line',
      'allowed-fork': 'Allowing a fork',
      'own-line': 'Being left with a line of your own',
      'vanishing-mark': 'Overlooking a mark that vanishes',
    },
  },

  opponent: 'Opponent',
  friend: { name: 'Another person', style: 'Two people share the keyboard and the mouse.' },
  starts: (mark: string) => `${mark} starts`,
  keys: { number: 'Cell by number', keypad: 'Cell by position, on the keypad', move: 'Move', mark: 'Mark' },

  cell: (cell: number) => `Cell ${cell}`,
  freeCell: (cell: number) => `Cell ${cell}, free`,
  takenCell: (cell: number, mark: string) => `Cell ${cell}, ${mark}`,
  fadingCell: (cell: number, mark: string) => `Cell ${cell}, ${mark}, next to vanish`,
  wins: (count: number) => plural(count, '# win', '# wins'),
  draws: (count: number) => plural(count, '# draw', '# draws'),
  toPlay: (mark: string) => `${mark} to play`,
  played: (mark: string, cell: number) => `${mark} takes cell ${cell}.`,
  moved: (mark: string, cell: number, gone: number) =>
    `${mark} takes cell ${cell}, and its mark in ${gone} vanishes.`,
  line: (mark: string, cells: readonly number[]) => `${mark} has three in a row: ${all(cells)}.`,
  losingLine: (mark: string, cells: readonly number[]) =>
    `${mark} has three in a row, and so loses: ${all(cells)}.`,
  repeated: 'The same position has come up for the third time.',
  full: 'The grid is full, and nobody has a line.',
  taken: (cell: number) => `Cell ${cell} is taken. Choose a free one.`,
  notYetGone: (cell: number) => `The mark in cell ${cell} vanishes only after this move. Choose a free cell.`,
  noSuchCell: 'Cells are numbered 1 to 9.',
  over: 'The game is over.',

  reasons: {
    habit: (cells: readonly number[]) => `Its rule lets it take ${any(cells)}.`,
    perfect: (chance: number) => `This is safe, and beats random play ${percent(chance, 1)} of the time.`,
    solved: {
      win: 'This wins against any defence.',
      draw: 'This draws against best play.',
      loss: 'No move holds out longer.',
    },
  },
  lab: { starting: 'Wins when starting', following: 'Wins when second' },

  coach: {
    nudgeLine: 'You can win with this move.',
    nudgeFork: 'You can force a win. Look for a way to threaten two lines at once.',
    nudgeBlock: 'Look at what your opponent is threatening.',
    nudgeCare: (losing: number, free: number) =>
      `Take care: ${number(losing)} of the ${number(free)} free cells ${plural(losing, 'loses', 'lose')}.`,
    nudgeLevel: 'No move loses here, so set a trap if you can.',
    nudgeLost: 'Best play beats you from here, but your opponent may still slip.',
    level: 'Every free cell draws against best play. The best leaves your opponent most ways to go wrong.',
    threatened: (cell: number) => `Your opponent has two in a line, and wins at ${cell} unless you block it.`,
    completes: (cell: number) => `Cell ${cell} completes a line.`,
    forks: (cell: number, threats: readonly number[]) =>
      `Cell ${cell} is a fork: it threatens ${all(threats)}, and only one can be blocked.`,
    prepares: (cell: number) => `After cell ${cell}, no reply can stop you from winning.`,
    allowsLine: (cell: number, reply: number) => `After ${cell}, your opponent completes a line at ${reply}.`,
    allowsFork: (cell: number, reply: number, threats: readonly number[]) =>
      `After ${cell}, your opponent forks at ${reply}, threatening ${all(threats)}.`,
    allowsAttack: (cell: number, reply: number) =>
      `After ${cell}, your opponent plays ${reply}, and a fork follows.`,
    play: (cell: number) => `Play cell ${cell}.`,
    holdOut: (cell: number) => `Play cell ${cell}: no move holds out longer.`,
    outcomes: {
      win: (cells: readonly number[]) => `You win with ${any(cells)}.`,
      draw: (cells: readonly number[]) => `You draw with ${any(cells)}.`,
      loss: (cells: readonly number[]) => `You lose with ${any(cells)}.`,
    },
    longer: (cell: number) => `Cell ${cell} would have held out longer.`,
    missedWin: 'There was a win here.',
    losingMove: 'This is where the draw slipped away.',
    saves: (cells: readonly number[]) => `Cell ${any(cells)} would have held it.`,
    misere: {
      nudgeWin: 'You can force a win. Leave your opponent no safe cell.',
      ownLine: (cell: number) => `Cell ${cell} completes a line of your own, which loses.`,
      squeezes: (cell: number) => `After cell ${cell}, every free cell gives your opponent three in a row.`,
      allowsSqueeze: (cell: number, reply: number) =>
        `After ${cell}, your opponent plays ${reply}, and you will run out of safe cells.`,
    },
    vanishing: {
      nudgeWin: 'You can force a win. Watch which marks are about to vanish.',
      unblockable: (cell: number, threat: number) =>
        `Cell ${cell} threatens ${threat}, which your opponent must leave and so cannot block.`,
      winsIn: (cell: number, moves: number) =>
        `After cell ${cell}, no defence holds: you win within ${number(moves)} more moves.`,
      allowsUnblockable: (cell: number, reply: number, threat: number) =>
        `After ${cell}, your opponent plays ${reply} and threatens ${threat}, which you must leave and so cannot block.`,
      allowsWin: (cell: number, reply: number, moves: number) =>
        `After ${cell}, your opponent can win within ${number(moves)} moves, starting at ${reply}.`,
    },
    nudgeLaterFork: 'You can force a win, though not with a fork just yet.',
    nudgeAny: 'You cannot go wrong with this move.',
    allDraw: 'Every free cell draws against best play.',
    holdsDraw: (losing: readonly number[]) => `This holds the draw, where cell ${any(losing)} would lose.`,
    alreadyLost: 'No move could save the game against best play.',
  },
} satisfies GameMessages & Record<string, unknown>
