import type * as english from '../en/shell'
import { number, plural } from './formats'

export const commands: typeof english.commands = {
  home: 'Home',
  daily: 'Oggi',
  practice: 'Enigmi e allenamento',
  path: 'Il tuo percorso…',
  host: 'Ospita un tavolo',
  players: 'Giocatori…',
  history: 'Cronologia',
  lab: 'Laboratorio',
  settings: 'Impostazioni',
  help: 'Regole e tasti',
  newGame: 'Nuova partita',
  options: 'Nuova partita con opzioni…',
  undo: 'Annulla',
  redo: 'Ripeti',
  hint: 'Consiglio',
  review: 'Analisi',
  copyCode: 'Copia codice partita',
  pasteCode: 'Gioca da un codice partita…',
  open: 'Apri…',
  importSettings: 'Importa impostazioni…',
  exportSettings: 'Esporta impostazioni…',
  importHistory: 'Importa cronologia…',
  exportHistory: 'Esporta cronologia…',
  zoomIn: 'Ingrandisci',
  zoomOut: 'Riduci',
  zoomReset: 'Dimensioni reali',
  sound: 'Audio',
  developerMode: 'Modalità sviluppatore',
  about: 'Informazioni su Parlour',
}

export const menu: typeof english.menu = {
  file: '&File',
  edit: '&Modifica',
  game: '&Partita',
  view: '&Visualizza',
  help: '&Aiuto',
  window: 'Finestra',
  quit: 'Esci',
  hide: 'Nascondi Parlour',
  hideOthers: 'Nascondi altre',
  showAll: 'Mostra tutte',
  closeWindow: 'Chiudi finestra',
  undoTyping: 'Annulla digitazione',
  redoTyping: 'Ripristina digitazione',
  cut: 'Taglia',
  copy: 'Copia',
  paste: 'Incolla',
  selectAll: 'Seleziona tutto',
  fullScreen: 'Schermo intero',
  developerTools: 'Strumenti per sviluppatori',
  version: (version) => `Versione ${version}`,
  trademarks: 'Mastermind e Uno sono marchi dei rispettivi proprietari.',
  settingsFiles: 'Impostazioni',
  historyFiles: 'Cronologia di Parlour',
  matchFiles: 'Partita salvata',
  logFiles: (game) => `Registro di ${game}`,
  allFiles: 'Tutti i file',
}

export const shell: typeof english.shell = {
  tagline: 'Giochi classici, avversari leali e un coach.',
  games: 'Giochi',
  keysNow: 'Tasti attivi',
  announcements: 'Annunci',
  close: 'Chiudi',
  cancel: 'Annulla',
  back: 'Indietro',
  dismiss: 'Nascondi',
  less: (label) => `${label}: meno`,
  more: (label) => `${label}: più`,
  range: (min, max) => `Inserisci un numero intero da ${number(min)} a ${number(max)}.`,
  advanced: 'Avanzate',
  inProgress: 'In corso',
  screenFailed: 'Si è verificato un errore in questa schermata. Le tue partite sono salvate.',
  tryAgain: 'Riprova',
  keys: {
    Enter: 'Invio',
    Space: 'Spazio',
    Backspace: 'Backspace',
    Escape: 'Esc',
    Ctrl: 'Ctrl',
    Shift: 'Maiusc',
    Home: 'Home',
    End: 'Fine',
  },
  help: {
    rules: 'Regole',
    keys: 'Tasti',
    everywhere: 'Ovunque',
    opponents: 'Giocatori virtuali',
    move: 'Sposta',
    chooseGame: 'Scegli un gioco',
    about:
      'Scegli un gioco e comincia: ogni mossa viene salvata. Chiedi al coach un consiglio quando vuoi, e un’analisi a fine partita.',
  },
}

