import { and, capital, or } from '@core/messages/pt-BR/formats'
import { list } from '../../../shared/code-game/messages/pt-BR/coach'
import type * as english from '../en/reasoning'

const NUMBERS = ['zero', 'um', 'dois', 'três', 'quatro', 'cinco', 'seis', 'sete', 'oito']
const spelt = (count: number): string => NUMBERS[count] ?? String(count)
const feminine = (count: number, one: string, many: string): string =>
  count === 1 ? `uma ${one}` : `${count === 2 ? 'duas' : spelt(count)} ${many}`
const pegs = (count: number): string => `${spelt(count)} pino${count === 1 ? '' : 's'}`
const exacts = (count: number): string => `${pegs(count)} exato${count === 1 ? '' : 's'}`
const times = (count: number): string => feminine(count, 'vez', 'vezes')
const spaces = (count: number): string => feminine(count, 'posição', 'posições')
const places = (positions: number[]): string =>
  `${positions.length === 1 ? 'na posição' : 'nas posições'} ${list(positions)}`
const the = (colours: string[]): string => and(colours.map((colour) => `o ${colour}`))
const agree = (colours: string[], one: string, many: string): string =>
  `${the(colours)} ${colours.length === 1 ? one : many}`

export const reasoning: typeof english.reasoning = {
  absent: (colours) => `a senha não tem ${colours.join(' nem ')}`,
  present: (colours) => `${agree(colours, 'está', 'estão')} na senha`,
  atLeast: (colours, count) =>
    `${agree(colours, 'aparece', 'aparecem, cada um,')} pelo menos ${times(count)}`,
  atMost: (colours, count) => `${agree(colours, 'aparece', 'aparecem, cada um,')} no máximo ${times(count)}`,
  at: (colour, positions) => `o ${colour} está ${places(positions)}`,
  notAt: (colour, positions) => `o ${colour} não está na posição ${or(positions.map(String))}`,
  clauses: (clauses) => clauses.join('; '),
  so: (facts) => `Logo, ${facts}.`,
  given: (facts) => `Já dá para saber que ${facts}.`,

  blank: (row) => `A linha ${row} não acertou nada.`,
  noExact: (row) => `A linha ${row} não tem pino exato: nenhuma de suas cores está no lugar certo.`,
  marked: (row) => `A linha ${row} dá a resposta pino por pino.`,
  limit: (row, total) => `A linha ${row} acerta só ${pegs(total)}.`,
  earned: (count, colours) => `${capital(agree(colours, 'já explica', 'já explicam'))} ${pegs(count)}.`,
  allScore: (row) => `Todos os pinos da linha ${row} contam.`,
  oneMisses: (row, misses) => `Todos os pinos da linha ${row} contam, menos ${spelt(misses)}.`,
  needed: (row, total, possible) =>
    `A linha ${row} acerta ${pegs(total)}, e só tem ${spelt(possible)} ainda em jogo.`,
  scores: (row, total) => `A linha ${row} acerta ${pegs(total)}.`,
  apart: (rows, totals) =>
    `As linhas ${list(rows)} não têm cor possível em comum, e acertam ${totals.map(spelt).join(' mais ')} pinos.`,
  thatIsAll: (count) => `São todos os ${spelt(count)}.`,
  withKnown: (colours, count) => `Com ${the(colours)}, são todos os ${spelt(count)}.`,
  filled: (colours) => `${capital(agree(colours, 'já ocupa', 'já ocupam'))} todas as posições.`,
  supply: (supply, open) => `As cores que restam dão no máximo ${pegs(supply)}, para ${spaces(open)}.`,
  supplyBeside: (row, supply, open) =>
    `As cores da linha ${row} deixam ${spaces(open)} por preencher, e as outras dão no máximo ${pegs(supply)}.`,
  onlyColour: (position) => `Só resta uma cor para a posição ${position}.`,
  onlyPlace: (colour) => `O ${colour} está na senha, e não tem outro lugar.`,
  usedUp: (colour) => `O ${colour} já foi colocado tantas vezes quantas pode aparecer.`,
  exactsFound: (row, positions) =>
    `A linha ${row} tem ${exacts(positions.length)}, que você já conhece ${places(positions)}. Os outros não são exatos.`,
  exactsLeft: (row, positions) =>
    `A linha ${row} tem ${exacts(positions.length)}, e só pode estar certa ${places(positions)}.`,
  comparePlaces: (rows, positions, ahead, gain) =>
    `As linhas ${list(rows)} só diferem ${places(positions)}, e ${gain === 0 ? 'têm o mesmo número de exatos' : `a linha ${ahead} tem ${exacts(gain)} a mais`}.`,
  compareColours: (row, colours, other, instead) =>
    `A linha ${row} tem as cores da linha ${other}, mas troca ${and(instead)} por ${and(colours)}.`,
  compareTotals: (ahead, gain) =>
    gain === 0 ? 'As duas acertam o mesmo número de pinos.' : `A linha ${ahead} acerta ${pegs(gain)} a mais.`,
  leans: 'Pelo que se sabe desses pinos, só há uma explicação.',
  suppose: (fact) => `Hipótese: ${fact}.`,
  then: (facts) => `Então ${facts}.`,
  thenBy: (row, facts) => `Então, pela linha ${row}, ${facts}.`,
  wouldScore(row, would, scored, isExact) {
    const bound = would === 0 ? '' : would > scored ? 'pelo menos ' : 'no máximo '
    return `A linha ${row} teria acertado ${bound}${(isExact ? exacts : pegs)(would)}, mas acertou ${spelt(scored)}.`
  },
  noColour: (position) => `Não sobraria cor para a posição ${position}.`,
  noRoom: (colour) => `O ${colour} ficaria sem lugar.`,
  tooOften: (colour) => `O ${colour} apareceria vezes demais.`,
  overfull: 'A senha precisaria de mais pinos do que tem.',

  nudges: {
    read: (row) => `O que a linha ${row} descarta?`,
    count: (rows) => `Conte os acertos ${rows.length === 1 ? 'da linha' : 'das linhas'} ${list(rows)}.`,
    countKnown: 'Conte os pinos que cada cor ainda pode ter.',
    position: (position) => `O que resta para a posição ${position}?`,
    colour: (colour) => `Onde o ${colour} pode ficar?`,
    exacts: (row) => `Quais pinos da linha ${row} podem ser exatos?`,
    compare: (rows) => `Compare as linhas ${list(rows)}.`,
    suppose: (fact) => `Hipótese: ${fact}. O que dá errado?`,
    notes: 'Uma de suas anotações está errada.',
    readOff: 'A solução está nas suas anotações.',
    none: 'Aqui, nenhum raciocínio curto traz algo novo.',
  },
  wrongNote: (fact) => `Suas anotações dizem que ${fact}, mas nenhuma combinação possível permite isso.`,
  readOff: 'Só resta uma cor para cada posição.',
  openColours: (colours) =>
    `Falta saber quantas vezes ${agree(colours, 'aparece', 'aparecem')}. Um palpite pode descobrir.`,
  openAll:
    'Mais de uma mistura de cores ainda é possível: escolha um palpite a que elas responderiam de modo diferente.',
  openOrder: 'As linhas definem as cores, mas não a ordem. Um palpite que as mude de lugar pode descobri-la.',
  checkEach: 'Teste uma combinação contra cada linha: só uma passa em todas.',
  answer: (code) => `A solução é ${code}.`,
}
