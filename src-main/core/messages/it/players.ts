import type * as english from '../en/players'
import { plural } from './formats'

export const players: typeof english.players = {
  title: 'Giocatori',
  help: 'Ogni giocatore ha le sue partite, la sua cronologia, le sue serie e i suoi record.',
  playing: 'Chi gioca',
  name: 'Nome',
  emblem: 'Emblema',
  newName: 'Nome di un nuovo giocatore',
  add: 'Aggiungi',
  remove: (name) => `Togli ${name}`,
  removed: (name) => `${name} non è più in elenco. Aggiungi di nuovo quel nome per ritrovare le sue partite.`,
  done: 'Fatto',
  bringBack: 'Fai tornare',
  removedCount: (count) => plural(count, '# giocatore tolto', '# giocatori tolti'),
  full: (most) => `C’è posto per ${most} giocatori. Prima togline uno.`,
  unlisted: (count) =>
    plural(
      count,
      'Uno dei suoi giocatori non è in elenco. Le sue partite sono conservate: fallo tornare in Giocatori.',
      '# dei suoi giocatori non sono in elenco. Le loro partite sono conservate: falli tornare in Giocatori.',
    ),
  found: (count) =>
    plural(
      count,
      'Un giocatore che ha partite nella cronologia è di nuovo in elenco.',
      '# giocatori che hanno partite nella cronologia sono di nuovo in elenco.',
    ),
  merge: 'Unisci…',
  whoIsWho: {
    title: 'Chi è chi?',
    importHelp: (file) => `Indica di chi sono queste partite di ${file}. Non è stato ancora importato nulla.`,
    mergeHelp:
      'Due giocatori che sono la stessa persona possono riunire tutte le partite. L’unione è definitiva.',
    earlierHelp:
      'Una versione precedente ha dato le partite qui sotto al primo giocatore. Indica di chi sono.',
    noName: 'Senza nome',
    playedAs: (name) => `Con il nome ${name}`,
    games: (count) => plural(count, '# partita', '# partite'),
    apart: 'Tieni a parte',
    sameAs: (name) => `È ${name}`,
    newPlayer: 'Un nuovo giocatore',
    import: 'Importa',
    merge: 'Unisci',
  },
  problems: {
    empty: 'Scrivi un nome.',
    tooLong: 'Un nome può avere al massimo 24 caratteri.',
    taken: 'Qualcun altro ha già questo nome.',
  },
  person: 'Persona',
  personStyle: 'Qualcuno a questa tastiera.',
  visitor: 'Un visitatore',
  turnOf: (name) => `Tocca a ${name}`,
  chanceOf: (name) => `Un’occasione per ${name}`,
  lookAway: 'Tutti gli altri, non guardate.',
  ready: 'Ci sono',
  missed: 'Dal tuo ultimo turno',
  waitFor: (name) => `Aspetta ${name}.`,
  score: 'Punteggio',
  wins: (count) => plural(count, '# vittoria', '# vittorie'),
  clearScore: 'Azzera',
  rematch: 'Rivincita',
}
