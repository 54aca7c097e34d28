import type * as english from '../en/practice'
import { number, plural } from './formats'

export const practice: typeof english.practice = {
  cards: 'Treino',
  about: 'Seus próprios erros voltam, cada vez mais espaçados conforme você acerta.',
  due: (count) => plural(count, '# cartão para revisar', '# cartões para revisar'),
  noCards: 'Nada para treinar ainda. Cada erro claro em uma partida vira um cartão aqui.',
  allDone: 'Nada para revisar hoje. Tente um enigma ou jogue uma partida.',
  searching: 'Examinando suas últimas partidas…',
  start: 'Treinar',
  puzzles: 'Enigmas',
  level: (level) => `Nível ${number(level)}`,
  solved: (count) => `Resolvidos: ${number(count)}`,
  puzzleTask: 'Encontre a melhor jogada.',
  codeTask: 'Só um código combina com estas linhas. Encontre-o.',
  trap: (theme) => `A armadilha mais comum aqui: ${theme}.`,
  comesAgain: 'Você tenta este cartão de novo depois dos outros.',
  finding: 'Preparando uma posição…',
  yourMove: 'Sua vez',
  cardTask: (day) => `Da sua partida de ${day}: vale qualquer jogada tão boa quanto a do treinador.`,
  dealtAfresh: 'O segredo é novo, e as linhas podem ter sido embaralhadas.',
  right: 'Certo',
  wrong: 'Havia algo melhor',
  answer: 'A solução',
  comesBack: (days) => plural(days, 'Este cartão volta amanhã.', 'Este cartão volta em # dias.'),
  next: 'Próximo',
  trends: 'Seus erros ao longo do tempo',
  trendsHelp: 'Cada um como parte das suas decisões no jogo. Quanto menor, melhor.',
  times: (count) => plural(count, '# vez', '# vezes'),
  setAside: (keptAs) =>
    `O arquivo de treino estava danificado ou é de uma versão mais nova. Ele foi guardado como ${keptAs}, e novos cartões são feitos das suas partidas.`,
}
