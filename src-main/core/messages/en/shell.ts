import { number, plural } from './formats'

export const commands = {
  home: 'Home',
  daily: 'Today',
  practice: 'Puzzles and Practice',
  path: 'Your Path…',
  host: 'Host a Table',
  players: 'Players…',
  history: 'History',
  lab: 'Lab',
  settings: 'Settings',
  help: 'Rules and Keys',
  newGame: 'New Game',
  options: 'New Game with Options…',
  undo: 'Undo',
  redo: 'Redo',
  hint: 'Hint',
  review: 'Review',
  copyCode: 'Copy Game Code',
  pasteCode: 'Play a Game Code…',
  open: 'Open…',
  importSettings: 'Import Settings…',
  exportSettings: 'Export Settings…',
  importHistory: 'Import History…',
  exportHistory: 'Export History…',
  zoomIn: 'Zoom In',
  zoomOut: 'Zoom Out',
  zoomReset: 'Actual Size',
  sound: 'Sound',
  developerMode: 'Developer Mode',
  about: 'About Parlour',
}

/** `&` marks the letter that opens a menu with Alt; no two may share one. */
export const menu = {
  file: '&File',
  edit: '&Edit',
  game: '&Game',
  view: '&View',
  help: '&Help',
  window: 'Window',
  quit: 'Quit',
  hide: 'Hide Parlour',
  hideOthers: 'Hide Others',
  showAll: 'Show All',
  closeWindow: 'Close Window',
  undoTyping: 'Undo Typing',
  redoTyping: 'Redo Typing',
  cut: 'Cut',
  copy: 'Copy',
  paste: 'Paste',
  selectAll: 'Select All',
  fullScreen: 'Full Screen',
  developerTools: 'Developer Tools',
  version: (version: string) => `Version ${version}`,
  trademarks: 'Mastermind and Uno are trademarks of their owners.',
  settingsFiles: 'Settings',
  historyFiles: 'Parlour history',
  matchFiles: 'Saved game',
  logFiles: (game: string) => `${game} log`,
  allFiles: 'All files',
}

export const shell = {
  tagline: 'Classic games, fair opponents and a coach.',
  games: 'Games',
  keysNow: 'Keys that work now',
  announcements: 'Announcements',
  close: 'Close',
  cancel: 'Cancel',
  back: 'Back',
  dismiss: 'Dismiss',
  less: (label: string) => `${label}: less`,
  more: (label: string) => `${label}: more`,
  range: (min: number, max: number) => `Enter a whole number from ${number(min)} to ${number(max)}.`,
  advanced: 'Advanced',
  inProgress: 'In progress',
  screenFailed: 'This screen ran into a fault. Your games are saved.',
  tryAgain: 'Try again',
  keys: {
    Enter: 'Enter',
    Space: 'Space',
    Backspace: 'Backspace',
    Escape: 'Esc',
    Ctrl: 'Ctrl',
    Shift: 'Shift',
    Home: 'Home',
    End: 'End',
  },
  help: {
    rules: 'Rules',
    keys: 'Keys',
    everywhere: 'Everywhere',
    opponents: 'Computer players',
    move: 'Move',
    chooseGame: 'Choose a game',
    about:
      'Pick a game and play; every move is saved. Ask the coach for a hint at any time, and for a review afterwards.',
  },
}

