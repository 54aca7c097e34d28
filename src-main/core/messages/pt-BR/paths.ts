import type * as english from '../en/paths'
import { number, plural } from './formats'

export const paths: typeof english.paths = {
  title: 'Sua trilha',
  of: (game) => `${game}: sua trilha`,
  count: (climbed, rungs) => `${number(climbed)} de ${number(rungs)}`,
  goal: (place, goals) => `Sua trilha · Meta ${number(place)} de ${number(goals)}`,
  next: 'A seguir',
  play: 'Próxima meta',
  take: 'Fazer a lição',
  lesson: 'Lição',
  climbed: 'Meta cumprida',
  locked: (goal) => `Abre depois da meta ${number(goal)}`,
  complete: 'Você cumpriu todas as metas.',
  helped: 'Com dica ou jogada desfeita, a partida não vale para esta meta.',
  enough: 'Já basta. Vale quando a partida acabar.',
  soFar: (tally, times) => `Até agora, ${number(tally)} de ${number(times)}`,
  offer: 'Oferecer lições e trilhas',
  hide: 'Parar de oferecer lições e trilhas',
  hidden: (key) => `Lições e trilhas foram guardadas. ${key} as traz de volta.`,
  goals: {
    solve: 'Descubra o segredo',
    win: (opponents) => `Vença ${opponents}`,
    winTable: (players) => `Vença em uma mesa de ${number(players)}`,
    hold: (opponents) => `Vença ou empate com ${opponents}`,
    finish: 'Jogue com um amigo',
    within: (guesses) => `Descubra o segredo em até ${plural(guesses, '# palpite', '# palpites')}`,
    reach: (score) => `Chegue a ${score}`,
    outlast: (opponent, guesses) =>
      `Escolha um segredo que custe ${plural(guesses, '# palpite', '# palpites')} a ${opponent}`,
    inARow: (goal, times) => `${goal}, ${number(times)} vezes seguidas`,
    outOf: (goal, times, games) => `${goal} em ${number(times)} de ${number(games)} partidas`,
  },
}
