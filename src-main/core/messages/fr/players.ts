import type * as english from '../en/players'
import { plural } from './formats'

export const players: typeof english.players = {
  title: 'Joueurs',
  help: 'Chaque joueur a ses propres parties, son historique, ses séries et ses records.',
  playing: 'Qui joue',
  name: 'Nom',
  emblem: 'Emblème',
  newName: 'Nom d’un nouveau joueur',
  add: 'Ajouter',
  remove: (name) => `Retirer ${name}`,
  removed: (name) =>
    `${name} n’est plus dans la liste. Ajoutez de nouveau ce nom pour retrouver ses parties.`,
  done: 'Terminé',
  problems: {
    empty: 'Saisissez un nom.',
    tooLong: 'Un nom compte 24 caractères au plus.',
    taken: 'Quelqu’un porte déjà ce nom.',
  },
  person: 'Personne',
  personStyle: 'Quelqu’un à ce clavier.',
  visitor: 'Un visiteur',
  turnOf: (name) => `À vous, ${name}`,
  chanceOf: (name) => `Une occasion pour ${name}`,
  lookAway: 'Les autres, regardez ailleurs.',
  ready: 'J’y suis',
  missed: 'Depuis votre dernier tour',
  waitFor: (name) => `Attendez ${name}.`,
  score: 'Score',
  wins: (count) => plural(count, '# victoire', '# victoires'),
  clearScore: 'Remettre à zéro',
  rematch: 'Revanche',
}