export const table = {
  you: 'You',
  player: (ordinal: number) => `Player ${ordinal}`,
  board: 'Board',
  sidePanel: 'Coach and log',
  newGame: 'New game',
  options: 'Options',
  start: 'Start',
  resume: 'Resume',
  preset: 'Rules',
  custom: 'Custom',
  ownPreset: {
    name: 'Keep these rules as',
    keep: 'Keep',
    forget: 'Forget these rules',
    taken: 'That name is taken.',
    full: 'There is room for no more. Forget one first.',
  },
  opponents: 'Opponents',
  players: 'Players',
  addPlayer: 'Add a player',
  removePlayer: (ordinal: number) => `Remove player ${ordinal}`,
  abandons: 'The game in progress will be kept as abandoned.',
  log: 'Log',
  emptyLog: 'Moves will appear here.',
  results: { win: 'You win', loss: 'You lose', draw: 'A draw' },
  winner: (name: string) => `${name} wins`,
  gameOver: 'Game over',
  assisted: 'Assisted: this game sets no record.',
  newRecord: 'A new record!',
  undone: 'Move undone.',
  redone: 'Move redone.',
  started: 'A new game has started.',
  replaced: (undoKey: string) => `A new game has started. ${undoKey} brings the last one back.`,
  restored: 'The last game is back.',
  cutShort: (moves: number) =>
    `A match can have ${number(moves)} moves at most, so this one ends here. It is kept as abandoned.`,
  computerFailed: (reason: string) => `The computer could not move. ${reason}`,
  developer: {
    exposed: 'Developer mode has shown what is hidden in this game.',
    badge: 'Developer',
    seed: (seed: string) => `Seed ${seed}`,
    thought: (name: string, milliseconds: number, reason: string) =>
      `${name}, ${number(milliseconds, 1)} ms: ${reason}`,
  },
  code: {
    title: 'Play a game code',
    label: 'Game code',
    help: 'A code deals the very game that a friend played.',
    play: 'Play',
    copy: 'Copy game code',
    copied: (code: string) => `Game code ${code} copied.`,
    empty: 'Paste or type a game code.',
    tooLong: 'That is far too long to be a game code.',
    mistyped: 'That code has a mistake in it. Check each character.',
    newer: 'That code comes from a newer version of Parlour.',
  },
}

export const settings = {
  codeGames: 'Mastermind and Plus/Minus',
  inOptions:
    'Their sizes and rules are in each game’s options. A params.properties file carries them to another machine.',
  fromFile: (file: string) => `These come from ${file} for this run, and changes to them are not kept.`,
  look: 'Look and sound',
  theme: 'Theme',
  themes: { system: 'System', light: 'Light', dark: 'Dark' },
  language: 'Language',
  speed: 'Computers play',
  speeds: { instant: 'At once', quick: 'Quickly', steady: 'Steadily', slow: 'Slowly' },
  pace: 'Computer’s turn (ms)',
  paceHelp: 'How long a computer player seems to think.',
  sound: 'Sound',
  fourColourSuits: 'Four-colour suits',
  developerMode: 'Developer mode',
  developerHelp: 'Shows secrets, hands and the computers’ reasons. Games count as assisted.',
  restore: 'Restore defaults',
}

interface Clash {
  key: string
  found: number
  used: number
}

