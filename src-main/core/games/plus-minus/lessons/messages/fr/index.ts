import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'Quatre chiffres sont cachés, à vous de les trouver. Essayez 5555\u00a0: tapez-le ou cliquez sur les chiffres, puis Entrée.',
          'Pour l’instant, essayez 5555.',
        ],
        [
          'Chaque chiffre reçoit sa réponse\u00a0: c’est plus (+), c’est moins (−) ou c’est juste (=). Suivez les signes avec 7252.',
          'Montez à la première place, gardez la troisième, et descendez aux autres\u00a0: 7252.',
        ],
        [
          'Deux sont justes. Gardez-les, et continuez avec les autres\u00a0: 9250.',
          'Le premier chiffre dépasse 7, et le dernier est sous 2. Essayez 9250.',
        ],
        [
          'Un seul nombre convient maintenant. Lequel\u00a0?',
          'Le premier chiffre est entre 7 et 9, et le dernier entre 0 et 2.',
        ],
      ],
      end: 'Vous l’avez trouvé. Chaque place est un petit jeu de plus ou moins.',
    },
  ],
  reading: [
    {
      steps: [
        [
          'Lisez chaque colonne à part. Ces deux lignes ne laissent qu’un chiffre par place.',
          'Plus que 5 et moins que 7, c’est 6. Plus que 8 ne peut être que 9, et moins que 1 que 0.',
        ],
      ],
      end: 'Pas besoin du signe = pour être sûr d’un chiffre.',
    },
    {
      steps: [
        [
          'Encore une fois. Quel est le secret\u00a0?',
          'Dans chaque colonne, prenez le seul chiffre situé entre les deux essais.',
        ],
      ],
      end: 'Chaque signe déplace une borne de son chiffre.',
    },
  ],
  halving: [
    {
      steps: [
        [
          'Chaque chiffre peut aller de 0 à 9. Jouez pour que chaque signe en laisse cinq au plus.',
          'Trop loin du milieu, un des signes laisse six chiffres ou plus. Jouez des 4 et des 5.',
        ],
      ],
      end: 'Quels que soient les signes, la moitié des chiffres est éliminée.',
    },
    {
      steps: [
        [
          'Chaque chiffre va maintenant de 5 à 9. Jouez encore le milieu.',
          'Le milieu de 5, 6, 7, 8 et 9 est 7.',
        ],
      ],
      end: 'Il en reste deux par place. En coupant en deux, on trouve tout secret en quatre essais au plus.',
    },
  ],
  'all-at-once': [
    {
      steps: [
        [
          'Chaque place a maintenant son propre intervalle. Jouez le milieu des quatre à la fois.',
          'Les intervalles sont 5–9, 0–4, 0–3 et 6–9. Leurs milieux sont 7, 2, 1 ou 2, et 7 ou 8.',
        ],
      ],
      end: 'Les places sont indépendantes\u00a0: un long secret ne demande pas plus d’essais qu’un court.',
    },
    {
      steps: [
        [
          'Il reste deux chiffres à certaines places, et un seul à une autre. Faites un essai qui peut être juste partout.',
          'Il reste 5 ou 6, 2 ou 3, 8 ou 9, et 0.',
        ],
      ],
      end: 'Si ce n’était pas le secret, les signes le donnent maintenant.',
    },
  ],
  maker: [
    {
      steps: [
        [
          'Cette fois le secret est le vôtre, et l’ordinateur cherche. Choisissez 2580, puis Entrée.',
          'Pour cette leçon, choisissez 2580.',
        ],
        [
          'Donnez un signe à chaque chiffre\u00a0: + si le vôtre est plus grand, − s’il est plus petit. Puis Entrée.',
          'Vos 2 et 0 sont plus petits que 4, et vos 5 et 8 plus grands\u00a0: − + + −.',
        ],
        [
          'Encore, avec = pour un chiffre juste.',
          'Le 2 est juste, 5 est sous 7, 8 dépasse 7, et 0 est sous 1\u00a0: = − + −.',
        ],
      ],
      end: 'Et ainsi de suite. Plus votre secret résiste longtemps, meilleur est votre score.',
    },
  ],
  duel: [
    {
      steps: [
        [
          'En duel, chacun a un secret à trouver. Choisissez d’abord le vôtre\u00a0: 2580.',
          'Pour cette leçon, choisissez 2580.',
        ],
        [
          'Vous jouez à tour de rôle, et le jeu note les deux camps. Essayez 4444.',
          'Pour l’instant, essayez 4444.',
        ],
        ['Chaque chiffre va de 5 à 9. Jouez le milieu.', 'Le milieu de 5 à 9 est 7, aux quatre places.'],
      ],
      end: 'Vous avez trouvé d’abord. L’adversaire a toujours un dernier essai, et fait match nul s’il est juste.',
    },
  ],
}
