import { and, number, plural } from '@core/messages/it/formats'
import type * as english from '../en'
import { coach } from './coach'
import { notes } from './notes'

const rows = (numbers: number[]): string => and(numbers.map(String))
const guesses = (count: number): string => plural(count, '# tentativo', '# tentativi')

export const options: typeof english.options = {
  mode: {
    label: 'Modalità',
    values: { breaker: 'Solutore', maker: 'Ideatore', duel: 'Duello', chosen: 'Il segreto di un amico' },
  },
  positions: { label: 'Posizioni' },
  attempts: { label: 'Tentativi' },
  cheating: {
    label: 'Consenti di barare',
    help: 'Da Ideatore, le tue risposte valgono così come le dai e puoi tenere il segreto a mente.',
  },
}

export const shared = {
  score: guesses,
  finished: (score: number) => `Ha resistito per ${guesses(score)}`,
  turnsLabel: 'Tentativi a partita',
  review: {
    lossNote: 'Esaurire i tentativi conta come un tentativo in più.',
    startLabel: 'Previsti all’inizio',
    standingLabel: 'Tentativi previsti in tutto',
    standing: (value: number) => number(-value, 1),
    amount: (count: number) => plural(Number(count.toFixed(1)), '# tentativo', '# tentativi'),
    themes: {
      contradiction: 'Un tentativo che non poteva vincere',
      'weak-guess': 'Un tentativo che rivela poco',
    },
  },
}

