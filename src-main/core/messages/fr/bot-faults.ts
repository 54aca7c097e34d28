import type * as english from '../en/bot-faults'

export const botFaults: typeof english.botFaults = {
  of: (bot, cause) => `${bot} : ${cause}`,
  atLine: (bot, line, cause) => `${bot}, ligne ${line} : ${cause}`,
  causes: {
    unreadable: (detail) => `il est illisible. ${detail}`,
    import: (detail) =>
      `il importe ${detail}, qui n’est pas un fichier .js, .ts ou .json de son propre dossier.`,
    syntax: (detail) => `son code est illisible (${detail}).`,
    'no-function': () => 'son fichier doit contenir « export default function choose(…) ».',
    exception: (detail) => `il a levé ${detail}`,
    'not-a-move': (detail) => `il a répondu ${detail}, ce qui n’est pas un coup de ce jeu.`,
    illegal: (detail) => `il a joué ${detail}, ce qui n’est pas permis ici.`,
    budget: () => 'il a épuisé son budget pour un coup. Y a-t-il une boucle sans fin ?',
    memory: () => 'il a utilisé trop de mémoire.',
    recursion: () =>
      'ses appels sont trop imbriqués\u00a0: la limite est d’environ 1\u202f500 à 2\u202f000. Utilisez plutôt une boucle et une liste.',
    output: () => 'il a trop écrit pendant un seul coup.',
    unasked: (detail) => `il a écrit plus de lignes qu’on ne lui en demandait, par exemple ${detail}`,
    unsent: (detail) => `sa réponse ${detail} n’est pas arrivée à temps sous forme de ligne entière.`,
    'slow-start': (detail) => `il n’a pas répondu dans les ${detail} ms suivant son lancement.`,
    silence: (detail) => `il n’a pas répondu en ${detail} ms.`,
    exit: (detail) => `son programme s’est arrêté (${detail}) sans répondre.`,
    stalled: () => 'il a tourné en rond sans avancer.',
  },
  gone: (bot) => `Le bot ${bot} n’existe plus.`,
  takesOver: (computer) => `${computer} prend le relais.`,
}
