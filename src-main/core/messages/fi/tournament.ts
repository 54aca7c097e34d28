import type * as english from '../en/tournament'
import { number, plural } from './formats'

export const tournament: typeof english.tournament = {
  standings: 'Sarjataulukko',
  place: 'Sija',
  player: 'Pelaaja',
  losses: 'Tappiot',
  forfeits: 'Luovutukset',
  levelWith: 'Tasoissa',
  levelNote:
    '”Tasoissa” kertoo niiden sijat, joita nämä pelit eivät erota kyseisestä pelaajasta. Luovutukset sisältyvät tappioihin.',
  crossNote: (label) =>
    `${label}, rivi saraketta vastaan. Jos tulos ei selity sattumalla, sen perässä on + tai −.`,
  faults: 'Virheet',
  reportTitle: 'Turnaus',
  entrants: 'Osallistujat',
  noFaults: 'Ei virheitä.',
  out: 'Viiden peräkkäisen virheen jälkeen se luovutti loput pelit pelaamatta.',
  download: 'Tallenna peli avattavaksi Parlourissa',
  chooseFolder: 'Ilmoita kansion botit…',
  timeAMove: (milliseconds) => `${number(milliseconds, 3)} ms siirtoa kohti`,
  inGame: (game, rival) => `Peli ${number(game)}, vastassa ${rival}`,
  times: (count) => plural(count, '# kerta', '# kertaa'),
  lostGame: (game, rival) => `Hävitty peli: peli ${number(game)}, vastassa ${rival}`,
  lastMoves: (count) => `Viimeiset ${number(count)} siirtoa. Sen omat on lihavoitu.`,
  ownMoves: 'Sen omat siirrot on lihavoitu.',
  entries: (count) => plural(count, '# botti', '# bottia'),
  leaveOut: (folder) => `Jätä pois: ${folder}`,
  noEntries: (folder) =>
    `Kansiossa ${folder} ei ole botteja. Botti on NIMI.js tai NIMI.ts tai kansio NIMI, jossa on bot.js tai bot.ts.`,
  passedOver: (names) =>
    `Jätettiin pois: ${names.join(', ')}. Botti on NIMI.js tai NIMI.ts tai kansio NIMI, jossa on bot.js tai bot.ts.`,
  imports: (files) => `Tuodut tiedostot: ${files.join(', ')}.`,
  allOut: 'Kaikki pelaajat putosivat virheidensä vuoksi.',
  tooMany: (most) => `Turnaukseen mahtuu enintään ${number(most)} pelaajaa.`,
}
