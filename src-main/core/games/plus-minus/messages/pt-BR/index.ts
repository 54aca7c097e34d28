import { and } from '@core/messages/pt-BR/formats'
import { options, shared } from '../../../shared/code-game/messages/pt-BR'
import { lookAtPosition, rowsShow } from '../../../shared/code-game/messages/pt-BR/coach'
import type * as english from '../en'

export const words: typeof english.words = {
  ...shared,
  name: 'Mais/Menos',
  tagline: 'Cerque um número, dígito por dígito.',
  rules: [
    'A senha é uma fileira de dígitos de 0 a 9, que podem se repetir. Cada dígito do palpite recebe um sinal: + se o dígito da senha é maior, − se é menor, = se é igual.',
  ],
  options,
  computers: {
    expert: { name: 'Craque', style: 'Corta cada intervalo pela metade e nunca precisa de cinco palpites.' },
  },
  signs: { '+': 'maior', '-': 'menor', '=': 'igual' },
  par: (guesses) => `O par desta senha, que é o que o Craque precisa, é ${guesses}.`,
  signsNeeded: 'Dê um sinal a cada dígito.',
  contradiction: (position, row, earlierRow) =>
    `Nenhuma combinação bate: o ${position}º dígito da linha ${row} contradiz a linha ${earlierRow}. Corrija uma das duas.`,
  coach: {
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
