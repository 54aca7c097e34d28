import type * as english from '../en/bot-faults'

export const botFaults: typeof english.botFaults = {
  of: (bot, cause) => `${bot}: ${cause}`,
  atLine: (bot, line, cause) => `${bot}, linha ${line}: ${cause}`,
  causes: {
    unreadable: (detail) => `não pode ser lido. ${detail}`,
    import: (detail) => `importa ${detail}, que não é um arquivo .js, .ts ou .json da própria pasta.`,
    syntax: (detail) => `não foi possível ler o código (${detail}).`,
    'no-function': () => 'o arquivo precisa ter “export default function choose(…)”.',
    exception: (detail) => `lançou ${detail}`,
    'not-a-move': (detail) => `respondeu ${detail}, que não é uma jogada deste jogo.`,
    illegal: (detail) => `jogou ${detail}, o que não é permitido aqui.`,
    budget: () => 'esgotou a cota de uma jogada. Há algum laço que nunca termina?',
    memory: () => 'usou memória demais.',
    recursion: () =>
      'aninhou chamadas demais: o limite é de cerca de 1.500 a 2.000. Use um laço e uma lista.',
    output: () => 'escreveu demais em uma só jogada.',
    unasked: (detail) => `escreveu mais linhas do que o pedido, por exemplo ${detail}`,
    unsent: (detail) => `a resposta ${detail} não chegou a tempo como uma linha inteira.`,
    'slow-start': (detail) => `não respondeu em ${detail} ms depois de iniciado.`,
    silence: (detail) => `não respondeu em ${detail} ms.`,
    exit: (detail) => `o programa terminou (${detail}) sem responder.`,
    stalled: () => 'ficou andando em círculos, sem sair do lugar.',
  },
  gone: (bot) => `O bot ${bot} não existe mais.`,
  takesOver: (computer) => `${computer} assume o lugar.`,
}
