import type * as english from '../en/code-games'
import { and, number, plural } from './formats'

const rows = (numbers: number[]): string => and(numbers.map(String))
const guesses = (count: number): string => plural(count, '# palpite', '# palpites')
const bits = (value: number): string => plural(Number(value.toFixed(1)), '# bit', '# bits')
const exactCount = (count: number): string => plural(count, '# exato', '# exatos')
const misplacedCount = (count: number): string => plural(count, '# deslocado', '# deslocados')

const options: typeof english.plusMinus.options = {
  mode: { label: 'Modo', values: { breaker: 'Decifrador', maker: 'Criador', duel: 'Duelo' } },
  positions: { label: 'Posições' },
  attempts: { label: 'Tentativas' },
  cheating: {
    label: 'Permitir trapaça',
    help: 'No modo Criador, sua resposta vale como foi digitada e a senha pode ficar só na sua cabeça.',
  },
}

const modes = [
  'Decifrador: você descobre a senha do computador. Criador: o computador tenta descobrir a sua, e você dá as respostas. Duelo: cada um tenta descobrir a senha do outro, alternadamente; se os dois acertam na mesma rodada, dá empate.',
  'No modo Criador com trapaça permitida, sua resposta vale como foi digitada; quando nenhuma combinação é mais possível, o jogo aponta a linha errada e deixa você corrigi-la. Sem trapaça, você digita a senha antes, e respostas erradas são recusadas.',
]

const shared = {
  score: guesses,
  turnsLabel: 'Palpites por partida',
  review: { standingLabel: 'Informação obtida', standing: bits, amount: bits },
}

export const codeGames: typeof english.codeGames = {
  turnsLabel: shared.turnsLabel,
  opponent: 'Adversário',
  modeHelp: {
    breaker: 'Você descobre a senha do computador.',
    maker: 'O computador descobre a sua.',
    duel: 'Cada um descobre a do outro.',
  },
  digits: (positions) => plural(positions, '# dígito', '# dígitos'),
  attempts: (attempts) => plural(attempts, '# tentativa', '# tentativas'),
  noRepeats: 'sem repetições',
  yourGuesses: 'Seus palpites',
  theirGuesses: (name) => `Palpites de ${name}`,
  theirSecret: 'A senha',
  yourSecret: 'Sua senha',
  hidden: 'Oculta',
  inYourHead: 'Na sua cabeça',
  row: (row) => `Linha ${row}`,
  slot: (position, content) => `Posição ${position}: ${content}`,
  heldSlot: (position, content) => `Posição ${position}, fixada: ${content}`,
  empty: 'vazia',
  wrong: 'Errada',
  actions: {
    enter: 'Colocar',
    move: 'Mover',
    change: 'Trocar',
    erase: 'Apagar',
    clear: 'Limpar',
    hold: 'Fixar',
    guess: 'Tentar',
    setSecret: 'Definir senha',
    keepSecret: 'Guardar de cabeça',
    typeSecret: 'Digitar a senha',
    confirm: 'Confirmar',
    correct: 'Corrigir',
    otherRow: 'Outra linha',
  },
  prompts: {
    secret: 'Escolha sua senha.',
    secretOrKeep: 'Escolha sua senha ou guarde-a de cabeça.',
    guess: (row, attempts) => `Palpite ${row} de ${attempts}.`,
    feedback: (row) => `Responda ao palpite da linha ${row}.`,
    reveal: 'Nenhuma combinação bate com essas respostas. Digite sua senha para achar a linha errada.',
    mend: (wrong, right) =>
      wrong.length === 1
        ? `Nenhuma combinação bate: a linha ${wrong[0]} está errada. Deveria ser ${right}.`
        : `Nenhuma combinação bate: as linhas ${rows(wrong)} estão erradas. A linha ${wrong[0]} deveria ser ${right}.`,
  },
  events: {
    secretTyped: 'Você definiu sua senha.',
    secretKept: 'Sua senha fica na sua cabeça.',
    asked: (name, guess) => `${name} tenta ${guess}.`,
    yours: (row, guess, feedback) => `Linha ${row}, ${guess}: ${feedback}.`,
    theirs: (name, row, guess, feedback) => `${name}, linha ${row}, ${guess}: ${feedback}.`,
    corrected: (row, feedback) => `Linha ${row} corrigida: ${feedback}.`,
    nothingFits: 'Nenhuma combinação bate com as respostas dadas.',
  },
  results: {
    cracked: (count) => `Você descobriu a senha em ${guesses(count)}.`,
    missed: (secret) => `A senha era ${secret}.`,
    theyCracked: (name, count) => `${name} descobriu sua senha em ${guesses(count)}.`,
    theyMissed: (name, count) => `${name} não descobriu sua senha em ${guesses(count)}.`,
    luckyOpening: 'Não houve espiada: seu segredo era justamente o palpite de abertura.',
    bothCracked: (count) => `Vocês dois descobriram a senha em ${guesses(count)}.`,
    misled: (wrong) =>
      wrong.length === 1
        ? `A resposta da linha ${wrong[0]} estava errada.`
        : `As respostas das linhas ${rows(wrong)} estavam erradas.`,
  },
  rejections: {
    length: (positions) => `Uma combinação tem ${plural(positions, '# posição', '# posições')}.`,
    symbol: (symbol) => `“${symbol}” não é usado nesta partida.`,
    repeat: (symbol) => `O ${symbol} aparece duas vezes, e esta partida é sem repetições.`,
    notNow: 'Não é possível fazer isso agora.',
    secretNeeded: 'Digite sua senha primeiro.',
    impossible: 'Nenhuma combinação daria essa resposta.',
    unchanged: 'A linha já diz isso.',
    wrongFeedback: (right) => `Não está certo. Com a sua senha, a resposta é ${right}.`,
  },
  wrongSeats: 'O modo Decifrador tem um jogador; Criador e Duelo têm dois.',
  codesFit: (count, exact) =>
    exact
      ? plural(count, '# combinação possível.', '# combinações possíveis.')
      : `Cerca de ${number(count)} combinações possíveis.`,
}

