import { formats } from '../en/formats'

export const botWords = {
  summary: 'Start a bot of your own, and check it',
  needsPlayer: 'Name the bot to check: a .js or .ts file, or a program given with --bot.',
  help: {
    new: 'Print a starter that works',
    types: 'Print the types of what a bot is given, to save as parlour.d.ts',
    check: 'Try a bot on varied games, and explain the first fault',
    language: 'js (the default), ts or python',
    output: 'Write it to a new file, with parlour.d.ts beside it',
    player: 'A bot file that ends in .js or .ts, or a name given with --bot',
    bot: 'Name a program that plays by lines of JSON; it runs with your own rights',
    moveTime: 'A program’s deadline for a move (default 5000)',
    json: 'Print the result as JSON',
  },
  language: 'language',
  badProgram: (found: string) => `--bot takes NAME=COMMAND, not “${found}”.`,
  badName: (name: string) =>
    `“${name}” cannot name a program: it must be new, have no comma and not end in .js or .ts.`,
  sound: (bot: string, games: number, unfinished: number) =>
    `${bot} played ${formats.plural(games, '# game', '# varied games')} without a fault.` +
    (unfinished > 0 ? ` ${unfinished} of them got nowhere, and were left unfinished.` : ''),
  aFile: 'a bot’s file ending in .js or .ts',
  aFolder: 'a folder of bots',
  exists: (path: string) => `${path} is there already, and is left as it is.`,
  where: (game: string, move: number, seed: number, changes: readonly string[]) =>
    `This was at move ${move} of the game of ${game} with seed ${seed}${changes.length > 0 ? ` and ${changes.join(', ')}` : ''}.`,
  savedAs: (path: string) => `To see the game at that move: parlour "${path}"`,
  advice: {
    types: '“parlour bot types GAME” shows what a move is.',
    promise: 'A move must be returned itself, not as a promise.',
    json: 'An answer is JSON, so text needs its quotes: "up". Print all other text to standard error.',
    unasked:
      'Print one line for each question, and all else to standard error. The stray line may have come earlier.',
    flush: 'End each answer with a line break, and flush the output. If it was only slow, raise --move-time.',
    moveTime: 'If it needs longer, raise --move-time.',
    start: (extra: number) =>
      `It has --move-time and ${formats.number(extra)} ms more to start and answer. If it needs longer, raise --move-time.`,
    fileTime: 'That is the limit for one move of a bot file, whatever --move-time says.',
  },
  notSaved: (reason: string) => `The profile cannot be written, so that game is not saved. ${reason}`,
  lastLogged: 'It last logged:',
}