export const table: typeof english.table = {
  you: 'Tu',
  player: (ordinal) => `Giocatore ${ordinal}`,
  board: 'Tavolo',
  sidePanel: 'Coach e registro',
  newGame: 'Nuova partita',
  options: 'Opzioni',
  start: 'Inizia',
  resume: 'Riprendi',
  preset: 'Regole',
  custom: 'Su misura',
  ownPreset: {
    name: 'Salva queste regole come',
    keep: 'Salva',
    forget: 'Elimina queste regole',
    taken: 'Questo nome è già in uso.',
    full: 'Non c’è più posto. Prima eliminane qualcuna.',
  },
  opponents: 'Avversari',
  players: 'Giocatori',
  addPlayer: 'Aggiungi giocatore',
  removePlayer: (ordinal) => `Togli il giocatore ${ordinal}`,
  abandons: 'La partita in corso risulterà abbandonata.',
  log: 'Registro',
  emptyLog: 'Le mosse compariranno qui.',
  results: { win: 'Hai vinto', loss: 'Hai perso', draw: 'Pareggio' },
  winner: (name) => `Vince ${name}`,
  gameOver: 'Partita finita',
  assisted: 'Partita con aiuti: non vale per i record.',
  newRecord: 'Nuovo record!',
  undone: 'Mossa annullata.',
  redone: 'Mossa ripetuta.',
  started: 'È iniziata una nuova partita.',
  replaced: (undoKey) => `Nuova partita. Con ${undoKey} torni a quella precedente.`,
  restored: 'Sei di nuovo alla partita precedente.',
  cutShort: (moves) =>
    `Una partita può avere al massimo ${number(moves)} mosse, quindi questa finisce qui. Resta registrata come abbandonata.`,
  computerFailed: (reason) => `Il computer non è riuscito a giocare. ${reason}`,
  developer: {
    exposed: 'La modalità sviluppatore ha mostrato ciò che è nascosto in questa partita.',
    badge: 'Sviluppatore',
    seed: (seed) => `Seed ${seed}`,
    thought: (name, milliseconds, reason) => `${name}, ${number(milliseconds, 1)} ms: ${reason}`,
  },
  code: {
    title: 'Gioca da un codice partita',
    label: 'Codice partita',
    help: 'Con un codice giochi la stessa identica partita di un amico.',
    play: 'Gioca',
    copy: 'Copia codice partita',
    copied: (code) => `Codice partita ${code} copiato.`,
    empty: 'Incolla o digita un codice partita.',
    tooLong: 'È troppo lungo per essere un codice partita.',
    mistyped: 'Il codice contiene un errore. Controlla ogni carattere.',
    newer: 'Il codice proviene da una versione più recente di Parlour.',
  },
}

export const settings: typeof english.settings = {
  codeGames: 'Mastermind e Più o Meno',
  inOptions:
    'Dimensioni e regole sono nelle opzioni di ciascun gioco. Un file params.properties le porta su un altro computer.',
  fromFile: (file) =>
    `Per questa volta le impostazioni vengono da ${file}, e le modifiche non saranno salvate.`,
  look: 'Aspetto e audio',
  theme: 'Tema',
  themes: { system: 'Sistema', light: 'Chiaro', dark: 'Scuro' },
  language: 'Lingua',
  speed: 'Ritmo del computer',
  speeds: { instant: 'Immediato', quick: 'Rapido', steady: 'Calmo', slow: 'Lento' },
  pace: 'Turno del computer (ms)',
  paceHelp: 'Per quanto tempo un giocatore virtuale sembra pensare.',
  sound: 'Audio',
  fourColourSuits: 'Semi a quattro colori',
  developerMode: 'Modalità sviluppatore',
  developerHelp:
    'Mostra segreti, mani e ragionamenti del computer. Le partite contano come giocate con aiuti.',
  restore: 'Ripristina predefinite',
}

