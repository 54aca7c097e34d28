import { and, number, percent, plural } from '@core/messages/pt-BR/formats'
import type * as english from '../en/coach'

export const list = (numbers: number[]): string => and(numbers.map(String))
const codes = (count: number): string => plural(count, '# combinação', '# combinações')
const rowsTell = (rows: number[]): string =>
  rows.length === 1 ? `a linha ${rows[0]} revela` : `as linhas ${list(rows)} revelam`
export const rowsShow = (rows: number[]): string =>
  rows.length === 1 ? `A linha ${rows[0]} mostra` : `Juntas, as linhas ${list(rows)} mostram`
export const lookAtPosition = (rows: number[], position: number): string =>
  `Veja o que ${rowsTell(rows)} sobre a posição ${position}.`

export const coach: typeof english.coach = {
  codesLeft: (count) =>
    count === 1 ? 'Só resta uma combinação possível.' : `Restam ${codes(count)} possíveis.`,
  opening: (count) =>
    `A senha pode ser qualquer uma entre ${codes(count)}. Procure um palpite cuja resposta seja difícil de prever.`,
  candidates: 'As combinações possíveis',
  lastTry: 'É sua última tentativa, então escolha uma combinação que bata com todas as linhas.',
  answer: {
    guess: (guess) => `Tente ${guess}.`,
    certain: 'Só pode ser a senha.',
    chance: (chance) => `Bate com todas as linhas e vence na hora em ${percent(chance)} das vezes.`,
    probe: (row) =>
      `Pela linha ${row}, esse palpite não pode ser a senha, mas separa bem as combinações possíveis.`,
  },
  scoring: {
    compare: (guess, row) => `Compare ${guess}, na linha ${row}, com a sua senha, posição por posição.`,
    answer: (row, feedback) => `A resposta da linha ${row} é ${feedback}.`,
  },
  review: {
    fewer: (best, bestLeft, left) =>
      `${best} descobre mais: em média deixa cerca de ${codes(bestLeft)}, e o seu palpite, ${number(left, 1)}.`,
    onlyCode: (best) => `Só ${best} ainda batia com todas as linhas.`,
    couldWin: (best) => `${best} batia com todas as linhas e podia ter vencido na hora.`,
    contradicts: (row, feedback) =>
      `Seu palpite contradiz a linha ${row}: se ele fosse a senha, a resposta dela teria sido ${feedback}.`,
    nothingNew: (best, left, count) =>
      `As linhas já mostravam a resposta deste palpite, então ele nada descobriu. ${best} deixaria cerca de ${number(left, 1)} das ${codes(count)}.`,
    found: 'Você achou a única combinação que batia com todas as linhas.',
    oneIn: (count) =>
      `Era uma das ${codes(count)} que batiam com todas as linhas, então podia vencer na hora.`,
    easier: (best) =>
      `Seu palpite não deixa mais combinações que ${best}, mas elas demoram mais para ser separadas.`,
    lastTry: 'Era a última tentativa, e uma senha não descoberta conta como um palpite a mais.',
  },
  leaves: (left, count) => `Em média, deixa cerca de ${number(left, 1)} das ${codes(count)}.`,
  settles: 'Seja qual for a resposta, você então saberá a senha.',
}
