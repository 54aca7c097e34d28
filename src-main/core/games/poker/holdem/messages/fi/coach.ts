import { number, percent, plural } from '@core/messages/fi/formats'
import { coach as draw } from '../../../messages/fi/coach'
import { roughly } from '../../../messages/fi/terms'
import type * as english from '../en/coach'

export const coach: typeof english.coach = {
  nudges: {
    opening: 'Kukaan ei ole korottanut. Kuinka hyvät korttisi ovat, ja moniko on vielä vuorossa?',
    price: (price, pot) =>
      `Maksu on ${number(price)} ja potti ${number(pot)}. Kuinka usein sinun pitää voittaa, jotta se kannattaa?`,
    free: 'Kukaan ei ole panostanut. Oletko edellä mukana olevia käsiä?',
  },
  chance: (chance, rivals) =>
    `${plural(rivals, 'Vastustajasi', '# vastustajasi')} todennäköisiä käsiä vastaan mahdollisuutesi on ${roughly(chance)}.`,

  opens: (behind, share) =>
    `Kun vuorossa on vielä ${plural(behind, '# pelaaja', '# pelaajaa')}, Mestari korottaa ${percent(share)} käsistä, ja tämä on yksi niistä.`,
  staysOut: (behind, share) =>
    `Kun vuorossa on vielä ${plural(behind, '# pelaaja', '# pelaajaa')}, Mestari pelaa ${percent(share)} käsistä, ja tästä se voi luopua.`,
  completes:
    'Olet jo maksanut puolet blindista, joten flopin näkeminen on halpaa, eikä korotus tuo paljon lisää.',
  freeCheck: 'Passaus on ilmainen.',
  potOdds: draw.potOdds,
  paying: {
    pricedIn: draw.paying['priced-in'],
    bluffCatcher: draw.paying['bluff-catcher'],
    moreToWin: 'Oikean kortin tullessa on kuitenkin lisää voitettavaa, ja se kattaa erotuksen.',
    pricedOut: draw.paying['priced-out'],
    moreToPay: draw.paying['more-to-pay'],
  },
  raising: {
    value: draw.raising.value,
    bluff: draw.raising.bluff,
    semiBluff: (folds) =>
      `Nyt on puolibluffin paikka: kaikki luovuttavat ${roughly(folds)} kerroista, ja muutoin sinulla on vielä vetosi.`,
    pressure: draw.raising.pressure,
    ahead: 'Se on enemmän kuin osuutesi, joten pane muut maksamaan jatkamisesta.',
    steal: 'Et ole suosikki, mutta korotus voi voittaa potin heti.',
  },
  holdingBack: {
    ...draw.holdingBack,
    tooThin:
      'Useimmat jatkavat kädet ovat huonompia, mutta panostus tai korotus antaa vastustajan korottaa, ja se maksaa enemmän kuin tuo.',
    eitherAhead: 'Arvopanostus on suunnilleen samanarvoinen, mutta passaus ei paljasta kädestäsi mitään.',
    eitherBehind: (ahead) =>
      `Panostus on suunnilleen samanarvoinen, mutta jos joku jää mukaan, olet edellä vain ${roughly(ahead)} kerroista.`,
  },
  sizing: {
    winsMore: 'Olet maksavia käsiä edellä, ja suurempi panos voittaa niiltä enemmän.',
    keepsIn: (own, other) =>
      `Pienempi panos pitää huonommat kädet mukana: kaikki luovuttavat ${percent(own)} kerroista, suuremmalla ${percent(other)}.`,
    risksLess: 'Et ole maksavia käsiä edellä, ja pienempi panos riskeeraa vähemmän.',
    foldsMore: (own, other) =>
      `Suurempi panos saa useamman luovuttamaan: kaikki luovuttavat ${percent(own)} kerroista, pienemmällä ${percent(other)}.`,
  },
  asGoodSize: 'Summasi on suunnilleen yhtä hyvä kuin valmentajan.',
  worthMore: draw.worthMore,
  aboutEqual: draw.aboutEqual,
  betterWager: draw.betterWager,
  notCounted: draw.notCounted,
  asSolved: draw.asSolved,
  exploit: draw.exploit,

  worths: draw.worths,
  solvedShare: draw.solvedShare,
  likely: 'Todennäköiset kädet',
  likelyGrid: 'Aloituskädet: mitä vahvempi väri, sitä todennäköisempi',
  kinds: {
    highPair: 'Vähintään kymppipari',
    lowPair: 'Pienempi pari',
    highCards: 'Kaksi isoa korttia',
    ace: 'Ässä ja pieni kortti',
    suited: 'Muut samaa maata',
    offsuit: 'Muut eri maata',
    strong: 'Vähintään kaksi paria',
    topPair: 'Ylin pari tai ylipari',
    weakPair: 'Heikompi pari',
    draw: 'Veto',
    nothing: 'Ei paria eikä vetoa',
  },
  opening: 'Mestarin kädet tältä paikalta',
  openingGrid: 'Aloituskädet: Mestari pelaa väritetyt',
  wagers: { fold: 'Luovutus', call: 'Maksu', raise: 'Korotus' },
}