export const notices = {
  label: 'Notices',
  unexpected: (detail: string) => `Something went wrong: ${detail}`,
  badNumber: (key: string, found: string, min: number, max: number, used: string) =>
    `${key} is “${found}”, not a whole number from ${min} to ${max}; using ${used}.`,
  badSwitch: (key: string, found: string, used: string) =>
    `${key} is “${found}”, not true or false; using ${used}.`,
  unknownKey: (key: string) => `“${key}” is not a setting, and was ignored.`,
  noKnownKeys: (first: string, keys: string[]) =>
    `Neither “${first}” nor any other key in the file is a setting. The settings are ${keys.join(', ')}.`,
  tooFewColours: (colours: Clash, positions: Clash) =>
    `Without repeats, ${colours.key} (${colours.found}) cannot be less than ${positions.key} (${positions.found}); using ${colours.used} and ${positions.used}.`,
  configCreated: (file: string) => `${file} did not exist, so it was created with the defaults.`,
  defaultsApply: (reason: string) => `${reason} The defaults apply.`,
  noSettingsIn: (file: string) => `${file} holds none of Parlour’s settings. Nothing was changed.`,
  settingsImported: (file: string) => `Settings imported from ${file}.`,
  saved: (file: string) => `Saved ${file}.`,
  settingsFile: {
    restored: (keptAs: string) =>
      `The settings file was damaged, so its backup is in use. The damaged file is kept as ${keptAs}.`,
    reset: (keptAs: string) =>
      `The settings file was damaged, so the defaults apply. It is kept as ${keptAs}.`,
    missing: 'The settings file was missing, so its backup is in use.',
    newer:
      'The settings come from a newer version of Parlour. They are left as they are, and changes last only for this run.',
  },
  playersFile: {
    restored: (keptAs: string) =>
      `The list of players was damaged, so its backup is in use. The damaged file is kept as ${keptAs}.`,
    reset: (keptAs: string) =>
      `The list of players was damaged, so it is made again from the history. It is kept as ${keptAs}.`,
    missing: 'The list of players was missing, so its backup is in use.',
    newer:
      'The list of players comes from a newer version of Parlour. It is left as it is, and changes last only for this run.',
  },
  memorySetAside: (keptAs: string) =>
    `A file of remembered choices was damaged or comes from a newer version. It is kept as ${keptAs}.`,
  waitsForDisk: 'Parlour cannot write to its folder just now. Try again once saving works.',
  tooManyPeople: (file: string, most: number) =>
    `${file} has the games of more than ${number(most)} people, which is the limit.`,
  saveDamaged: (game: string, keptAs: string) =>
    `The saved game of ${game} was damaged. It is kept as ${keptAs}.`,
  saveNewer: (game: string, keptAs: string) =>
    `The saved game of ${game} comes from a newer version of Parlour. It is kept as ${keptAs}.`,
  saveBack: (game: string) => `A saved game of ${game} that had been set aside is back.`,
  saveBackFirst: (game: string) =>
    `A saved game of ${game} that had been set aside is back. The one you began meanwhile will return at the first start after it ends.`,
  historyRepaired: (games: number, keptAs: string) =>
    `The history was damaged and has been rebuilt with ${plural(games, '# game', '# games')}. The damaged file is kept as ${keptAs}.`,
  historyRestored: (games: number) =>
    `The history was missing, so its spare copy is in use, with ${plural(games, '# game', '# games')}.`,
  historyUnchecked: (reason: string) =>
    `The history could not be checked and mended. ${reason} That will be tried again at the next start.`,
  historyNewer: (games: number) =>
    plural(
      games,
      '# game in the history needs a newer version of Parlour. It is kept, but not shown.',
      '# games in the history need a newer version of Parlour. They are kept, but not shown.',
    ),
  historyImported: (added: number, known: number, unreadable: number) =>
    `History imported. New games: ${number(added)}. Already here: ${number(known)}. Damaged or from a newer version: ${number(unreadable)}.`,
  importing: (share: string) => `Importing the history… ${share}`,
  exporting: (share: string) => `Exporting the history… ${share}`,
  exportCutOff: (file: string, found: number, promised: number) =>
    `${file} is cut off: it holds ${number(found)} of the ${number(promised)} games that were exported.`,
  insideProfile: (file: string) =>
    `${file} is in Parlour’s own folder, where it could take the place of your games. Choose another folder.`,
  unknownKind: (file: string) => `Parlour cannot open ${file}. It opens these kinds of file:`,
  notHistory: (file: string) => `${file} is not a Parlour history.`,
  fileNewer: (file: string) => `${file} comes from a newer version of Parlour.`,
  entryDamaged: 'That game’s moves are damaged, so it cannot be replayed. Its result still counts.',
  cannotSave: (reason: string) =>
    `${reason} You can play on. Parlour will keep trying, but what it has not saved is lost when you quit.`,
  savedAgain: 'Saving works again, and nothing was lost.',
  workerDied: 'A helper process stopped twice on the same job.',
  cancelled: 'Cancelled.',
  recovered: 'The window stopped and was reopened. Your games are as you left them.',
}

export const files = {
  cannotRead: (file: string, reason: string) => `Cannot read ${file}: ${reason}.`,
  cannotWrite: (file: string, reason: string) => `Cannot write ${file}: ${reason}.`,
  reasons: {
    ENOENT: 'no such file or folder',
    ENOTDIR: 'part of its path is not a folder',
    EISDIR: 'it is a folder',
    EACCES: 'permission denied',
    EROFS: 'the disk is read-only',
    ENOSPC: 'the disk is full',
  },
  standardInput: 'standard input',
  tooLarge: (file: string, megabytes: number) =>
    `${file} is larger than the limit of ${number(megabytes, 2)} MB.`,
  notText: (file: string) => `${file} is not a text file.`,
  lineTooLong: (limit: number) => `The line is longer than ${number(limit)} characters.`,
  atLine: (file: string, line: number, problem: string) => `${file}, line ${line}: ${problem}`,
}
