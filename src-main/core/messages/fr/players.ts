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
  bringBack: 'Faire revenir',
  removedCount: (count) => plural(count, '# joueur retiré', '# joueurs retirés'),
  full: (most) => `Il y a de la place pour ${most} joueurs. Retirez-en d’abord un.`,
  unlisted: (count) =>
    plural(
      count,
      'Un de ses joueurs n’est pas dans la liste. Ses parties sont conservées\u00a0: faites-le revenir dans Joueurs.',
      '# de ses joueurs ne sont pas dans la liste. Leurs parties sont conservées\u00a0: faites-les revenir dans Joueurs.',
    ),
  found: (count) =>
    plural(
      count,
      'Un joueur qui a des parties dans l’historique est de retour dans la liste.',
      '# joueurs qui ont des parties dans l’historique sont de retour dans la liste.',
    ),
  merge: 'Fusionner…',
  whoIsWho: {
    title: 'Qui est qui\u00a0?',
    importHelp: (file) => `Indiquez à qui sont ces parties de ${file}. Rien n’a encore été importé.`,
    mergeHelp:
      'Deux joueurs qui n’en font qu’un peuvent réunir toutes leurs parties. Une fusion est définitive.',
    earlierHelp:
      'Une version antérieure a attribué les parties ci-dessous au premier joueur. Indiquez à qui elles sont.',
    noName: 'Sans nom',
    playedAs: (name) => `Sous le nom ${name}`,
    games: (count) => plural(count, '# partie', '# parties'),
    apart: 'Garder à part',
    sameAs: (name) => `C’est ${name}`,
    newPlayer: 'Un nouveau joueur',
    import: 'Importer',
    merge: 'Fusionner',
  },
  problems: {
    empty: 'Saisissez un nom.',
    tooLong: 'Un nom compte 24 caractères au plus.',
    taken: 'Quelqu’un porte déjà ce nom.',
  },
  person: 'Humain',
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
