import type * as english from '../en'
import { and, number, or, percent, plural } from '@core/messages/fi/formats'

const all = (cells: readonly number[]): string => and(cells.map(String))
const any = (cells: readonly number[]): string => or(cells.map(String))
const points = (count: number): string => plural(count, '# piste', '# pistettä')

export const words: typeof english.words = {
  name: 'Ristinolla',
  tagline: 'Kolmen suora viittä tietokonetta tai kaveria vastaan.',
  rules: ['X ja O merkitsevät vuorotellen vapaan ruudun. Ruudut on numeroitu 1–9 lukusuunnassa.'],
  ruleBook: {
    line: 'Se, joka saa ensin kolmen suoran vaakaan, pystyyn tai vinoon, voittaa.',
    fullGrid: 'Jos ruudukko täyttyy ilman suoraa, tulee tasapeli.',
    fork: 'Haarukka on siirto, joka uhkaa kahta suoraa yhtä aikaa. Vain toisen voi estää, joten se voittaa.',
  },
  variants: {
    misere: { rule: 'Misäärissä se, joka tekee kolmen suoran, häviää.', reminder: 'Kolmen suora häviää' },
    vanishing: {
      rule: 'Katoavassa pelissä sinulla on enintään kolme merkkiä. Neljäs poistaa vanhimman, jonka ruutuun et voi pelata samalla siirrolla. Kun sama asema toistuu kolmannen kerran, tulee tasapeli.',
      reminder: 'Neljäs merkki poistaa vanhimman',
    },
  },
  options: {
    variant: { label: 'Säännöt', values: { plain: 'Perus', misere: 'Misääri', vanishing: 'Katoava' } },
    first: { label: 'Aloittaja', values: { x: 'X', o: 'O' } },
  },
  computers: {
    a: { name: 'Tietokone A', style: 'Pelaa satunnaiseen vapaaseen ruutuun.' },
    b: { name: 'Tietokone B', style: 'Ottaa keskustan, sitten kulmat ja sitten reunat. Ei koskaan estä.' },
    c: { name: 'Tietokone C', style: 'Pelaa vuoroin parittomiin ja parillisiin ruutuihin. Ei koskaan estä.' },
    tactical: { name: 'Taktikko', style: 'Katsoo yhden siirron eteenpäin, ei enempää.' },
    perfect: { name: 'Täydellinen', style: 'Ei tee virheitä ja virittää tehokkaimmat ansat.' },
  },
  score: points,
  turnsLabel: 'Siirtoja pelissä',
  review: {
    standingLabel: 'Tulos parhaalla pelillä (voitto on 1)',
    standing: (value) => number(value, 2),
    amount: points,
    startLabel: 'Parhaalla pelillä',
    themes: {
      'missed-win': 'Huomaamatta jäänyt voitto',
      'missed-block': 'Torjumatta jäänyt rivi',
      'allowed-fork': 'Kaksoisuhkan salliminen',
      'own-line': 'Omaan suoraan joutuminen',
      'vanishing-mark': 'Katoavan merkin unohtaminen',
    },
  },

  opponent: 'Vastustaja',
  friend: { name: 'Kaveri', style: 'Kaksi pelaajaa jakaa näppäimistön ja hiiren.' },
  starts: (mark) => `${mark} aloittaa`,
  keys: {
    number: 'Ruutu numerolla',
    keypad: 'Ruutu sijainnin mukaan numeronäppäimistöllä',
    move: 'Liiku',
    mark: 'Merkitse',
  },

  cell: (cell) => `Ruutu ${cell}`,
  freeCell: (cell) => `Ruutu ${cell}, vapaa`,
  takenCell: (cell, mark) => `Ruutu ${cell}, ${mark}`,
  fadingCell: (cell, mark) => `Ruutu ${cell}, ${mark}, katoaa seuraavaksi`,
  wins: (count) => plural(count, '# voitto', '# voittoa'),
  draws: (count) => plural(count, '# tasapeli', '# tasapeliä'),
  toPlay: (mark) => `${mark}:n vuoro`,
  played: (mark, cell) => `${mark} pelaa ruutuun ${cell}.`,
  moved: (mark, cell, gone) => `${mark} pelaa ruutuun ${cell}, ja sen merkki ruudusta ${gone} katoaa.`,
  line: (mark, cells) => `${mark} sai kolmen suoran: ${all(cells)}.`,
  losingLine: (mark, cells) => `${mark} sai kolmen suoran ja siis häviää: ${all(cells)}.`,
  repeated: 'Sama asema toistui kolmannen kerran.',
  full: 'Ruudukko on täynnä, eikä kummallakaan ole suoraa.',
  taken: (cell) => `Ruutu ${cell} on varattu. Valitse vapaa ruutu.`,
  notYetGone: (cell) => `Ruudun ${cell} merkki katoaa vasta tämän siirron jälkeen. Valitse vapaa ruutu.`,
  noSuchCell: 'Ruudut on numeroitu 1–9.',
  over: 'Peli on päättynyt.',

  reasons: {
    habit: (cells) => `Sen sääntö sallii ruudun ${any(cells)}.`,
    perfect: (chance) =>
      `Siirto on turvallinen ja voittaa satunnaisen pelaajan ${percent(chance, 1)}:n todennäköisyydellä.`,
    solved: {
      win: 'Siirto voittaa puolustuksesta riippumatta.',
      draw: 'Siirto tuo tasapelin parasta peliä vastaan.',
      loss: 'Millään siirrolla ei kestä pidempään.',
    },
  },
  lab: { starting: 'Voitot aloittajana', following: 'Voitot toisena' },

  coach: {
    nudgeLine: 'Voit voittaa tällä siirrolla.',
    nudgeFork: 'Voit pakottaa voiton. Etsi keino uhata kahta suoraa yhtä aikaa.',
    nudgeBlock: 'Katso, mitä vastustajasi uhkaa.',
    nudgeCare: (losing, free) =>
      `Varo: vapaita ruutuja on ${number(free)}, ja niistä ${number(losing)} johtaa tappioon.`,
    nudgeLevel: 'Mikään siirto ei tässä johda tappioon, joten viritä ansa, jos voit.',
    nudgeLost: 'Parasta peliä vastaan häviät tästä, mutta vastustajasi voi vielä erehtyä.',
    level:
      'Jokainen vapaa ruutu tuo tasapelin parasta peliä vastaan. Paras niistä jättää vastustajalle eniten tilaisuuksia erehtyä.',
    threatened: (cell) =>
      `Vastustajallasi on kaksi merkkiä linjassa, ja hän voittaa ruudulla ${cell}, ellet estä sitä.`,
    completes: (cell) => `Ruutu ${cell} täydentää suoran.`,
    forks: (cell, threats) =>
      `Ruutu ${cell} tekee haarukan: se uhkaa ruutuja ${all(threats)}, ja vain yhden voi estää.`,
    prepares: (cell) => `Ruudun ${cell} jälkeen mikään vastaus ei estä voittoasi.`,
    allowsLine: (cell, reply) => `Ruudun ${cell} jälkeen vastustajasi täydentää suoran ruudulla ${reply}.`,
    allowsFork: (cell, reply, threats) =>
      `Ruudun ${cell} jälkeen vastustajasi tekee haarukan ruudulla ${reply} ja uhkaa ruutuja ${all(threats)}.`,
    allowsAttack: (cell, reply) =>
      `Ruudun ${cell} jälkeen vastustajasi pelaa ruutuun ${reply}, ja siitä seuraa haarukka.`,
    play: (cell) => `Pelaa ruutuun ${cell}.`,
    holdOut: (cell) => `Pelaa ruutuun ${cell}: millään siirrolla et kestä pidempään.`,
    outcomes: {
      win: (cells) => `Voitat ruudulla ${any(cells)}.`,
      draw: (cells) => `Saat tasapelin ruudulla ${any(cells)}.`,
      loss: (cells) => `Häviät ruudulla ${any(cells)}.`,
    },
    longer: (cell) => `Ruudulla ${cell} olisit kestänyt pidempään.`,
    missedWin: 'Tässä oli voitto tarjolla.',
    losingMove: 'Tässä tasapeli lipesi käsistä.',
    saves: (cells) => `Ruutu ${any(cells)} olisi säilyttänyt tasapelin.`,
    misere: {
      nudgeWin: 'Voit pakottaa voiton. Älä jätä vastustajalle yhtään turvallista ruutua.',
      ownLine: (cell) => `Ruutu ${cell} täydentää oman suorasi, jolloin häviät.`,
      squeezes: (cell) => `Ruudun ${cell} jälkeen jokainen vapaa ruutu tekee vastustajallesi suoran.`,
      allowsSqueeze: (cell, reply) =>
        `Ruudun ${cell} jälkeen vastustajasi pelaa ruutuun ${reply}, ja sinulta loppuvat turvalliset ruudut.`,
    },
    vanishing: {
      nudgeWin: 'Voit pakottaa voiton. Katso, mitkä merkit ovat katoamassa.',
      unblockable: (cell, threat) =>
        `Ruutu ${cell} uhkaa ruutua ${threat}, josta vastustajasi merkki katoaa, joten hän ei voi estää uhkaa.`,
      winsIn: (cell, moves) =>
        `Ruudun ${cell} jälkeen mikään puolustus ei auta: tarvitset voittoon enää enintään ${number(moves)} siirtoa.`,
      allowsUnblockable: (cell, reply, threat) =>
        `Ruudun ${cell} jälkeen vastustajasi pelaa ruutuun ${reply} ja uhkaa ruutua ${threat}, josta merkkisi katoaa, joten et voi estää uhkaa.`,
      allowsWin: (cell, reply, moves) =>
        `Ruudun ${cell} jälkeen vastustajasi voi voittaa enintään ${number(moves)} siirrolla aloittamalla ruudusta ${reply}.`,
    },
    nudgeLaterFork: 'Voit pakottaa voiton, vaikket vielä kaksoisuhkalla.',
    nudgeAny: 'Tällä siirrolla et voi tehdä virhettä.',
    allDraw: 'Jokainen vapaa ruutu johtaa parhaalla pelillä tasapeliin.',
    holdsDraw: (losing) => `Tämä pitää tasapelin, kun taas ruutu ${any(losing)} olisi hävinnyt.`,
    alreadyLost: 'Mikään siirto ei olisi pelastanut peliä parasta peliä vastaan.',
  },
}
