import type * as english from '../en/lab'
import { number, percent, plural } from './formats'

type Verdict = typeof english.lab.verdict

const games = (count: number): string => plural(count, '# partie', '# parties')
const lengths: Verdict['longer'] = ({ label, a, b }) =>
  `${label}\u00a0: ${number(a, 2)} en A, ${number(b, 2)} en B.`
const rates: Verdict['winsDiffer'] = ({ nameA, nameB, a, b }) =>
  `${nameA} gagne ${percent(a, 1)} des parties en A\u00a0; ${nameB} en gagne ${percent(b, 1)} en B.`

export const lab: typeof english.lab = {
  tagline: 'Testez joueurs et règles maison sur un million de parties.',
  game: 'Jeu',
  setup: (letter) => `Configuration ${letter}`,
  compare: 'Comparer à une autre configuration',
  rules: 'Toutes les règles',
  games: 'Parties',
  seed: 'Graine',
  newSeed: 'Autre graine',
  fixedSeats: 'Garder les mêmes places',
  run: 'Lancer',
  running: 'Simulation',
  empty:
    'Choisissez les joueurs et les règles, puis lancez. Les résultats s’affichent ici au fil des parties.',
  progress: (done, total) => `${games(done)} sur ${number(total)}`,
  secondsLeft: (seconds) => `Encore ${plural(seconds, '# seconde', '# secondes')} environ`,
  minutesLeft: (minutes) => `Encore ${plural(minutes, '# minute', '# minutes')} environ`,
  finished: (count, seed) => `${plural(count, '# partie jouée', '# parties jouées')} avec la graine ${seed}.`,
  cancelled: (count) =>
    plural(
      count,
      'Simulation annulée\u00a0: # partie conservée.',
      'Simulation annulée\u00a0: # parties conservées.',
    ),
  players: 'Joueurs',
  draws: 'Matchs nuls',
  unfinished: 'Inachevées',
  wins: 'Victoires',
  winRate: 'Taux de victoire',
  winRates: 'Taux de victoire, avec intervalles à 95\u00a0%',
  placing: 'Classement',
  placings: 'Classements',
  place: (place) => (place === 1 ? '1re place' : `${place}e place`),
  statistics: 'Statistiques',
  lengths: 'Durée des parties',
  spread: (sd, min, max) => `écart type ${number(sd, 2)}, de ${number(min)} à ${number(max)}`,
  interval: (low, high) => `${low} à ${high}`,
  within: (heading, label) => `${heading}\u00a0: ${label}`,
  showTable: 'Afficher en tableau',
  watch: 'Regarder une partie',
  shortest: 'La plus courte',
  longest: 'La plus longue',
  gameNumber: 'Numéro de partie',
  open: 'Ouvrir',
  replayOf: (game) => `Partie ${number(game)} du labo`,
  export: 'Exporter',
  formats: { json: 'JSON', csv: 'CSV', classic: 'Rapport classique', log: 'Journal' },
  verdict: {
    title: 'L’écart est-il réel\u00a0?',
    identical:
      'A et B donnent exactement le même résultat. Changez un joueur ou une règle dans l’un des deux.',
    tooFew: (count) => `Il faut au moins ${games(count)} de chaque côté pour le dire.`,
    longer: (found) => `Les parties sont plus longues en B, et l’écart est réel. ${lengths(found)}`,
    shorter: (found) => `Les parties sont plus courtes en B, et l’écart est réel. ${lengths(found)}`,
    sameLength: (found) => `L’écart de durée peut être dû au hasard. ${lengths(found)}`,
    winsDiffer: (found) => `L’écart de victoires est réel. ${rates(found)}`,
    winsAlike: (found) => `L’écart de victoires peut être dû au hasard. ${rates(found)}`,
  },
}
