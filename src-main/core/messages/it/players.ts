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
