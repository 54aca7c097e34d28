import type * as english from '../en/code-coach'
import { and, number, percent, plural } from './formats'

const list = (numbers: number[]): string => and(numbers.map(String))
const bits = (value: number): string => plural(Number(value.toFixed(1)), '# bit', '# bits')
const codes = (count: number): string => plural(count, '# combinação', '# combinações')
const pegs = (count: number): string => plural(count, '# pino', '# pinos')
const rowsTell = (rows: number[]): string =>
  rows.length === 1 ? `a linha ${rows[0]} revela` : `as linhas ${list(rows)} revelam`
const rowsShow = (rows: number[]): string =>
  rows.length === 1 ? `A linha ${rows[0]} mostra` : `Juntas, as linhas ${list(rows)} mostram`
const lookAtPosition = (rows: number[], position: number): string =>
  `Veja o que ${rowsTell(rows)} sobre a posição ${position}.`

export const codeCoach: typeof english.codeCoach = {
  codesLeft: (count) =>
    count === 1 ? 'Só resta uma combinação possível.' : `Restam ${codes(count)} possíveis.`,
  opening: (count) =>
    `A senha pode ser qualquer uma entre ${codes(count)}. Procure um palpite cuja resposta seja difícil de prever.`,
  lastTry: 'É sua última tentativa, então escolha uma combinação que bata com todas as linhas.',
  answer: {
    guess: (guess) => `Tente ${guess}.`,
    certain: 'Só pode ser a senha.',
    chance: (chance) => `Bate com todas as linhas e vence na hora em ${percent(chance)} das vezes.`,
    probe: (row) =>
      `Pela linha ${row}, esse palpite não pode ser a senha, mas separa bem as combinações possíveis.`,
    expect: (expected, left) =>
      `Em média, dá ${bits(expected)} de informação e deixa cerca de ${codes(left)}.`,
  },
  scoring: {
    compare: (guess, row) => `Compare ${guess}, na linha ${row}, com a sua senha, posição por posição.`,
    answer: (row, feedback) => `A resposta da linha ${row} é ${feedback}.`,
  },
  review: {
    won: 'Você descobriu a senha.',
    wonAgainstOdds: (count) => `Você descobriu a senha quando ainda havia ${codes(count)} possíveis.`,
    sound: (expected) => `Bom palpite, que vale em média ${bits(expected)}.`,
    close: (best) => `Tão perto de ${best} que uma amostra das combinações não distingue os dois.`,
    slightly: (best) => `Palpite razoável; ${best} era só um pouco melhor.`,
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
  mastermind: {
    colour: (name, symbol) => `${name} (${symbol})`,
    code: (code, names) => `${code} (${names.join(', ')})`,
    opening: (colours) =>
      `Poucas cores testam pouco, e muitas confundem a resposta. Neste tamanho, abra com ${plural(colours, '# cor', '# cores diferentes')}.`,
    anyOpening: 'Sem repetições, qualquer primeiro palpite é tão bom quanto os outros.',
    lookAtColour: (rows, colour) => `Veja o que ${rowsTell(rows)} sobre o ${colour}.`,
    lookAtPosition,
    lookAtRow: (row) => `Veja quanto da linha ${row} você deve manter.`,
    placed: (rows, colour, position) => `${rowsShow(rows)} que o ${colour} está na posição ${position}.`,
    notAt: (rows, colour, position) => `${rowsShow(rows)} que o ${colour} não está na posição ${position}.`,
    absent: (rows, colours) => `${rowsShow(rows)} que a senha não tem ${colours.join(' nem ')}.`,
    exactly: (rows, colour, count) =>
      `${rowsShow(rows)} que a senha tem exatamente ${pegs(count)} em ${colour}.`,
    atLeast: (rows, colour, count) =>
      `${rowsShow(rows)} que a senha tem pelo menos ${pegs(count)} em ${colour}.`,
    atMost: (rows, colour, count) =>
      `${rowsShow(rows)} que a senha tem no máximo ${pegs(count)} em ${colour}.`,
    keep: (row, exact, misplaced, wrong) =>
      `Para ir da linha ${row} até a senha, mantenha ${pegs(exact)}, mude ${misplaced} de lugar e troque ${wrong}.`,
    exactAt(positions) {
      if (positions.length === 0) return 'Nenhum pino está no lugar certo.'
      return positions.length === 1
        ? `A posição ${positions[0]} está exata.`
        : `As posições ${list(positions)} estão exatas.`
    },
    misplaced: (colours) =>
      colours.length === 0
        ? 'Entre os pinos que sobram, o palpite e a sua senha não têm cor em comum.'
        : `Entre os pinos que sobram, o palpite e a sua senha têm em comum ${and(colours)}.`,
  },
  plusMinus: {
    opening: 'Cada posição é uma busca à parte, e um dígito do meio corta o intervalo pela metade.',
    lookAt: lookAtPosition,
    known: (rows, position, digit) => `${rowsShow(rows)} que o dígito da posição ${position} é ${digit}.`,
    between: (rows, position, low, high) =>
      `${rowsShow(rows)} que o dígito da posição ${position} está na faixa de ${low} a ${high}.`,
    ranges: (ranges) => `Da esquerda para a direita, os dígitos podem ser ${and(ranges)}.`,
    aim: 'Mire no meio de cada intervalo.',
    signs: (signs) => `“${signs.join(' ')}”`,
    higher: (position, yours, guessed) => `Na posição ${position}, o seu ${yours} é maior que ${guessed}.`,
    lower: (position, yours, guessed) => `Na posição ${position}, o seu ${yours} é menor que ${guessed}.`,
    same: (position, guessed) => `Na posição ${position}, o ${guessed} está certo.`,
  },
}
