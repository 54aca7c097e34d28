import { and, number, plural } from '@core/messages/pt-BR/formats'
import { options, shared } from '../../../shared/code-game/messages/pt-BR'
import { list } from '../../../shared/code-game/messages/pt-BR/coach'
import type * as english from '../en'
import { puzzle } from './puzzle'
import { reasoning } from './reasoning'

const exactCount = (count: number): string => plural(count, '# exato', '# exatos')
const misplacedCount = (count: number): string => plural(count, '# deslocado', '# deslocados')

export const words: typeof english.words = {
  ...shared,
  name: 'Mastermind',
  tagline: 'Descubra a senha de cores.',
  ruleBook: {
    eachPeg: 'Cada pino ganha sua marca: preta se é exato, branca se está deslocado.',
    repeats: 'Uma cor pode aparecer mais de uma vez na senha.',
    noRepeats: 'Nenhuma cor aparece duas vezes na senha.',
  },
  rules: [
    'A senha é uma fileira de pinos coloridos. Cada palpite ganha uma marca preta por pino da cor certa no lugar certo (exato) e uma branca por pino restante cuja cor ainda sobre na senha (deslocado). A ordem das marcas não significa nada.',
    'Fixe um pino para levá-lo à sua próxima linha.',
  ],
  options: {
    ...options,
    colours: { label: 'Cores' },
    repeats: { label: 'Permitir cores repetidas', help: 'Tanto nas senhas quanto nos palpites.' },
    eachPeg: { label: 'Resposta para cada pino' },
    maxRandomDraws: {
      label: 'Sorteios para montar uma senha',
      help: 'Sem repetições, o computador sorteia cores até este número de vezes e completa com as que sobrarem.',
    },
  },
  computers: {
    simple: { name: 'Simples', style: 'Joga a primeira combinação possível.' },
    knuth: { name: 'Knuth', style: 'Reduz o pior caso ao mínimo.' },
    expert: { name: 'Craque', style: 'É quem usa menos palpites, em média.' },
  },
  colours: [
    'vermelho',
    'amarelo',
    'verde',
    'azul',
    'rosa',
    'roxo',
    'laranja',
    'azul-claro',
    'branco',
    'preto',
  ],
  peg: (symbol, colour) => `${symbol} ${colour}`,
  exact: 'Exatos',
  misplaced: 'Deslocados',
  exactCount,
  misplacedCount,
  feedback: (exact, misplaced) => `${exactCount(exact)} e ${misplacedCount(misplaced)}`,
  marks: { exact: 'exato', misplaced: 'deslocado', none: 'sobrando' },
  size: 'Tamanho',
  sizes: {
    easy: 'Fácil',
    classic: 'Clássico',
    bulls: 'Touros e vacas',
    standard: 'Padrão',
    large: 'Grande',
    huge: 'Enorme',
    largest: 'Máximo',
  },
  easyOnly: 'A resposta para cada pino só vale no modo Decifrador em 4 × 6, com repetições.',
  knuthLimit: (limit, codes) =>
    `Knuth joga com até ${number(limit)} combinações, e este tamanho tem ${number(codes)}.`,
  reasoning,
  puzzle,
  coach: {
    colour: (name, symbol) => `${name} (${symbol})`,
    code: (code, names) => `${code} (${names.join(', ')})`,
    opening: (colours) =>
      `Neste tamanho, um primeiro palpite com ${plural(colours, '# cor', '# cores diferentes')} leva às partidas mais curtas.`,
    anyOpening: 'Sem repetições, qualquer primeiro palpite é tão bom quanto os outros.',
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
}