export const words: typeof english.words = {
  ruleBook: {
    breaker: 'Indovini il segreto del computer.',
    maker: 'Il computer indovina il tuo e tu dai le risposte.',
    duel: 'A turno, ognuno cerca il segreto dell’altro; se lo trovate nello stesso giro è pareggio.',
    cheating:
      'Da Ideatore, se barare è consentito, le tue risposte valgono così come le dai; quando nessun codice è più possibile, il gioco indica la riga sbagliata e te la fa correggere.',
    honest: 'Senza barare, digiti prima il segreto, e le risposte sbagliate vengono rifiutate.',
  },
  turnsLabel: shared.turnsLabel,
  opponent: 'Avversario',
  mode: options.mode,
  tooFewColours: 'Senza ripetizioni servono almeno tanti colori quante sono le posizioni.',
  modeHelp: {
    breaker: 'Indovini il segreto del computer.',
    maker: 'Il computer indovina il tuo.',
    duel: 'Ognuno indovina quello dell’altro.',
  },
  digits: (positions) => plural(positions, '# cifra', '# cifre'),
  attempts: guesses,
  noRepeats: 'senza ripetizioni',
  people: {
    secretSet: (name: string) => `${name} ha scelto un segreto.`,
    cracked: (name: string, count: number) => `${name} ha trovato il segreto in ${guesses(count)}.`,
    missed: (name: string) => `${name} non ha trovato il segreto.`,
    modeHelp: {
      maker: 'Uno sceglie il segreto, l’altro lo cerca. Le risposte le dà il gioco.',
      duel: 'Ognuno sceglie un segreto per l’altro: vince chi lo trova prima.',
    },
    forFriend: 'Scegli un segreto per un amico',
    forFriendHelp: (positions: number, symbols: string) =>
      `Scrivi ${positions} cifre tra ${symbols}. Chi gioca il codice partita dovrà trovarle.`,
  },
  yourGuesses: 'I tuoi tentativi',
  theirGuesses: (name) => `Tentativi di ${name}`,
  theirSecret: 'Il segreto',
  yourSecret: 'Il tuo segreto',
  hidden: 'Nascosto',
  inYourHead: 'A mente',
  row: (row) => `Riga ${row}`,
  slot: (position, content) => `Posizione ${position}: ${content}`,
  heldSlot: (position, content) => `Posizione ${position}: ${content}, fissata`,
  empty: 'vuota',
  wrong: 'Errata',
  actions: {
    enter: 'Metti',
    move: 'Sposta',
    change: 'Cambia',
    erase: 'Cancella',
    clear: 'Svuota',
    hold: 'Fissa',
    guess: 'Prova',
    setSecret: 'Conferma segreto',
    keepSecret: 'Lo tengo a mente',
    typeSecret: 'Digito il segreto',
    confirm: 'Conferma',
    correct: 'Correggi',
    otherRow: 'Altra riga',
  },
  prompts: {
    last: 'Il tuo ultimo tentativo.',
    lastReply: 'Il tuo segreto è stato trovato. Un ultimo tentativo, per pareggiare.',
    awaitReply: 'L’hai trovato. L’avversario ha un ultimo tentativo.',
    setting: (name) => `${name} sta scegliendo un segreto.`,
    secret: 'Scegli il tuo segreto.',
    secretOrKeep: 'Scegli il tuo segreto, o tienilo a mente.',
    guess: (row, attempts) => `Tentativo ${row} di ${attempts}.`,
    feedback: (row) => `Rispondi al tentativo della riga ${row}.`,
    reveal: 'Nessun codice è compatibile con queste risposte. Digita il segreto per trovare la riga errata.',
    mend: (wrong, right) =>
      wrong.length === 1
        ? `Nessun codice possibile: la riga ${wrong[0]} è errata. Dovrebbe dire ${right}.`
        : `Nessun codice possibile: le righe ${rows(wrong)} sono errate. La riga ${wrong[0]} dovrebbe dire ${right}.`,
  },
  events: {
    secretTyped: 'Hai scelto il tuo segreto.',
    secretKept: 'Tieni il segreto a mente.',
    asked: (name, guess) => `${name} prova ${guess}.`,
    yours: (row, guess, feedback) => `Riga ${row}, ${guess}: ${feedback}.`,
    theirs: (name, row, guess, feedback) => `${name}, riga ${row}, ${guess}: ${feedback}.`,
    corrected: (row, feedback) => `Riga ${row} corretta: ${feedback}.`,
    pasted: 'Le righe sono state incollate.',
    nothingFits: 'Nessun codice è compatibile con le risposte date.',
  },
  results: {
    cracked: (count) => `Hai trovato il segreto in ${guesses(count)}.`,
    missed: (secret) => `Il segreto era ${secret}.`,
    theyCracked: (name, count) => `${name} ha trovato il tuo segreto in ${guesses(count)}.`,
    theyMissed: (name, count) => `${name} non ha trovato il tuo segreto in ${guesses(count)}.`,
    luckyOpening: 'Non ha sbirciato: il tuo segreto era proprio il suo tentativo d’apertura.',
    bothCracked: (count) => `Avete trovato entrambi il segreto in ${guesses(count)}.`,
    misled: (wrong) =>
      wrong.length === 1
        ? `La risposta della riga ${wrong[0]} era errata.`
        : `Le risposte delle righe ${rows(wrong)} erano errate.`,
  },
  rejections: {
    length: (positions) => `Un codice ha ${plural(positions, '# posizione', '# posizioni')}.`,
    symbol: (symbol) => `«${symbol}» non si usa in questa partita.`,
    repeat: (symbol) => `${symbol} compare due volte, ma questa partita è senza ripetizioni.`,
    notNow: 'Ora non si può.',
    noAttemptLeft: 'La cronologia non lascia alcun tentativo da giocare.',
    secretNeeded: 'Prima digita il tuo segreto.',
    impossible: 'Nessun codice potrebbe dare questa risposta.',
    unchanged: 'È quello che la riga dice già.',
    wrongFeedback: (right) => `Non è così. Il tuo segreto dà ${right}.`,
  },
  notation: {
    badRow: (row, text, example) => `La riga ${row} della cronologia, «${text}», non ha la forma ${example}.`,
    inRow: (row, problem) => `Riga ${row} della cronologia: ${problem}`,
    tooMany: (limit) => `Una cronologia può avere al massimo ${limit} righe.`,
    whichSymbols: (used, count) =>
      `La cronologia usa ${used}, e non basta per conoscere tutti i ${count} simboli. Indicali.`,
    ambiguous: (feedback, example) =>
      `«${feedback}» non dice quali pioli sono esatti e quali fuori posto. Scrivi come in ${example}.`,
    nothingFits: (row) => `Nessun codice è compatibile con la cronologia dalla riga ${row} in poi.`,
    next: (guess) => `Prossimo tentativo: ${guess}.`,
    paste: 'Incolla una cronologia',
    label: 'Righe già giocate',
    help: (example) => `Un tentativo e la sua risposta per riga, per esempio ${example}.`,
    symbols: 'Simboli, in ordine',
    badSymbols: (count) => `Indica ${count} lettere o cifre diverse.`,
    tooManyColours: (count) => `Le righe nominano più di ${count} colori.`,
    playOn: 'Continua da qui',
  },
  doubts: {
    rowFull: (symbol) => `La riga è piena, quindi ${symbol} non è stato inserito.`,
    overflowed: (code) =>
      `Hai digitato più di quanto entra nella riga. Premi di nuovo Invio per giocare ${code}.`,
    repeated: (row) =>
      `Hai già fatto questo tentativo alla riga ${row}. Conferma di nuovo per giocarlo lo stesso.`,
  },
  wrongSeats: 'Solutore si gioca da soli; Ideatore e Duello in due.',
  codesFit: (count, exact) =>
    exact
      ? plural(count, '# codice possibile.', '# codici possibili.')
      : `Circa ${number(count)} codici possibili.`,
  coach,
  notes,
}
