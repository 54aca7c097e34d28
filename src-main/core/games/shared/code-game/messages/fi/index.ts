import { and, number, plural } from '@core/messages/fi/formats'
import type * as english from '../en'
import { coach } from './coach'
import { notes } from './notes'

const rows = (numbers: number[]): string => and(numbers.map(String))
const inGuesses = (count: number): string => `${number(count)} arvauksella`

export const options: typeof english.options = {
  mode: {
    label: 'Pelitapa',
    values: { breaker: 'Arvaaja', maker: 'Laatija', duel: 'Kaksintaistelu', chosen: 'Ystävän koodi' },
  },
  positions: { label: 'Paikkoja' },
  attempts: { label: 'Yrityksiä' },
  cheating: {
    label: 'Salli huijaaminen',
    help: 'Laatijana palautteesi kelpaa sellaisenaan, ja voit pitää salakoodin mielessäsi.',
  },
}

export const shared = {
  score: (count: number): string => plural(count, '# arvaus', '# arvausta'),
  finished: (score: number) => `Koodi kesti ${plural(score, 'yhden arvauksen', '# arvausta')}`,
  turnsLabel: 'Arvauksia pelissä',
  review: {
    lossNote: 'Yritysten loppuminen lasketaan yhdeksi lisäarvaukseksi.',
    startLabel: 'Odotus alussa',
    standingLabel: 'Arvauksia odotettavissa kaikkiaan',
    standing: (value: number) => number(-value, 1),
    amount: (count: number) => plural(Number(count.toFixed(1)), '# arvaus', '# arvausta'),
    themes: { contradiction: 'Arvaus, joka ei voinut voittaa', 'weak-guess': 'Vähän paljastava arvaus' },
  },
}

