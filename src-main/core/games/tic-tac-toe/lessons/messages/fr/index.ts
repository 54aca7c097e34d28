import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'Vous êtes X, et trois symboles alignés gagnent. Prenez le centre\u00a0: cliquez dessus, ou tapez 5.',
          'Le centre est sur quatre lignes, plus que toute autre case. C’est la case 5.',
        ],
        [
          'Prenez le coin en haut à droite, la case 3. Vous en aurez deux alignés.',
          'La case 3 s’aligne avec votre X du centre.',
        ],
        [
          'O vous a bloqué, et en a maintenant deux dans la colonne de gauche. Bloquez-le.',
          'O gagnerait en prenant la case 4.',
        ],
        [
          'O n’a pas vu vos deux X sur la ligne du milieu. Gagnez la partie.',
          'La case 6 complète la ligne du milieu.',
        ],
      ],
      end: 'Trois alignés. Gagnez si vous le pouvez, sinon bloquez. Une grille pleine sans alignement est un match nul.',
    },
  ],
  forks: [
    {
      steps: [
        [
          'Une fourchette est un coup qui crée deux menaces. Bloquez O, et vous en aurez une.',
          'O gagnerait en prenant la case 7.',
        ],
        [
          'O n’a pu bloquer qu’une de vos deux lignes. Prenez l’autre.',
          'Il ne manque que la case 8 à la ligne du bas.',
        ],
      ],
      end: 'Deux menaces, une seule parade\u00a0: la fourchette gagne.',
    },
    {
      steps: [
        [
          'À vous de trouver une fourchette\u00a0: une case qui vous donne deux fois deux symboles alignés.',
          'Cela fait une menace au plus. Regardez la colonne de gauche.',
        ],
      ],
      end: 'Une fourchette. Quelle que soit la ligne que O bloque, vous complétez l’autre.',
    },
  ],
  'blocking-forks': [
    {
      steps: [
        [
          'O tient deux coins opposés, et en veut un troisième. Créez une menace qu’il devra parer loin des coins.',
          'Après un coin, O bloque dans le dernier coin, et cette parade est une fourchette. Prenez un bord.',
        ],
      ],
      end: 'O doit répondre à votre menace, et n’a pas le temps de faire sa fourchette.',
    },
    {
      steps: [
        [
          'Cette fois, O a le centre et un coin. Où ferait-il une fourchette\u00a0? Devancez-le.',
          'Après un bord, O obtient une fourchette. Ici, il faut un coin.',
        ],
      ],
      end: 'Avant chaque coup, cherchez la case où l’adversaire ferait une fourchette.',
    },
  ],
  openings: [
    {
      steps: [
        [
          'O a ouvert dans un coin. Une seule réponse ne perd pas.',
          'De là, O peut forcer une fourchette. Répondez à un coin par le centre.',
        ],
      ],
      end: 'Contre un coin, prenez toujours le centre.',
    },
    {
      steps: [
        [
          'O a ouvert au centre. Un coin ou un bord\u00a0?',
          'Après un bord, O peut forcer une fourchette. Prenez un coin.',
        ],
      ],
      end: 'Contre le centre, prenez un coin. Si personne ne se trompe, c’est match nul.',
    },
  ],
  misere: [
    {
      steps: [
        [
          'En misère, celui qui aligne trois symboles perd. Commencez au centre.',
          'Tout autre premier coup perd contre un jeu parfait.',
        ],
        [
          'Maintenant, jouez en miroir\u00a0: prenez la case opposée à celle de O, par rapport au centre.',
          'La case opposée à la 1 est la 9.',
        ],
        ['Jouez encore en miroir.', 'La case opposée à la 2 est la 8.'],
        [
          'Une dernière fois, en prenant garde de ne rien aligner.',
          'La case 7 vous ferait une ligne. La case opposée à la 4 est la 6.',
        ],
      ],
      end: 'Les deux cases restantes donnaient une ligne à O. Prenez le centre puis jouez en miroir\u00a0: vous ne pouvez pas perdre.',
    },
  ],
  vanishing: [
    {
      steps: [
        [
          'Ici, vous avez trois symboles au plus. Placez le troisième dans la case 3.',
          'La case 3 est celle qui est éclairée, en haut à droite.',
        ],
        [
          'Votre prochain coup efface votre plus ancien symbole, en pointillé. Gagnez avec les deux qui restent.',
          'Le X de la case 1 disparaît quand vous jouez\u00a0: il ne compte dans aucune ligne. Servez-vous des cases 3 et 6.',
        ],
      ],
      end: 'Ne comptez que sur vos deux derniers symboles, et ne craignez que ceux de l’adversaire.',
    },
  ],
}
