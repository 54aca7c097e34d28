import { number, percent, plural } from '@core/messages/it/formats'
import { coach as draw } from '../../../messages/it/coach'
import type * as english from '../en/coach'

export const coach: typeof english.coach = {
  nudges: {
    opening: 'Nessuno ha rilanciato. Quanto valgono le tue due carte, e quanti devono ancora parlare?',
    price: (price, pot) =>
      `Costa ${number(price)} giocare per ${number(pot)}. Quanto spesso devi vincere perché convenga?`,
    free: 'Nessuno ha puntato. Sei avanti rispetto alle mani ancora in gioco?',
  },
  chance: (chance, rivals) =>
    `Contro le mani probabili ${plural(rivals, 'del tuo avversario', 'dei tuoi # avversari')}, la tua probabilità è circa ${percent(chance)}.`,

  opens: (behind, share) =>
    `Con ancora ${plural(behind, '# giocatore', '# giocatori')} a parlare, Esperto rilancia con le mani migliori (${percent(share)}), e questa è tra quelle.`,
  staysOut: (behind, share) =>
    `Con ancora ${plural(behind, '# giocatore', '# giocatori')} a parlare, Esperto gioca le mani migliori (${percent(share)}), e di questa può fare a meno.`,
  completes: 'Hai già messo metà del buio: vedere il flop costa poco, e rilanciare rende poco di più.',
  freeCheck: 'Bussare è gratis.',
  potOdds: draw.potOdds,
  paying: {
    pricedIn: draw.paying['priced-in'],
    bluffCatcher: draw.paying['bluff-catcher'],
    moreToWin:
      'Ma se esce la carta giusta c’è altro da vincere, e queste quote implicite colmano la differenza.',
    pricedOut: draw.paying['priced-out'],
    moreToPay: draw.paying['more-to-pay'],
  },
  raising: {
    value: draw.raising.value,
    bluff: draw.raising.bluff,
    semiBluff: (folds) =>
      `È il momento di un semi-bluff: tutti lasciano con probabilità ${percent(folds)} circa, e altrimenti ti resta il progetto.`,
    pressure: draw.raising.pressure,
    ahead: 'È più della tua parte: fai pagare gli altri per continuare.',
    steal: 'Non sei in vantaggio, ma un rilancio può vincere subito il piatto.',
  },
  holdingBack: {
    ...draw.holdingBack,
    tooThin:
      'Le mani che continuano sono per lo più peggiori, ma puntare o rilanciare ti espone a un rilancio, e questo costa più di quanto rende.',
    eitherAhead: 'Puntare per valore vale più o meno lo stesso, ma bussare non rivela nulla della tua mano.',
    eitherBehind: (ahead) =>
      `Puntare vale più o meno lo stesso, ma se qualcuno resta sei avanti solo con probabilità ${percent(ahead)} circa.`,
  },
  sizing: {
    winsMore: 'Sei avanti rispetto alle mani che vedono, e l’importo maggiore vince di più da loro.',
    keepsIn: (own, other) =>
      `L’importo minore tiene in gioco le mani peggiori: tutti lasciano con probabilità ${percent(own)}, contro ${percent(other)}.`,
    risksLess: 'Non sei avanti rispetto alle mani che vedono, e l’importo minore rischia meno.',
    foldsMore: (own, other) =>
      `L’importo maggiore fa lasciare più mani: tutti lasciano con probabilità ${percent(own)}, contro ${percent(other)}.`,
  },
  asGoodSize: 'Il tuo importo vale più o meno quanto quello consigliato.',
  worthMore: draw.worthMore,
  aboutEqual: draw.aboutEqual,
  betterWager: draw.betterWager,
  notCounted: draw.notCounted,
  asSolved: draw.asSolved,
  exploit: draw.exploit,

  worths: draw.worths,
  solvedShare: draw.solvedShare,
  likely: 'Mani probabili',
  likelyGrid: 'Mani di partenza: più forte è il colore, più sono probabili',
  kinds: {
    highPair: 'Coppia di dieci o meglio',
    lowPair: 'Coppia più bassa',
    highCards: 'Due carte alte',
    ace: 'Asso e carta bassa',
    suited: 'Altre dello stesso seme',
    offsuit: 'Altre di semi diversi',
    strong: 'Doppia coppia o meglio',
    topPair: 'Top pair o overpair',
    weakPair: 'Coppia più debole',
    draw: 'Progetto',
    nothing: 'Né coppia né progetto',
  },
  opening: 'Le mani di Esperto da questo posto',
  openingGrid: 'Mani di partenza: Esperto gioca quelle colorate',
  wagers: { fold: 'Lascia', call: 'Vedi', raise: 'Rilancia' },
}
