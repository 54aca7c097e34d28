import { number, percent, plural, withArticle } from '@core/messages/it/formats'
import type * as english from '../en/coach'
import { A_RANK, cards, chips, cardCount, inCases, chances, hand, toWager } from './terms'

const otherDraw = (isYours: boolean): string => (isYours ? 'del tuo cambio' : 'del secondo miglior cambio')

export const coach: typeof english.coach = {
  drawNudge: {
    pat: (value) => `Hai ${hand(value)}. È probabile che una carta nuova migliori il punto?`,
    chase: (value) => `Hai solo ${hand(value)}, ma ti manca una carta per un bel punto.`,
    build: (value) => `Hai ${hand(value)}. Quali carte non aggiungono nulla?`,
    high: (value) => `Hai solo ${hand(value)}. Con quali carte preferiresti fare coppia?`,
    story: (value) => `Hai ${hand(value)}. Che cosa penserebbero gli altri se ti dichiarassi servito?`,
  },
  drawReason: (count, aim, ways, total) =>
    `Il cambio migliore è di ${cardCount(count)}, e dà ${A_RANK[aim]} ${plural(ways, '# volta', '# volte')} su ${number(total)}.`,
  patReason: 'Nessun cambio ha abbastanza probabilità di migliorare il punto da valere la pena.',
  snowReason:
    'Tenendole tutte rinunci a migliorare, ma rappresenti una scala o più, e una puntata dopo il cambio sarà difficile da vedere.',
  looksStronger: 'Cambiando meno carte la tua mano sembra più forte e meno leggibile.',
  drawAnswer: (kept, thrown) =>
    thrown.length === 0
      ? 'Tieni tutte e cinque le carte.'
      : `Tieni ${cards(kept)} e cambia ${cards(thrown)}.`,
  drawName: (thrown) => (thrown.length === 0 ? 'Tienile tutte' : `Cambia ${cards(thrown)}`),
  betterDraw: (kept) => `Era meglio tenere ${cards(kept)}.`,

  priceNudge: (value, price) =>
    `Hai ${hand(value)}, e restare in gioco costa ${chips(price)}. Quanto spesso devi vincere perché convenga?`,
  potOdds: (price, pot) =>
    `Pagando ${number(price)} il piatto sale a ${number(pot)}, quindi le pot odds ti chiedono di vincere ${inCases(price / pot)}.`,
  outlook: {
    now: (chance) => `Visto il gioco finora, hai ${chances(chance)} di avere la mano migliore.`,
    atTheEnd: (chance) => `Se restassero tutti, avresti ${chances(chance)} di chiudere con la mano migliore.`,
  },
  paying: {
    'priced-in': 'Basta per restare in gioco.',
    'bluff-catcher': 'La tua mano è un bluff-catcher: batte quasi solo i bluff, e ce ne sono abbastanza.',
    'more-to-win': 'Ma dopo il cambio ci sarà altro da vincere, e questo compensa la differenza.',
    'priced-out': 'Non basta.',
    'more-to-pay': 'Ma ci saranno altre puntate, e questa mano pagherà spesso per arrivare seconda.',
    'may-be-raised': 'Ma un rilancio dopo di te potrebbe alzare il prezzo.',
    'others-to-pay': 'Ma gli altri dovranno ancora pagare o lasciare, e questo compensa la differenza.',
  },
  raising: {
    value: (ahead) =>
      `È una mano da puntare per valore: anche se qualcuno resta, hai ${chances(ahead)} di essere in vantaggio.`,
    bluff: (_, folds) =>
      `È il momento di bluffare: se vengono a vedere vincerai di rado, ma hai ${chances(folds)} che lascino tutti.`,
    'semi-bluff': (_, folds) =>
      `È il momento di un semi-bluff: hai ${chances(folds)} che lascino tutti, e altrimenti ti resta il cambio.`,
    pressure: (ahead, folds) =>
      `Facendo pressione vinci in due modi: hai ${chances(folds)} che lascino tutti, e altrimenti ${chances(ahead)} di essere comunque in vantaggio.`,
    crowd:
      'È più della tua parte tra tanti giocatori, quindi ogni fiche aggiunta dagli altri è valore per te.',
    'drives-out': (now, after) =>
      `Puntare di più fa uscire mani migliori: hai ${chances(after)} di avere la migliore rimasta, invece di ${percent(now)}.`,
  },
  likely: 'Mano probabile',
  kinds: [
    'Nessuna coppia',
    'Coppia fino ai dieci',
    'Coppia, da jack ad assi',
    'Doppia coppia',
    'Tris',
    'Scala o più',
  ],
  worths: 'Fiches attese da qui in poi',
  solvedShare: (share) => `Esperto: ${inCases(share)}`,
  asSolved: 'Le mosse migliori valgono quasi lo stesso, e questa è quella che Esperto preferisce.',
  exploit: 'Di solito Esperto non gioca così, ma a questo tavolo è la mossa che rende di più.',
  wagerAnswer: (action) => `Ti conviene ${toWager(action)}.`,
  betterWager: (action) => `Era meglio ${toWager(action)}.`,
  reachesMore: (rank, best, other, isYours) =>
    `Così chiudi con almeno ${A_RANK[rank]} ${inCases(best)}, contro ${withArticle('il', percent(other))} ${otherDraw(isYours)}.`,
  winsMore: (best, other, isYours) =>
    `Così chiudi con la mano migliore ${inCases(best)}, contro ${withArticle('il', percent(other))} ${otherDraw(isYours)}.`,
  worthMore: (lead, isYours) =>
    `Visto come si gioca a questo tavolo, la mossa migliore rende in media circa ${chips(Number(lead.toPrecision(2)))} in più ${isYours ? 'della tua' : 'della seconda'}.`,
  aboutEqual: 'Le due mosse migliori valgono quasi lo stesso.',
  onlyWager: 'Non puoi più puntare, e restare non costa nulla.',
  holdingBack: {
    behind: (ahead) =>
      `Puntare di più non paga: se qualcuno resta hai ${chances(ahead)} di essere in vantaggio, e lasciano troppo poche mani migliori.`,
    noCallers: 'Puntare di più farebbe solo lasciare tutti.',
    trap: 'Batteresti la maggior parte delle mani che vedono, ma aspettando nascondi il punto e lasci puntare gli altri.',
  },
  notCounted:
    'Parte del suo vantaggio viene dalle abitudini di questo tavolo, che non potevi conoscere, e non ti viene addebitata.',
  betNudge: (value) =>
    `Hai ${hand(value)}. Se puntassi o rilanciassi, vedrebbero mani peggiori, o lascerebbero mani migliori?`,
}
