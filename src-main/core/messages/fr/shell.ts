import type * as english from '../en/shell'
import { number, plural } from './formats'

export const commands: typeof english.commands = {
  home: 'Accueil',
  daily: 'Aujourd’hui',
  practice: 'Énigmes et entraînement',
  path: 'Votre parcours…',
  host: 'Ouvrir une table',
  players: 'Joueurs…',
  history: 'Historique',
  lab: 'Labo',
  settings: 'Paramètres',
  help: 'Règles et touches',
  newGame: 'Nouvelle partie',
  options: 'Nouvelle partie avec options…',
  undo: 'Annuler',
  redo: 'Rétablir',
  hint: 'Indice',
  review: 'Analyse',
  copyCode: 'Copier le code de partie',
  pasteCode: 'Jouer un code de partie…',
  open: 'Ouvrir…',
  importSettings: 'Importer les paramètres…',
  exportSettings: 'Exporter les paramètres…',
  importHistory: 'Importer l’historique…',
  exportHistory: 'Exporter l’historique…',
  zoomIn: 'Zoom avant',
  zoomOut: 'Zoom arrière',
  zoomReset: 'Taille réelle',
  sound: 'Son',
  developerMode: 'Mode développeur',
  about: 'À propos de Parlour',
}

export const menu: typeof english.menu = {
  file: '&Fichier',
  edit: 'É&dition',
  game: '&Partie',
  view: '&Affichage',
  help: 'Aid&e',
  window: 'Fenêtre',
  quit: 'Quitter',
  hide: 'Masquer Parlour',
  hideOthers: 'Masquer les autres',
  showAll: 'Tout afficher',
  closeWindow: 'Fermer la fenêtre',
  undoTyping: 'Annuler la saisie',
  redoTyping: 'Rétablir la saisie',
  cut: 'Couper',
  copy: 'Copier',
  paste: 'Coller',
  selectAll: 'Tout sélectionner',
  fullScreen: 'Plein écran',
  developerTools: 'Outils de développement',
  version: (version) => `Version ${version}`,
  trademarks: 'Mastermind et Uno sont des marques de leurs propriétaires respectifs.',
  settingsFiles: 'Paramètres',
  historyFiles: 'Historique Parlour',
  matchFiles: 'Partie enregistrée',
  logFiles: (game) => `Journal ${game}`,
  allFiles: 'Tous les fichiers',
}

export const shell: typeof english.shell = {
  tagline: 'Des jeux classiques, des adversaires qui ne trichent pas et un coach.',
  games: 'Jeux',
  keysNow: 'Touches actives',
  announcements: 'Annonces',
  close: 'Fermer',
  cancel: 'Annuler',
  back: 'Retour',
  dismiss: 'Masquer',
  less: (label) => `${label}\u00a0: moins`,
  more: (label) => `${label}\u00a0: plus`,
  range: (min, max) => `Saisissez un nombre entier de ${number(min)} à ${number(max)}.`,
  advanced: 'Avancé',
  inProgress: 'En cours',
  screenFailed: 'Cet écran a rencontré une erreur. Vos parties sont enregistrées.',
  tryAgain: 'Réessayer',
  keys: {
    Enter: 'Entrée',
    Space: 'Espace',
    Backspace: 'Retour arr.',
    Escape: 'Échap',
    Ctrl: 'Ctrl',
    Shift: 'Maj',
    Home: 'Début',
    End: 'Fin',
  },
  help: {
    rules: 'Règles',
    keys: 'Touches',
    everywhere: 'Partout',
    opponents: 'Joueurs virtuels',
    move: 'Déplacer',
    chooseGame: 'Choisir un jeu',
    about:
      'Choisissez un jeu et jouez\u00a0: chaque coup est enregistré. Demandez un indice au coach à tout moment, puis une analyse après la partie.',
  },
}

