import type * as english from '../en/code-games'
import { and, number, plural } from './formats'

const rows = (numbers: number[]): string => and(numbers.map(String))
const inGuesses = (count: number): string => `${number(count)} arvauksella`
const bits = (value: number): string => plural(Number(value.toFixed(1)), '# bitti', '# bittiä')

const options: typeof english.plusMinus.options = {
  mode: { label: 'Pelitapa', values: { breaker: 'Arvaaja', maker: 'Laatija', duel: 'Kaksinpeli' } },
  positions: { label: 'Paikkoja' },
  attempts: { label: 'Yrityksiä' },
  cheating: {
    label: 'Salli huijaaminen',
    help: 'Laatijana palautteesi kelpaa sellaisenaan, ja voit pitää salakoodin mielessäsi.',
  },
}

const modes = [
  'Arvaaja: arvaat tietokoneen salakoodia. Laatija: tietokone arvaa sinun koodiasi, ja sinä annat palautteen. Kaksinpeli: kumpikin arvaa vuorollaan toisen salakoodia; jos molemmat ratkeavat samalla kierroksella, tulee tasapeli.',
  'Kun olet laatija ja huijaaminen on sallittu, palautteesi kelpaa sellaisenaan. Jos mikään koodi ei enää sovi, peli osoittaa väärän rivin ja antaa sinun korjata sen. Kun huijaaminen on kielletty, kirjoitat salakoodin ensin, eikä väärää palautetta hyväksytä.',
]

const shared = {
  score: (count: number): string => plural(count, '# arvaus', '# arvausta'),
  turnsLabel: 'Arvauksia pelissä',
  review: { standingLabel: 'Kertynyt tieto', standing: bits, amount: bits },
}

export const codeGames: typeof english.codeGames = {
  turnsLabel: shared.turnsLabel,
  opponent: 'Vastustaja',
  modeHelp: {
    breaker: 'Arvaat tietokoneen salakoodia.',
    maker: 'Tietokone arvaa sinun koodiasi.',
    duel: 'Kumpikin arvaa toisen koodia.',
  },
  digits: (positions) => plural(positions, '# numero', '# numeroa'),
  attempts: (attempts) => plural(attempts, '# yritys', '# yritystä'),
  noRepeats: 'ei toistoja',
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
    nothingFits: 'Mikään koodi ei sovi annettuihin palautteisiin.',
  },
  results: {
    cracked: (count) => `Ratkaisit salakoodin ${inGuesses(count)}.`,
    missed: (secret) => `Salakoodi oli ${secret}.`,
    theyCracked: (name, count) => `${name} ratkaisi salakoodisi ${inGuesses(count)}.`,
    theyMissed: (name, count) => `${name} ei ratkaissut salakoodiasi ${inGuesses(count)}.`,
    luckyOpening: 'Se ei kurkkinut: koodisi sattui olemaan sen avausarvaus.',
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
    notNow: 'Sitä ei voi tehdä nyt.',
    secretNeeded: 'Kirjoita ensin salakoodisi.',
    impossible: 'Mikään koodi ei voisi antaa tuota palautetta.',
    unchanged: 'Rivillä on jo sama palaute.',
    wrongFeedback: (right) => `Ei pidä paikkaansa. Salakoodillasi palaute on ${right}.`,
  },
  wrongSeats: 'Arvaaja-pelitavassa on yksi pelaaja, muissa kaksi.',
  codesFit: (count, exact) =>
    exact ? `Sopivia koodeja on ${number(count)}.` : `Sopivia koodeja on noin ${number(count)}.`,
}

export const mastermind: typeof english.mastermind = {
  ...shared,
  name: 'Mastermind',
  tagline: 'Murra värikoodi.',
  intro: [
    'Selvitä piilotettu värijono. Näppäile värien numerot ja paina Enter.',
    'Täysi piste on nappula oikeassa paikassa. Rengas on oikea väri väärässä paikassa.',
  ],
  rules: [
    'Salakoodi on jono värillisiä nappuloita. Arvaus saa täyden pisteen jokaisesta nappulasta, jonka väri ja paikka ovat oikein (kohdallaan), ja renkaan jokaisesta muusta nappulasta, jonka väriä on salakoodissa vielä jäljellä (muualla). Pisteiden ja renkaiden järjestyksellä ei ole merkitystä.',
    ...modes,
    'Lukitse nappula, niin se siirtyy seuraavalle rivillesi.',
  ],
  options: {
    ...options,
    colours: { label: 'Värejä' },
    repeats: { label: 'Salli värien toisto', help: 'Sekä salakoodeissa että arvauksissa.' },
    maxRandomDraws: {
      label: 'Arvontoja enintään',
      help: 'Koskee salakoodia, jossa ei ole toistoja. Tyhjiksi jääneet paikat saavat ensimmäiset käyttämättömät värit.',
    },
  },
  computers: {
    simple: { name: 'Simppeli', style: 'Pelaa ensimmäisen sopivan koodin.' },
    knuth: { name: 'Knuth', style: 'Tekee pahimmasta tapauksesta mahdollisimman pienen.' },
    expert: { name: 'Mestari', style: 'Tarvitsee keskimäärin vähiten arvauksia.' },
  },
  colours: [
    'punainen',
    'keltainen',
    'vihreä',
    'sininen',
    'pinkki',
    'violetti',
    'oranssi',
    'vaaleansininen',
    'valkoinen',
    'musta',
  ],
  peg: (symbol, colour) => `${symbol} ${colour}`,
  exact: 'Kohdallaan',
  misplaced: 'Muualla',
  exactCount: (count) => `${count} kohdallaan`,
  misplacedCount: (count) => `${count} muualla`,
  feedback: (exact, misplaced) => `${exact} kohdallaan, ${misplaced} muualla`,
  tooFewColours: 'Ilman toistoja värejä on oltava vähintään yhtä monta kuin paikkoja.',
  knuthLimit: (limit, codes) =>
    `Knuth pelaa enintään ${number(limit)} koodilla, ja tässä koossa niitä on ${number(codes)}.`,
}

export const plusMinus: typeof english.plusMinus = {
  ...shared,
  name: 'Plus/miinus',
  tagline: 'Haarukoi luku numero kerrallaan.',
  intro: [
    'Selvitä piilotetut numerot. Näppäile arvaus ja paina Enter.',
    'Saat jokaisesta numerosta tietää, onko salakoodin numero isompi (+), pienempi (−) vai sama (=).',
  ],
  rules: [
    'Salakoodi on jono numeroita 0–9, ja sama numero voi toistua. Arvauksen jokainen numero saa merkin: +, jos salakoodin numero on isompi, −, jos se on pienempi, ja =, jos se on sama.',
    ...modes,
  ],
  options,
  computers: {
    expert: {
      name: 'Mestari',
      style: 'Puolittaa jokaisen numeron välin eikä koskaan tarvitse viittä arvausta.',
    },
  },
  signs: { '+': 'isompi', '-': 'pienempi', '=': 'sama' },
  signsNeeded: 'Anna jokaiselle numerolle merkki.',
  contradiction: (position, row, earlierRow) =>
    `Mikään koodi ei sovi: rivin ${row} paikka ${position} on ristiriidassa rivin ${earlierRow} kanssa. Korjaa jompikumpi rivi.`,
}
