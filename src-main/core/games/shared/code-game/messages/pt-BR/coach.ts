import { and, number, percent, plural } from '@core/messages/pt-BR/formats'
import type * as english from '../en/coach'

export const list = (numbers: number[]): string => and(numbers.map(String))
const bits = (value: number): string => plural(Number(value.toFixed(1)), '# bit', '# bits')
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
    expect: (left, count) => `Em média, deixa cerca de ${number(left)} das ${codes(count)}.`,
  },
  scoring: {
    compare: (guess, row) => `Compare ${guess}, na linha ${row}, com a sua senha, posição por posição.`,
    answer: (row, feedback) => `A resposta da linha ${row} é ${feedback}.`,
  },
  review: {
    won: 'Você descobriu a senha.',
    wonAgainstOdds: (count) => `Você descobriu a senha quando ainda havia ${codes(count)} possíveis.`,
    sound: (left) => `Bom palpite: em média, deixa cerca de ${codes(left)}.`,
    close: (best) => `Tão perto de ${best} que uma amostra das combinações não distingue os dois.`,
    slightly: (best) => `Palpite razoável; ${best} era só um pouco melhor.`,
    fewer: (best, bestLeft, left) =>
      `Com ${best}, você ficaria com cerca de ${codes(bestLeft)} em vez de ${number(left)}.`,
    weaker: (expected, best, bestExpected) =>
      `Este palpite valia em média ${bits(expected)}, e ${best} valia ${bits(bestExpected)}.`,
    onlyCode: (best) => `Só ${best} ainda batia com todas as linhas.`,
    couldWin: (best) => `${best} batia com todas as linhas e podia ter vencido na hora.`,
    contradicts: (row, feedback) =>
      `Seu palpite contradiz a linha ${row}: se ele fosse a senha, a resposta dela teria sido ${feedback}.`,
    narrowed: (before, after, gained) =>
      `A resposta reduziu as combinações de ${number(before)} para ${number(after)}, um ganho de ${bits(gained)}.`,
    nothingNew: 'A resposta não trouxe nada de novo.',
    estimated: 'As médias são estimadas com uma amostra das combinações.',
  },
}
