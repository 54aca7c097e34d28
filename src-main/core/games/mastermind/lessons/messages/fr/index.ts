import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'Quatre pions sont cachés, à vous de les trouver. Essayez 1122\u00a0: tapez-le ou cliquez sur les couleurs, puis Entrée.',
          'Pour l’instant, essayez 1122.',
        ],
        [
          'De petites fiches, à côté de la ligne, notent chaque essai. Ici, aucune\u00a0: le secret n’a donc ni 1 ni 2. Essayez maintenant 3333.',
          'Une ligne d’une seule couleur compte cette couleur. Essayez 3333.',
        ],
        [
          'Une fiche noire, c’est un pion bien placé. Il y a donc deux 3\u00a0: les couleurs peuvent se répéter. Essayez 3344.',
          'Essayez 3344, pour voir s’il y a aussi des 4.',
        ],
        [
          'Une fiche blanche, c’est une bonne couleur mal placée. Les fiches ne disent pas de quel pion il s’agit, alors déplacez-en\u00a0: 4334.',
          'Essayez 4334, pour tester d’autres places.',
        ],
        [
          'Quatre fiches blanches\u00a0: toutes les couleurs sont bonnes, et toutes mal placées. Quel est le secret\u00a0?',
          'Là où la dernière ligne a un 4, le secret a un 3, et inversement.',
        ],
      ],
      end: 'Vous l’avez trouvé. Chaque essai est une question, et les fiches sont la réponse.',
    },
  ],
  easy: [
    {
      steps: [
        ['Ici, chaque pion reçoit sa propre fiche. Essayez 1234.', 'Pour l’instant, essayez 1234.'],
        [
          'Noire, il est bien placé\u00a0; blanche, mal placé\u00a0; sans fiche, la couleur est absente. Faites un essai qui en tient compte.',
          'Laissez le 3 où il est, déplacez le 1 et le 2, et retirez le 4.',
        ],
      ],
      end: 'Gardez les noirs, déplacez les blancs, et essayez d’autres couleurs pour le reste.',
    },
  ],
  reading: [
    {
      steps: [
        [
          'Cette ligne n’a rien marqué, et cela en dit long. Faites un essai qui pourrait être le secret.',
          'Le secret n’a ni 1, ni 2, ni 3, ni 4. Il ne reste que 5 et 6.',
        ],
      ],
      end: 'Une seule ligne vide a ramené 1\u00a0296 codes à 16.',
    },
    {
      steps: [
        [
          'Sans fiche noire, aucun pion n’est à sa place. Un seul code convient à cette ligne.',
          'Il y a deux 1 et deux 2, et aucun n’est là où il était.',
        ],
      ],
      end: 'Une ligne sans fiche noire exclut une couleur à chaque place.',
    },
  ],
  counting: [
    {
      steps: [
        [
          'Additionnez les fiches\u00a0: ces deux lignes expliquent les quatre pions. Jouez sans les couleurs qui ne peuvent pas y être.',
          'Deux pions sont des 1 ou des 2, et deux des 3 ou des 4. Il ne reste pas de place pour un 5 ou un 6.',
        ],
      ],
      end: 'Vous avez exclu deux couleurs sans même les essayer.',
    },
    {
      steps: [
        [
          'Comptez chaque couleur, et déduisez le dernier pion. Jouez les quatre bonnes, dans n’importe quel ordre.',
          'Il y a un 1 et deux 2. Le dernier pion n’est ni un 3, ni un 4, ni un 6.',
        ],
      ],
      end: 'D’abord les couleurs, ensuite les places.',
    },
  ],
  comparing: [
    {
      steps: [
        [
          'Ces lignes diffèrent d’un pion, et la seconde a gagné une fiche noire. Jouez avec ce pion à sa place.',
          'Seul le dernier pion a changé\u00a0: la nouvelle fiche noire est celle du 5, en dernière place.',
        ],
      ],
      end: 'Changez une seule chose, et les fiches vous parlent de cette chose.',
    },
    {
      steps: [
        [
          'Ici, un pion a changé, et une fiche noire a disparu. Remettez le bon pion à sa place.',
          'La fiche noire est partie avec le 1\u00a0: le secret commence donc par 1.',
        ],
      ],
      end: 'Une fiche perdue en dit autant qu’une fiche gagnée.',
    },
  ],
  placing: [
    {
      steps: [
        [
          'Il n’y a ni 5 ni 6\u00a0: chaque fiche blanche est donc celle du 1. Jouez avec le 1 à sa place.',
          'Le 1 n’est ni premier, ni deuxième, ni troisième.',
        ],
      ],
      end: 'Excluez trois places, et la quatrième est certaine.',
    },
    {
      steps: [
        [
          'Les couleurs sont 1, 2, 3 et 4, et aucune n’a encore été à sa place. Trouvez le secret.',
          'Dans chaque colonne, cherchez la seule couleur qui n’y a pas été essayée.',
        ],
      ],
      end: 'Descendez chaque colonne\u00a0: ce qui reste est forcément juste.',
    },
  ],
  supposing: [
    {
      steps: [
        [
          'La première ligne laisse 5656, 5665, 6556 et 6565. Supposez que chacun est le secret\u00a0: lequel donne leurs fiches aux autres lignes\u00a0?',
          'La ligne 2 exige un 5 en première place, et la ligne 3 l’interdit en troisième.',
        ],
      ],
      end: 'Quand rien ne se déduit directement, supposez, et cherchez une contradiction.',
    },
    {
      steps: [
        [
          'Les deux premières lignes laissent 2134, 3214 et 4231. Confrontez chacun à la troisième.',
          'La ligne 3 recevrait deux fiches noires de 2134, et deux blanches de 4231.',
        ],
      ],
      end: 'Confrontez un essai à toutes les lignes avant de le jouer.',
    },
  ],
  maker: [
    {
      steps: [
        [
          'Cette fois le secret est le vôtre, et l’ordinateur cherche. Choisissez 1123, puis Entrée.',
          'Pour cette leçon, choisissez 1123.',
        ],
        [
          'Notez son essai\u00a0: combien de pions bien placés, et combien de mal placés\u00a0? Donnez les deux nombres, puis Entrée.',
          'Son 1 est bien placé, et vous n’avez ni 4, ni 5, ni 6. Cela fait 1 bien placé et 0 mal placé.',
        ],
        [
          'Notez celui-ci. Comptez d’abord les pions bien placés, puis les autres.',
          'Son 1 est bien placé, et son 3 va ailleurs. Cela fait 1 et 1.',
        ],
        ['Il a trouvé votre secret. Dites-le-lui.', 'Les quatre pions sont bien placés\u00a0: 4 et 0.'],
      ],
      end: 'Plus votre secret résiste longtemps, meilleur est votre score.',
    },
  ],
  duel: [
    {
      steps: [
        [
          'En duel, chacun a un secret à trouver. Choisissez d’abord le vôtre\u00a0: 2546.',
          'Pour cette leçon, choisissez 2546.',
        ],
        [
          'Vous jouez à tour de rôle, et le jeu note les deux camps. Essayez 3344.',
          'Pour l’instant, essayez 3344.',
        ],
        [
          'Quatre fiches blanches\u00a0: les bonnes couleurs, toutes mal placées. Concluez.',
          'Échangez les 3 et les 4.',
        ],
      ],
      end: 'Vous avez trouvé d’abord. L’adversaire a toujours un dernier essai, et fait match nul s’il est juste.',
    },
  ],
}
