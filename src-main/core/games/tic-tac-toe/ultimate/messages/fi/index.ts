import type * as english from '../en'
import { and, number, percent, plural } from '@core/messages/fi/formats'
import { words as plain } from '../../../messages/fi'

export const words: typeof english.words = {
  name: 'Superristinolla',
  shortName: 'Super',
  tagline: 'Yhdeksän lautaa yhdessä. Ruutusi määrää vastustajan seuraavan laudan.',
  rules: [
    'Yhdeksän pientä lautaa muodostaa yhden suuren. Kolmen suora voittaa pienen laudan, ja kolmen laudan suora voittaa pelin. Jos siirrot loppuvat sitä ennen, tulee tasapeli.',
    'Valitsemasi ruutu lähettää vastustajan samassa kohdassa olevalle laudalle: vasemman yläkulman ruudun jälkeen hän pelaa vasemman yläkulman laudalle. Jos se on voitettu tai täynnä, hän valitsee minkä tahansa avoimen laudan.',
    'Laudat ja niiden ruudut on numeroitu 1–9 lukusuunnassa.',
  ],
  options: { first: plain.options.first },
  computers: {
    a: plain.computers.a,
    tactical: plain.computers.tactical,
    planner: {
      name: 'Suunnittelija',
      style: 'Kokeilee mielessään toistasataa peliä ennen jokaista siirtoa.',
    },
    expert: { name: 'Mestari', style: 'Pelaa mielessään tuhansia pelejä ennen jokaista siirtoa.' },
  },
  score: plain.score,
  turnsLabel: plain.turnsLabel,
  review: {
    startLabel: 'Mahdollisuus alussa',
    standingLabel: 'Voiton mahdollisuus (tasapeli on puolikas)',
    standing: (chance) => percent(chance),
    amount: (chance) => percent(chance),
    themes: {
      'missed-block': plain.review.themes['missed-block'],
      'poisoned-board': 'Liian kalliin laudan ottaminen',
      'free-move': 'Vapaan siirron antaminen',

      'missed-win': plain.review.themes['missed-win'],
      'missed-board': 'Laudan jättäminen voittamatta',
      'wrong-board': 'Vastustajan lähettäminen väärälle laudalle',
    },
  },

  keys: { board: 'Lauta numerolla', otherBoard: 'Toinen lauta' },
  square: (board, cell) => `Lauta ${board}, ruutu ${cell}`,
  free: 'vapaa',
  boards: {
    open: (board) => `Lauta ${board}`,
    playable: (board) => `Lauta ${board}, pelattavissa`,
    full: (board) => `Lauta ${board}, täynnä`,
    won: (board, mark) => `Lauta ${board}, voittaja ${mark}`,
  },
  inBoard: (board) => `Laudalle ${board}`,
  tapAgain: 'Vahvista napauttamalla uudelleen.',
  anyBoard: 'Mille tahansa avoimelle laudalle',
  played: (mark, board, cell) => `${mark} pelaa laudan ${board} ruutuun ${cell}.`,
  closes: { won: 'Siirto voittaa laudan.', full: 'Lauta tulee täyteen.' },
  line: (mark, boards) => `${mark} sai kolmen laudan suoran: ${and(boards.map(String))}.`,
  full: 'Siirrot loppuivat, eikä kummallakaan ole kolmen laudan suoraa.',
  taken: 'Ruutu on varattu. Valitse vapaa ruutu.',
  closed: (board) => `Lauta ${board} on voitettu tai täynnä. Pelaa valaistulle laudalle.`,
  sentElsewhere: (board) => `Edellinen siirto lähetti sinut laudalle ${board}. Pelaa sinne.`,
  noSuchCell: 'Laudat ja ruudut on numeroitu 1–9.',
  over: plain.over,

  reasons: {
    among: (count) => plural(count, 'Sen sääntö jättää vain yhden siirron.', 'Se arpoo yhden # siirrosta.'),
    searched: (points, games) => `Siirto saa ${percent(points)} pisteistä ${number(games)} pelin haussa.`,
    proven: { ...plain.reasons.solved, loss: 'Jokainen siirto häviää parasta peliä vastaan.' },
  },

  coach: {
    nudgeLine: plain.coach.nudgeLine,
    nudgeLost: plain.coach.nudgeLost,
    nudgeWin: 'Voit pakottaa tästä voiton.',
    nudgeBoard: 'Tarjolla on laudan voitto.',
    nudgeSending: 'Katso, minne kukin ruutu lähettäisi vastustajasi.',
    winsGame: 'Paras siirto täydentää kolmen laudan suoran ja voittaa pelin.',
    winsBoard: (board) => `Paras siirto voittaa laudan ${board}.`,
    blocks: (board) => `Paras siirto estää vastustajan suoran laudalla ${board}.`,
    givesChoice: (board, cell) =>
      `Laudan ${board} ruutu ${cell} antaa vastustajan valita laudan, paras siirto ei.`,
    givesGame: (board, cell) => `Laudan ${board} ruutu ${cell} antaa vastustajan voittaa pelin heti.`,
    givesBoard: (board, cell) =>
      `Laudan ${board} ruutu ${cell} antaa vastustajan voittaa heti laudan, paras siirto ei.`,
    play: (board, cell) => `Pelaa laudan ${board} ruutuun ${cell}.`,
    results: { win: 'Voitto', draw: 'Tasapeli', loss: 'Tappio' },
    alreadyLost: plain.coach.alreadyLost,
    better: (board, cell) => `Laudan ${board} ruutu ${cell} olisi ollut parempi.`,
    nudgeBlock: 'Vastustajallasi on kaksi rivissä. Voitko jättää sen sikseen?',
    nudgeThreat: 'Etsi ruutu, jolla saat kaksi riviin.',
    forcesWin: 'Paras siirto voittaa puolustuksesta riippumatta.',
    allLose: 'Oikeita vastauksia vastaan jokainen siirto häviää.',
    threatens: (board) => `Paras siirto tekee kaksi riviin ja uhkaa siten voittaa laudan ${board}.`,
    loses: (board, cell) => `Laudan ${board} ruudun ${cell} jälkeen vastustaja voi pakottaa voiton.`,
    furtherAhead: (board, cell, best, other) =>
      `Pidemmälle katsoen mahdollisuutesi on parhaan siirron jälkeen noin ${percent(best)} ja laudan ${board} ruudun ${cell} jälkeen ${percent(other)}.`,
    sendsToLose: (board) =>
      `Paras siirto lähettää vastustajan laudalle ${board}, jolla mikään vastaus ei estä voittoasi.`,
  },
}
