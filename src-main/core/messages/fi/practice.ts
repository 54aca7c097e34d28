import type * as english from '../en/practice'
import { number, plural } from './formats'

export const practice: typeof english.practice = {
  cards: 'Harjoittelu',
  about: 'Omat virheesi palaavat sitä harvemmin, mitä paremmin ne osaat.',
  due: (count) => plural(count, '# tehtävä odottaa', '# tehtävää odottaa'),
  noCards: 'Ei vielä harjoiteltavaa. Pelien selvistä virheistä tulee tänne tehtäviä.',
  allDone: 'Tältä päivältä ei ole tehtäviä. Kokeile pulmaa tai pelaa peli.',
  searching: 'Käydään läpi viimeisimpiä pelejäsi…',
  start: 'Harjoittele',
  puzzles: 'Pulmat',
  level: (level) => `Taso ${number(level)}`,
  solved: (count) => `Ratkaistu: ${number(count)}`,
  puzzleTask: 'Etsi paras siirto.',
  codeTask: 'Vain yksi koodi sopii näihin riveihin. Etsi se.',
  trap: (theme) => `Tavallisin ansa tässä: ${theme}.`,
  comesAgain: 'Saat yrittää tätä tehtävää uudelleen muiden jälkeen.',
  finding: 'Asetellaan tilannetta…',
  yourMove: 'Sinun vuorosi',
  cardTask: (day) => `Pelistäsi ${day}: jokainen valmentajan siirron veroinen siirto kelpaa.`,
  dealtAfresh: 'Salaisuus on uusi, ja rivien merkit on voitu vaihtaa.',
  right: 'Oikein',
  wrong: 'Parempikin oli',
  answer: 'Ratkaisu',
  comesBack: (days) => plural(days, 'Tehtävä palaa huomenna.', 'Tehtävä palaa # päivän päästä.'),
  next: 'Seuraava',
  trends: 'Virheesi ajan mittaan',
  trendsHelp: 'Osuus päätöksistäsi kyseisessä pelissä. Pienempi on parempi.',
  times: (count) => plural(count, 'Kerran', '# kertaa'),
  setAside: (keptAs) =>
    `Harjoittelutiedosto oli vioittunut tai on uudemmasta versiosta. Se on tallessa nimellä ${keptAs}, ja peleistäsi tehdään uudet tehtävät.`,
}
