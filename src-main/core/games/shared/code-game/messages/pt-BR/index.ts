import { and, number, plural } from '@core/messages/pt-BR/formats'
import type * as english from '../en'
import { coach } from './coach'
import { notes } from './notes'

const rows = (numbers: number[]): string => and(numbers.map(String))
const guesses = (count: number): string => plural(count, '# palpite', '# palpites')

export const options: typeof english.options = {
  mode: {
    label: 'Modo',
    values: { breaker: 'Decifrador', maker: 'Criador', duel: 'Duelo', chosen: 'O segredo de um amigo' },
  },
  positions: { label: 'Posições' },
  attempts: { label: 'Tentativas' },
  cheating: {
    label: 'Permitir trapaça',
    help: 'No modo Criador, sua resposta vale como foi digitada e a senha pode ficar só na sua cabeça.',
  },
}

export const shared = {
  score: guesses,
  finished: (score: number) => `Resistiu por ${guesses(score)}`,
  turnsLabel: 'Palpites por partida',
  review: {
    lossNote: 'Ficar sem tentativas conta como um palpite a mais.',
    startLabel: 'Esperado no início',
    standingLabel: 'Palpites esperados ao todo',
    standing: (value: number) => number(-value, 1),
    amount: (count: number) => plural(Number(count.toFixed(1)), '# palpite', '# palpites'),
    themes: { contradiction: 'Um palpite que não podia vencer', 'weak-guess': 'Um palpite que revela pouco' },
  },
}

export const words: typeof english.words = {
  ruleBook: {
    breaker: 'Você descobre a senha do computador.',
    maker: 'O computador tenta descobrir a sua, e você dá as respostas.',
    duel: 'Cada um tenta descobrir a senha do outro, alternadamente; se os dois acertam na mesma rodada, dá empate.',
    cheating:
      'No modo Criador com trapaça permitida, sua resposta vale como foi digitada; quando nenhuma combinação é mais possível, o jogo aponta a linha errada e deixa você corrigi-la.',
    honest: 'Sem trapaça, você digita a senha antes, e respostas erradas são recusadas.',
  },
  turnsLabel: shared.turnsLabel,
  opponent: 'Adversário',
  mode: options.mode,
  tooFewColours: 'Sem repetições, é preciso ter pelo menos tantas cores quanto posições.',
  modeHelp: {
    breaker: 'Você descobre a senha do computador.',
    maker: 'O computador descobre a sua.',
    duel: 'Cada um descobre a do outro.',
  },
  digits: (positions) => plural(positions, '# dígito', '# dígitos'),
  attempts: (attempts) => plural(attempts, '# tentativa', '# tentativas'),
  noRepeats: 'sem repetições',
  people: {
    secretSet: (name: string) => `${name} escolheu um segredo.`,
    cracked: (name: string, count: number) => `${name} achou o segredo em ${guesses(count)}.`,
    missed: (name: string) => `${name} não achou o segredo.`,
    modeHelp: {
      maker: 'Um escolhe o segredo e o outro tenta descobrir. O jogo dá as respostas.',
      duel: 'Cada um escolhe um segredo para o outro: vence quem descobrir primeiro.',
    },
    forFriend: 'Escolher um segredo para um amigo',
    forFriendHelp: (positions: number, symbols: string) =>
      `Digite ${positions} dígitos entre ${symbols}. Quem jogar o código da partida terá de achá-los.`,
  },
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
    last: 'Seu último palpite.',
    lastReply: 'Seu segredo foi descoberto. Um último palpite, para empatar.',
    awaitReply: 'Você descobriu. O outro lado tem um último palpite.',
    setting: (name) => `${name} está escolhendo um segredo.`,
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
    pasted: 'As linhas foram coladas.',
    nothingFits: 'Nenhuma combinação bate com as respostas dadas.',
  },
  results: {
    cracked: (count) => `Você descobriu a senha em ${guesses(count)}.`,
    missed: (secret) => `A senha era ${secret}.`,
    theyCracked: (name, count) => `${name} descobriu sua senha em ${guesses(count)}.`,
    theyMissed: (name, count) => `${name} não descobriu sua senha em ${guesses(count)}.`,
    luckyOpening: 'Não houve espiada: sua senha era justamente o palpite de abertura.',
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
    noAttemptLeft: 'O histórico não deixa nenhuma tentativa para jogar.',
    secretNeeded: 'Digite sua senha primeiro.',
    impossible: 'Nenhuma combinação daria essa resposta.',
    unchanged: 'A linha já diz isso.',
    wrongFeedback: (right) => `Não está certo. Com a sua senha, a resposta é ${right}.`,
  },
  notation: {
    badRow: (row, text, example) => `A linha ${row} do histórico, “${text}”, não segue a forma ${example}.`,
    inRow: (row, problem) => `Linha ${row} do histórico: ${problem}`,
    tooMany: (limit) => `Um histórico pode ter até ${limit} linhas.`,
    whichSymbols: (used, count) =>
      `O histórico usa ${used}, o que não basta para saber quais são os ${count} símbolos. Informe-os.`,
    ambiguous: (feedback, example) =>
      `“${feedback}” não diz quais pinos são exatos e quais estão deslocados. Escreva como em ${example}.`,
    nothingFits: (row) => `Nenhuma combinação é compatível com o histórico a partir da linha ${row}.`,
    next: (guess) => `Próximo palpite: ${guess}.`,
    paste: 'Colar um histórico',
    label: 'Linhas já jogadas',
    help: (example) => `Um palpite e sua resposta por linha, como ${example}.`,
    symbols: 'Símbolos, em ordem',
    badSymbols: (count) => `Informe ${count} letras ou algarismos diferentes.`,
    tooManyColours: (count) => `O histórico cita mais de ${count} cores.`,
    playOn: 'Continuar daqui',
  },
  doubts: {
    rowFull: (symbol) => `A linha está cheia, então ${symbol} não foi colocado.`,
    overflowed: (code) =>
      `Você digitou mais do que cabe na linha. Pressione Enter de novo para jogar ${code}.`,
    repeated: (row) => `Você já deu esse palpite na linha ${row}. Confirme de novo para repeti-lo.`,
  },
  wrongSeats: 'O modo Decifrador tem um jogador; Criador e Duelo têm dois.',
  codesFit: (count, exact) =>
    exact
      ? plural(count, '# combinação possível.', '# combinações possíveis.')
      : `Cerca de ${number(count)} combinações possíveis.`,
  coach,
  notes,
}
