import type * as english from '../en/bot-faults'

export const botFaults: typeof english.botFaults = {
  of: (bot, cause) => `${bot}: ${cause}`,
  atLine: (bot, line, cause) => `${bot}, riga ${line}: ${cause}`,
  causes: {
    unreadable: (detail) => `non si può leggere. ${detail}`,
    import: (detail) => `importa ${detail}, che non è un file .js, .ts o .json della sua cartella.`,
    syntax: (detail) => `il suo codice non si può leggere (${detail}).`,
    'no-function': () => 'il suo file deve contenere «export default function choose(…)».',
    exception: (detail) => `ha sollevato ${detail}`,
    'not-a-move': (detail) => `ha risposto ${detail}, che non è una mossa di questo gioco.`,
    illegal: (detail) => `ha giocato ${detail}, che qui non è permesso.`,
    budget: () => 'ha esaurito il budget di una mossa. C’è un ciclo che non finisce mai?',
    memory: () => 'ha usato troppa memoria.',
    recursion: () =>
      'le sue chiamate sono troppo annidate: il limite è di circa 1.500–2.000. Usa invece un ciclo e una lista.',
    output: () => 'ha scritto troppo in una sola mossa.',
    unasked: (detail) => `ha scritto più righe di quelle richieste, per esempio ${detail}`,
    unsent: (detail) => `la sua risposta ${detail} non è arrivata in tempo come riga intera.`,
    'slow-start': (detail) => `non ha risposto entro ${detail} ms dall’avvio.`,
    silence: (detail) => `non ha risposto entro ${detail} ms.`,
    exit: (detail) => `il suo programma è terminato (${detail}) senza rispondere.`,
    stalled: () => 'ha girato in tondo senza concludere nulla.',
  },
  gone: (bot) => `Il bot ${bot} non c’è più.`,
  takesOver: (computer) => `Subentra ${computer}.`,
}