export const mastermind: typeof english.mastermind = {
  ...shared,
  name: 'Mastermind',
  tagline: 'Descubra a senha de cores.',
  intro: [
    'Descubra a fileira de cores escondida. Digite os números das cores e pressione Enter.',
    'Um ponto cheio é um pino no lugar certo. Um anel é uma cor certa no lugar errado.',
  ],
  rules: [
    'A senha é uma fileira de pinos coloridos. Cada palpite ganha um ponto cheio por pino da cor certa no lugar certo (exato) e um anel por pino restante cuja cor ainda sobre na senha (deslocado). A ordem dos pontos e anéis não significa nada.',
    ...modes,
    'Fixe um pino para levá-lo à sua próxima linha.',
  ],
  options: {
    ...options,
    colours: { label: 'Cores' },
    repeats: { label: 'Permitir cores repetidas', help: 'Tanto nas senhas quanto nos palpites.' },
    maxRandomDraws: {
      label: 'Máximo de sorteios',
      help: 'Para uma senha sem repetições. As posições que ficarem vazias recebem as primeiras cores não usadas.',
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
  tooFewColours: 'Sem repetições, é preciso ter pelo menos tantas cores quanto posições.',
  knuthLimit: (limit, codes) =>
    `Knuth joga com até ${number(limit)} combinações, e este tamanho tem ${number(codes)}.`,
}

export const plusMinus: typeof english.plusMinus = {
  ...shared,
  name: 'Mais/Menos',
  tagline: 'Cerque um número, dígito por dígito.',
  intro: [
    'Descubra os dígitos escondidos. Digite um palpite e pressione Enter.',
    'Para cada dígito, você fica sabendo se o da senha é maior (+), menor (−) ou igual (=).',
  ],
  rules: [
    'A senha é uma fileira de dígitos de 0 a 9, que podem se repetir. Cada dígito do palpite recebe um sinal: + se o dígito da senha é maior, − se é menor, = se é igual.',
    ...modes,
  ],
  options,
  computers: {
    expert: { name: 'Craque', style: 'Corta cada intervalo pela metade e nunca precisa de cinco palpites.' },
  },
  signs: { '+': 'maior', '-': 'menor', '=': 'igual' },
  signsNeeded: 'Dê um sinal a cada dígito.',
  contradiction: (position, row, earlierRow) =>
    `Nenhuma combinação bate: o ${position}º dígito da linha ${row} contradiz a linha ${earlierRow}. Corrija uma das duas.`,
}
