import { number, percent } from '@core/messages/fi/formats'
import type * as english from '../en/coach'
import { AS_OBJECT, cards, cardCount, chipsAsObject, roughly, hand, wagerIn, chips } from './terms'

const otherDraw = (isYours: boolean): string =>
  isYours ? 'omalla vaihdollasi' : 'toiseksi parhaalla vaihdolla'

export const coach: typeof english.coach = {
  drawNudge: {
    pat: (value) => `Sinulla on ${hand(value)}. Onko todennäköistä, että uusi kortti parantaisi kättä?`,
    chase: (value) => `Sinulla on vain ${hand(value)}, mutta iso käsi on yhden kortin päässä.`,
    build: (value) => `Sinulla on ${hand(value)}. Mistä korteista ei ole kädelle hyötyä?`,
    high: (value) => `Sinulla on vain ${hand(value)}. Mille korteille haluaisit mieluiten parin?`,
    story: (value) => `Sinulla on ${hand(value)}. Mitä muut ajattelisivat, jos et vaihtaisi yhtään korttia?`,
  },
  drawReason: (count, aim, ways, total) =>
    `Parasta on vaihtaa ${cardCount(count)}, jolloin saat ${AS_OBJECT[aim]} todennäköisyydellä ${number(ways)}/${number(total)}.`,
  patReason: 'Mikään vaihto ei nosta kättä ylempään luokkaan niin usein, että se kannattaisi.',
  snowReason:
    'Jos pidät kaikki viisi, käsi ei parane, mutta se näyttää vähintään suoralta, joten panostasi on vaihdon jälkeen vaikea maksaa.',
  looksStronger: 'Kun vaihdat vähemmän kortteja, kätesi näyttää vahvemmalta ja sitä on vaikeampi lukea.',
  drawAnswer: (kept, thrown) =>
    thrown.length === 0 ? 'Pidä kaikki viisi korttia.' : `Pidä ${cards(kept)} ja vaihda ${cards(thrown)}.`,
  drawName: (thrown) => (thrown.length === 0 ? 'Pidä kaikki' : `Vaihda ${cards(thrown)}`),
  betterDraw: (kept) => `Parempi olisi ollut pitää ${cards(kept)}.`,

  priceNudge: (value, price) =>
    `Sinulla on ${hand(value)}, ja jatkaminen maksaa ${chipsAsObject(price)}. Kuinka usein sinun on voitettava, jotta se kannattaa?`,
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
    'more-to-win': 'Vaihdon jälkeen on kuitenkin lisää voitettavaa, ja se kattaa erotuksen.',
    'priced-out': 'Se ei riitä.',
    'more-to-pay': 'Panostus kuitenkin jatkuu, ja tällä kädellä maksaa usein vain kakkossijasta.',
    'may-be-raised': 'Joku voi kuitenkin korottaa jälkeesi ja nostaa hintaa.',
    'others-to-pay': 'Muiden on kuitenkin vielä maksettava tai luovutettava, ja se kattaa erotuksen.',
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
    crowd:
      'Se on näin monen pelaajan potissa enemmän kuin osuutesi, joten jokainen muiden lisäämä merkki on sinulle eduksi.',
    'drives-out': (now, after) =>
      `Lisäpanos ajaa parempia käsiä pois: omasi on jäljelle jäävistä paras ${roughly(after)} kerroista, nyt ${percent(now)}.`,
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
  exploit: 'Mestari ei yleensä pelaa näin, mutta tässä pöydässä tämä tuottaa eniten.',
  wagerAnswer: (action) => `Parasta on ${wagerIn('infinitive', action)}.`,
  betterWager: (action) => `Parempi olisi ollut ${wagerIn('infinitive', action)}.`,
  reachesMore: (rank, best, other, isYours) =>
    `Silloin saat vähintään ${AS_OBJECT[rank]} ${percent(best)}:n todennäköisyydellä; ${otherDraw(isYours)} luku on ${percent(other)}.`,
  winsMore: (best, other, isYours) =>
    `Silloin kätesi on lopuksi paras noin ${percent(best)}:n todennäköisyydellä; ${otherDraw(isYours)} luku on ${percent(other)}.`,
  worthMore: (lead, isYours) =>
    `Tämän pöydän pelitavalla paras siirto tuottaa keskimäärin noin ${chips(Number(lead.toPrecision(2)))} enemmän kuin ${isYours ? 'sinun siirtosi' : 'toiseksi paras'}.`,
  aboutEqual: 'Kaksi parasta siirtoa ovat lähes samanarvoisia.',
  onlyWager: 'Et voi enää panostaa, ja jatkaminen on ilmaista.',
  holdingBack: {
    behind: (ahead) =>
      `Lisäpanos ei kannata: jos joku jatkaa, olet edellä ${roughly(ahead)} kerroista, ja liian harva parempi käsi luovuttaa.`,
    noCallers: 'Lisäpanos saisi vain kaikki luovuttamaan.',
    trap: 'Voittaisit useimmat maksavat kädet, mutta odottamalla pidät kätesi salassa ja annat muiden panostaa.',
  },
  notCounted:
    'Osa sen edusta tulee tämän pöydän tavoista, joita et voinut tietää, joten sitä osaa ei lasketa virheeksesi.',
  betNudge: (value) =>
    `Sinulla on ${hand(value)}. Jos panostat tai korotat, maksavatko huonommat kädet tai luovuttavatko paremmat?`,
}
