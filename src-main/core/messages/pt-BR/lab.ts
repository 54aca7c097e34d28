import type * as english from '../en/lab'
import { number, percent, plural } from './formats'

type Verdict = typeof english.lab.verdict

const lengths: Verdict['longer'] = ({ label, a, b }) =>
  `${label}: ${number(a, 2)} em A e ${number(b, 2)} em B.`
const rates: Verdict['winsDiffer'] = ({ nameA, nameB, a, b }) =>
  `${nameA} vence ${percent(a, 1)} em A; ${nameB} vence ${percent(b, 1)} em B.`
const games = (count: number): string => plural(count, '# partida', '# partidas')

export const lab: typeof english.lab = {
  tagline: 'Teste jogadores e regras da casa em um milhão de partidas.',
  game: 'Jogo',
  setup: (letter) => `Formato ${letter}`,
  compare: 'Comparar com outro formato',
  rules: 'Todas as regras',
  games: 'Partidas',
  seed: 'Semente',
  newSeed: 'Nova semente',
  fixedSeats: 'Manter os lugares fixos',
  run: 'Simular',
  running: 'Simulação',
  empty: 'Escolha jogadores e regras e simule. Os resultados aparecem aqui conforme as partidas são jogadas.',
  progress: (done, total) => `${number(done)} de ${games(total)}`,
  secondsLeft: (seconds) => plural(seconds, 'Falta cerca de # segundo', 'Faltam cerca de # segundos'),
  minutesLeft: (minutes) => plural(minutes, 'Falta cerca de # minuto', 'Faltam cerca de # minutos'),
  finished: (count, seed) =>
    `${plural(count, '# partida jogada', '# partidas jogadas')} com a semente ${seed}.`,
  cancelled: (count) =>
    plural(
      count,
      'Simulação cancelada após # partida, que foi mantida.',
      'Simulação cancelada após # partidas, que foram mantidas.',
    ),
  players: 'Jogadores',
  draws: 'Empates',
  unfinished: 'Inacabadas',
  wins: 'Vitórias',
  winRate: 'Taxa de vitórias',
  winRates: 'Taxa de vitórias, com intervalos de 95%',
  placing: 'Colocação',
  placings: 'Colocações',
  place: (place) => `${place}º lugar`,
  statistics: 'Estatísticas',
  lengths: 'Duração da partida',
  spread: (sd, min, max) => `dp ${number(sd, 2)}; de ${number(min)} a ${number(max)}`,
  interval: (low, high) => `${low} a ${high}`,
  within: (heading, label) => `${heading}: ${label}`,
  showTable: 'Ver como tabela',
  watch: 'Assistir a uma partida',
  shortest: 'Mais curta',
  longest: 'Mais longa',
  gameNumber: 'Nº da partida',
  open: 'Abrir',
  replayOf: (game) => `Partida ${number(game)} do laboratório`,
  export: 'Exportar',
  formats: { json: 'JSON', csv: 'CSV', classic: 'Relatório clássico', log: 'Registro' },
  verdict: {
    title: 'A diferença é real?',
    identical: 'A e B deram exatamente o mesmo resultado. Mude um jogador ou uma regra em um deles.',
    tooFew: (count) => `Para saber, são necessárias pelo menos ${games(count)} de cada.`,
    longer: (found) => `As partidas são mais longas em B, e a diferença é real. ${lengths(found)}`,
    shorter: (found) => `As partidas são mais curtas em B, e a diferença é real. ${lengths(found)}`,
    sameLength: (found) => `Qualquer diferença na duração pode ser obra do acaso. ${lengths(found)}`,
    winsDiffer: (found) => `A diferença nas vitórias é real. ${rates(found)}`,
    winsAlike: (found) => `Qualquer diferença nas vitórias pode ser obra do acaso. ${rates(found)}`,
  },
}
