import type * as english from '../en'
import { and, number, percent, plural } from '@core/messages/fi/formats'
import { words as plain } from '../../../messages/fi'

export const words: typeof english.words = {
  name: 'Superristinolla',
  shortName: 'Super',
  tagline: 'Yhdeksän lautaa yhdessä. Ruutusi määrää vastustajan seuraavan laudan.',
  intro: [
    'Voita kolme pientä lautaa suoraan riviin. Valitsemasi ruutu lähettää vastustajan samassa kohdassa olevalle laudalle.',
    'Napsauta valaistun laudan ruutua tai näppäile sen numero. Kun saat valita laudan, näppäile ensin sen numero.',
  ],
  rules: [
    'Yhdeksän pientä lautaa muodostaa yhden suuren. Kolmen suora voittaa pienen laudan, ja kolmen laudan suora voittaa pelin. Jos siirrot loppuvat sitä ennen, tulee tasapeli.',
    'Valitsemasi ruutu lähettää vastustajan samassa kohdassa olevalle laudalle: vasemman yläkulman ruudun jälkeen hän pelaa vasemman yläkulman laudalle. Jos se on voitettu tai täynnä, hän valitsee minkä tahansa avoimen laudan.',
    'Laudat ja niiden ruudut on numeroitu 1–9 lukusuunnassa. Numerorivi valitsee numeron mukaan, numeronäppäimistö sijainnin mukaan.',
  ],
  options: { first: plain.options.first },
  computers: {
    a: plain.computers.a,
    tactical: plain.computers.tactical,
    expert: { name: 'Mestari', style: 'Pelaa mielessään tuhansia pelejä ennen jokaista siirtoa.' },
  },
  score: plain.score,
  turnsLabel: plain.turnsLabel,
  review: { ...plain.review, standingLabel: 'Odotettu tulos (voitto on 1)' },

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
    nudgeCare: (losing, moves) =>
      `Varo: siirtoja on ${number(moves)}, ja niistä ainakin ${number(losing)} häviää parasta peliä vastaan.`,
    nudgeBoard: 'Tarjolla on laudan voitto.',
    nudgeSending: 'Katso, minne kukin ruutu lähettäisi vastustajasi.',
    bestIsIn: (board) => `Suositeltu siirto on laudalla ${board}.`,
    winsGame: 'Se täydentää kolmen laudan suoran ja voittaa pelin.',
    endsLevel: 'Se päättää pelin tasan.',
    winsBoard: (board) => `Se voittaa laudan ${board}.`,
    blocks: (board) => `Se estää suoran laudalla ${board}.`,
    sends: (board) => `Vastustajasi joutuu laudalle ${board}`,
    givesChoice: 'Vastustajasi saa sitten valita laudan',
    givesGame: 'ja voi heti voittaa pelin.',
    givesBoard: 'ja voi heti voittaa laudan.',
    givesNothing: 'eikä voi voittaa lautaa sillä siirrolla.',
    play: (board, cell) => `Pelaa laudan ${board} ruutuun ${cell}.`,
    choices: 'Odotetut pisteet',
    results: { win: 'Voitto', draw: 'Tasapeli', loss: 'Tappio' },
    asGood: 'Selvästi parempaa siirtoa ei löytynyt.',
    keepsWin: 'Siirto voittaa puolustuksesta riippumatta.',
    alreadyLost: plain.coach.kept.loss,
    missedWin: plain.coach.missedWin,
    losingMove: 'Tämän jälkeen vastustajasi voi pakottaa voiton.',
    better: (board, cell) => `Laudan ${board} ruutu ${cell} olisi ollut parempi.`,
  },
}
