import type * as english from '../en/lab'
import { number, percent, plural } from './formats'

type Verdict = typeof english.lab.verdict

const lengths: Verdict['longer'] = ({ label, a, b }) =>
  `${label}: A:ssa ${number(a, 2)} ja B:ssä ${number(b, 2)}.`
const rates: Verdict['winsDiffer'] = ({ nameA, nameB, a, b }) =>
  `A:ssa ${nameA} voittaa ${percent(a, 1)} peleistä, B:ssä ${nameB} ${percent(b, 1)}.`
const games = (count: number): string => plural(count, '# peli', '# peliä')

export const lab: typeof english.lab = {
  tagline: 'Testaa pelaajia ja kotisääntöjä miljoonalla pelillä.',
  game: 'Peli',
  setup: (letter) => `Asetelma ${letter}`,
  compare: 'Vertaa toiseen asetelmaan',
  rules: 'Kaikki säännöt',
  games: 'Pelejä',
  seed: 'Siemenluku',
  newSeed: 'Uusi siemenluku',
  fixedSeats: 'Pidä paikat samoina',
  run: 'Simuloi',
  running: 'Simulaatio',
  empty: 'Valitse pelaajat ja säännöt ja simuloi. Tulokset näkyvät tässä sitä mukaa kuin pelejä pelataan.',
  progress: (done, total) => `${number(done)} / ${games(total)}`,
  secondsLeft: (seconds) => `Noin ${plural(seconds, '# sekunti', '# sekuntia')} jäljellä`,
  minutesLeft: (minutes) => `Noin ${plural(minutes, '# minuutti', '# minuuttia')} jäljellä`,
  finished: (count, seed) => `Pelattiin ${games(count)} siemenluvulla ${seed}.`,
  cancelled: (count) => `Peruutettu ${number(count)} pelin jälkeen. Tulokset säilyvät.`,
  players: 'Pelaajat',
  draws: 'Tasapelit',
  unfinished: 'Kesken jääneet',
  wins: 'Voitot',
  winRate: 'Voitto-osuus',
  winRates: 'Voitto-osuus ja 95 %:n luottamusvälit',
  placing: 'Sijoitus',
  placings: 'Sijoitukset',
  place: (place) => `${place}. sija`,
  statistics: 'Tilastot',
  lengths: 'Pelin pituus',
  spread: (sd, min, max) => `hajonta ${number(sd, 2)}; ${number(min)}–${number(max)}`,
  interval: (low, high) => `${low}…${high}`,
  within: (heading, label) => `${heading}: ${label}`,
  showTable: 'Näytä taulukkona',
  watch: 'Katso peli',
  shortest: 'Lyhin',
  longest: 'Pisin',
  gameNumber: 'Pelin numero',
  open: 'Avaa',
  replayOf: (game) => `Labran peli ${number(game)}`,
  export: 'Vie',
  formats: { json: 'JSON', csv: 'CSV', classic: 'Perinteinen raportti', log: 'Loki' },
  verdict: {
    title: 'Onko ero todellinen?',
    identical: 'A ja B päätyivät täsmälleen samaan tulokseen. Vaihda toisesta pelaajaa tai sääntöä.',
    tooFew: (count) => `Vastaukseen tarvitaan kummastakin vähintään ${games(count)}.`,
    longer: (found) => `Pelit ovat B:ssä pidempiä, ja ero on todellinen. ${lengths(found)}`,
    shorter: (found) => `Pelit ovat B:ssä lyhyempiä, ja ero on todellinen. ${lengths(found)}`,
    sameLength: (found) => `Mahdollinen ero pituudessa voi olla sattumaa. ${lengths(found)}`,
    winsDiffer: (found) => `Ero voitoissa on todellinen. ${rates(found)}`,
    winsAlike: (found) => `Mahdollinen ero voitoissa voi olla sattumaa. ${rates(found)}`,
  },
}