export const notices: typeof english.notices = {
  label: 'Avvisi',
  unexpected: (detail) => `Qualcosa è andato storto: ${detail}`,
  badNumber: (key, found, min, max, used) =>
    `${key} vale «${found}», che non è un intero da ${min} a ${max}; verrà usato ${used}.`,
  badSwitch: (key, found, used) => `${key} vale «${found}», che non è né true né false; verrà usato ${used}.`,
  unknownKey: (key) => `«${key}» non è un’impostazione, e la voce è stata ignorata.`,
  noKnownKeys: (first, keys) =>
    `Né «${first}» né le altre chiavi del file sono impostazioni. Le impostazioni sono ${keys.join(', ')}.`,
  tooFewColours: (colours, positions) =>
    `Senza ripetizioni, ${colours.key} (${colours.found}) non può essere minore di ${positions.key} (${positions.found}); verranno usati ${colours.used} e ${positions.used}.`,
  configCreated: (file) => `${file} non esisteva ed è stato creato con i valori predefiniti.`,
  defaultsApply: (reason) => `${reason} Valgono le impostazioni predefinite.`,
  noSettingsIn: (file) => `${file} non contiene impostazioni di Parlour. Non è stato modificato nulla.`,
  settingsImported: (file) => `Impostazioni importate da ${file}.`,
  saved: (file) => `File ${file} salvato.`,
  settingsFile: {
    restored: (keptAs) =>
      `Il file delle impostazioni era danneggiato, quindi è in uso la copia di riserva. Il file danneggiato è conservato come ${keptAs}.`,
    reset: (keptAs) =>
      `Il file delle impostazioni era danneggiato, quindi valgono quelle predefinite. È conservato come ${keptAs}.`,
    missing: 'Il file delle impostazioni mancava, quindi è in uso la sua copia di riserva.',
    newer:
      'Le impostazioni provengono da una versione più recente di Parlour. Restano come sono, e le modifiche valgono solo fino alla chiusura.',
  },
  playersFile: {
    restored: (keptAs) =>
      `L’elenco dei giocatori era danneggiato, quindi è in uso la copia di riserva. Il file danneggiato è conservato come ${keptAs}.`,
    reset: (keptAs) =>
      `L’elenco dei giocatori era danneggiato, quindi viene rifatto dalla cronologia. È conservato come ${keptAs}.`,
    missing: 'L’elenco dei giocatori mancava, quindi è in uso la sua copia di riserva.',
    newer:
      'L’elenco dei giocatori proviene da una versione più recente di Parlour. Resta com’è, e le modifiche valgono solo fino alla chiusura.',
  },
  memorySetAside: (keptAs) =>
    `Un file di scelte memorizzate è danneggiato o viene da una versione più recente. È conservato come ${keptAs}.`,
  waitsForDisk:
    'Al momento Parlour non può scrivere nella sua cartella. Riprova quando il salvataggio funzionerà.',
  tooManyPeople: (file, most) =>
    `${file} contiene le partite di più di ${number(most)} persone, che è il limite.`,
  saveDamaged: (game, keptAs) =>
    `La partita salvata di ${game} era danneggiata. È conservata come ${keptAs}.`,
  saveNewer: (game, keptAs) =>
    `La partita salvata di ${game} proviene da una versione più recente di Parlour. È conservata come ${keptAs}.`,
  saveBack: (game) => `Una partita di ${game} che era stata messa da parte è tornata.`,
  saveBackFirst: (game) =>
    `Una partita di ${game} che era stata messa da parte è tornata. Quando sarà finita, quella iniziata nel frattempo tornerà all’avvio successivo.`,
  historyRepaired: (games, keptAs) =>
    `La cronologia era danneggiata ed è stata ricostruita con ${plural(games, '# partita', '# partite')}. Il file danneggiato è conservato come ${keptAs}.`,
  historyRestored: (games) =>
    `La cronologia mancava, quindi è in uso la sua copia di riserva, con ${plural(games, '# partita', '# partite')}.`,
  historyUnchecked: (reason) =>
    `Non è stato possibile controllare e riparare la cronologia. ${reason} Si riproverà al prossimo avvio.`,
  historyNewer: (games) =>
    plural(
      games,
      '# partita della cronologia richiede una versione più recente di Parlour. È conservata, ma non mostrata.',
      '# partite della cronologia richiedono una versione più recente di Parlour. Sono conservate, ma non mostrate.',
    ),
  historyImported: (added, known, unreadable) =>
    `Cronologia importata. Partite nuove: ${number(added)}. Già presenti: ${number(known)}. Danneggiate o di una versione più recente: ${number(unreadable)}.`,
  importing: (share) => `Importazione della cronologia… ${share}`,
  exporting: (share) => `Esportazione della cronologia… ${share}`,
  exportCutOff: (file, found, promised) =>
    `${file} è troncato: contiene ${number(found)} delle ${number(promised)} partite esportate.`,
  insideProfile: (file) =>
    `${file} si trova nella cartella di Parlour, dove potrebbe sovrascrivere le tue partite. Scegli un’altra cartella.`,
  unknownKind: (file) => `Parlour non può aprire ${file}. Apre questi tipi di file:`,
  notHistory: (file) => `${file} non è una cronologia di Parlour.`,
  fileNewer: (file) => `${file} proviene da una versione più recente di Parlour.`,
  entryDamaged:
    'Le mosse di questa partita sono danneggiate e non si può rivederla. Il risultato resta valido.',
  cannotSave: (reason) =>
    `${reason} Puoi continuare a giocare. Parlour riproverà, ma ciò che non ha salvato andrà perso all’uscita.`,
  savedAgain: 'Il salvataggio funziona di nuovo e non si è perso nulla.',
  workerDied: 'Un processo ausiliario si è interrotto due volte sulla stessa operazione.',
  cancelled: 'Operazione annullata.',
  recovered: 'La finestra si è bloccata ed è stata riaperta. Le partite sono come le avevi lasciate.',
}

export const files: typeof english.files = {
  cannotRead: (file, reason) => `Impossibile leggere ${file}: ${reason}.`,
  cannotWrite: (file, reason) => `Impossibile scrivere ${file}: ${reason}.`,
  reasons: {
    ENOENT: 'file o cartella inesistente',
    ENOTDIR: 'una parte del percorso non è una cartella',
    EISDIR: 'è una cartella',
    EACCES: 'permesso negato',
    EROFS: 'il disco è di sola lettura',
    ENOSPC: 'il disco è pieno',
  },
  standardInput: 'standard input',
  tooLarge: (file, megabytes) => `${file} supera il limite di ${number(megabytes, 2)} MB.`,
  notText: (file) => `${file} non è un file di testo.`,
  lineTooLong: (limit) => `La riga supera il limite di ${number(limit)} caratteri.`,
  atLine: (file, line, problem) => `${file}, riga ${line}: ${problem}`,
}
