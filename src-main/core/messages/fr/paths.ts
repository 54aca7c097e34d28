import type * as english from '../en/paths'
import { number, plural } from './formats'

export const paths: typeof english.paths = {
  title: 'Votre parcours',
  of: (game) => `${game}\u00a0: votre parcours`,
  count: (climbed, rungs) => `${number(climbed)} sur ${number(rungs)}`,
  goal: (place, goals) => `Parcours · Objectif ${number(place)} sur ${number(goals)}`,
  next: 'Ensuite',
  play: 'Objectif suivant',
  take: 'Suivre la leçon',
  lesson: 'Leçon',
  climbed: 'Objectif atteint',
  locked: (goal) => `S’ouvre après l’objectif ${number(goal)}`,
  complete: 'Vous avez atteint tous les objectifs.',
  helped: 'Avec un indice ou une annulation, la partie ne compte pas pour cet objectif.',
  enough: 'C’est assez. Cela comptera à la fin de la partie.',
  soFar: (tally, times) => `Déjà ${number(tally)} sur ${number(times)}`,
  offer: 'Proposer leçons et parcours',
  hide: 'Ne plus proposer leçons et parcours',
  hidden: (key) => `Leçons et parcours sont rangés. ${key} les fait revenir.`,
  goals: {
    solve: 'Trouver le secret',
    win: (opponents) => `Battre ${opponents}`,
    winTable: (players) => `Gagner à une table de ${number(players)}`,
    hold: (opponents) => `Ne pas perdre contre ${opponents}`,
    finish: 'Jouer contre un ami',
    within: (guesses) => `Trouver le secret en ${plural(guesses, '# essai', '# essais')} au plus`,
    reach: (score) => `Atteindre ${score}`,
    outlast: (opponent, guesses) =>
      `Choisir un secret qui demande ${plural(guesses, '# essai', '# essais')} à ${opponent}`,
    inARow: (goal, times) => `${goal}, ${number(times)} fois de suite`,
    outOf: (goal, times, games) => `${goal} ${number(times)} fois sur ${number(games)}`,
  },
}