export const table: typeof english.table = {
  you: 'Vous',
  player: (ordinal) => `Joueur ${ordinal}`,
  board: 'Plateau',
  sidePanel: 'Coach et journal',
  newGame: 'Nouvelle partie',
  options: 'Options',
  start: 'Commencer',
  resume: 'Reprendre',
  preset: 'Règles',
  custom: 'Sur mesure',
  ownPreset: {
    name: 'Garder ces règles sous le nom',
    keep: 'Garder',
    forget: 'Oublier ces règles',
    taken: 'Ce nom est déjà pris.',
    full: 'Il n’y a plus de place. Oubliez-en d’abord.',
  },
  opponents: 'Adversaires',
  players: 'Joueurs',
  addPlayer: 'Ajouter un joueur',
  removePlayer: (ordinal) => `Retirer le joueur ${ordinal}`,
  abandons: 'La partie en cours sera comptée comme abandonnée.',
  log: 'Journal',
  emptyLog: 'Les coups s’afficheront ici.',
  results: { win: 'Vous avez gagné', loss: 'Vous avez perdu', draw: 'Match nul' },
  winner: (name) => `${name} a gagné`,
  gameOver: 'Partie terminée',
  assisted: 'Partie assistée\u00a0: elle ne compte pas pour les records.',
  newRecord: 'Nouveau record\u00a0!',
  undone: 'Coup annulé.',
  redone: 'Coup rétabli.',
  started: 'Une nouvelle partie commence.',
  replaced: (undoKey) => `Nouvelle partie. ${undoKey} permet de revenir à la précédente.`,
  restored: 'La partie précédente est rétablie.',
  cutShort: (moves) =>
    `Une partie compte au plus ${number(moves)} coups : celle-ci s’arrête donc ici. Elle est conservée comme abandonnée.`,
  computerFailed: (reason) => `L’ordinateur n’a pas pu jouer. ${reason}`,
  developer: {
    exposed: 'Le mode développeur a montré ce qui est caché dans cette partie.',
    badge: 'Développeur',
    seed: (seed) => `Graine ${seed}`,
    thought: (name, milliseconds, reason) => `${name}, ${number(milliseconds, 1)}\u00a0ms\u00a0: ${reason}`,
  },
  code: {
    title: 'Jouer un code de partie',
    label: 'Code de partie',
    help: 'Un code vous fait jouer exactement la même partie qu’un ami.',
    play: 'Jouer',
    copy: 'Copier le code de partie',
    copied: (code) => `Code de partie ${code} copié.`,
    empty: 'Collez ou saisissez un code de partie.',
    tooLong: 'C’est bien trop long pour un code de partie.',
    mistyped: 'Ce code contient une erreur. Vérifiez chaque caractère.',
    newer: 'Ce code provient d’une version plus récente de Parlour.',
  },
}

export const settings: typeof english.settings = {
  codeGames: 'Mastermind et Plus ou Moins',
  inOptions:
    'Tailles et règles sont dans les options de chaque jeu. Un fichier params.properties les porte sur une autre machine.',
  fromFile: (file) =>
    `Ces paramètres viennent de ${file} pour cette fois\u00a0; leurs modifications ne sont pas conservées.`,
  look: 'Apparence et son',
  theme: 'Thème',
  themes: { system: 'Système', light: 'Clair', dark: 'Sombre' },
  language: 'Langue',
  speed: 'Rythme de l’ordinateur',
  speeds: { instant: 'Immédiat', quick: 'Rapide', steady: 'Posé', slow: 'Lent' },
  pace: 'Tour de l’ordinateur (ms)',
  paceHelp: 'Le temps pendant lequel un joueur virtuel semble réfléchir.',
  sound: 'Son',
  fourColourSuits: 'Cartes en quatre couleurs',
  developerMode: 'Mode développeur',
  developerHelp:
    'Montre les secrets, les mains et les raisons de l’ordinateur. Les parties comptent comme assistées.',
  restore: 'Valeurs par défaut',
}

