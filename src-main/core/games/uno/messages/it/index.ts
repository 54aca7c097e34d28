import type * as english from '../en'
import { number, percent, plural, signed, withArticle } from '@core/messages/it/formats'

const COLOURS = ['rosso', 'giallo', 'verde', 'blu']
/** Every card's name is masculine, so the colours agree with all of them. */
const SYMBOLS = [...'0123456789', 'Salta turno', 'Cambio giro', '+2']
const cards = (count: number): string => plural(count, '# carta', '# carte')
const points = (count: number): string => plural(count, '# punto', '# punti')
const place = (rank: number): string => `${rank}º posto`
const share = (chance: number): string => withArticle('il', percent(chance))
const drawsAndMisses = (who: string | undefined, drawn: string): string =>
  who ? `${who} pesca ${drawn} e salta il turno.` : `Peschi ${drawn} e salti il turno.`

export const words: typeof english.words = {
  name: 'Uno',
  tagline: 'Segui il colore o il simbolo, e chiudi prima degli altri.',
  rules: [
    'Al tuo turno gioca una carta dello stesso colore o simbolo di quella in cima, oppure gioca una carta nera e scegli un colore. Vince chi resta per primo senza carte.',
    'Un Salta turno fa saltare il giocatore successivo, e un Cambio giro inverte il senso del gioco. Dopo un +2 o un +4, il giocatore successivo pesca altrettante carte e salta il turno.',
  ],
  ruleBook: {
    dealt: (count) => `Ognuno riceve ${cards(count)}.`,
    mustPlay: 'Se puoi giocare, devi farlo. Altrimenti peschi finché trovi una carta giocabile.',
    mayDraw: 'Puoi pescare invece di giocare. Se la carta è giocabile, giocala o tienila.',
    drawLimit: (count) => `In un turno peschi al massimo ${cards(count)}.`,
    multiCard:
      'Puoi giocare insieme più carte dello stesso simbolo. La prima dev’essere giocabile, l’ultima resta in cima, e tutte hanno effetto.',
    noBlackLast: 'Non si può chiudere con una carta nera.',
    playOn: 'Si continua finché tutti i posti sono assegnati.',
    call: 'Di’ Uno prima di giocare la penultima carta, o ne peschi due.',
    challenge:
      'Un +4 è regolare solo se chi lo gioca non ha carte del colore in gioco: se viene contestato, chi ha bluffato pesca le quattro carte; altrimenti chi ha contestato ne pesca sei.',
    reverseSkips: 'In due, un Cambio giro vale come un Salta turno.',
    scoring:
      'In un incontro, chi chiude per primo incassa le carte rimaste in mano agli altri: il valore indicato per un numero, 20 per una carta azione e 50 per una nera.',
    sevenZero: 'Un 7 scambia la tua mano con quella di chi vuoi, e uno 0 fa girare tutte le mani.',
    jumpIn: 'Chi ha proprio la carta in cima può inserirsi fuori turno.',
    catching: 'Un Uno dimenticato costa due carte solo se qualcuno se ne accorge.',
  },
  options: {
    match: { label: 'Incontro', values: { 'one-game': 'Una partita', 'to-500': 'A punti' } },
    multiCard: {
      label: 'Più carte per giocata',
      help: 'Tutte dello stesso simbolo; la prima dev’essere giocabile.',
    },
    drawLimit: { label: 'Pescate massime per turno', help: 'Con 0, fino a una carta giocabile.' },
    mustPlay: { label: 'Obbligo di giocare', help: 'Altrimenti puoi scegliere di pescare.' },
    stacking: { label: 'Cumulo', help: 'Un +2 risponde a un +2, e un +4 a un +4.' },
    challenge: { label: 'Il +4 si può contestare', help: 'È regolare solo senza il colore in gioco.' },
    blackLast: { label: 'Si può chiudere con una carta nera', help: 'Altrimenti prima si pesca.' },
    reverseSkips: { label: 'In due, il Cambio giro fa saltare', help: 'Così giochi di nuovo.' },
    callUno: { label: 'Bisogna dire Uno', help: 'Dimenticarlo costa due carte.' },
    firstCard: {
      label: 'Prima carta',
      help: 'Classica: un +4 torna nel mazzo, e su un Jolly il primo giocatore sceglie il colore.',
      values: { dealer: 'Giocata del mazziere', standard: 'Classica' },
    },
    finish: {
      label: 'La partita finisce quando',
      help: 'Al tavolo ci si ferma appena la classifica è decisa. Il Laboratorio gioca l’ultima mano fino in fondo e conta quei turni.',
      values: { first: 'Chiude il primo', 'one-left': 'Ne resta uno', everyone: 'Chiudono tutti' },
    },
    soloEnding: { label: 'L’ultimo giocatore continua da solo' },
    sevenZero: {
      label: '7-0',
      help: 'Un 7 scambia la tua mano con un’altra; uno 0 fa girare tutte le mani.',
    },
    jumpIn: { label: 'Inserimento', help: 'Gioca proprio la carta in cima, anche fuori turno.' },
    mixedStacking: {
      label: 'Cumulo misto',
      help: 'Con il cumulo, un +4 risponde anche a un +2, e un +2 del suo colore a un +4.',
    },
    catching: {
      label: 'Cogliere chi non dice Uno',
      help: 'Dimenticarlo costa due carte solo se qualcuno se ne accorge.',
    },
    partners: { label: 'A coppie', help: 'Quattro giocatori. Chi chiude vince anche per chi ha di fronte.' },
    handSize: { label: 'Carte in mano', help: 'Quante ne riceve ciascuno.' },
    target: { label: 'Traguardo', help: 'I punti che vincono l’incontro.' },
  },
  presets: { standard: 'Classiche', family: 'Di famiglia', house: 'Della casa' },
  partnersNeedFour: 'A coppie servono esattamente quattro giocatori.',
  computers: {
    dumb: { name: 'Ingenuo', style: 'Butta a caso una carta giocabile.' },
    wise: { name: 'Saggio', style: 'Resta sui suoi colori lunghi e ricorda quelli che ti mancano.' },
    expert: { name: 'Esperto', style: 'Conta le carte, conserva le nere e prepara la chiusura.' },
  },
  score: points,
  turnsLabel: 'Turni a partita',
  review: {
    round: (round) => `Partita ${round}`,
    standingLabel: 'Probabilità di vittoria stimata',
    standing: (chance) => percent(chance),
    amount: (chance) => percent(chance),
    startLabel: 'Probabilità iniziale',
    themes: {
      'wasted-black': 'Sprecare una carta nera',
      'wrong-colour': 'Scegliere il colore sbagliato',
      'wrong-card': 'Giocare la carta sbagliata',
      'wrong-swap': 'Prendere la mano sbagliata',
      'held-back': 'Tenere una carta giocabile',
      'forgot-call': 'Dimenticare di dire Uno',
      challenge: 'Valutare male un +4',
    },
  },

  statistics: {
    dealt: 'Partite da mazziere',
    lines: 'Turni propri a partita, anche da solo',
    unos: 'Uno a partita',
    kindsOfPlay: 'Tipi di giocata',
    sameColour: 'Stesso colore',
    sameSymbol: 'Stesso simbolo',
    black: 'Carta nera',
    namedColour: 'Colore scelto',
    couldNotPlay: 'Nulla da giocare',
  },

  colours: COLOURS,
  cards: {
    coloured: (colour, symbol) => `${SYMBOLS[symbol]} ${COLOURS[colour]}`,
    wild: 'Jolly',
    wildFour: 'Jolly +4',
    twice: (card) => `due volte ${card}`,
  },
  moves: {
    black: (card, colour) => `${card} scegliendo il ${COLOURS[colour]}`,
    name: (colour) => `scegliere il ${COLOURS[colour]}`,
    draw: 'pescare',
    keep: 'tenere la carta',
    challenge: 'contestare',
    deal: 'dare le carte',
    jump: 'inserirsi',
    catch: 'cogliere l’Uno mancato',
    wait: 'lasciar correre',
    swap: (seat) => `scambiare con il giocatore ${number(seat + 1)}`,
  },
  rejections: {
    'not-now': 'Ora non si può.',
    'not-held': 'Quelle carte non sono in mano.',
    'no-match': 'La prima carta deve seguire il colore o il simbolo.',
    'one-card-only': 'Queste regole ammettono una sola carta per turno.',
    'mixed-symbols': 'Le carte giocate insieme devono avere lo stesso simbolo.',
    'black-alone': 'Una carta nera si gioca da sola.',
    'black-last': 'Non si può chiudere con una carta nera.',
    'wrong-colour': 'Solo con una carta nera si sceglie il colore.',
    'must-play': 'C’è una carta giocabile, quindi va giocata.',
    'drawn-card-only': 'Dopo aver pescato si può giocare solo la carta pescata.',
    'answer-or-draw': 'Quella carta non risponde alla penalità.',
    'name-colour': 'Prima bisogna scegliere un colore.',
    'no-twin': 'Ci si inserisce solo con una carta identica a quella in cima.',
    'choose-hand': 'Scegli con chi scambiare la mano.',
  },

  merits: {
    goesOut: 'Si può calare tutta la mano in un colpo.',
    anotherTurn: 'Tenere il turno conviene quando c’è una carta pronta a seguire.',
    hitsLeader: 'Il prossimo giocatore sta per chiudere: è il momento di farlo pescare.',
    keepsBlack: 'Una carta nera va tenuta per quando non c’è altro da giocare.',
    blocks: 'Conviene lasciare un colore che il prossimo giocatore probabilmente non ha.',
    shedsBlack: 'Con una carta nera non si chiude, quindi va giocata prima di quelle colorate.',
    fewerSymbols: 'Meno simboli diversi restano, meno turni servono per chiudere.',
    keepsAction: 'Un Salta turno o una carta di penalità vale più nel finale che adesso.',
    longColour: 'Conviene lasciare un colore di cui si hanno più carte in mano.',
    keepsColours: 'Una mano con più colori è più difficile da bloccare.',
    keepsBridge: 'Lo stesso simbolo in più colori va tenuto: si cala in un turno, su uno qualsiasi di essi.',
    staysFlexible: 'Conviene tenere le carte che rispondono a più situazioni.',
    fewerCards: 'Conviene liberarsi di più carte in una volta.',
    swapsDown: 'Scambi la tua mano con una più piccola.',
    keepsHand: 'Spostare le mani ora non ti lascerebbe con meno carte.',
    makesDraw: 'Far pescare il prossimo giocatore lo rallenta, e gli costa il turno.',
  },

  coach: {
    nudges: {
      match: (colour) => `Cerca il ${COLOURS[colour]}, il simbolo della carta in cima o una carta nera.`,
      naming: 'Il colore lo scegli tu. Quale puoi seguire più a lungo?',
      challenge: (held, colour) =>
        `Il +4 viene da un giocatore rimasto con ${cards(held)}. Potrebbe avere del ${COLOURS[colour]}?`,
      threat: (count) => `Rischi ${cards(count)}. Puoi girarle al prossimo?`,
      nearlyOut: (held) => `Il prossimo giocatore ha solo ${cards(held)}. Che cosa gli lasceresti?`,
      lacks: (colour) =>
        `Il prossimo giocatore ha dovuto pescare sul ${COLOURS[colour]}, e forse ne è ancora senza.`,
      black: 'Hai una carta nera, ma anche altro da giocare. Che cosa ti servirà di più in seguito?',
      lookAhead: (choices) => `Hai ${number(choices)} possibilità. Guarda che cosa ti lascerebbe ciascuna.`,
      chance: 'Puoi agire fuori turno. Che cosa ci guadagneresti?',
      swap: 'Prendi la mano che scegli e cedi la tua. Chi è più vicino a chiudere?',
      noChoice: 'Qui non c’è nulla da scegliere.',
    },
    onlyPlay: 'È ammessa una sola giocata.',
    nothingFits: 'Non hai carte giocabili.',
    passItOn: (count) => `Rispondendo giri la penalità al prossimo e ti risparmi ${cards(count)}.`,
    playBeatsDrawing: 'Giocare ti avvicina di una carta alla chiusura; pescare ti allontana.',
    playBeatsKeeping: 'Giocarla ti avvicina di una carta alla chiusura; tenerla no.',
    holding: (count, colour) => `Hai ${cards(count)} di colore ${COLOURS[colour]}.`,
    forced: (move) => `La tua unica mossa: ${move}.`,
    answer: (move, chance) =>
      `Consiglio: ${move}. Così hai circa ${share(chance)} di probabilità di vincere.`,
    answerForPlace: (move, chance) =>
      `Consiglio: ${move}. Così hai circa ${share(chance)} di probabilità di chiudere prima degli altri rimasti.`,
    jumpIn: 'Inserirsi è un turno gratis: scarti una carta e il gioco riparte da te.',
    catchThem: 'A chi ha dimenticato costa due carte, a te niente.',
    takesHand: (theirs, own) => `Prenderesti ${cards(theirs)} e ne cederesti ${number(own)}.`,
    chances: 'Probabilità di chiudere prima degli altri',
    hopeless: 'La vittoria è quasi fuori portata: lascia al vincitore meno punti che puoi.',
    shed: (move, points) => `Consiglio: ${move}. Ti liberi di ${plural(points, '# punto', '# punti')}.`,
    withCall: 'Di’ Uno mentre giochi.',
    forgotCall: 'Non hai detto Uno, e la penalità è di due carte.',
    wellPlayed: (chance) => `Non c’era di meglio: così avevi circa ${share(chance)} di probabilità.`,
    asGood: (move) => `Vale più o meno lo stesso: ${move}.`,
    better: (move, best, played) =>
      `C’era di meglio: ${move}, con circa ${share(best)} di probabilità contro ${share(played)}.`,
    likelyBluff: (chance) =>
      `La probabilità di un bluff è circa ${share(chance)}, e basta: se lo scopri eviti la penalità, se sbagli peschi solo due carte in più.`,
    unlikelyBluff: (chance) =>
      `La probabilità di un bluff è solo circa ${share(chance)}: troppo poco per rischiare due carte in più.`,
    fewerSoon: (best, other) =>
      `La mossa migliore svuota prima la mano: dopo qualche turno hai circa ${number(best, 1)} carte invece di ${number(other, 1)}.`,
    slowsRival: (best, other) =>
      `La mossa migliore rallenta il rivale più vicino: dopo qualche turno ha circa ${number(best, 1)} carte invece di ${number(other, 1)}.`,
    addsUp: (lead) =>
      `Nessuna carta è decisiva, ma nei prossimi turni la mossa migliore aggiunge circa ${percent(lead, 1)} alla tua probabilità.`,
    noBluff:
      'A giudicare dal gioco finora, quasi certamente non è un bluff, e contestare costerebbe due carte in più.',
  },

  events: {
    dealt: (who, turned) =>
      who ? `${who} dà le carte e scopre ${turned}.` : `Dai le carte e scopri ${turned}.`,
    named: (who, colour) =>
      who ? `${who} sceglie il ${COLOURS[colour]}.` : `Hai scelto il ${COLOURS[colour]}.`,
    drew: (who, count) => (who ? `${who} pesca ${cards(count)}.` : `Peschi ${cards(count)}.`),
    played: (who, laid) => (who ? `${who} gioca ${laid}.` : `Giochi ${laid}.`),
    oneLeft: 'Resta una carta!',
    passed: (who) => (who ? `${who} passa.` : 'Passi.'),
    skipped: (who) => (who ? `${who} salta il turno.` : 'Salti il turno.'),
    reversed: (clockwise) =>
      clockwise ? 'Ora si gira in senso orario.' : 'Ora si gira in senso antiorario.',
    threatened: (who, count) => (who ? `${who} rischia ${cards(count)}.` : `Rischi ${cards(count)}.`),
    challenged: (who) => (who ? `${who} contesta il +4.` : 'Contesti il +4.'),
    penalised: {
      'draw-two': (who, count) => drawsAndMisses(who, `${cards(count)} per il +2`),
      'wild-four': (who, count) => drawsAndMisses(who, `${cards(count)} per il +4`),
      'lost-challenge': (who, count) => `Il +4 era regolare. ${drawsAndMisses(who, cards(count))}`,
      bluff: (who, count) =>
        who ? `Era un bluff: ${who} pesca ${cards(count)}.` : `Era un bluff: peschi ${cards(count)}.`,
      'no-call': (who, count) =>
        who
          ? `${who} non ha detto Uno e pesca ${cards(count)}.`
          : `Non hai detto Uno e peschi ${cards(count)}.`,
    },
    jumped: (who, laid) => (who ? `${who} si inserisce: ${laid}.` : `Ti inserisci: ${laid}.`),
    uncalled: 'Resta una carta, senza dire Uno!',
    caught: (who) => (who ? `${who} coglie l’Uno mancato.` : 'Cogli l’Uno mancato.'),
    swapped: (who, other) =>
      who ? `${who} scambia la mano con ${other ?? 'te'}.` : `Scambi la mano con ${other}.`,
    rotated: (clockwise) => `Tutte le mani girano in senso ${clockwise ? 'orario' : 'antiorario'}.`,
    partnerWins: (who) => (who ? `Vince anche ${who}, in coppia.` : 'Vinci anche tu, in coppia.'),
    reshuffled: 'Gli scarti vengono mescolati in un nuovo mazzo.',
    wentOut: (who, rank) => (who ? `${who} chiude: ${place(rank)}.` : `Chiudi: ${place(rank)}.`),
    won: (who) => (who ? `${who} vince la partita.` : 'Vinci la partita.'),
    scored: (count) => `Vale ${points(count)}.`,
    unfinished: 'La partita non può essere conclusa.',
  },

  table: {
    cards,
    place,
    uno: 'Uno!',
    hand: (count) => `La tua mano, ${cards(count)}`,
    playable: (card) => `${card}, giocabile`,
    picked: (card, order) => `${card}, carta ${order} della giocata`,
    top: (card, colour) => `Carta in cima: ${card}. Il colore è il ${COLOURS[colour]}.`,
    pile: (count) => `Mazzo, ${cards(count)}`,
    clockwise: 'Senso orario',
    anticlockwise: 'Senso antiorario',
    youDrew: (names) => `Ricevi: ${names}.`,
    canPlay: (names) => `Puoi giocare ${names}.`,
    prompts: {
      waiting: (who) => `Tocca a ${who}.`,
      play: 'Tocca a te.',
      draw: 'Nulla da giocare: pesca.',
      drawn: 'Ora puoi giocare.',
      drawnOrKeep: 'Gioca la carta pescata, o tienila.',
      more: 'Aggiungi lo stesso simbolo, o gioca.',
      threat: (count) => `Passa la penalità al prossimo, o pescane ${number(count)}.`,
      take: (count) => `Non puoi rispondere: pesca ${cards(count)}.`,
      challenge: (count, colour) =>
        `Pesca ${cards(count)}, o contesta se pensi che avesse del ${COLOURS[colour]}.`,
      between: (goal) => `L’incontro continua fino a ${number(goal)} punti.`,
      ready: 'L’ultima scelta resta in cima.',
      colour: 'Scegli un colore.',
      call: 'Ricorda di dire Uno.',
      jump: 'Ti inserisci con la stessa carta?',
      catch: (who) => `${who} non ha detto Uno. Fallo notare!`,
      wait: 'Chi ha la stessa carta può inserirsi.',
      swap: 'Quale mano prendi?',
    },
    skipped: 'Salta',
    summary: (rules, players, match) => `${rules} · ${number(players)} giocatori · ${match}`,
    placing: (rank, name) => `${place(rank)}: ${name}.`,
    switches: 'Modifica le singole regole',
    choose: 'Scegli',
    nextPlayable: 'Prossima giocabile',
    pick: 'Aggiungi',
    play: 'Gioca',
    draw: 'Pesca',
    keep: 'Tieni',
    challenge: 'Contesta',
    call: 'Di’ Uno',
    called: 'Con questa giocata dirai Uno.',
    notCalled: 'Non dirai Uno.',
    deal: 'Prossima partita',
    jump: 'Inserisciti',
    catch: 'Beccato!',
    wait: 'Lascia correre',
    swap: 'Scambia',
    toTarget: (target) => `A ${number(target)} punti`,
    untimed: {
      label: 'Nessun limite di tempo fuori turno',
      help: 'Il tavolo ti aspetta. Pensato per i lettori di schermo.',
    },
    hurry: 'Accelera',
    nameColour: 'Scegli un colore',
  },

  felt: {
    caught: 'Beccato!',
    catches: 'Ti ho visto!',
    jumped: 'Al volo!',
    swapped: 'Scambio!',
    partner: (name) => `Compagno: ${name}`,
    takeHand: (name) => `Scambia la mano con ${name}`,
    leftOver: 'Rimaste in mano',
    worth: 'Valore',
    points: 'Punti',
    shown: 'La mano che hai contestato',
  },

  viewer: {
    title: 'Registro di Uno',
    seat: (seat) => `Posto ${seat}`,
    game: 'Partita',
    otherGame: 'Partita precedente o successiva',
    reading: 'Lettura del registro…',
    legal: (count) => `Il registro contiene ${plural(count, '# partita regolare', '# partite regolari')}.`,
    checking: 'Verifica dell’intero registro…',
    line: (line) => `Riga ${number(line)}`,
    fault: (line, reason) => `Riga ${number(line)}: ${reason}`,
  },

  faults: {
    empty: 'Il file è vuoto.',
    'not-a-log': 'Non è un registro di Uno: non inizia con una distribuzione (t:JAK).',
    malformed: 'Non è un turno, che si scrive come «8 t:LÖI p:1 l:[VIH_N4] v:null n:0».',
    'cut-off': 'Il registro si interrompe a metà di una partita.',
    'no-deal': 'Qui non c’è una partita in corso; serve prima una distribuzione (t:JAK).',
    'early-deal':
      'Una nuova distribuzione inizia prima che tutti abbiano chiuso, contro le regole della casa.',
    'bad-deal': 'Nella distribuzione si scoprono carte finché ne esce una colorata, e n le conta.',
    'bad-colour': 'Il colore si sceglie con una carta nera, e mai altrimenti.',
    'bad-cards': 'Una giocata elenca le sue carte, e un turno passato (OHI) non ne elenca nessuna.',
    'unknown-word': (word) => `«${word}» non è una parola dei registri di Uno.`,
    'other-rules': (word) =>
      `${word} non esiste nelle regole di questa partita. Con regole diverse da quelle della casa, il registro inizia con una riga come «# rules 1: standard stacking=true».`,
    'unknown-rule': (word) => `«${word}» non è una regola nota a questa versione di Parlour.`,
    'wrong-kind': (word) => `Dato il numero di carte rimaste, questo turno dovrebbe essere ${word}.`,
    'long-line': (limit) => `La riga supera il limite di ${number(limit)} caratteri.`,
    'bad-players': (count) => `A Uno si gioca da 2 a 10 giocatori, non in ${number(count)}.`,
    'wrong-number': (due) => `Dovrebbe essere il turno ${due}; forse una riga manca o è ripetuta.`,
    'wrong-seat': (seat) => `Tocca al posto ${seat}.`,
    overdrawn: (limit) => `In questo turno il limite di pesca è di ${cards(limit)}.`,
    underdrawn: (limit) => `Prima di passare, un giocatore pesca ${cards(limit)}.`,
    overplayed: (held) => `Il giocatore ha solo ${cards(held)}.`,
    'extra-copy': (card) => `Nel mazzo non c’è un altro ${card}.`,
    'no-match': (card, top, colour) => `${card} non va su ${top} quando il colore è il ${COLOURS[colour]}.`,
  },

  why: {
    nothingToPlay: 'Non c’era nulla da giocare.',
    smallestHand: 'È la mano più piccola da prendere.',
    caught: 'L’Uno è stato dimenticato.',
    jumped: 'Aveva proprio la stessa carta.',
    waited: 'Non c’era nulla da guadagnare.',
    longestColour: 'È il colore di cui ha più carte.',
    suspicious: 'Una mano così numerosa aveva probabilmente quel colore.',
    bluffChance: (chance) => `Stimava ${withArticle('al', percent(chance))} la probabilità di un bluff.`,
    atRandom: (choices) => plural(choices, 'Era l’unica giocata.', 'Scelta a caso fra # giocate.'),
    highestScore: (score, choices) =>
      choices === 1
        ? 'Era l’unica giocata.'
        : `Valeva ${signed(score)}, la migliore di ${number(choices)} giocate.`,
    highestRating: (choices) => `Era la giocata valutata meglio su ${number(choices)}.`,
  },
}