export const words: typeof english.words = {
  ruleBook: {
    breaker: 'Arvaat tietokoneen salakoodia.',
    maker: 'Tietokone arvaa sinun koodiasi, ja sinä annat palautteen.',
    duel: 'Kumpikin arvaa vuorollaan toisen salakoodia; jos molemmat ratkeavat samalla kierroksella, tulee tasapeli.',
    cheating:
      'Kun olet laatija ja huijaaminen on sallittu, palautteesi kelpaa sellaisenaan. Jos mikään koodi ei enää sovi, peli osoittaa väärän rivin ja antaa sinun korjata sen.',
    honest: 'Kun huijaaminen on kielletty, kirjoitat salakoodin ensin, eikä väärää palautetta hyväksytä.',
  },
  turnsLabel: shared.turnsLabel,
  opponent: 'Vastustaja',
  mode: options.mode,
  tooFewColours: 'Ilman toistoja värejä on oltava vähintään yhtä monta kuin paikkoja.',
  modeHelp: {
    breaker: 'Arvaat tietokoneen salakoodia.',
    maker: 'Tietokone arvaa sinun koodiasi.',
    duel: 'Kumpikin arvaa toisen koodia.',
  },
  digits: (positions) => plural(positions, '# numero', '# numeroa'),
  attempts: (attempts) => plural(attempts, '# yritys', '# yritystä'),
  noRepeats: 'ei toistoja',
  people: {
    secretSet: (name: string) => `${name} valitsi salaisen koodin.`,
    cracked: (name: string, count: number) => `${name} ratkaisi koodin. Arvauksia: ${count}.`,
    missed: (name: string) => `${name} ei ratkaissut koodia.`,
    modeHelp: {
      maker: 'Toinen valitsee koodin ja toinen ratkaisee sen. Peli antaa palautteen.',
      duel: 'Kumpikin valitsee koodin toiselle, ja nopeampi ratkaisija voittaa.',
    },
    forFriend: 'Valitse koodi ystävälle',
    forFriendHelp: (positions: number, symbols: string) =>
      `Kirjoita ${positions} numeroa näistä: ${symbols}. Pelikoodin pelaajan on löydettävä ne.`,
  },
  yourGuesses: 'Arvauksesi',
  theirGuesses: (name) => `${name} arvaa`,
  theirSecret: 'Salakoodi',
  yourSecret: 'Salakoodisi',
  hidden: 'Piilossa',
  inYourHead: 'Mielessäsi',
  row: (row) => `Rivi ${row}`,
  slot: (position, content) => `Paikka ${position}: ${content}`,
  heldSlot: (position, content) => `Paikka ${position}: ${content}, lukittu`,
  empty: 'tyhjä',
  wrong: 'Väärin',
  actions: {
    enter: 'Aseta',
    move: 'Liiku',
    change: 'Vaihda',
    erase: 'Poista',
    clear: 'Tyhjennä',
    hold: 'Lukitse',
    guess: 'Arvaa',
    setSecret: 'Aseta koodi',
    keepSecret: 'Pidä mielessä',
    typeSecret: 'Kirjoita koodi',
    confirm: 'Vahvista',
    correct: 'Korjaa',
    otherRow: 'Toinen rivi',
  },
  prompts: {
    last: 'Viimeinen arvauksesi.',
    lastReply: 'Salakoodisi on ratkaistu. Vielä yksi arvaus tasapeliin.',
    awaitReply: 'Ratkaisit koodin. Vastustajalla on vielä yksi arvaus.',
    setting: (name) => `${name} valitsee salakoodia.`,
    secret: 'Valitse salakoodisi.',
    secretOrKeep: 'Valitse salakoodisi tai pidä se mielessäsi.',
    guess: (row, attempts) => `Arvaus ${row}/${attempts}.`,
    feedback: (row) => `Anna palaute rivin ${row} arvaukselle.`,
    reveal: 'Mikään koodi ei sovi palautteisiin. Kirjoita salakoodisi, niin väärä rivi löytyy.',
    mend: (wrong, right) =>
      wrong.length === 1
        ? `Mikään koodi ei sovi: rivi ${wrong[0]} on väärin. Oikea palaute on ${right}.`
        : `Mikään koodi ei sovi: rivit ${rows(wrong)} ovat väärin. Rivin ${wrong[0]} oikea palaute on ${right}.`,
  },
  events: {
    secretTyped: 'Asetit salakoodisi.',
    secretKept: 'Pidät salakoodin mielessäsi.',
    asked: (name, guess) => `${name} arvaa ${guess}.`,
    yours: (row, guess, feedback) => `Rivi ${row}, ${guess}: ${feedback}.`,
    theirs: (name, row, guess, feedback) => `${name}, rivi ${row}, ${guess}: ${feedback}.`,
    corrected: (row, feedback) => `Rivi ${row} korjattu: ${feedback}.`,
    pasted: 'Rivit liitettiin.',
    nothingFits: 'Mikään koodi ei sovi annettuihin palautteisiin.',
  },
  results: {
    cracked: (count) => `Ratkaisit salakoodin ${inGuesses(count)}.`,
    missed: (secret) => `Salakoodi oli ${secret}.`,
    theyCracked: (name, count) => `${name} ratkaisi salakoodisi ${inGuesses(count)}.`,
    theyMissed: (name, count) => `${name} ei ratkaissut salakoodiasi ${inGuesses(count)}.`,
    luckyOpening: 'Tietokone ei kurkkinut: koodisi sattui olemaan sen avausarvaus.',
    bothCracked: (count) => `Ratkaisitte molemmat salakoodin ${inGuesses(count)}.`,
    misled: (wrong) =>
      wrong.length === 1
        ? `Rivin ${wrong[0]} palaute oli väärin.`
        : `Rivien ${rows(wrong)} palautteet olivat väärin.`,
  },
  rejections: {
    length: (positions) => `Koodissa on ${plural(positions, '# paikka', '# paikkaa')}.`,
    symbol: (symbol) => `”${symbol}” ei ole käytössä tässä pelissä.`,
    repeat: (symbol) => `${symbol} on koodissa kahdesti, eikä tässä pelissä sallita toistoja.`,
    notNow: 'Se ei nyt onnistu.',
    noAttemptLeft: 'Historian jälkeen ei jää yhtään yritystä.',
    secretNeeded: 'Kirjoita ensin salakoodisi.',
    impossible: 'Mikään koodi ei voisi antaa tuota palautetta.',
    unchanged: 'Rivillä on jo sama palaute.',
    wrongFeedback: (right) => `Ei pidä paikkaansa. Salakoodillasi palaute on ${right}.`,
  },
  notation: {
    badRow: (row, text, example) => `Historian rivi ${row}, ”${text}”, ei ole muotoa ${example}.`,
    inRow: (row, problem) => `Historian rivi ${row}: ${problem}`,
    tooMany: (limit) => `Historiassa voi olla enintään ${limit} riviä.`,
    whichSymbols: (used, count) =>
      `Historiassa esiintyvät ${used}, mutta niistä ei selviä, mitkä kaikki ${count} merkkiä ovat. Luettele ne.`,
    ambiguous: (feedback, example) =>
      `Merkinnästä ”${feedback}” ei selviä, mitkä nappulat ovat oikeassa ja mitkä väärässä paikassa. Kirjoita esimerkiksi ${example}.`,
    nothingFits: (row) => `Mikään koodi ei sovi historiaan rivistä ${row} alkaen.`,
    next: (guess) => `Seuraava arvaus: ${guess}.`,
    paste: 'Liitä historia',
    label: 'Pelatut rivit',
    help: (example) => `Kullekin riville arvaus ja sen palaute, esimerkiksi ${example}.`,
    symbols: 'Merkit järjestyksessä',
    badSymbols: (count) => `Anna ${count} eri kirjainta tai numeroa.`,
    tooManyColours: (count) => `Riveillä mainitaan yli ${count} väriä.`,
    playOn: 'Jatka tästä',
  },
  doubts: {
    rowFull: (symbol) => `Rivi on täynnä, joten ${symbol} jäi pois.`,
    overflowed: (code) =>
      `Näppäilit enemmän kuin riville mahtuu. Paina Enter uudelleen, niin arvaukseksi tulee ${code}.`,
    repeated: (row) =>
      `Arvasit täsmälleen saman rivillä ${row}. Vahvista uudelleen, jos haluat arvata sen silti.`,
  },
  wrongSeats: 'Arvaaja-pelitavassa on yksi pelaaja, muissa kaksi.',
  codesFit: (count, exact) =>
    exact ? `Sopivia koodeja on ${number(count)}.` : `Sopivia koodeja on noin ${number(count)}.`,
  coach,
  notes,
}
