import { number } from '../en/formats'

export const reviewWords = {
  summary: 'Grade each decision in saved matches or a history export',
  help: {
    files: 'Saved matches or exports; - is standard input',
    seat: 'Review this seat, counted from 0, whoever sits in it',
    player: 'Review the seats of this person, computer player or bot',
    json: 'Print every decision, as JSON',
  },
  needsFile: 'Name a saved match, a history export or a hand history, or - for standard input.',
  seatOrPlayer: 'Give --seat or --player, not both.',
  notMatches: (file: string) => `${file} is not a saved match, a history export or a hand history.`,
  noSuchSeat: (seat: number) => `No match has a seat ${seat}; seats count from 0.`,
  noSuchPlayer: (name: string, names: string) =>
    `Nobody in these matches is called “${name}”. There are ${names}.`,
  noPeople: 'No person plays in these matches. Choose a seat with --seat or --player.',
  heading: (id: string, game: string, seat: number, accuracy: number | null) =>
    `${id}: ${game}, seat ${seat}, ${accuracy === null ? 'too little at stake for an accuracy' : `accuracy ${accuracy}`}`,
  fault: (move: number, grade: string, played: string, cost: string) =>
    `Move ${number(move)}, ${grade}: ${played} cost ${cost}.`,
}
