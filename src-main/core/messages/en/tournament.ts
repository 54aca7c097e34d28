import { number, plural } from './formats'

export const tournament = {
  standings: 'Standings',
  place: 'Place',
  player: 'Player',
  losses: 'Losses',
  forfeits: 'Forfeits',
  levelWith: 'Level with',
  levelNote:
    '“Level with” gives the places of those whom these games cannot tell from that player. Forfeits are counted among the losses.',
  crossNote: (label: string) =>
    `${label}, row against column. A + or a − follows a result that is more than chance.`,
  faults: 'Faults',
  reportTitle: 'Tournament',
  entrants: 'The entrants',
  noFaults: 'No faults.',
  out: 'After five faults running, it forfeited the rest unplayed.',
  download: 'Save this game, to open in Parlour',
  chooseFolder: 'Enter a folder of bots…',
  timeAMove: (milliseconds: number) => `${number(milliseconds, 3)} ms a move`,
  inGame: (game: number, rival: string) => `Game ${number(game)} against ${rival}`,
  times: (count: number) => plural(count, '# time', '# times'),
  lostGame: (game: number, rival: string) => `A game that it lost: game ${number(game)} against ${rival}`,
  lastMoves: (count: number) => `The last ${number(count)} moves. Its own are in bold.`,
  ownMoves: 'Its own moves are in bold.',
  entries: (count: number) => plural(count, '# entry', '# entries'),
  leaveOut: (folder: string) => `Leave out: ${folder}`,
  noEntries: (folder: string) =>
    `${folder} holds no bots. Each is NAME.js or NAME.ts, or a folder NAME with a bot.js or a bot.ts in it.`,
  passedOver: (names: string[]) =>
    `Left out: ${names.join(', ')}. An entry is NAME.js or NAME.ts, or a folder NAME with a bot.js or a bot.ts in it.`,
  imports: (files: string[]) => `It imports ${files.join(', ')}.`,
  allOut: 'Every player was put out by its faults.',
  tooMany: (most: number) => `A tournament takes up to ${number(most)} players.`,
}
