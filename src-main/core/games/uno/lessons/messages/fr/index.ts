import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'Débarrassez-vous de vos cartes avant les autres. Jouez-en une de la couleur de celle du dessus\u00a0: cliquez, ou utilisez les flèches et Entrée.',
          'La carte du dessus est rouge, comme votre 8. Jouez-le.',
        ],
        [
          'Le même chiffre ou symbole convient aussi, et change la couleur. Jouez votre 3.',
          'Votre 3 vert va sur le 3 rouge\u00a0: inutile de piocher.',
        ],
        [
          'Vous n’avez ni vert ni 9. Piochez\u00a0: appuyez sur D, ou cliquez sur la pioche.',
          'Aucune de vos cartes ne convient\u00a0: piochez.',
        ],
      ],
      end: 'Celle-ci ne convient pas non plus\u00a0: votre tour est fini.',
    },
    {
      steps: [
        [
          'Une nouvelle main. Un Passe ton tour fait sauter le joueur suivant, tout comme un Changement de sens à deux. Jouez votre Passe ton tour vert.',
          'Pour l’instant, jouez la carte verte au cercle barré.',
        ],
        [
          'C’est encore à vous. Un +2 fait piocher deux cartes au suivant, qui passe son tour. Jouez-le.',
          'Pour l’instant, jouez le +2 vert.',
        ],
        [
          'Une carte noire est un joker\u00a0: elle va sur tout, et vous choisissez la couleur. Jouez-la, et demandez du bleu.',
          'Vos autres cartes sont bleues\u00a0: jouez le joker et demandez du bleu.',
        ],
        [
          'Avant de poser votre avant-dernière carte, il faut dire Uno. Appuyez sur U ou cliquez sur Dire Uno, puis jouez un 7.',
          'Dites Uno d’abord, puis jouez. En partie, un oubli coûte deux cartes.',
        ],
        ['Jouez votre dernière carte.', 'Votre 7 bleu convient. Jouez-le, et vous avez gagné.'],
      ],
      end: 'Vous gagnez. Reste une carte à connaître\u00a0: le +4 noir, un joker qui fait piocher quatre cartes au suivant.',
    },
  ],
  colours: [
    {
      steps: [
        [
          'Deux de vos cartes conviennent. Jouez celle qui vous laisse le plus de quoi suivre.',
          'Après le 9 rouge, vous n’auriez plus de rouge. Le 5 vert mène à trois autres cartes vertes.',
        ],
      ],
      end: 'Allez vers la couleur dont vous avez le plus.',
    },
    {
      steps: [
        ['Jouez votre 3 bleu, et regardez ce que fait l’adversaire.', 'Pour l’instant, jouez le 3 bleu.'],
        [
          'L’adversaire a pioché\u00a0: il semble ne pas avoir de bleu. Deux de vos cartes conviennent. Laquelle maintient la pression\u00a0?',
          'L’adversaire n’a pas pu suivre en bleu, mais il a peut-être du jaune. Restez en bleu.',
        ],
      ],
      end: 'Une pioche vous dit ce qui manque à l’adversaire. Restez sur cette couleur.',
    },
  ],
  wilds: [
    {
      steps: [
        [
          'Votre 2 rouge et votre joker conviennent tous les deux. Duquel aurez-vous le plus besoin ensuite\u00a0?',
          'Le joker ira à n’importe quel tour, le 2 peut-être pas. Jouez le 2.',
        ],
        ['Le même choix. Pensez à dire Uno.', 'Dites Uno, et jouez le 7 vert. Gardez le joker pour la fin.'],
        [
          'Vous n’avez pas de jaune, mais peu importe. Terminez.',
          'Jouez le joker, et demandez n’importe quelle couleur.',
        ],
      ],
      end: 'Un joker en dernière carte convient toujours. Les règles maison interdisent de finir avec\u00a0: jouez-le alors un tour plus tôt.',
    },
  ],
  attack: [
    {
      steps: [
        [
          'Il reste une carte à l’adversaire, peut-être rouge. Empêchez-le de la jouer.',
          'Après le 4 rouge, une carte rouge gagnerait. Le +2 lui fait piocher deux cartes et passer son tour.',
        ],
      ],
      end: 'Gardez un +2 ou un Passe ton tour pour le moment où quelqu’un va finir.',
    },
    {
      steps: [
        [
          'Encore une seule carte. À deux, un Passe ton tour vous fait rejouer. Gagnez sans laisser jouer l’adversaire.',
          'Le 4 lui rendrait la main. Jouez d’abord un Passe ton tour.',
        ],
        [
          'C’est encore à vous. Continuez, sans oublier l’annonce.',
          'Dites Uno, et jouez l’autre Passe ton tour.',
        ],
        ['Maintenant, terminez.', 'Jouez le 4 rouge.'],
      ],
      end: 'Les Passe ton tour d’abord, la carte ordinaire en dernier.',
    },
  ],
  house: [
    {
      steps: [
        [
          'En règles maison, les cartes d’un même symbole se jouent ensemble. Choisissez les trois 7, le rouge d’abord, d’un clic ou avec Espace. Puis Entrée.',
          'Choisissez le 7 rouge et les deux autres avant de jouer.',
        ],
      ],
      end: 'La première carte doit convenir, et la dernière donne la couleur.',
    },
    {
      steps: [
        [
          'Ici, il faut jouer si on le peut. Vous ne le pouvez pas\u00a0: piochez.',
          'Vous n’avez ni bleu ni 5.',
        ],
      ],
      end: 'On pioche jusqu’à ce qu’une carte convienne, trois au plus. Personne ne dit Uno, et on ne finit pas sur une carte noire.',
    },
  ],
  family: [
    {
      steps: [
        [
          'Les règles familiales ajoutent quelques surprises. Commencez par votre 4 rouge.',
          'Pour l’instant, jouez le 4 rouge.',
        ],
        [
          'Un +2\u00a0! Ici, vous pouvez y répondre par un des vôtres, de n’importe quelle couleur.',
          'Jouez votre +2 bleu, et la pénalité passe au suivant.',
        ],
      ],
      end: 'Les pénalités se cumulent\u00a0: l’adversaire a pioché quatre cartes.',
    },
    {
      steps: [
        [
          'Un 7 échange votre main avec celle d’un autre joueur. Vous avez six cartes, et l’adversaire deux.',
          'Le 7 rouge vous donne la plus petite main.',
        ],
      ],
      end: 'Un 0 fait tourner toutes les mains. Vous pouvez aussi intercepter avec la carte identique (J), et dire contre-Uno (C).',
    },
  ],
}
