import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'Neuf petites grilles en forment une grande. Prenez la case éclairée\u00a0: cliquez, ou tapez 5 pour la grille et 3 pour la case.',
          'Prenez la case en haut à droite de la grille centrale.',
        ],
        [
          'Votre case en haut à droite a envoyé O dans la grille en haut à droite, et sa case centrale vous ramène ici. Prenez la case 1.',
          'Prenez la case en haut à gauche de la grille centrale.',
        ],
        [
          'O vous renvoie au centre. Trois symboles alignés gagnent cette petite grille.',
          'La case 2 complète la ligne du haut.',
        ],
      ],
      end: 'La grille centrale est à vous. La case que vous prenez désigne toujours la grille de l’adversaire.',
    },
    {
      steps: [
        [
          'Plus tard, vous tenez deux grilles en diagonale. Gagnez la troisième, et la partie.',
          'La case 9 complète votre diagonale dans cette grille.',
        ],
      ],
      end: 'Trois grilles alignées gagnent. Si l’on vous envoie dans une grille gagnée ou pleine, vous en choisissez une autre.',
    },
  ],
  sending: [
    {
      steps: [
        [
          'Chaque case libre envoie O dans une autre grille. Choisissez-en une où il ne peut rien aligner.',
          'O a deux symboles alignés dans cette grille, et la gagnerait.',
        ],
      ],
      end: 'Avant de jouer, regardez la grille où vous envoyez l’adversaire.',
    },
    {
      steps: [
        [
          'Vous pourriez gagner cette grille, mais il ne manque à O que celle en haut à droite. Jouez un coup sûr.',
          'O pourrait jouer dans la grille en haut à droite, et gagner la partie. Les cases 1 à 3 y mènent toutes.',
        ],
      ],
      end: 'Aucune petite grille ne vaut la partie.',
    },
  ],
  'free-move': [
    {
      steps: [
        [
          'O vous envoie dans une grille déjà gagnée\u00a0: vous jouez donc où vous voulez. Gagnez une grille.',
          'Vous avez deux symboles alignés dans la grille en bas à gauche.',
        ],
      ],
      end: 'Un coup libre est fort\u00a0: il prend n’importe quelle grille qui est mûre.',
    },
    {
      steps: [
        [
          'N’en offrez donc pas. De ces deux cases, laquelle tient O loin de la grille en haut à droite\u00a0?',
          'La grille centrale est gagnée\u00a0: O jouerait où il veut, et prendrait celle en haut à droite.',
        ],
      ],
      end: 'Chaque grille qui se ferme rend une case de plus dangereuse.',
    },
  ],
  'two-ways': [
    {
      steps: [
        [
          'La fourchette marche aussi dans une petite grille. Faites deux lignes de deux, pour qu’une parade ne suffise pas.',
          'Cela fait une menace. Un coin en fait deux.',
        ],
      ],
      end: 'La prochaine fois que vous viendrez ici, vous pourrez gagner cette grille, même si O a bloqué une fois.',
    },
    {
      steps: [
        [
          'Vous jouez où vous voulez, et deux grilles sont à prendre. Laquelle vous donne deux lignes sur la grande\u00a0?',
          'La grille en haut à droite s’aligne avec vos deux grilles. Aucun autre coup ne fait deux lignes.',
        ],
      ],
      end: 'Maintenant, la grille du haut comme celle en bas à droite vous donne la partie.',
    },
  ],
}
