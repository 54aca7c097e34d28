import type * as english from '../en/tournament'
import { number, plural } from './formats'

export const tournament: typeof english.tournament = {
  standings: 'Classement',
  place: 'Rang',
  player: 'Joueur',
  losses: 'Défaites',
  forfeits: 'Forfaits',
  levelWith: 'À égalité avec',
  levelNote:
    '«\u00a0À égalité avec\u00a0» donne le rang de ceux que ces parties ne permettent pas de distinguer de ce joueur. Les forfaits comptent parmi les défaites.',
  crossNote: (label) =>
    `${label}, ligne contre colonne. Un + ou un − suit un résultat que le hasard n’explique pas.`,
  faults: 'Erreurs',
  reportTitle: 'Tournoi',
  entrants: 'Les participants',
  noFaults: 'Aucune erreur.',
  out: 'Après cinq erreurs de suite, il a perdu le reste par forfait, sans jouer.',
  download: 'Enregistrer cette partie pour l’ouvrir dans Parlour',
  chooseFolder: 'Inscrire un dossier de bots…',
  timeAMove: (milliseconds) => `${number(milliseconds, 3)} ms par coup`,
  inGame: (game, rival) => `Partie ${number(game)} contre ${rival}`,
  times: (count) => `${number(count)} fois`,
  lostGame: (game, rival) => `Une partie perdue\u00a0: la partie ${number(game)} contre ${rival}`,
  lastMoves: (count) => `Les ${number(count)} derniers coups. Les siens sont en gras.`,
  ownMoves: 'Ses coups sont en gras.',
  entries: (count) => plural(count, '# bot', '# bots'),
  leaveOut: (folder) => `Retirer\u00a0: ${folder}`,
  noEntries: (folder) =>
    `${folder} ne contient aucun bot. Un bot est un fichier NOM.js ou NOM.ts, ou un dossier NOM contenant bot.js ou bot.ts.`,
  passedOver: (names) =>
    `Non retenu\u00a0: ${names.join(', ')}. Un bot est un fichier NOM.js ou NOM.ts, ou un dossier NOM contenant bot.js ou bot.ts.`,
  imports: (files) => `Il importe ${files.join(', ')}.`,
  allOut: 'Tous les joueurs ont été éliminés par leurs erreurs.',
  tooMany: (most) => `Un tournoi accepte jusqu’à ${number(most)} joueurs.`,
}
