import { number, percent } from '@core/messages/fi/formats'
import type * as english from '../en/coach'
import { AS_OBJECT, cards, cardCount, chipsAsObject, roughly, hand, wagerIn } from './terms'

export const coach: typeof english.coach = {
  drawNudge: {
    pat: (value) => `Sinulla on ${hand(value)}. Onko todennäköistä, että uusi kortti parantaisi kättä?`,
    chase: (value) => `Sinulla on vain ${hand(value)}, mutta iso käsi on yhden kortin päässä.`,
    build: (value) => `Sinulla on ${hand(value)}. Mistä korteista ei ole kädelle hyötyä?`,
    high: (value) => `Sinulla on vain ${hand(value)}. Mille korteille haluaisit mieluiten parin?`,
    story: (value) => `Sinulla on ${hand(value)}. Mitä muut ajattelisivat, jos et vaihtaisi yhtään korttia?`,
  },
  drawReason: (count, aim, ways, total, improves) =>
    `Parasta on vaihtaa ${cardCount(count)}. Silloin saat ${AS_OBJECT[aim]} todennäköisyydellä ${number(ways)}/${number(total)}, ja kaikkiaan kätesi nousee ylempään luokkaan ${percent(improves, 1)}:n todennäköisyydellä.`,
  patReason: 'Mikään vaihto ei nosta kättä ylempään luokkaan niin usein, että se kannattaisi.',
  snowReason:
    'Jos pidät kaikki viisi, käsi ei parane, mutta se näyttää vähintään suoralta, joten panostasi on vaihdon jälkeen vaikea maksaa.',
  disguise: 'Käteen jäävä ylimääräinen kortti hämää vastustajia.',
  looksStronger: (kept) =>
    `Pitämällä ${cards(kept)} vaihdat vähemmän kortteja, jolloin kätesi näyttää vahvemmalta ja sitä on vaikeampi lukea.`,
  drawAnswer: (kept, thrown) =>
    thrown.length === 0 ? 'Pidä kaikki viisi korttia.' : `Pidä ${cards(kept)} ja vaihda ${cards(thrown)}.`,
  drawName: (thrown) => (thrown.length === 0 ? 'Pidä kaikki' : `Vaihda ${cards(thrown)}`),
  bestDraw: 'Se oli paras 31 mahdollisesta vaihdosta.',
  betterDraw: (kept, rank, best, played) =>
    `Pitämällä ${cards(kept)} saat vähintään ${AS_OBJECT[rank]} ${percent(best, 1)}:n todennäköisyydellä; omalla vaihdollasi luku on ${percent(played, 1)}.`,
  closeDraw: 'Näitä vastustajia vastaan sillä ei silti ole juuri väliä.',
  higherCards: (kept) => `Pitämällä ${cards(kept)} saat korkeammat kortit, jotka voittavat useammin.`,

  priceNudge: (value, price) =>
    `Sinulla on ${hand(value)}, ja jatkaminen maksaa ${chipsAsObject(price)}. Kuinka usein sinun on voitettava, jotta se kannattaa?`,
  freeNudge: (value) =>
    `Sinulla on ${hand(value)}, ja jatkaminen on ilmaista. Maksaisiko huonompi käsi, jos panostaisit lisää?`,
  potOdds: (price, pot) =>
    `Kun maksat ${chipsAsObject(price)}, potti kasvaa ${number(pot)} merkkiin, joten pottikertoimen mukaan sinun on voitettava ${percent(price / pot)} kerroista.`,
  outlook: {
    now: (chance) =>
      `Tähänastisen pelin perusteella kätesi on paras ${roughly(chance)}:n todennäköisyydellä.`,
    atTheEnd: (chance) =>
      `Jos kaikki jatkaisivat, kätesi olisi lopussa paras ${roughly(chance)}:n todennäköisyydellä.`,
  },
  paying: {
    'priced-in': 'Se riittää jatkamiseen.',
    'bluff-catcher': 'Kätesi on bluffinsieppaaja: se voittaa lähinnä bluffit, ja niitä on riittävästi.',
    'more-to-win': 'Muiden on kuitenkin vielä maksettava tai luovutettava, ja se kattaa erotuksen.',
    'priced-out': 'Se ei riitä.',
    'more-to-pay': 'Panostus kuitenkin jatkuu, ja tällä kädellä maksaa usein vain kakkossijasta.',
    'may-be-raised': 'Joku voi kuitenkin korottaa jälkeesi ja nostaa hintaa.',
    marginal: 'Ero on pieni, joten valinnalla ei ole suurta merkitystä.',
  },
  raising: {
    value: (ahead) =>
      `Tällä kädellä panostetaan arvon vuoksi: vaikka joku jatkaisi, olet edellä ${roughly(ahead)} kerroista.`,
    bluff: (_, folds) =>
      `Nyt on bluffin paikka: maksettuna voitat harvoin, mutta kaikki luovuttavat ${roughly(folds)} kerroista.`,
    'semi-bluff': (_, folds) =>
      `Nyt on puolibluffin paikka: kaikki luovuttavat ${roughly(folds)} kerroista, ja muutoin sinulla on vielä vaihto.`,
    pressure: (ahead, folds) =>
      `Painostamalla voitat kahdella tavalla: kaikki luovuttavat ${roughly(folds)} kerroista, ja muutoinkin olet edellä ${roughly(ahead)} kerroista.`,
    crowd: () =>
      'Se on näin monen pelaajan potissa enemmän kuin osuutesi, joten jokainen muiden lisäämä merkki on sinulle eduksi.',
    build: () => 'Lisäpanos päättää jaon harvoin, mutta kaikki joutuvat maksamaan jatkamisesta.',
  },
  checking: {
    check: 'Lisäpanoksen maksaisivat lähinnä paremmat kädet, ja jatkaminen on ilmaista.',
    trap: 'Voittaisit useimmat maksavat kädet, mutta odottamalla pidät kätesi salassa ja annat muiden panostaa.',
    free: 'Jatkaminen on ilmaista.',
  },
  likely: 'Todennäköinen käsi',
  kinds: [
    'Ei paria',
    'Enintään kymppipari',
    'Pari jätkistä ässiin',
    'Kaksi paria',
    'Kolmoset',
    'Vähintään suora',
  ],
  worths: 'Odotusarvo merkkeinä tästä eteenpäin',
  solvedShare: (share) => `Mestari: ${percent(share)} kerroista`,
  asSolved: 'Parhaat siirrot ovat lähes samanarvoisia, ja Mestari suosii tätä.',
  exploit: 'Mestari pelaa näin harvoin, mutta näitä vastustajia vastaan tämä tuottaa eniten.',
  oftenSolved: (share) => `Siirto on hyvä: Mestari tekee saman ${percent(share)} kerroista.`,
  moreToBeHad: 'Juuri näitä vastustajia vastaan olisi silti voinut saada enemmän.',
  wagerAnswer: (action) => `Parasta on ${wagerIn('infinitive', action)}.`,
  betterWager: (action) => `Parempi olisi ollut ${wagerIn('infinitive', action)}.`,
  wellJudged: 'Hyvin arvioitu.',
  close: 'Ero on häviävän pieni: kumpikin siirto käy.',
}