export const notices: typeof english.notices = {
  label: 'Notifications',
  unexpected: (detail) => `Une erreur s’est produite\u00a0: ${detail}`,
  badNumber: (key, found, min, max, used) =>
    `${key} vaut «\u00a0${found}\u00a0» au lieu d’un entier de ${min} à ${max}\u00a0; valeur retenue\u00a0: ${used}.`,
  badSwitch: (key, found, used) =>
    `${key} vaut «\u00a0${found}\u00a0» au lieu de true ou false\u00a0; valeur retenue\u00a0: ${used}.`,
  unknownKey: (key) => `«\u00a0${key}\u00a0» n’est pas un paramètre et a été ignoré.`,
  noKnownKeys: (first, keys) =>
    `Ni «\u00a0${first}\u00a0» ni aucune autre clé du fichier n’est un paramètre. Les paramètres sont ${keys.join(', ')}.`,
  tooFewColours: (colours, positions) =>
    `Sans doublons, ${colours.key} (${colours.found}) ne peut pas être inférieur à ${positions.key} (${positions.found})\u00a0; valeurs retenues\u00a0: ${colours.used} et ${positions.used}.`,
  configCreated: (file) => `${file} n’existait pas\u00a0: il a été créé avec les valeurs par défaut.`,
  defaultsApply: (reason) => `${reason} Les valeurs par défaut s’appliquent.`,
  noSettingsIn: (file) => `${file} ne contient aucun paramètre de Parlour. Rien n’a été modifié.`,
  settingsImported: (file) => `Paramètres importés depuis ${file}.`,
  saved: (file) => `Fichier ${file} enregistré.`,
  settingsFile: {
    restored: (keptAs) =>
      `Le fichier de paramètres était endommagé\u00a0: sa copie de secours le remplace. Le fichier endommagé est conservé sous le nom ${keptAs}.`,
    reset: (keptAs) =>
      `Le fichier de paramètres était endommagé\u00a0: les valeurs par défaut s’appliquent. Il est conservé sous le nom ${keptAs}.`,
    missing: 'Le fichier de paramètres avait disparu\u00a0: sa copie de secours le remplace.',
    newer:
      'Les paramètres proviennent d’une version plus récente de Parlour. Ils restent intacts, et vos changements ne valent que jusqu’à la fermeture.',
  },
  playersFile: {
    restored: (keptAs) =>
      `La liste des joueurs était endommagée\u00a0: sa copie de secours la remplace. Le fichier endommagé est conservé sous le nom ${keptAs}.`,
    reset: (keptAs) =>
      `La liste des joueurs était endommagée\u00a0: elle est refaite d’après l’historique. Elle est conservée sous le nom ${keptAs}.`,
    missing: 'La liste des joueurs avait disparu\u00a0: sa copie de secours la remplace.',
    newer:
      'La liste des joueurs provient d’une version plus récente de Parlour. Elle reste intacte, et vos changements ne valent que jusqu’à la fermeture.',
  },
  memorySetAside: (keptAs) =>
    `Un fichier de choix mémorisés est endommagé ou vient d’une version plus récente. Il est conservé sous le nom ${keptAs}.`,
  waitsForDisk:
    'Parlour ne peut pas écrire dans son dossier pour le moment. Réessayez quand l’enregistrement fonctionnera.',
  tooManyPeople: (file, most) =>
    `${file} contient les parties de plus de ${number(most)} personnes, ce qui est la limite.`,
  saveDamaged: (game, keptAs) =>
    `La partie enregistrée (${game}) était endommagée. Elle est conservée sous le nom ${keptAs}.`,
  saveNewer: (game, keptAs) =>
    `La partie enregistrée (${game}) provient d’une version plus récente de Parlour. Elle est conservée sous le nom ${keptAs}.`,
  saveBack: (game) => `Une partie de ${game} qui avait été mise de côté a été rétablie.`,
  saveBackFirst: (game) =>
    `Une partie de ${game} qui avait été mise de côté a été rétablie. Une fois terminée, celle commencée entre-temps reviendra au démarrage suivant.`,
  historyRepaired: (games, keptAs) =>
    `L’historique était endommagé et a été reconstitué avec ${plural(games, '# partie', '# parties')}. Le fichier endommagé est conservé sous le nom ${keptAs}.`,
  historyRestored: (games) =>
    `L’historique avait disparu\u00a0: sa copie de secours le remplace, avec ${plural(games, '# partie', '# parties')}.`,
  historyUnchecked: (reason) =>
    `L’historique n’a pas pu être vérifié ni réparé. ${reason} Un nouvel essai aura lieu au prochain démarrage.`,
  historyNewer: (games) =>
    plural(
      games,
      '# partie de l’historique demande une version plus récente de Parlour. Elle est conservée, mais pas affichée.',
      '# parties de l’historique demandent une version plus récente de Parlour. Elles sont conservées, mais pas affichées.',
    ),
  historyImported: (added, known, unreadable) =>
    `Historique importé. Nouvelles parties\u00a0: ${number(added)}. Déjà présentes\u00a0: ${number(known)}. Endommagées ou d’une version plus récente\u00a0: ${number(unreadable)}.`,
  importing: (share) => `Importation de l’historique… ${share}`,
  exporting: (share) => `Exportation de l’historique… ${share}`,
  exportCutOff: (file, found, promised) =>
    `${file} est tronqué\u00a0: il contient ${number(found)} des ${number(promised)} parties exportées.`,
  insideProfile: (file) =>
    `${file} se trouve dans le dossier de Parlour, où il risquerait d’écraser vos parties. Choisissez un autre dossier.`,
  unknownKind: (file) => `Parlour ne peut pas ouvrir ${file}. Il ouvre ces types de fichiers\u00a0:`,
  notHistory: (file) => `${file} n’est pas un historique de Parlour.`,
  fileNewer: (file) => `${file} provient d’une version plus récente de Parlour.`,
  entryDamaged:
    'Les coups de cette partie sont endommagés\u00a0: impossible de la revoir. Son résultat compte toujours.',
  cannotSave: (reason) =>
    `${reason} Vous pouvez continuer à jouer. Parlour réessaiera, mais ce qui n’aura pas été enregistré sera perdu en quittant.`,
  savedAgain: 'L’enregistrement fonctionne de nouveau, et rien n’a été perdu.',
  workerDied: 'Un processus auxiliaire s’est arrêté deux fois sur la même tâche.',
  cancelled: 'Annulé.',
  recovered:
    'La fenêtre s’est arrêtée et a été rouverte. Vos parties sont telles que vous les avez laissées.',
}

export const files: typeof english.files = {
  cannotRead: (file, reason) => `Impossible de lire ${file}\u00a0: ${reason}.`,
  cannotWrite: (file, reason) => `Impossible d’écrire ${file}\u00a0: ${reason}.`,
  reasons: {
    ENOENT: 'fichier ou dossier introuvable',
    ENOTDIR: 'un élément du chemin n’est pas un dossier',
    EISDIR: 'c’est un dossier',
    EACCES: 'accès refusé',
    EROFS: 'le disque est en lecture seule',
    ENOSPC: 'le disque est plein',
  },
  standardInput: 'l’entrée standard',
  tooLarge: (file, megabytes) => `${file} dépasse la limite de ${number(megabytes, 2)}\u00a0Mo.`,
  notText: (file) => `${file} n’est pas un fichier texte.`,
  lineTooLong: (limit) => `La ligne dépasse ${number(limit)} caractères.`,
  atLine: (file, line, problem) => `${file}, ligne ${line}\u00a0: ${problem}`,
}
