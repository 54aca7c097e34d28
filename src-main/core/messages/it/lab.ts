import type * as english from '../en/lab'
import { number, percent, plural, withArticle } from './formats'

type Verdict = typeof english.lab.verdict

const games = (count: number): string => plural(count, '# partita', '# partite')
const share = (rate: number): string => withArticle('il', percent(rate, 1))
const lengths: Verdict['longer'] = ({ label, a, b }) =>
  `${label}: ${number(a, 2)} in A, ${number(b, 2)} in B.`
const rates: Verdict['winsDiffer'] = ({ nameA, nameB, a, b }) =>
  `${nameA} vince ${share(a)} delle partite in A; ${nameB} ${share(b)} in B.`

export const lab: typeof english.lab = {
  tagline: 'Prova giocatori e regole della casa su un milione di partite.',
  game: 'Gioco',
  setup: (letter) => `Configurazione ${letter}`,
  compare: 'Confronta con un’altra configurazione',
  rules: 'Tutte le regole',
  games: 'Partite',
  seed: 'Seed',
  newSeed: 'Nuovo seed',
  fixedSeats: 'Mantieni i posti fissi',
  run: 'Avvia',
  running: 'Simulazione',
  empty: 'Scegli giocatori e regole, poi avvia. I risultati compaiono qui man mano che si gioca.',
  progress: (done, total) => `${games(done)} su ${number(total)}`,
  secondsLeft: (seconds) => plural(seconds, 'Manca circa # secondo', 'Mancano circa # secondi'),
  minutesLeft: (minutes) => plural(minutes, 'Manca circa # minuto', 'Mancano circa # minuti'),
  finished: (count, seed) =>
    `${plural(count, '# partita giocata', '# partite giocate')} con il seed ${seed}.`,
  cancelled: (count) =>
    `Simulazione annullata: ${plural(count, '# partita conservata', '# partite conservate')}.`,
  players: 'Giocatori',
  draws: 'Pareggi',
  unfinished: 'Non concluse',
  wins: 'Vittorie',
  winRate: '% di vittorie',
  winRates: 'Percentuale di vittorie, con intervalli al 95%',
  placing: 'Piazzamento',
  placings: 'Piazzamenti',
  place: (place) => `${place}º posto`,
  statistics: 'Statistiche',
  lengths: 'Durata delle partite',
  spread: (sd, min, max) => `dev. st. ${number(sd, 2)}, da ${number(min)} a ${number(max)}`,
  interval: (low, high) => `da ${low} a ${high}`,
  within: (heading, label) => `${heading}: ${label}`,
  showTable: 'Mostra come tabella',
  watch: 'Guarda una partita',
  shortest: 'La più breve',
  longest: 'La più lunga',
  gameNumber: 'Partita numero',
  open: 'Apri',
  replayOf: (game) => `Partita ${number(game)} del laboratorio`,
  export: 'Esporta',
  formats: { json: 'JSON', csv: 'CSV', classic: 'Rapporto classico', log: 'Registro' },
  verdict: {
    title: 'La differenza è reale?',
    identical:
      'A e B hanno dato esattamente lo stesso esito. Cambia un giocatore o una regola in uno dei due.',
    tooFew: (count) => `Per dirlo servono almeno ${games(count)} per parte.`,
    longer: (found) => `In B le partite sono più lunghe, e la differenza è reale. ${lengths(found)}`,
    shorter: (found) => `In B le partite sono più brevi, e la differenza è reale. ${lengths(found)}`,
    sameLength: (found) => `La differenza di durata può essere casuale. ${lengths(found)}`,
    winsDiffer: (found) => `La differenza nelle vittorie è reale. ${rates(found)}`,
    winsAlike: (found) => `La differenza nelle vittorie può essere casuale. ${rates(found)}`,
  },
}
